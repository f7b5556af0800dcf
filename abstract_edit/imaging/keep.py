"""Give back the original's own pixels where the user asked to keep them."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from abstract_edit.core.pixels import Bytes, Mask
from abstract_edit.imaging.planes import Flags, ramp, resized, size_of, strips, to_bytes, unit


def keep_pixels(
    original: NDArray[np.uint8] | NDArray[np.uint16], edited: Bytes, soft: Mask | None, exact: Flags | None
) -> Bytes:
    """`edited`, with the original's pixels inside a segmenter's `soft` mask and the user's `exact` one."""
    size = size_of(edited)
    kept = np.zeros(size[::-1], np.float32) if soft is None else ramp(resized(soft, size), 0.35, 0.5)
    if exact is not None:
        kept = np.maximum(kept, exact)
    result = np.empty_like(edited)
    for rows in strips(size):
        mixed = cv2.blendLinear(unit(original[rows]), unit(edited[rows]), kept[rows], 1 - kept[rows])
        result[rows] = to_bytes(cast("Mask", mixed))
    return result
