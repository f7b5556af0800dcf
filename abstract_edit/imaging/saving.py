"""From a `Photo` to the bytes of a file."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal, TypeAlias

from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Export
from abstract_edit.imaging import encoders
from abstract_edit.imaging.encoders import Page
from abstract_edit.imaging.photo import Photo

FormatName: TypeAlias = Literal["jpeg", "png", "webp", "avif", "heic", "tiff"]


@dataclass(frozen=True)
class Format:
    name: FormatName
    label: str
    suffixes: tuple[str, ...]
    longest_side: int
    write: Callable[[Page, IO[bytes]], None]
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


JPEG = Format("jpeg", "JPEG", (".jpg", ".jpeg", ".jfif"), 65_500, encoders.write_jpeg, transparency=False)
PNG = Format("png", "PNG", (".png",), 2**31 - 1, encoders.write_png)
WEBP = Format("webp", "WebP", (".webp",), 16_383, encoders.write_webp)
AVIF = Format("avif", "AVIF", (".avif",), 32_768, encoders.write_avif)
HEIC = Format("heic", "HEIC", (".heic", ".heif", ".hif"), 16_384, encoders.write_heic)
TIFF = Format("tiff", "TIFF", (".tif", ".tiff"), 2**31 - 1, encoders.write_tiff)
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
    """The ending of the file that `encode` would make."""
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
    fitted = photo.shrunk(export.max_size / max(photo.size)) if export.max_size else photo
    metadata = photo.metadata.marked_as_generated() if generated else photo.metadata
    file = io.BytesIO()
    try:
        chosen.write(Page(fitted.to_image(), metadata, export.quality), file)
    except (OSError, RuntimeError, ValueError) as error:
        raise InputError(f"The {chosen.label} encoder cannot write this picture: choose PNG or TIFF.") from error
    return Encoded(file.getvalue(), chosen.suffixes[0], tuple(_notes(photo, export, chosen)))


def _notes(photo: Photo, export: Export, chosen: Format) -> Iterator[str]:
    if not export.format and chosen.name != photo.format:
        yield f"The result is a {chosen.label}, as {photo.format.upper()} would not hold it whole."
    if export.quality and chosen in (PNG, TIFF):
        yield f"{chosen.label} is lossless, so quality has no effect: choose JPEG or WebP for a smaller file."
    if export.quality and chosen is HEIC and photo.alpha is not None:
        yield "HEIC compresses transparency with the picture: leave out the quality setting to keep it exact."
