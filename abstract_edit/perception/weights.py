"""Where the local models' files come from: the Hugging Face hub once, and its cache ever after."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from abstract_edit.core.errors import AccessError

_revisions: dict[str, str] = {}
_loading = threading.RLock()


def model_folder(repo: str, files: Sequence[str]) -> Path:
    """The folder that holds these files of a hub repository. Once they are cached, the network is never asked."""
    from huggingface_hub import try_to_load_from_cache

    cached = [try_to_load_from_cache(repo, file) for file in files]
    paths = [Path(path) for path in cached if isinstance(path, str)]
    if len(paths) < len(files):
        paths = _download(repo, files)
    folder = paths[0].parents[files[0].count("/")]
    _revisions[repo] = folder.name
    return folder


def revisions() -> dict[str, str]:
    """The commit of each model used so far, by its repository."""
    return dict(_revisions)


@contextmanager
def loading() -> Iterator[None]:
    """Wrap each import and `from_pretrained` of transformers: one thread at a time, with no bar or load report."""
    with _loading:
        from transformers.utils import logging as messages

        level = messages.get_verbosity()
        hook = messages.set_tqdm_hook(lambda _, args, kwargs: messages.EmptyTqdm(*args, **kwargs))
        messages.set_verbosity(logging.ERROR)
        try:
            yield
        finally:
            messages.set_verbosity(level)
            messages.set_tqdm_hook(hook)


def _download(repo: str, files: Sequence[str]) -> list[Path]:
    from httpx2 import HTTPError
    from huggingface_hub import constants, hf_hub_download

    try:
        return [Path(hf_hub_download(repo, file)) for file in files]
    except (OSError, HTTPError) as error:
        if isinstance(error, OSError) and error.filename:
            cause = f"{constants.HF_HUB_CACHE} cannot be written ({error.strerror}). Set HF_HOME to a folder that can"
        else:
            cause = f"{constants.ENDPOINT} did not deliver it. Go online for one run, with HF_HUB_OFFLINE unset"
        raise AccessError(f"The model {repo} is needed and not yet downloaded: {cause}.") from error
