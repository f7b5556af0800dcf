"""Finding an open editor's files, and loading them. Only `fetch` and `load` import anything heavy."""

import errno
import hashlib
import inspect
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from abstract_edit.core.errors import AccessError, InputError
from abstract_edit.editors.diffusers_device import is_out_of_memory
from abstract_edit.editors.diffusers_presets import PRESETS
from abstract_edit.perception.weights import loading

INDEX = "model_index.json"
CHOICES = f"{', '.join(PRESETS)}, a Hugging Face repository as OWNER/NAME, or a folder"

_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_OTHER_JOBS = {"mask_image", "control_image", "controlnet_conditioning_scale", "num_frames"}
"""Arguments of pipelines that take an image and a prompt, but inpaint, follow a sketch or make a film."""


def locate(model: str) -> Path | str:
    """The folder or the repository that a user's name for a model stands for."""
    if model.lower() in PRESETS:
        return PRESETS[model.lower()].repo
    with suppress(OSError, RuntimeError):  # a name that is too long, or another user's home
        folder = Path(model).expanduser()
        if folder.is_dir():
            return folder.resolve()
        if _REPO.fullmatch(model) and not folder.parent.is_dir():
            return model
    raise InputError(f"There is no model or folder called {model!r}: name {CHOICES}.")


def read_index(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / INDEX).read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"{folder} has no readable {INDEX}: name a folder that diffusers saved a pipeline in."
        ) from error


def fetch(source: Path | str) -> Path:
    """The folder that holds the model. One that cannot edit is refused before its weights are downloaded."""
    from huggingface_hub import hf_hub_download

    if isinstance(source, Path):
        _pipeline_class(read_index(source), source)
        return source
    with _explaining_download(source):
        index = read_index(Path(hf_hub_download(source, INDEX)).parent)
        return Path(_pipeline_class(index, source).download(source))


def revision(source: Path | str, folder: Path) -> str:
    """A repository's commit. For a folder, a hash of each file's name, size and last 64 kB."""
    if isinstance(source, str):
        return folder.name
    digest = hashlib.sha256()
    for path in sorted(each for each in folder.glob("[!.]*/*") if each.is_file()):
        size = path.stat().st_size
        with path.open("rb") as file:
            file.seek(max(0, size - 65536))
            digest.update(f"{path.relative_to(folder).as_posix()} {size}".encode() + file.read())
    return digest.hexdigest()[:40]


def load(folder: Path, dtype: str) -> Any:
    """The pipeline, in main memory. No code from the model's folder is ever run."""
    import torch
    from safetensors import SafetensorError

    index = read_index(folder)
    try:
        with _quietly():
            parts = {"processor": _stills_processor(folder)} if "Qwen2VLProcessor" in index.get("processor", ()) else {}
            pipeline = _pipeline_class(index, folder).from_pretrained(folder, dtype=getattr(torch, dtype), **parts)
    except ImportError as error:
        raise AccessError(
            f"The model in {folder} needs a package that is not installed: {first_line(error)}"
        ) from error
    except (OSError, ValueError, TypeError, AttributeError, RuntimeError, SafetensorError) as error:
        if is_out_of_memory(error):
            raise MemoryError from error
        raise AccessError(f"The model in {folder} did not load ({first_line(error)}): download it again.") from error
    pipeline.set_progress_bar_config(disable=True)
    return pipeline


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0][:200] or type(error).__name__


def _pipeline_class(index: Mapping[str, Any], source: Path | str) -> Any:
    name = str(index.get("_class_name"))
    with _quietly():
        import diffusers

        found = getattr(diffusers, name, None)
    if not isinstance(found, type):
        raise InputError(f"{source} needs {name}, which this diffusers lacks: upgrade it, or name {CHOICES}.")
    parameters = inspect.signature(found.__call__).parameters.keys()
    if not {"image", "prompt"} <= parameters or _OTHER_JOBS & parameters:
        raise InputError(f"{source} is a {name}, which does not edit a photo from words alone: try diffusers:klein.")
    return found


def _stills_processor(folder: Path) -> Any:
    """Qwen's processor without its video part, which no photo uses and which alone needs torchvision."""
    from transformers import Qwen2VLProcessor

    class StillsProcessor(Qwen2VLProcessor):  # type: ignore[misc]
        @classmethod
        def get_attributes(cls) -> list[str]:
            return ["image_processor", "tokenizer"]

    return StillsProcessor.from_pretrained(folder / "processor")


@contextmanager
def _quietly() -> Iterator[None]:
    with loading():
        from diffusers.utils import logging as messages

        level, bars = messages.get_verbosity(), messages.is_progress_bar_enabled()
        messages.set_verbosity_error()
        messages.disable_progress_bar()
        try:
            yield
        finally:
            messages.set_verbosity(level)
            if bars:
                messages.enable_progress_bar()


@contextmanager
def _explaining_download(repo: str) -> Iterator[None]:
    from httpx2 import HTTPError
    from huggingface_hub import constants, errors

    try:
        yield
    except errors.GatedRepoError as error:
        raise AccessError(
            f"{repo} is gated: accept its licence at https://huggingface.co/{repo}, then run `hf auth login`."
        ) from error
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise AccessError(
            f"{repo} is neither a folder nor a repository that you can see: check the name, or run `hf auth login`."
        ) from error
    except errors.RemoteEntryNotFoundError as error:
        raise AccessError(f"{repo} has no {INDEX}, so it is not a diffusers pipeline: name {CHOICES}.") from error
    except (OSError, HTTPError) as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS):
            fix = f"{constants.HF_HUB_CACHE} cannot hold it ({error.strerror}). Set HF_HOME to a folder that can"
        else:
            fix = f"{constants.ENDPOINT} did not deliver it. Go online with HF_HUB_OFFLINE unset, or name a folder"
        raise AccessError(f"{repo} is not yet downloaded: {fix}.") from error
