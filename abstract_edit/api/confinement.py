"""The folders that a user opened to someone else's requests."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from abstract_edit.api.options import PathLike
from abstract_edit.core.errors import InputError


class Confinement:
    """Turns a name into a real path inside one of the folders, or refuses it. Use only the path that it gives."""

    def __init__(self, folders: Sequence[PathLike]) -> None:
        self.folders = [_folder(name) for name in folders]

    def place(self, name: PathLike) -> Path:
        """A relative name starts from the first folder. A refusal does not tell what exists outside."""
        path = _real(name, self.folders[0])
        if path is None or not any(path.is_relative_to(folder) for folder in self.folders):
            raise InputError(f"{str(name)[:200]!r} is not a path inside the allowed folders: {self}.")
        return path

    def file(self, name: str) -> Path:
        """Only an ordinary file: reading a pipe would never end."""
        path = self.place(name)
        if not path.is_file():
            raise InputError(f"{path} is not a file: name a photo in {self}.")
        return path

    def __str__(self) -> str:
        return ", ".join(map(str, self.folders))


def _folder(name: PathLike) -> Path:
    path = _real(name, Path()) if name else None  # an unset variable in a host's settings must not open its directory
    if path is None or not path.is_dir():
        raise InputError(f"{str(name)!r} is not a folder: name the folders that hold your photos.")
    return path


def _real(name: PathLike, start: Path) -> Path | None:
    """With no link left in it. `None` for a name that no file could have."""
    with suppress(OSError, RuntimeError, ValueError):
        path = (start / Path(name).expanduser()).resolve()
        with suppress(FileNotFoundError):
            path.stat()
        if path == path.resolve():  # past a loop of links, `resolve` gives up and follows no more of them
            return path
    return None
