"""Where the local models' files come from: the Hugging Face hub once, and its cache ever after."""

from collections.abc import Sequence
from pathlib import Path

from abstract_edit.core.errors import AccessError

_revisions: dict[str, str] = {}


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
