"""`batch`, as programs call it."""

import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Unpack

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.batch.job import Batch
from abstract_edit.api.batch.outcome import BatchResult, Outcome
from abstract_edit.api.batch.shots import Shot, from_cases, from_folder, from_paths
from abstract_edit.api.calls import split
from abstract_edit.api.options import PathLike, StudioOptions, refuse_unknown
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Strategy
from abstract_edit.imaging.opening import Source


class BatchOptions(StudioOptions, total=False):
    """Those of `edit` that can hold for many photos."""

    rounds: int | None
    candidates: int | None
    seed: int | None
    keep: str | Sequence[str] | None
    keep_mask: Source | None
    strategy: Strategy | None
    format: str | None
    max_size: int | None
    quality: int | None


def batch(
    photos: PathLike | Sequence[PathLike] | None = None,
    request: str | None = None,
    *,
    output: PathLike,
    cases: PathLike | None = None,
    consistent: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    cancel: threading.Event | None = None,
    on_photo: Callable[[Outcome], None] | None = None,
    **options: Unpack[BatchOptions],
) -> BatchResult:
    """Edit a folder or a list of photos with one request, or each row of a `cases` file with its own.

    A photo that fails is in the result with its error. `on_photo` is called in this thread, as each photo ends.
    """
    refuse_unknown(options, BatchOptions)
    chosen, rest = split(options)
    folder = OutputFolder(Path(output))
    shots = shots_of(photos, request, cases, folder)
    job = Batch(
        Studio(**chosen), shots, folder, rest, consistent=consistent, workers=workers, cluster=cluster, cancel=cancel
    )
    return job.run(lambda done: on_photo(done.answer) if on_photo and done.answer else None)


def shots_of(
    photos: PathLike | Sequence[PathLike] | None, request: str | None, cases: PathLike | None, output: OutputFolder
) -> list[Shot]:
    if cases is not None and photos is None and request is None:
        return from_cases(cases)
    if cases is not None or photos is None or request is None:
        raise InputError("Give either a folder and a request, or a file of cases with --cases.")
    if isinstance(photos, str | os.PathLike):
        return from_folder(photos, request, output)
    return from_paths(list(photos), request)
