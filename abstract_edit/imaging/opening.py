"""From whatever a user has to a `Photo`, or to one line that says why not."""

import io
import os
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from pillow_heif import HeifImageFile

from abstract_edit.core.errors import InputError
from abstract_edit.imaging.colour import SRGB, space_of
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
    try:
        if isinstance(source, Image.Image):
            image = source
        else:
            data = source if isinstance(source, bytes) else Path(source).read_bytes()
            image = (HeifImageFile if data[4:10] == b"ftyphe" else Image.open)(io.BytesIO(data))
        upright = ImageOps.exif_transpose(image)
    except OSError as error:
        raise InputError(f"Cannot open {name or 'the image'}: {error}") from error
    profile = image.info.get("icc_profile")
    space = space_of(profile) if profile else None
    kind = (image.format or "png").lower()
    return Photo(
        np.array(upright.convert("RGB")),
        space or SRGB,
        profile if space else None,
        np.array(upright.convert("RGBA").getchannel("A")) if upright.has_transparency_data else None,
        {"mpo": "jpeg", "heif": "heic"}.get(kind, kind),
    )


def open_mask(source: Source, size: tuple[int, int]) -> NDArray[np.bool_]:
    mask = open_photo(source)
    levels = mask.pixels.max(axis=2) if mask.alpha is None else mask.alpha
    return np.asarray(Image.fromarray(levels).resize(size)) > levels.max() / 2
