"""A photo in memory: upright, at full size and in its own colour space."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from abstract_edit.core.pixels import Bytes, ColourSpace
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.metadata import Metadata

Pixels: TypeAlias = NDArray[np.uint8] | NDArray[np.uint16]

WORKING_PIXELS = 1024 * 1024
WORKING_SIDE = 2048
LOST_TRANSPARENCY = "The result has a new frame, so the photo's transparency was not carried over."


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels = field(repr=False)
    """Height by width by RGB, encoded in `space`."""
    space: ColourSpace = SRGB
    profile: bytes | None = field(default=None, repr=False)
    """The ICC profile that tells other programs of `space`."""
    alpha: Bytes | None = field(default=None, repr=False)
    """Height by width. `None` when every pixel is opaque."""
    format: str = "png"
    """What the file held, in lower case: `jpeg`, `heic`, `gif` and so on."""
    metadata: Metadata = field(default_factory=Metadata, repr=False)
    notes: tuple[str, ...] = ()
    """What the user should be told: whatever the input had that a result will not."""

    @classmethod
    def from_srgb(cls, image: Image.Image) -> Self:
        """An 8-bit picture that is already upright and in sRGB, such as an editor's reply."""
        return cls(np.array(image.convert("RGB")))

    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        return self.pixels.shape[1], self.pixels.shape[0]

    def with_pixels(self, pixels: Pixels) -> Self:
        """The same photo with other pixels, in the same space. Transparency fits only a frame of the same size."""
        if self.alpha is None or pixels.shape[:2] == self.alpha.shape:
            return replace(self, pixels=pixels)
        return replace(self, pixels=pixels, alpha=None, notes=(*self.notes, LOST_TRANSPARENCY))

    def shrunk(self, scale: float) -> Self:
        """Smaller by `scale`, and never larger. Colours hidden under transparency do not bleed into edges."""
        size = (max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale)))
        if scale >= 1 or size == self.size:
            return self
        if self.alpha is None:
            return replace(self, pixels=_averaged(self.pixels, size))
        small = np.asarray(self.to_image().resize(size, Image.Resampling.HAMMING))
        return replace(self, pixels=small[..., :3].copy(), alpha=small[..., 3].copy())

    def working_copy(self) -> Image.Image:
        """What models see: about a megapixel of opaque sRGB, with no metadata."""
        width, height = self.size
        small = self.shrunk(min(math.sqrt(WORKING_PIXELS / (width * height)), WORKING_SIDE / max(width, height)))
        image = Image.fromarray(small._in_srgb())
        if small.alpha is None:
            return image
        return Image.composite(image, Image.new("RGB", image.size, "white"), Image.fromarray(small.alpha))

    def to_image(self) -> Image.Image:
        """At full size and 8 bits, with any transparency, and with the ICC profile in `info`."""
        image = Image.fromarray(eight_bit(self.pixels))
        if self.alpha is not None:
            image.putalpha(Image.fromarray(self.alpha))
        if self.profile:
            image.info["icc_profile"] = self.profile
        return image

    def _in_srgb(self) -> Bytes:
        if self.space is SRGB:
            return eight_bit(self.pixels)
        encoded = np.divide(self.pixels, np.iinfo(self.pixels.dtype).max, dtype=np.float32)
        return np.rint(SRGB.from_linear(self.space.to_linear(encoded)) * 255).astype(np.uint8)


def eight_bit(samples: Pixels) -> Bytes:
    scaled = samples if samples.dtype == np.uint8 else cv2.convertScaleAbs(samples, alpha=1 / 257)
    return np.asarray(scaled, np.uint8)


def _averaged(pixels: Pixels, size: tuple[int, int]) -> NDArray[Any]:
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
