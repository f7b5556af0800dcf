"""The parts of people: skin, faces, hair and clothes."""

from collections.abc import Collection

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.imaging.planes import blurred, ramp, resized
from abstract_edit.perception import boxes
from abstract_edit.perception.analysis import Analysis
from abstract_edit.perception.concepts import contest
from abstract_edit.perception.vocabulary import vocabulary


def parts(photo: Analysis, names: Collection[str], people: Mask) -> Mask:
    """A draft of these parts of the people in a mask."""
    skin = vocabulary().names["skin"]
    shares = contest(photo.patches.each, vocabulary().parts, {}).through(photo.diffuse)
    bare = _bare(photo, resized(shares.total(skin), photo.size), people)
    if set(names) == skin:
        return bare * people
    lead = ramp(resized(shares.lead(names), photo.size), 0.3, 0.6)
    return lead * people * (1 if skin & set(names) else 1 - bare)


def skin(photo: Analysis) -> Mask:
    near = [each for each in photo.detected if each.concept == "person" and boxes.area(each.box) > 0.01]
    people = photo.outline(near)
    return parts(photo, vocabulary().names["skin"], people) if near else people


def _bare(photo: Analysis, share: Mask, people: Mask) -> Mask:
    """Where the colour is more like that of the seeming skin than of the rest. No complexion is assumed."""
    lightness, a, b = np.moveaxis(photo.lab, -1, 0)
    scale = 60 / (lightness + 30)
    bins = [np.clip(plane, 0, 31).astype(int) for plane in (lightness / 12, a * scale / 2 + 10, b * scale / 2 + 10)]
    cells = (bins[0] * 32 + bins[1]) * 32 + bins[2]

    def density(weights: Mask) -> Mask:
        from scipy.ndimage import gaussian_filter

        counts = np.bincount(cells.ravel(), weights.ravel(), 9 * 32 * 32).reshape(9, 32, 32)
        return np.asarray(gaussian_filter(counts, 0.7).ravel()[cells], np.float32)

    by_colour = density(people * ramp(share, 0.3, 0.7)) / (density(people) + np.float32(1e-3))
    return ramp(blurred((by_colour + share) / 2, 1), 0.3, 0.55)
