"""What is usable on this machine, and how to enable the rest. No request is made, and no key or address is shown."""

import os
import shutil
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal, TypeAlias

from abstract_edit.api.order import backends_of
from abstract_edit.api.places import RUNS
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import AbstractEditError
from abstract_edit.core.value import Value
from abstract_edit.editors import diffusers_device
from abstract_edit.files import WriteError, check_writable
from abstract_edit.models.gemini import GEMINI
from abstract_edit.models.openai import OLLAMA, OPENAI
from abstract_edit.store import RECORD

State: TypeAlias = Literal["ready", "absent", "problem"]

_WEIGHTS = ("config.json", "model.safetensors")
LOCAL_MODELS = {
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": ((*_WEIGHTS, "tokenizer.json"), 480),
    "google/siglip-base-patch16-224": ((*_WEIGHTS, "tokenizer.json"), 815),
    "facebook/dinov2-small": (_WEIGHTS, 88),
    "facebook/sam2.1-hiera-tiny": (_WEIGHTS, 156),
    "facebook/detr-resnet-50": (_WEIGHTS, 167),
}
"""The files that a local run may need of each repository, and their size in megabytes."""

_EXTRAS = {"mcp": ("mcp",), "cluster": ("dask", "distributed"), "demos": ("fastapi", "gradio", "uvicorn")}
_ROLES = ("EDITOR", "CRITIC", "PLANNER", "JUDGE")


class Finding(Value):
    """Only a `problem` would stop a run. What is `absent` is optional, or is fetched when needed."""

    name: str
    state: State
    detail: str
    fix: str | None = None


class Checkup(Value):
    usable: bool
    """Nothing was found that would stop `abstract-edit run` with no options."""
    download_mb: int
    """The most that the local models have still to download."""
    sections: dict[str, list[Finding]]


def check_up() -> Checkup:
    missing = [repo for repo, (files, _) in LOCAL_MODELS.items() if not _cached(repo, files)]
    backends, hosted = _backends()
    sections = {
        "back ends": [backends, _set_variables()],
        "local models": list(_local_models(missing, needed=not hosted)),
        "services": list(_services()),
        "this machine": [_gpu(), _ollama(), _run_folders()],
        "extras": [_extra(name, packages) for name, packages in _EXTRAS.items()],
    }
    return Checkup(
        usable=all(each.state != "problem" for findings in sections.values() for each in findings),
        download_mb=sum(LOCAL_MODELS[repo][1] for repo in missing),
        sections=sections,
    )


def _backends() -> tuple[Finding, bool]:
    """What a run with no options would use, and whether it does without the local models."""
    try:
        studio = Studio()
        studio.estimate()
    except AbstractEditError as error:
        return Finding(name="selected", state="problem", detail="the variables cannot be used", fix=str(error)), False
    chosen = backends_of(studio.crew)
    photos = "photos are sent to a service" if studio.services else "photos stay on this machine"
    detail = f"editor {chosen.editor}, critic {chosen.critic}, planner {chosen.planner}: {photos}"
    hosted = chosen.editor != "grade" and "local" not in (chosen.critic, chosen.planner)
    return Finding(name="selected", state="ready", detail=detail), hosted


def _set_variables() -> Finding:
    names = [f"ABSTRACT_EDIT_{role}{what}" for role in _ROLES for what in ("", "_BASE_URL", "_API_KEY")]
    if found := [name for name in names if _is_set(name)]:
        return Finding(name="variables", state="ready", detail=f"set: {', '.join(found)}")
    fix = "To change the defaults, set ABSTRACT_EDIT_EDITOR and ABSTRACT_EDIT_CRITIC. A key alone selects nothing."
    return Finding(name="variables", state="absent", detail="none is set", fix=fix)


def _cached(repo: str, files: tuple[str, ...]) -> bool:
    from huggingface_hub import try_to_load_from_cache

    return all(isinstance(try_to_load_from_cache(repo, file), str) for file in files)


def _local_models(missing: list[str], needed: bool) -> Iterator[Finding]:
    from huggingface_hub import constants

    for repo, (_, size) in LOCAL_MODELS.items():
        if repo in missing:
            yield Finding(name=repo, state="absent", detail=f"will download {size} MB when first needed")
        else:
            yield Finding(name=repo, state="ready", detail=f"cached, {size} MB")
    cache, blocked = Path(constants.HF_HUB_CACHE), None
    if missing and constants.HF_HUB_OFFLINE:
        blocked = "Nothing can be downloaded: unset HF_HUB_OFFLINE for one run."
    elif missing and not _writable(cache):
        blocked = "It cannot be written: set HF_HOME to a folder that can."
    state: State = "ready" if not blocked else "problem" if needed else "absent"
    yield Finding(name="cache", state=state, detail=str(cache), fix=blocked)


def _services() -> Iterator[Finding]:
    for vendor in (GEMINI, OPENAI):
        spec, key = vendor.name.lower(), next(filter(_is_set, vendor.key_variables), None)
        detail = f"{_setting(key or vendor.key_variables[0])}, {_setting(vendor.url_variable)}"
        if key:
            fix = f"Use it with --editor {spec} or --critic {spec}. The key was not tried."
        elif vendor is OPENAI and _is_set(vendor.url_variable):
            key, fix = vendor.url_variable, "Use your own server with --critic openai:MODEL. It was not contacted."
        else:
            fix = f"Set {vendor.key_variables[0]}, then add --editor {spec}."
        yield Finding(name=vendor.name, state="ready" if key else "absent", detail=detail, fix=fix)


def _ollama() -> Finding:
    installed = bool(shutil.which("ollama"))
    detail = f"{'installed' if installed else 'not installed'}, {_setting(OLLAMA.url_variable)}"
    use = "`ollama pull qwen3-vl`, then add --critic ollama:qwen3-vl."
    if installed or _is_set(OLLAMA.url_variable):
        return Finding(name="Ollama", state="ready", detail=detail, fix=f"It was not contacted. Run {use}")
    return Finding(name="Ollama", state="absent", detail=detail, fix=f"For a free VLM critic, install it, run {use}")


def _gpu() -> Finding:
    """Only `--editor diffusers` uses one. torch is slow to import, and a build for the CPU has nothing to say."""
    device = "cpu" if version("torch").endswith("+cpu") else diffusers_device.name()
    use = "Use it with --editor diffusers."
    if device == "cuda":
        import torch

        free, total = (size / diffusers_device.GB for size in torch.cuda.mem_get_info())
        detail = f"{torch.cuda.get_device_name()}, {free:.1f} of {total:.1f} GB free"
        return Finding(name="GPU", state="ready", detail=detail, fix=use)
    if device == "mps":
        return Finding(name="GPU", state="ready", detail="Apple silicon, which shares main memory", fix=use)
    if shutil.which("nvidia-smi"):
        detail = f"an NVIDIA driver is installed, but torch {version('torch')} finds no card"
        return Finding(name="GPU", state="absent", detail=detail, fix="Install a CUDA build of torch that suits it.")
    return Finding(name="GPU", state="absent", detail="none found; only --editor diffusers needs one")


def _run_folders() -> Finding:
    folder = RUNS.absolute()
    if not _writable(folder):
        elsewhere = "It cannot be written: work in another folder, or give --run-dir and -o."
        return Finding(name="run folders", state="problem", detail=str(folder), fix=elsewhere)
    runs = len(list(folder.glob(f"*/{RECORD}")))
    fix = "Each holds a copy of its photo: delete those that you will not resume." if runs else None
    return Finding(name="run folders", state="ready", detail=f"{folder} ({runs or 'none'} so far)", fix=fix)


def _extra(name: str, packages: tuple[str, ...]) -> Finding:
    try:
        return Finding(name=name, state="ready", detail=", ".join(f"{each} {version(each)}" for each in packages))
    except PackageNotFoundError as error:
        fix = f'pip install "abstract-edit[{name}]"'
        return Finding(name=name, state="absent", detail=f"{error.name} is not installed", fix=fix)


def _writable(folder: Path) -> bool:
    try:
        check_writable(folder / RECORD)
    except WriteError:
        return False
    return True


def _is_set(variable: str) -> bool:
    return bool(os.environ.get(variable, "").strip())


def _setting(variable: str) -> str:
    return f"{variable} is {'set' if _is_set(variable) else 'not set'}"
