"""What `batch` returns, and its summary as a spreadsheet."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from abstract_edit.api.sheets import csv_file
from abstract_edit.core.errors import AbstractEditError
from abstract_edit.core.record import Run, Status

_COLUMNS = (
    "image",
    "request",
    "output",
    "status",
    "score",
    "single_pass_score",
    "method",
    "unmet",
    "cost_usd",
    "seconds",
    "error",
)


@dataclass(frozen=True)
class Outcome:
    """How one photo ended. Without an `output`, `error` says why."""

    name: str
    input: Path | None
    request: str
    output: Path | None = None
    run_dir: Path | None = None
    status: Status | None = None
    score: float | None = None
    error: AbstractEditError | None = None
    skipped: bool = False
    """An earlier batch finished it."""
    finished: bool = False
    """False when it was cut short: any output is then the best so far, and a rerun goes on."""
    read_record: Callable[[], Run | None] = field(default=lambda: None, repr=False, compare=False)

    @property
    def record(self) -> Run | None:
        """The run record, read from the disk each time, so that a large batch holds little."""
        return self.read_record()


@dataclass(frozen=True)
class BatchResult:
    photos: list[Outcome]
    """In the order of the input."""
    summary: Path
    report: Path
    spent_usd: float
    """In this output folder, over every rerun. A model of unknown price adds nothing."""
    stopped_by: AbstractEditError | None = None
    """What ended the whole batch early."""

    @property
    def failed(self) -> list[Outcome]:
        return [photo for photo in self.photos if photo.output is None]


def summary_csv(photos: Sequence[Outcome], folder: Path) -> bytes:
    return csv_file(_COLUMNS, (_row(photo, folder) for photo in photos))


def error_words(photo: Outcome) -> str | None:
    """For a file that people pass on: it names the photo, and not where the photo is kept."""
    if photo.error is None:
        return None
    return str(photo.error).replace(os.fspath(photo.input or photo.name), photo.name)


def _row(photo: Outcome, folder: Path) -> dict[str, object]:
    row: dict[str, object] = {"image": photo.name, "request": photo.request}
    if photo.output is None or (record := photo.record) is None:
        return row | {"status": "error", "error": error_words(photo)}
    return row | {
        "output": photo.output.relative_to(folder).as_posix(),
        "status": record.status,
        "score": record.score,
        "single_pass_score": record.single_pass.score,
        "method": record.method,
        "unmet": "; ".join(record.unmet),
        "cost_usd": record.usage.cost_usd and round(record.usage.cost_usd, 6),
        "seconds": record.usage.seconds,
        "error": record.error,
    }
