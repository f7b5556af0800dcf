"""From a picture that Pillow has identified to a `Photo`, with a note of all that a result will lack."""

import re
import struct
from contextlib import suppress
from dataclasses import replace
from typing import IO, Any

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms, IptcImagePlugin

from abstract_edit.imaging import samples
from abstract_edit.imaging.colour import converted_to_srgb, space_of
from abstract_edit.imaging.metadata import kept_metadata, xmp_of
from abstract_edit.imaging.photo import Photo, Pixels, eight_bit
from abstract_edit.imaging.profiles import CodePoints, implied_profile

FIRST_FRAME = "The file holds several frames or pages: only the first is edited."
DEEP = "The photo has more than 8 bits a channel: the result has 8."
HDR = "The photo is HDR: the result has the standard range."
CONVERTED = "The photo's {} colours were converted to sRGB."
BAD_PROFILE = "The photo's colour profile is damaged or does not fit it, so its colours were read as sRGB."

DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError, TypeError, OverflowError, struct.error)
"""What Pillow's readers and libheif raise on bytes that make no sense."""

_FORMAT_NAMES = {"MPO": "jpeg", "HEIF": "heic"}
_MORE_VIEWS = "Multi-Frame Image"


def decode(image: Image.Image, file: IO[bytes] | None, name: str) -> Photo:
    """`file` holds what Pillow does not pass on. It is `None` for a caller's own image, which is not changed."""
    deep = ";16" in samples.raw_mode(image) or samples.is_deep_grey(image) or image.info.get("bit_depth", 8) > 8
    several = _has_more_frames(image)
    if image.format == "PNG":
        image.load()  # its tags may follow its pixels, and `_exif` would forgive damage to those
    exif = _exif(image)
    boxes = _boxes(file) if file and image.format in ("AVIF", "HEIF") else b""
    pixels = _pixels(image, file if deep else None, name)
    alpha = samples.alpha_of(image)
    orientation = None if image.format == "TIFF" else exif.get(ExifTags.Base.Orientation)  # Pillow turns a TIFF itself
    photo = Photo(
        pixels,
        format=_FORMAT_NAMES.get(image.format or "", image.format or "png").lower(),
        metadata=kept_metadata(image, exif, _iptc(image)),
    )
    codes = _code_points(image, boxes)
    if codes.hdr:
        photo = _in_profile(replace(photo, pixels=codes.standard_range(pixels)), image, codes.profile())
    else:
        profile = image.info.get("icc_profile") or codes.profile() or implied_profile(image.info, exif)
        photo = _in_profile(photo, image, profile)
    lost = {
        FIRST_FRAME: several,
        DEEP: deep or bool(re.search(rb"pixi\0{4}[\1\3][\x09-\x10]", boxes)),
        HDR: codes.hdr or _has_gain_map(image, boxes),
    }
    return replace(
        photo,
        pixels=samples.upright(photo.pixels, orientation),
        alpha=None if alpha is None else samples.upright(alpha, orientation),
        notes=(*(note for note, applies in lost.items() if applies), *photo.notes),
    )


def _pixels(image: Image.Image, deep_file: IO[bytes] | None, name: str) -> Pixels:
    if deep_file and image.format == "HEIF" and image.mode == "RGB":
        deep_file.seek(0)
        return np.array(pillow_heif.open_heif(deep_file, convert_hdr_to_8bit=False), np.uint16)
    image.load()
    pixels = samples.rgb_of(image)
    return samples.with_low_bytes(pixels, deep_file, name) if deep_file else pixels


def _in_profile(photo: Photo, image: Image.Image, profile: bytes | None) -> Photo:
    """In the profile's own space where that can be undone exactly, and otherwise in sRGB."""
    printed = image.mode in ("CMYK", "LAB")
    converted = (CONVERTED.format(image.mode),) if printed else ()
    if not profile or image.mode == "LAB":
        return replace(photo, notes=converted)
    try:
        if not printed and (space := space_of(profile)):
            return replace(photo, space=space, profile=profile)
        grey = profile[16:20] == b"GRAY" and np.array_equal(photo.pixels[..., 0], photo.pixels[..., 2])
        source = image if printed else Image.fromarray(eight_bit(photo.pixels[..., 0] if grey else photo.pixels))
        pixels = samples.rgb_of(converted_to_srgb(source, profile))
    except (*DAMAGE, ImageCms.PyCMSError):
        return replace(photo, notes=(*converted, BAD_PROFILE))
    return replace(photo, pixels=pixels, notes=() if grey else (CONVERTED.format(image.mode),))


def _exif(image: Image.Image) -> dict[int, Any]:
    """The tags of the picture and of its camera, together. Damage to one is no reason to refuse a whole picture."""
    tags: dict[int, Any] = {}
    with suppress(*DAMAGE):
        exif = image.getexif()
        for tag in list(exif):
            with suppress(*DAMAGE):
                tags[tag] = exif[tag]
        tags = exif.get_ifd(ExifTags.IFD.Exif) | tags
        if ExifTags.IFD.Interop in tags:
            tags = exif.get_ifd(ExifTags.IFD.Interop) | tags
    return tags


def _iptc(image: Image.Image) -> dict[tuple[int, int], Any]:
    with suppress(*DAMAGE):
        return IptcImagePlugin.getiptcinfo(image) or {}  # type: ignore[arg-type]
    return {}


def _has_more_frames(image: Image.Image) -> bool:
    if image.format == "MPO":  # most are phone photos whose second picture is a preview or a gain map
        entries = getattr(image, "mpinfo", {}).get(0xB002, [])
        return any(entry["Attribute"]["MPType"].startswith(_MORE_VIEWS) for entry in entries)
    return bool(getattr(image, "is_animated", False))


def _boxes(file: IO[bytes]) -> bytes:
    """The part of an AVIF or HEIC file that describes its pictures."""
    file.seek(0)
    return file.read(1 << 16).partition(b"mdat")[0]


def _code_points(image: Image.Image, boxes: bytes) -> CodePoints:
    if stated := image.info.get("nclx_profile"):
        return CodePoints(stated["color_primaries"], stated["transfer_characteristics"])
    found = re.search(rb"colrnclx(.{4})", boxes, re.DOTALL) if image.format == "AVIF" else None
    return CodePoints(*struct.unpack(">HH", found[1])) if found else CodePoints()


def _has_gain_map(image: Image.Image, boxes: bytes) -> bool:
    """Phones store HDR as a standard picture and a map of how much brighter each part may be."""
    segments = b"".join(content[:32] for _, content in getattr(image, "applist", ()))
    described = xmp_of(image.info) + boxes + segments
    return any(
        sign in described for sign in (b"hdrgm:", b"hdrgainmap", b"\0tmap", b"urn:iso:std:iso:ts:21496", b"AMPF")
    )
