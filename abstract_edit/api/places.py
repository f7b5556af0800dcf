"""Where a run's folder and its output go, settled before anything is paid for."""

import os
import uuid
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from abstract_edit.api.options import PathLike
from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Export
from abstract_edit.files import check_not_input, check_writable, write_atomic, write_new
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import check_export, format_for, suffix_for
from abstract_edit.store import RECORD

RUNS = Path("abstract-edit-runs")
_LONGEST_STEM = 50  # characters of up to four bytes, in a name of at most 255 bytes


@dataclass(frozen=True)
class Destination:
    path: Path
    replace: bool = False
    """The user named this very file."""

    def write(self, data: bytes) -> Path:
        if not self.replace:
            return write_new(self.path, data)
        write_atomic(self.path, data)
        return self.path


def paths_among(*sources: object) -> list[Path]:
    """The files behind those sources that have one. An opened PIL image remembers its own."""
    named = (getattr(source, "filename", source) for source in sources)
    return [Path(name).expanduser() for name in named if isinstance(name, str | os.PathLike) and name]


def stem_of(source: object) -> str:
    return next((path.stem[:_LONGEST_STEM] for path in paths_among(source)), "photo")


def destination(
    output: PathLike, photo: Photo, export: Export, stem: str, inputs: list[Path]
) -> tuple[Destination, Export]:
    """Where the result goes, and the export with the format that its name asks for."""
    path = Path(output).expanduser()
    if path.is_dir() or os.fspath(output).endswith(("/", os.sep)):
        place = Destination(path / f"{stem}-edited{suffix_for(photo, export)}")
    else:
        named = format_for(path)
        if export.format not in (None, named):
            raise InputError(f"{path} is not a name for a {export.format} file: change it, or leave out --format.")
        check_not_input(path, *inputs)
        place, export = Destination(path, replace=True), export.model_copy(update={"format": named})
    check_export(photo, export)
    check_writable(place.path)
    return place, export


def fresh_run_dir(source: object, parent: Path = RUNS) -> Path:
    return parent / f"{datetime.now():%Y%m%d-%H%M%S}-{stem_of(source)}-{uuid.uuid4().hex[:4]}"


def free_run_dir(run_dir: PathLike, source: object) -> Path:
    """The folder itself if it is new or empty. In one that holds other files, the run gets a folder of its own."""
    folder = Path(run_dir).expanduser()
    if (folder / RECORD).exists():
        raise InputError(f"{folder} holds a run already: choose another --run-dir, or go on with `resume`.")
    check_writable(folder / RECORD)
    return fresh_run_dir(source, folder) if folder.is_dir() and any(folder.iterdir()) else folder
