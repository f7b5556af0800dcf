"""What a file is and how large, from its header alone."""

import io
import struct
from typing import IO

from PIL import Image, ImageFile, TiffImagePlugin
from PIL.AvifImagePlugin import AvifImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.ExifTags import Base as Tag
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import jpeg_factory
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile
from pillow_heif import HeifImageFile

from abstract_edit.core.errors import InputError

MOST_PIXELS = 200_000_000

_JPEG = b"\xff\xd8\xff"
_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_TIFF = tuple(TiffImagePlugin.PREFIXES)
_AVIF_BRANDS = (b"avif", b"avis")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def identify(file: IO[bytes], name: str) -> ImageFile.ImageFile:
    """The picture in a file, not yet decoded.

    `Image.open` would try every format, and knows HEIC only once it is registered for the whole process.
    """
    start = _start(file)
    if start.startswith(_JPEG):
        return jpeg_factory(file)
    if start.startswith(b"\x89PNG"):
        return PngImageFile(file)
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return WebPImageFile(file)
    if _has_brand(start, _AVIF_BRANDS):
        return AvifImageFile(file)
    if _has_brand(start, _HEIF_BRANDS):
        heic: ImageFile.ImageFile = HeifImageFile(file)
        return heic
    if start.startswith(_TIFF):
        if _is_raw(start, _tiff_tags(file)):
            raise InputError(f"{name} is a camera's raw file: export it as a TIFF or JPEG first.")
        return TiffImagePlugin.TiffImageFile(file)
    if start.startswith((b"GIF87a", b"GIF89a")):
        return GifImageFile(file)
    if start.startswith(b"BM"):
        return BmpImageFile(file)
    if not start:
        raise InputError(f"{name} is empty: copy or export the photo again.")
    raise InputError(f"{name} is not an image that can be read: use JPEG, PNG, WebP, AVIF, HEIC, TIFF, GIF or BMP.")


def stated_size(file: IO[bytes], name: str) -> tuple[int, int]:
    """Width and height. Pillow's JPEG and TIFF readers would warn or fail on a large photo before telling."""
    start = _start(file)
    if start.startswith(_JPEG) and (size := _jpeg_size(file)):
        return size
    if start.startswith(_TIFF):
        tags = _tiff_tags(file)
        return int(tags[Tag.ImageWidth]), int(tags[Tag.ImageLength])
    return identify(file, name).size


def check_size(size: tuple[int, int], name: str) -> None:
    width, height = size
    if width * height > MOST_PIXELS:
        raise InputError(f"{name} is {width} x {height} pixels, over the limit of 200 megapixels: make it smaller.")
    if not width * height:
        raise InputError(f"{name} has no pixels: copy or export the photo again.")


def pillow_allows(file: IO[bytes], size: tuple[int, int]) -> bool:
    """Whether this process's Pillow would decode that many pixels quietly. It allows an AVIF half as many."""
    share = 2 if _has_brand(_start(file), _AVIF_BRANDS) else 1
    return Image.MAX_IMAGE_PIXELS is None or size[0] * size[1] * share <= Image.MAX_IMAGE_PIXELS


def _has_brand(start: bytes, brands: tuple[bytes, ...]) -> bool:
    return start[4:8] == b"ftyp" and any(brand in start[8 : int.from_bytes(start[:4])] for brand in brands)


def _start(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(64)
    file.seek(0)
    return start


def _jpeg_size(file: IO[bytes]) -> tuple[int, int] | None:
    file.seek(2)
    while True:
        lead, marker, length = struct.unpack(">BBH", file.read(4))
        if lead != 0xFF or marker == 0xFF or length < 2:
            return None
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        file.seek(length - 2, io.SEEK_CUR)


def _tiff_tags(file: IO[bytes]) -> TiffImagePlugin.ImageFileDirectory_v2:
    start = _start(file)
    tags = TiffImagePlugin.ImageFileDirectory_v2(start[:16] if 43 in start[2:4] else start[:8])
    if tags.next >= file.seek(0, io.SEEK_END):
        raise EOFError
    file.seek(tags.next)
    tags.load(file)
    file.seek(0)
    return tags


def _is_raw(start: bytes, tags: TiffImagePlugin.ImageFileDirectory_v2) -> bool:
    """Raw files are TIFFs whose first picture is a preview, which would pass for the photo."""
    return start[8:10] == b"CR" or Tag.DNGVersion in tags or (tags.get(Tag.NewSubfileType) == 1 and Tag.SubIFDs in tags)
