"""Tell what an editor drew anew from what it only relit, or repainted as it was.

Evidence is a map in which 1 is just enough. Levels run from 0 to 1, and lengths are in the pixels of the map,
which is half the size of the pictures that the editor saw and made.
"""

from typing import cast

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import Flags, Size, blurred, boxed, grey, grown, length, ramp, resized, size_of

FAINTEST_SHAPE = 0.006
TEXTURE_ALLOWANCE = 0.4
"""Repainting a texture, or small print, leaves differences of shape up to this share of its contrast."""
FAINTEST_TEXTURE = 0.003
MOST_SHARPENED = 1.9
MOST_SOFTENED = 2.2
"""Detail that grows or fades by more than these factors was meant to."""
DOUBT = 0.55
"""Evidence this strong counts when it touches evidence of full strength."""
SMALLEST_MARK = 4
"""The least evidence above full strength, summed over a region."""
JOINED_GAP = 7
FEATHER = 7

_LUMA_AND_CHROMA = np.array([[0.299, 0.587, 0.114], [0.25, -0.21, -0.04], [-0.085, -0.165, 0.25]], np.float32)


def shape_evidence(expected: Floats, found: Floats) -> Floats:
    """That a shape came, went or moved, beyond what the texture in both pictures excuses."""
    misses = cast("Floats", cv2.transform(found - expected, _LUMA_AND_CHROMA))
    shapes = blurred(length(blurred(misses, 1.2) - boxed(boxed(misses, 5), 5)), 1)
    busy = np.minimum(_contrast(grey(expected)), _contrast(grey(found)))
    return shapes / (np.float32(FAINTEST_SHAPE) + np.float32(TEXTURE_ALLOWANCE) * busy)


def texture_evidence(expected: Floats, found: Floats, gain: Floats) -> Floats:
    """That detail was added (grain, rain, brushwork) or taken away (blur, a removal), beyond the light's `gain`."""
    old, new = (_amplitude(plane, size_of(gain)) for plane in (expected, found))
    added = new / (MOST_SHARPENED * old * np.maximum(gain, 1) + FAINTEST_TEXTURE)
    lost = old * np.minimum(gain, 1) / (MOST_SOFTENED * new + FAINTEST_TEXTURE)
    return np.square(np.maximum(added, lost))


def redrawn(evidence: Floats, matched: Floats) -> Flags:
    """Whole regions from scattered evidence: an object is replaced in one piece, or not at all.

    `matched` is 1 where both pictures show the same detail. An island with little of it is not worth a seam.
    """
    count, labels = cv2.connectedComponents((evidence > DOUBT).astype(np.uint8))
    sure = np.bincount(labels.ravel(), np.maximum(evidence - 1, 0).ravel(), count) > SMALLEST_MARK
    if not sure.any():
        return np.zeros(evidence.shape, bool)
    untouched = grown(1 - grown(sure[labels].astype(np.uint8), JOINED_GAP), JOINED_GAP - 2)
    count, labels = cv2.connectedComponents(untouched, connectivity=4)
    areas, detail = (np.bincount(labels.ravel(), weights, count) / labels.size for weights in (None, matched.ravel()))
    swallowed = (areas < 0.15) & (detail < np.maximum(0.3 * areas, 0.003))
    swallowed[0] = True
    return cast("Flags", swallowed[labels])


def feathered(region: Flags) -> Mask:
    """1 all over the region, and fading outside it."""
    distance = cv2.distanceTransform((~region).astype(np.uint8), cv2.DIST_L2, 5)
    share = ramp(cast("Floats", distance), FEATHER, 1)
    return share * share * (3 - 2 * share)


def _amplitude(plane: Floats, size: Size) -> Floats:
    detail = blurred(plane, 0.6) - blurred(plane, 1.6)
    return np.sqrt(np.maximum(blurred(resized(detail * detail, size), 3), 0))


def _contrast(plane: Floats) -> Floats:
    detail = plane - blurred(plane, 1.5)
    return np.sqrt(np.maximum(boxed(detail * detail, 4), 0))
