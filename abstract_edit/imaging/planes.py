"""The few operations on arrays of pixels that measuring, aligning and blending are built from."""

from collections.abc import Iterator
from typing import Any, TypeAlias, TypeVar, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from abstract_edit.core.pixels import Bytes, Floats

Size: TypeAlias = tuple[int, int]
"""Width and height."""

Flags: TypeAlias = NDArray[np.bool_]
Sample = TypeVar("Sample", bound=np.generic)

STRIP_PIXELS = 1 << 18
"""A full-size photo is worked on in strips this large, which fit the processor's cache."""


def rgb(image: Image.Image) -> Bytes:
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def size_of(pixels: NDArray[Any]) -> Size:
    return pixels.shape[1], pixels.shape[0]


def within(size: Size, pixels: float) -> Size:
    """The same shape with at most so many pixels."""
    scale = min(1.0, (pixels / (size[0] * size[1])) ** 0.5)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def resized(pixels: NDArray[Sample], size: Size) -> NDArray[Sample]:
    """Averaged when it shrinks, and interpolated with no overshoot when it grows."""
    if size == size_of(pixels):
        return pixels
    shrinks = size[0] * size[1] < pixels.shape[0] * pixels.shape[1]
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return cast("NDArray[Sample]", cv2.resize(cast("Any", pixels), size, interpolation=method))


def unit(pixels: NDArray[np.uint8] | NDArray[np.uint16]) -> Floats:
    """From integers to 0..1."""
    return np.multiply(pixels, np.float32(1 / np.iinfo(pixels.dtype).max), dtype=np.float32)


def to_bytes(values: Floats) -> Bytes:
    return cast("Bytes", cv2.convertScaleAbs(np.maximum(values, 0), alpha=255))


def blurred(values: Floats, sigma: float) -> Floats:
    return cast("Floats", cv2.GaussianBlur(values, (0, 0), sigma, borderType=cv2.BORDER_REFLECT))


def boxed(values: Floats, radius: int) -> Floats:
    """The mean of the square around each pixel."""
    return cast("Floats", cv2.blur(values, (2 * radius + 1, 2 * radius + 1), borderType=cv2.BORDER_REFLECT))


def ramp(values: Floats, low: float, high: float) -> Floats:
    """0 at `low`, 1 at `high`, and level beyond them."""
    return np.clip((values - np.float32(low)) / np.float32(high - low), 0, 1)


def strips(size: Size, pixels: int = STRIP_PIXELS) -> Iterator[slice]:
    """The rows of a picture, a few at a time."""
    width, height = size
    step = max(1, pixels // width)
    return (slice(top, min(top + step, height)) for top in range(0, height, step))
