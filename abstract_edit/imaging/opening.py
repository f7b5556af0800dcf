"""From whatever a user has to a `Photo`, or to one line that says why not."""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from abstract_edit.core.errors import InputError
from abstract_edit.files import reading
from abstract_edit.imaging.decoding import DAMAGE, decode
from abstract_edit.imaging.headers import check_size, identify, pillow_allows, stated_size
from abstract_edit.imaging.photo import Photo

Source: TypeAlias = str | os.PathLike[str] | bytes | Image.Image

PHOTO_SUFFIXES = frozenset(
    {
        ".avif",
        ".bmp",
        ".gif",
        ".heic",
        ".heif",
        ".hif",
        ".jfif",
        ".jpeg",
        ".jpg",
        ".mpo",
        ".png",
        ".tif",
        ".tiff",
        ".webp",
    }
)
"""In lower case. They only pick files out of a folder: a file is judged by its content."""


def open_photo(source: Source, name: str | None = None) -> Photo:
    """The photo at a path, in bytes or in a PIL image. `name` is what an `InputError` calls it."""
    if isinstance(source, str | os.PathLike):
        name = name or str(source)
        with reading(Path(source), name) as path:
            file = io.BytesIO(path.read_bytes()) if path.is_fifo() else path.open("rb")
        with file:
            return _read(file, name)
    name = name or "The image"
    if isinstance(source, bytes | bytearray | memoryview):
        return _read(io.BytesIO(source), name)
    if not isinstance(source, Image.Image):
        raise InputError(f"{name} is a {type(source).__name__}: pass a path, bytes or a PIL image.")
    check_size(source.size, name)
    with _explaining_damage(name):
        return decode(source, None, name)


def open_mask(source: Source, size: tuple[int, int]) -> NDArray[np.bool_]:
    """Which pixels of an upright photo of `size` to keep: the mask's opaque part or, if it is all opaque, its white."""
    name = f"The mask {source}" if isinstance(source, str | os.PathLike) else "The mask"
    mask = open_photo(source, name)
    (width, height), (photo_width, photo_height) = mask.size, size
    one_pixel, one_percent = max(*size, *mask.size), 0.01 * width * photo_height
    if abs(width * photo_height - height * photo_width) > max(one_pixel, one_percent):
        raise InputError(
            f"{name} is {width} x {height}, and the upright photo is {photo_width} x {photo_height}: "
            "draw the mask over the photo, so that they have the same shape."
        )
    levels = np.maximum.reduce(cv2.split(mask.pixels)) if mask.alpha is None else mask.alpha
    kept = levels > levels.max() // 2
    if mask.size != size:
        kept = cv2.resize(kept.astype(np.uint8) * np.uint8(255), size, interpolation=cv2.INTER_LINEAR) > 127
    if not kept.any():
        raise InputError(f"{name} is empty: paint what is to be kept white, or leave only that part opaque.")
    return np.asarray(kept, np.bool_)


@contextmanager
def _explaining_damage(name: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise InputError(f"{name} is truncated, damaged or of a rare kind: copy or export it again.") from error


def _read(file: IO[bytes], name: str) -> Photo:
    """Pillow's size limit and its leniency to truncated files belong to the whole process, and are not ours to change.

    Where either is in the way, another process decodes the photo.
    """
    with _explaining_damage(name), suppress(Image.DecompressionBombError):
        size = stated_size(file, name)
        check_size(size, name)
        if pillow_allows(file, size) and not ImageFile.LOAD_TRUNCATED_IMAGES:
            return decode(identify(file, name), file, name)
    return _read_apart(file, name)


def _read_apart(file: IO[bytes], name: str) -> Photo:
    file.seek(0)
    worker = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((file.read(), name)),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        check=False,
    )
    if worker.returncode:
        raise InputError(f"{name} could not be decoded, most likely for lack of memory: make it smaller.")
    outcome: Photo | InputError = pickle.loads(worker.stdout)
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def _serve() -> None:
    """The other process's side of `_read_apart`."""
    Image.MAX_IMAGE_PIXELS = None
    outcome: Photo | InputError
    try:
        outcome = open_photo(*pickle.load(sys.stdin.buffer))
    except InputError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)


if __name__ == "__main__":
    _serve()
