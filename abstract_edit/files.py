"""Files, with failures said plainly. A write is whole or not at all, and never over what is not ours."""

import itertools
import os
import stat
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from abstract_edit.core.errors import InputError


class WriteError(InputError):
    """The disk is full, or the place cannot be written to."""


@contextmanager
def reading(path: Path, name: str) -> Iterator[Path]:
    """Check that an image's file is there, and explain a failure to open it. `name` is what the user calls it."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(f"{name} is a folder: name one image file.")
        yield path
    except (FileNotFoundError, ValueError) as error:
        fix = "download it first" if "://" in name else "check the name"
        raise InputError(f"{name} does not exist on this computer: {fix}.") from error
    except OSError as error:
        raise InputError(f"{name} cannot be read ({error.strerror}): check its name and permissions.") from error


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(f"Cannot write {path}: {error.strerror}. Free some space, or choose another place.") from error


def write_atomic(path: Path, data: bytes) -> None:
    """Create or replace `path`. A reader sees the old file or the new one, never a part."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{uuid.uuid4().hex}.partial")
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def numbered(path: Path) -> Iterator[Path]:
    """`room.jpg`, `room-2.jpg`, `room-3.jpg` and so on."""
    yield path
    for number in itertools.count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}")


def write_new(path: Path, data: bytes) -> Path:
    """Write under the first free name like `path`, and return it. A file that already holds `data` is reused."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        names = numbered(path)
        while True:
            name = next(names)
            if name.is_file() and name.stat().st_size == len(data) and name.read_bytes() == data:
                return name
            try:
                name.touch(exist_ok=False)  # claims the name against other threads and processes
            except FileExistsError:
                continue
            try:
                write_atomic(name, data)
            except WriteError:
                name.unlink()
                raise
            return name


def check_writable(path: Path) -> None:
    """Fail now if `path` could not be written later. Creates nothing that stays."""
    with _explained(path):
        if path.is_dir():
            raise WriteError(f"{path} is a folder: name a file.")
        folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
        tempfile.TemporaryFile(dir=folder).close()


def check_not_input(output: Path, *inputs: Path) -> None:
    """Refuse an output that is one of the inputs, by any link or spelling."""
    for source in inputs:
        if output.exists() and source.exists() and output.samefile(source):
            raise InputError(f"{output} is the input {source}, which is never overwritten: choose another name.")
