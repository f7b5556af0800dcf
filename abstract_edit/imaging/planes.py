"""The few operations on arrays of pixels that measuring, aligning and blending are built from."""

from collections.abc import Iterator
from dataclasses import dataclass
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

TILE_SIDE = 256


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
    return cast("Floats", np.multiply(pixels, np.float32(1 / np.iinfo(pixels.dtype).max), dtype=np.float32))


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


def length(vectors: Floats) -> Floats:
    """Of the vector along the last axis."""
    return cast("Floats", cv2.sqrt(cv2.transform(vectors * vectors, np.ones((1, vectors.shape[-1]), np.float32))))


def grey(pixels: NDArray[Sample]) -> NDArray[Sample]:
    return cast("NDArray[Sample]", cv2.cvtColor(cast("Any", pixels), cv2.COLOR_RGB2GRAY))


def weighted(values: Floats, weights: Floats) -> Floats:
    """Each channel times the weights. Broadcasting over so short an axis is several times slower."""
    return values * cast("Floats", cv2.merge([weights] * values.shape[2]))


def mixed(under: Floats, over: Floats, share: Floats) -> Floats:
    return under + weighted(over - under, share)


def spread(values: Floats, weights: Floats, sigma: float, faintest: float) -> Floats:
    """The weighted mean around each pixel, which fades to zero where the mean weight is under `faintest`."""
    size = size_of(values)
    small = within(size, size[0] * size[1] / max(1, sigma // 2) ** 2)
    sigma *= max(small) / max(size)
    total, count = (blurred(resized(plane, small), sigma) for plane in (weighted(values, weights), weights))
    return resized(weighted(total, 1 / (count + np.float32(faintest))), size)


def filled(values: Floats, weights: Floats) -> Floats:
    """Smoothed a little, and carried into the places that have no weight from ever further away."""
    return _filled(weighted(np.ascontiguousarray(values), weights), weights)


def _filled(total: Floats, count: Floats) -> Floats:
    total, count, size = blurred(total, 0.8), blurred(count, 0.8), size_of(total)
    if max(size) > 2:
        half = (size[0] + 1) // 2, (size[1] + 1) // 2
        around = resized(_filled(resized(total, half), resized(count, half)), size)
        total, count = total + np.float32(0.002) * around, count + np.float32(0.002)
    return weighted(total, 1 / (count + np.float32(1e-9)))


def grown(values: NDArray[Sample], radius: int) -> NDArray[Sample]:
    """The greatest value in the disc around each pixel."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
    return cast("NDArray[Sample]", cv2.dilate(cast("Any", values), disc))


def distance_from(region: Flags) -> Floats:
    """In pixels. An empty region is further away than any picture is long."""
    distance = cv2.distanceTransform((~region).astype(np.uint8), cv2.DIST_L2, 5)
    return np.minimum(cast("Floats", distance), np.float32(1e6))


@dataclass(frozen=True)
class Tile:
    """A part of a picture, small enough for the processor's cache."""

    frame: Size
    rows: slice
    columns: slice

    @classmethod
    def whole(cls, frame: Size) -> "Tile":
        return cls(frame, slice(0, frame[1]), slice(0, frame[0]))

    @property
    def area(self) -> tuple[slice, slice]:
        return self.rows, self.columns

    @property
    def size(self) -> Size:
        return self.columns.stop - self.columns.start, self.rows.stop - self.rows.start

    def enlarged(self, field: Floats) -> Floats:
        """This part of a small map of the whole picture, with up to four channels, at the picture's scale."""
        across, down = field.shape[1] / self.frame[0], field.shape[0] / self.frame[1]
        left, top = (self.columns.start + 0.5) * across - 0.5, (self.rows.start + 0.5) * down - 0.5
        matrix = np.array([[across, 0, left], [0, down, top]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cast("Floats", cv2.warpAffine(field, matrix, self.size, flags=flags, borderMode=cv2.BORDER_REPLICATE))


def tiles(frame: Size) -> Iterator[Tile]:
    width, height = frame
    for top in range(0, height, TILE_SIDE):
        for left in range(0, width, TILE_SIDE):
            yield Tile(frame, slice(top, min(top + TILE_SIDE, height)), slice(left, min(left + TILE_SIDE, width)))
