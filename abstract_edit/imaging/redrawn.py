"""Tell what an editor drew anew from what it only relit, or repainted as it was.

Evidence is a map in which 1 is just enough. Levels run from 0 to 1, and lengths are in the pixels of the map,
which is half the size of the pictures that the editor saw and made.
"""

from functools import reduce
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import (
    Flags,
    Size,
    blurred,
    boxed,
    distance_from,
    grey,
    grown,
    length,
    ramp,
    resized,
    size_of,
)

FAINTEST_SHAPE = (0.003, 0.006)
"""On a plain surface, for the cleanest editor and for the noisiest."""
CLASH = 0.035
"""Fine detail that differs by this much would show double in a seam, so a region is grown past it."""
BOLD_ALLOWANCE = 0.22
FINE_ALLOWANCE = 0.85
"""Repainting leaves differences of shape up to these shares of the contrast: of bold detail, and of small print."""
TINT_ALLOWANCE = 0.05
"""The same for colour alone, which editors copy closely. A change of eye colour is that small."""
UNRELATED = 1.0
"""One texture has taken another's place when they differ by this much of their own contrast."""
FAINTEST_TEXTURE = 0.003
MOST_SHARPENED = 1.9
MOST_SOFTENED = 2.2
"""Detail that grows or fades by more than these factors was meant to."""
DOUBT = 0.55
"""Evidence this strong counts when it touches evidence of full strength."""
SMALLEST_MARK = 1.5
"""The least evidence above full strength, summed over a region."""
TEXTURE_REACH = 6
"""How far around each pixel texture is compared."""
LARGEST_ISLAND = 0.3
JOINED_GAP = 7
FEATHER = 7

_LUMA_AND_CHROMA = np.array([[0.299, 0.587, 0.114], [0.25, -0.21, -0.04], [-0.085, -0.165, 0.25]], np.float32)


def fineness(plane: Floats, size: Size) -> Floats:
    """1 where detail is too small for an editor to copy, such as small print or gravel, and 0 where it is bold."""
    small, half = blurred(plane, 0.5) - blurred(plane, 1.2), resized(plane, size)
    large = blurred(half, 0.7) - blurred(half, 1.5)
    fine, bold = (boxed(boxed(energy, 4), 4) for energy in (resized(small * small, size), large * large))
    return grown(ramp(np.sqrt(np.maximum(fine, 0) / (bold + 1e-5)), 1.4, 2.0), 3)


def shape_evidence(expected: Floats, found: Floats, excused: Floats) -> Floats:
    """That a shape came, went or moved, beyond the editor's noise and the texture in both pictures.

    `excused` runs from 0, for the allowance of bold detail, to 1, for that of small print.
    """
    misses = cast("Floats", cv2.transform(found - expected, _LUMA_AND_CHROMA))
    band = blurred(misses, 1.3) - boxed(boxed(misses, 5), 5)
    shapes = blurred(length(band), 1)
    tints = blurred(np.hypot(band[..., 1], band[..., 2]) - np.float32(0.5) * np.abs(band[..., 0]), 1)
    noise = np.float32(np.clip(3 * np.quantile(shapes[::4, ::4], 0.3), *FAINTEST_SHAPE))
    old, new, clash = (_contrast(plane) for plane in (grey(expected), grey(found), misses[..., 0]))
    busy = np.minimum(grown(old, 2), grown(new, 2))
    moved = shapes / (noise + (BOLD_ALLOWANCE + (FINE_ALLOWANCE - BOLD_ALLOWANCE) * excused) * busy)
    tinted = cast("Floats", tints / (noise + TINT_ALLOWANCE * busy))
    replaced = _if_widespread(np.square(clash / (UNRELATED * np.maximum(old, new) + FAINTEST_TEXTURE)))
    return _strongest(moved, tinted, replaced, np.minimum(clash * (DOUBT / CLASH), 1))


def texture_evidence(expected: Floats, found: Floats, gain: Floats, where: Floats) -> Floats:
    """That detail was added (grain, rain, brushwork) or taken away (blur, a removal), beyond the light's `gain`."""
    was, now = (blurred(plane, 0.6) - blurred(plane, 1.6) for plane in (expected, found))
    had, has, shared = (
        blurred(resized(pair, size_of(gain)), TEXTURE_REACH / 2) for pair in (was * was, now * now, was * now)
    )
    old, new = np.sqrt(had), np.sqrt(has)
    added = np.square(new / (MOST_SHARPENED * old * np.maximum(gain, 1) + FAINTEST_TEXTURE))
    if _lies_over_everything(*(plane[::4, ::4][where[::4, ::4] > 0] for plane in (had, has, shared, added))):
        return 2 * where
    lost = np.square(old * np.minimum(gain, 1) / (MOST_SOFTENED * new + FAINTEST_TEXTURE))
    # Editors smear small print unasked, so a loss must be either wide or nearly total.
    return _strongest(added, lost / 3, _if_widespread(lost)) * where


def regions(evidence: Floats, suspicion: Floats, matched: Floats) -> Flags:
    """Whole regions from scattered evidence: an object is replaced in one piece, or not at all.

    `matched` is 1 where both pictures show the same detail. An island with little of it is not worth a seam.
    """
    count, labels = _parts(evidence * np.maximum(suspicion, 1) > DOUBT)
    excess = np.maximum(evidence * suspicion - 1, 0).ravel()
    areas, marks, peaks = (np.bincount(labels.ravel(), weights, count) for weights in (None, excess, excess > 1))
    sure = (marks > SMALLEST_MARK + 0.004 * areas) | (peaks > 1)
    if not sure.any():
        return np.zeros(evidence.shape, bool)
    untouched = grown(1 - grown(sure[labels].astype(np.uint8), JOINED_GAP), JOINED_GAP - 2)
    count, labels = _parts(untouched > 0)
    shares, detail = (np.bincount(labels.ravel(), weights, count) / labels.size for weights in (None, matched.ravel()))
    swallowed = (shares < LARGEST_ISLAND) & (detail < np.maximum(0.3 * shares, 0.003))
    swallowed[0] = True
    return swallowed[labels]


def past_clashes(region: Flags, misses: Floats) -> Flags:
    """Grown until its edge runs where the two pictures agree."""
    clashing = grown((_contrast(misses) > CLASH / 2).astype(np.uint8), 1)
    count, labels = _parts((clashing > 0) & (distance_from(region) < 3 * FEATHER) | region)
    return (np.bincount(labels[region], minlength=count) > 0)[labels]


def feathered(region: Flags) -> Mask:
    """1 all over the region, and fading outside it."""
    share = ramp(distance_from(region), FEATHER, 1)
    return share * share * (3 - 2 * share)


def _strongest(*evidence: Floats) -> Floats:
    return reduce(np.maximum, evidence)


def _parts(flags: Flags) -> tuple[int, NDArray[np.int32]]:
    """How many labels there are, and each pixel's: 0 where the flag is off, and one for each connected part."""
    count, labels = cv2.connectedComponents(flags.astype(np.uint8), connectivity=4)
    return count, np.asarray(labels, np.int32)


def _lies_over_everything(had: Floats, has: Floats, shared: Floats, added: Floats) -> bool:
    """A grain or a weave stands out only on plain parts, but leaves no part without new detail."""
    if not had.size:
        return False
    unexplained = has - shared * shared / (had + 1e-9)
    on_plain_parts = added[had <= np.quantile(had, 0.2)] > 1
    return bool(on_plain_parts.mean() > 0.7 and np.quantile(unexplained, 0.15) > FAINTEST_TEXTURE**2)


def _if_widespread(evidence: Floats) -> Floats:
    """Held at a doubt, unless there is as much of it all around."""
    return np.minimum(evidence, np.maximum(boxed(np.minimum(evidence, 2), 32), 1))


def _contrast(plane: Floats) -> Floats:
    detail = plane - blurred(plane, 1.5)
    return np.sqrt(np.maximum(boxed(detail * detail, 4), 0))
