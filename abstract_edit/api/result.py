"""What `edit` returns."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL.Image import Image

from abstract_edit.api.options import PathLike, export_of
from abstract_edit.api.places import destination
from abstract_edit.core.attempt import Attempt
from abstract_edit.core.errors import AbstractEditError
from abstract_edit.core.record import Run, Status
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.settings import Export
from abstract_edit.core.usage import Usage
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import Encoded, encode
from abstract_edit.store import FolderStore, Store


class Picture:
    """One attempt at full size, rendered when it is first needed."""

    def __init__(self, attempt: Attempt, render: Callable[[], Photo], generated: bool, inputs: list[Path]) -> None:
        self.attempt = attempt
        self._render = render
        self._generated = generated and not attempt.dud
        self._inputs = inputs

    @property
    def score(self) -> float | None:
        return self.attempt.score

    @cached_property
    def photo(self) -> Photo:
        return self._render()

    @cached_property
    def image(self) -> Image:
        """Upright and not yet encoded, with any transparency, and its ICC profile in `info`."""
        return self.photo.to_image()

    def encode(self, export: Export) -> Encoded:
        return encode(self.photo, export, generated=self._generated)

    def save(self, output: PathLike, *, max_size: int | None = None, quality: int | None = None) -> Path:
        """Write it with its profile and its safe metadata, in the format that the name says. Never over an input."""
        export = export_of({"max_size": max_size, "quality": quality})
        stem = self._inputs[0].stem if self._inputs else "photo"
        place, export = destination(output, self.photo, export, stem, self._inputs)
        return place.write(self.encode(export).data)


@dataclass(frozen=True, repr=False)
class Result:
    stored: Run
    """The record with its paths as keys into `store`."""
    store: Store
    best: Picture
    single_pass: Picture | None
    """`None` if the editor failed in round 1."""
    halted_by: AbstractEditError | None = None
    """What ended the run early, after this result existed."""

    @cached_property
    def record(self) -> Run:
        """The record that `--json` prints. In a run with a folder, its paths open from anywhere."""
        store = self.store
        if not isinstance(store, FolderStore):
            return self.stored
        return self.stored.with_paths(lambda key: str((store.folder / key).resolve()))

    @property
    def image(self) -> Image:
        return self.best.image

    @property
    def score(self) -> float | None:
        return self.stored.score

    @property
    def status(self) -> Status:
        return self.stored.status

    @property
    def unmet(self) -> list[str]:
        return self.stored.unmet

    @property
    def rubric(self) -> Rubric | None:
        return self.record.rubric

    @property
    def attempts(self) -> list[Attempt]:
        return self.record.attempts

    @property
    def usage(self) -> Usage:
        return self.stored.usage

    def save(self, output: PathLike, *, max_size: int | None = None, quality: int | None = None) -> Path:
        return self.best.save(output, max_size=max_size, quality=quality)

    def preview(self, attempt: Attempt) -> Image | None:
        """Any attempt as the critic saw it, at working size."""
        key = next(each.image for each in self.stored.attempts if each.id == attempt.id)
        return self.store.image(key).copy() if key else None

    def __repr__(self) -> str:
        return f"<Result {self.stored.request!r}: {self.status}, score {self.score}, {len(self.attempts)} attempts>"

    def _repr_jpeg_(self) -> bytes:
        file = io.BytesIO()
        self.best.photo.working_copy().save(file, "JPEG", quality=90)
        return file.getvalue()
