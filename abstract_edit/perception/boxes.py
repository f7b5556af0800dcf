"""The geometry of boxes."""

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import Flags, Size


def area(box: Box) -> float:
    return max(box.right - box.left, 0) * max(box.bottom - box.top, 0)


def shared_area(one: Box, other: Box) -> float:
    width = min(one.right, other.right) - max(one.left, other.left)
    return max(width, 0) * max(min(one.bottom, other.bottom) - max(one.top, other.top), 0)


def overlap(one: Box, other: Box) -> float:
    """Intersection over union."""
    shared = shared_area(one, other)
    return shared and shared / (area(one) + area(other) - shared)


def widened(box: Box, margin: float) -> Box:
    left, top = max(box.left - margin, 0), max(box.top - margin, 0)
    return Box(left=left, top=top, right=min(box.right + margin, 1), bottom=min(box.bottom + margin, 1))


def around(region: Flags) -> Box:
    """The smallest box that holds a region, which is not empty."""
    (height, width), (rows, columns) = region.shape, np.nonzero(region)
    right, bottom = (columns.max() + 1) / width, (rows.max() + 1) / height
    return Box(left=columns.min() / width, top=rows.min() / height, right=right, bottom=bottom)


def as_mask(box: Box, size: Size) -> Mask:
    mask = np.zeros(size[::-1], np.float32)
    mask[box.slices(*mask.shape)] = 1
    return mask
