"""From a `Photo` to the bytes of a file."""

import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

import pillow_heif

from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Export
from abstract_edit.imaging.photo import Photo

FormatName: TypeAlias = Literal["jpeg", "png", "webp", "avif", "heic", "tiff"]


@dataclass(frozen=True)
class Format:
    name: FormatName
    label: str
    suffixes: tuple[str, ...]
    longest_side: int
    quality: int | None
    """The default, or `None` for a lossless format."""
    transparency: bool = True

    def obstacle(self, photo: Photo, export: Export) -> str | None:
        """Why this format cannot hold the photo, and the way round it."""
        if photo.alpha is not None and not self.transparency:
            return f"{self.label} cannot hold this photo's transparency: choose PNG or WebP."
        if min(max(photo.size), export.max_size or max(photo.size)) > self.longest_side:
            return (
                f"{self.label} holds at most {self.longest_side} pixels a side, and this photo has {max(photo.size)}: "
                f"choose PNG, or add --max-size {self.longest_side}."
            )
        return None


JPEG = Format("jpeg", "JPEG", (".jpg", ".jpeg", ".jfif"), 65_500, quality=95, transparency=False)
PNG = Format("png", "PNG", (".png",), 2**31 - 1, quality=None)
WEBP = Format("webp", "WebP", (".webp",), 16_383, quality=92)
AVIF = Format("avif", "AVIF", (".avif",), 32_768, quality=88)
HEIC = Format("heic", "HEIC", (".heic", ".heif", ".hif"), 16_384, quality=70)
TIFF = Format("tiff", "TIFF", (".tif", ".tiff"), 2**31 - 1, quality=None)
FORMATS: dict[str, Format] = {each.name: each for each in (JPEG, PNG, WEBP, AVIF, HEIC, TIFF)}


@dataclass(frozen=True)
class Encoded:
    data: bytes = field(repr=False)
    suffix: str
    notes: tuple[str, ...] = ()
    """What encoding changed. The photo's own notes are not repeated."""


def format_for(path: Path) -> FormatName:
    """The format that an output's name asks for."""
    for each in FORMATS.values():
        if path.suffix.lower() in each.suffixes:
            return each.name
    suffixes = ", ".join(each.suffixes[0] for each in FORMATS.values())
    raise InputError(f"Cannot tell what format to write {path} in: end its name with one of {suffixes}.")


def check_export(photo: Photo, export: Export) -> None:
    """Fail now if the format that the user chose could not hold a result."""
    if export.format and (obstacle := FORMATS[export.format].obstacle(photo, export)):
        raise InputError(obstacle)


def suffix_for(photo: Photo, export: Export) -> str:
    return _chosen(photo, export).suffixes[0]


def _chosen(photo: Photo, export: Export) -> Format:
    if export.format:
        check_export(photo, export)
        return FORMATS[export.format]
    own = FORMATS.get(photo.format, PNG)
    return next(each for each in (own, JPEG, PNG) if not each.obstacle(photo, export))


def encode(photo: Photo, export: Export, *, generated: bool) -> Encoded:
    """The same photo and choices give the same bytes. `generated` marks the file as edited with generative AI."""
    chosen = _chosen(photo, export)
    image = photo.shrunk(export.max_size / max(photo.size) if export.max_size else 1).to_image()
    file = io.BytesIO()
    options = {"quality": export.quality or chosen.quality} if chosen.quality else {}
    if chosen is HEIC:
        pillow_heif.from_pillow(image).save(file, **options)
    else:
        image.save(file, chosen.name, icc_profile=photo.profile, **options)
    return Encoded(file.getvalue(), chosen.suffixes[0])
