"""Image files of many kinds, made in memory."""

import io
import struct
import zlib

import numpy as np
import pillow_heif
from PIL import Image, ImageCms
from skimage import data

from abstract_edit.imaging import profiles

FORMATS = ["jpeg", "png", "webp", "avif", "heic", "tiff"]
PROPHOTO_TO_XYZ = np.array([[0.79767, 0.13519, 0.03134], [0.28804, 0.71188, 0.00009], [0, 0, 0.82491]])
PROFILES = {
    "p3": profiles.matrix_profile("P3", profiles.P3_TO_XYZ, profiles.SRGB_CURVE),
    "adobe": profiles.matrix_profile("Adobe", profiles.ADOBE_TO_XYZ, (563 / 256,)),
    "prophoto": profiles.matrix_profile("ProPhoto", PROPHOTO_TO_XYZ, (1.8,)),
    "swapped": profiles.matrix_profile("Swapped", profiles.SRGB_TO_XYZ[:, [1, 2, 0]], (2.2,)),
}


def cat(size=(96, 64)):
    return Image.fromarray(data.chelsea()).resize(size)


def cut_out():
    image = cat()
    image.putalpha(Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 96), np.uint8)))
    return image


def saved(image, kind, **options):
    file = io.BytesIO()
    if kind == "heic":
        pillow_heif.encode(image.mode, image.size, image.tobytes(), file, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def reopened(file):
    return (pillow_heif.HeifImageFile if file[4:10] == b"ftyphe" else Image.open)(io.BytesIO(file))


def as_viewed(image):
    """By Little CMS, which shares no code with our colour spaces."""
    rgb = image.convert("RGB")
    if profile := image.info.get("icc_profile"):
        return ImageCms.profileToProfile(rgb, io.BytesIO(profile), ImageCms.createProfile("sRGB"))
    return rgb


def difference(first, second):
    return np.abs(np.asarray(first, float) - np.asarray(second, float))


def png_chunk(name, content):
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", zlib.crc32(name + content))


def png_claiming(width, height):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + png_chunk(b"IDAT", b"")
