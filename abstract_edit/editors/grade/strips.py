"""Carries what was worked out on a small copy to a few rows of the photo at any size."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats
from abstract_edit.looks.shades import floats

_EDGE_WINDOW = (5, 5)
_FLAT = 3e-4
"""Variance below which a window has no edge to follow."""


@dataclass(frozen=True)
class Strip:
    """Rows `top` to `bottom` of a picture."""

    top: int
    bottom: int
    height: int
    width: int

    @cached_property
    def down(self) -> Floats:
        """Each row's place, from 0 at the picture's top to 1 at its foot, as a column."""
        return floats((np.arange(self.top, self.bottom, dtype=np.float32)[:, None] + 0.5) / self.height)

    @cached_property
    def across(self) -> Floats:
        return floats((np.arange(self.width, dtype=np.float32)[None, :] + 0.5) / self.width)

    def enlarge(self, field: Floats) -> Floats:
        """This strip's part of a field that covers the whole picture, interpolated."""
        if field.shape[:2] == (self.height, self.width):
            return field[self.top : self.bottom]
        last = len(field) - 1
        rows = (self.down[:, 0] * len(field) - 0.5).clip(0, last)
        above = rows.astype(np.intp)
        share = (rows - above).astype(np.float32).reshape(-1, *[1] * (field.ndim - 1))
        tall = field[above] * (1 - share) + field[np.minimum(above + 1, last)] * share
        return floats(cv2.resize(tall, (self.width, len(tall)), interpolation=cv2.INTER_LINEAR))


def edge_slopes(field: Floats, guide: Floats) -> Floats:
    """How much a field changes with each channel of the picture, around each pixel.

    An enlarged field follows the large picture's edges once these slopes, times the detail that the small picture
    lacks, are added to it. That is a guided filter, on the assumption that an edge has two colours.
    """
    mean = floats(cv2.blur(guide, _EDGE_WINDOW))
    variance = channel_sum(floats(cv2.blur(guide * guide, _EDGE_WINDOW)) - mean * mean)
    spread = cv2.merge([field] * 3)
    covariance = cv2.blur(guide * spread, _EDGE_WINDOW) - mean * cv2.blur(spread, _EDGE_WINDOW)
    return floats(covariance / cv2.merge([variance + _FLAT] * 3))


def channel_sum(picture: Floats) -> Floats:
    return floats(cv2.transform(picture, np.ones((1, 3))))
