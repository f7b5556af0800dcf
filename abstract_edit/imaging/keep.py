"""Give back the original's own pixels where the user asked to keep them."""

from typing import cast

import cv2
import numpy as np

from abstract_edit.core.pixels import Bytes, Floats, Mask
from abstract_edit.imaging.photo import WORKING_PIXELS, Pixels, eight_bit
from abstract_edit.imaging.planes import (
    Flags,
    Tile,
    distance_from,
    mixed,
    ramp,
    resized,
    size_of,
    spread,
    tiles,
    to_bytes,
    unit,
    within,
)

SURELY_INSIDE = 0.55
SURELY_OUTSIDE = 0.1
"""Between these values of a soft mask, the photo's own colours decide where the object ends."""
DISTINCT = 0.06
"""Where the colours inside and outside are closer than this, from 0 to 1, they decide nothing."""
EXACT_FEATHER = 0.002
"""Of the picture's side."""


def keep_pixels(original: Pixels, edited: Bytes, soft: Mask | None, exact: Flags | None) -> Bytes:
    """`edited`, with the original's pixels inside a segmenter's `soft` mask and the user's `exact` one.

    `soft` may be smaller than the pictures. `exact` is at their size, and its feather lies outside it.
    """
    size = size_of(edited)
    outline = None if soft is None else _Outline(original, soft)
    result = edited.copy()
    for tile in tiles(size):
        share = np.zeros(tile.size[::-1], np.float32) if exact is None else _feathered(exact, tile)
        if outline is not None:
            share = np.maximum(share, outline.share(original[tile.area], tile))
        if share.any():
            result[tile.area] = to_bytes(mixed(unit(edited[tile.area]), unit(eight_bit(original[tile.area])), share))
    return result


class _Outline:
    """A small soft mask, and the rule that sharpens it at any size: which side's colour is a pixel nearer to?"""

    def __init__(self, original: Pixels, soft: Mask) -> None:
        self.soft = soft.astype(np.float32)
        size = within(size_of(original), WORKING_PIXELS / 4)
        colours, small = unit(cast("Pixels", resized(original, size))), resized(self.soft, size)
        reach = max(1.0, (size[0] * size[1]) ** 0.5 / 100)
        inside, outside = (
            spread(colours, side, reach, 1e-6) for side in (ramp(small, 0.5, 0.9) ** 2, ramp(small, 0.5, 0.1) ** 2)
        )
        axis = inside - outside
        distance = np.square(axis).sum(axis=2)
        axis /= (distance + np.float32(DISTINCT**2))[..., None]
        self.rule = np.dstack([axis, -(axis * (inside + outside)).sum(axis=2) / 2])

    def share(self, pixels: Pixels, tile: Tile) -> Floats:
        soft = tile.enlarged(self.soft)
        if soft.max() <= SURELY_OUTSIDE or soft.min() >= SURELY_INSIDE:
            return (soft >= SURELY_INSIDE).astype(np.float32)
        terms = tile.enlarged(self.rule) * cv2.cvtColor(unit(pixels), cv2.COLOR_RGB2RGBA)
        likeness = np.clip(cast("Floats", cv2.transform(terms, np.ones((1, 4)))), -0.5, 0.5)
        by_colour = ramp(soft - np.float32(0.45) + likeness, -0.12, 0.12)
        by_colour *= ramp(soft, SURELY_OUTSIDE, 0.2)
        return cast("Floats", np.maximum(by_colour, ramp(soft, 0.48, SURELY_INSIDE)))


def _feathered(exact: Flags, tile: Tile) -> Floats:
    width = max(1.5, EXACT_FEATHER * (exact.size**0.5))
    margin = int(width) + 2
    top, left = max(0, tile.rows.start - margin), max(0, tile.columns.start - margin)
    around = exact[top : tile.rows.stop + margin, left : tile.columns.stop + margin]
    distance = distance_from(around)
    columns, rows = tile.size
    return ramp(distance[tile.rows.start - top :, tile.columns.start - left :][:rows, :columns], width, 0)
