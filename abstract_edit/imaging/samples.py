"""The numbers in a decoded picture, as RGB and alpha arrays, at the depth that they were stored in."""

import sys
from typing import IO, Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from abstract_edit.core.pixels import Bytes
from abstract_edit.imaging.headers import identify
from abstract_edit.imaging.photo import Pixels

_BAND_PIXELS = 1 << 20
_OTHER_BYTE = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}


def is_deep_grey(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F"))


def rgb_of(image: Image.Image) -> Pixels:
    if is_deep_grey(image):
        return np.repeat(_deep_grey(image)[..., None], 3, axis=2)
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    rows = max(1, _BAND_PIXELS // image.width)
    for top in range(0, image.height, rows):  # in bands, as a whole conversion would hold two more copies
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        band.info.pop("transparency", None)
        pixels[top : top + rows] = np.asarray(band if band.mode == "RGB" else band.convert("RGB"))
    return pixels


def alpha_of(image: Image.Image) -> Bytes | None:
    if not image.has_transparency_data:
        return None
    alpha = np.array((image if "A" in image.getbands() else image.convert("RGBA")).getchannel("A"))
    return alpha if alpha.min() < 255 else None


def _deep_grey(image: Image.Image) -> NDArray[np.uint16]:
    """Pillow's own conversion would clip at 255. Wider numbers state no white, so the nearest usual one is taken."""
    levels = np.asarray(image)
    if image.mode.startswith("I;16"):
        return levels.astype(np.uint16)
    finite = np.nan_to_num(levels.astype(np.float32), posinf=0, neginf=0)
    peak = float(finite.max())
    white = max(peak, 1) if peak < 2 else 255 if peak <= 255 else max(peak, 65535)
    return np.asarray(np.rint(finite.clip(0) * (65535 / white)), np.uint16)


def raw_mode(image: Image.Image) -> str:
    """How an undecoded PNG or TIFF lays out a pixel, such as `RGB;16B`."""
    tiles = getattr(image, "tile", None)
    return str(_arguments(tiles[0])[0]) if tiles and image.format in ("PNG", "TIFF") else ""


def with_low_bytes(high: Pixels, file: IO[bytes], name: str) -> Pixels:
    """All 16 bits of a colour PNG or TIFF. Pillow keeps the high bytes; told the other byte order, it keeps the low."""
    image = identify(file, name)
    mode = raw_mode(image)
    if mode[:-1] not in ("RGB;16", "RGBA;16", "RGBX;16"):
        return high
    swapped = mode[:-1] + _OTHER_BYTE[mode[-1]]
    image.tile = [tile._replace(args=(swapped, *_arguments(tile)[1:])) for tile in image.tile]
    image.load()
    pixels = high.astype(np.uint16)
    pixels <<= 8
    pixels |= rgb_of(image)
    return pixels


def _arguments(tile: Any) -> tuple[Any, ...]:
    return tile.args if isinstance(tile.args, tuple) else (tile.args,)


def upright(samples: NDArray[Any], orientation: object) -> NDArray[Any]:
    """Turned and mirrored as an EXIF orientation says."""
    if orientation in (5, 6, 7, 8):
        samples = cv2.transpose(samples)
    for orientations, axes in (((2, 6), 1), ((3, 7), -1), ((4, 8), 0)):
        if orientation in orientations:
            return cv2.flip(samples, axes)
    return samples
