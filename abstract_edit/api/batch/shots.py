"""Which photos a batch is for, and what each one's result is to be called."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.cases import read_cases
from abstract_edit.api.options import PathLike
from abstract_edit.api.places import RUNS
from abstract_edit.core.errors import InputError
from abstract_edit.core.request import clean
from abstract_edit.imaging.opening import PHOTO_SUFFIXES

_STRAY_FOLDERS = (RUNS.name, "__MACOSX", "@eaDir", "$RECYCLE.BIN")
_LONGEST_STEM = 200  # bytes, in a name of at most 255


@dataclass(frozen=True)
class Shot:
    """One photo with its request."""

    name: str
    """Its path from the folder that holds all of the batch's photos."""
    path: Path | None = None
    request: str = ""
    stem: str = ""
    """Its result's path in the output folder, without the ending."""
    repeat: int = 1
    """Counts the rows that name this same file."""
    problem: InputError | None = None
    """Why it cannot be edited."""


def from_folder(source: PathLike, request: str, output: OutputFolder) -> list[Shot]:
    request = clean(request)
    return _named([Shot("", path, request) for path in photos_in(source, output)], Path(source).expanduser().resolve())


def photos_in(source: PathLike, output: OutputFolder) -> list[Path]:
    """Every photo in a folder and its subfolders, but for hidden files and what a batch wrote."""
    folder = Path(source).expanduser().resolve()
    if not folder.is_dir():
        fix = "use `run` for one photo, or --cases for a list" if folder.exists() else "check the name"
        raise InputError(f"{source} is not a folder: {fix}.")
    written = output.written()
    found = [path for path in _walk(folder, output.path, written) if path not in written]
    if not found:
        raise InputError(f"{source} holds no photos: name a folder with JPEG, PNG, WebP, HEIC, AVIF or TIFF files.")
    return found


def from_paths(sources: Sequence[PathLike], request: str) -> list[Shot]:
    if not sources:
        raise InputError("The list of photos is empty: name at least one.")
    request = clean(request)
    return _named([Shot("", _absolute(Path(source).expanduser()), request) for source in sources])


def from_cases(file: PathLike) -> list[Shot]:
    shots = []
    for case in read_cases(file, required=("image", "request"), paths=("image",)):
        try:
            shots.append(
                Shot("", _absolute(case.path("image")), clean(case["request"], f"request on line {case.line}"))
            )
        except InputError as error:
            shots.append(Shot(case.get("image") or f"line {case.line}", problem=error))
    return _named(shots)


def _walk(folder: Path, output: Path, written: set[Path]) -> Iterator[Path]:
    """In the order of their names. The outputs of each batch found on the way are added to `written`."""
    try:
        entries = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}. Check its permissions.") from error
    yield from (each for each in entries if each.suffix.lower() in PHOTO_SUFFIXES and not each.is_dir())
    for inner in filter(Path.is_dir, entries):
        if inner.name not in _STRAY_FOLDERS and inner != output and not inner.is_symlink():
            written.update(OutputFolder(inner).written())
            yield from _walk(inner, output, written)


def _absolute(path: Path) -> Path:
    """A link to a photo keeps its own name."""
    try:
        return path.parent.resolve() / path.name
    except (ValueError, RuntimeError) as error:
        raise InputError(f"{str(path)!r} is not the name of a file: correct it.") from error


def _named(shots: list[Shot], root: Path | None = None) -> list[Shot]:
    """`a.jpg` becomes `a-edited`. Beside `a.png` it becomes `a-jpg-edited`, and in a second row `a-2-edited`."""
    paths = {shot.path for shot in shots if shot.path}
    root = root or _common_folder([path.parent for path in paths if os.path.lexists(path)])
    stems = Counter((path.parent, path.stem.casefold()) for path in paths)
    repeats: Counter[Path] = Counter()

    def named(shot: Shot) -> Shot:
        if (path := shot.path) is None:
            return shot
        repeats[path] += 1
        inside = path.relative_to(root).as_posix() if root and root in path.parents else path.name
        name = PurePosixPath(os.fsencode(inside).decode(errors="replace"))
        parts = [
            name.stem.encode()[:_LONGEST_STEM].decode(errors="ignore"),
            *([name.suffix[1:6]] if stems[path.parent, path.stem.casefold()] > 1 else []),
            *([str(repeats[path])] if repeats[path] > 1 else []),
            "edited",
        ]
        return replace(shot, name=str(name), stem=str(name.parent / "-".join(parts)), repeat=repeats[path])

    return [named(shot) for shot in shots]


def _common_folder(folders: list[Path]) -> Path | None:
    return Path(os.path.commonpath(folders)) if len({folder.drive for folder in folders}) == 1 else None
