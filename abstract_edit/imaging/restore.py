"""Put an editor's picture back into the original's frame, at the original's size."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Bytes, Canvas, ColourSpace
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import Size, rgb, size_of, strips, to_bytes, unit


@dataclass(frozen=True)
class Fit:
    """How one attempt goes back onto its original."""

    in_frame: bool
    raw: Image.Image
    size: Size

    def preview(self) -> Image.Image:
        """The attempt at working size, as the critic sees it."""
        return self.raw.resize(self.size, Image.Resampling.LANCZOS) if self.in_frame else self.raw

    def render(self, canvas: Canvas) -> Bytes:
        """The same decisions at full size, in the canvas's colour space."""
        size = size_of(canvas.pixels) if self.in_frame else self.raw.size
        return unframed(self.raw.resize(size, Image.Resampling.LANCZOS), canvas.space)


def fit_edit(
    original: Image.Image,
    raw: Image.Image,
    *,
    changing: Sequence[Box] = (),
    preserved: Sequence[Box] = (),
    force: bool = False,
) -> Fit:
    """Decide how `raw` goes back onto the working copy `original`."""
    stretch = raw.width * original.height / (raw.height * original.width)
    return Fit(force or 0.9 < stretch < 1.1, raw, original.size)


def unframed(raw: Image.Image, space: ColourSpace) -> Bytes:
    """The editor's own picture, in a photo's colour space."""
    pixels = rgb(raw)
    result = np.empty_like(pixels)
    for rows in strips(raw.size):
        encoded = unit(pixels[rows])
        linear = np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
        result[rows] = to_bytes(space.from_linear(linear))
    return result
