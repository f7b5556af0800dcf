"""The parts of people: skin, faces, hair and clothes."""

from collections.abc import Collection, Sequence

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from abstract_edit.core.pixels import Mask
from abstract_edit.imaging.planes import blurred, ramp, resized, rgb, size_of
from abstract_edit.perception import boxes
from abstract_edit.perception.analysis import Analysis, Instance
from abstract_edit.perception.concepts import contest
from abstract_edit.perception.vocabulary import vocabulary

CLOSE_UPS = 6


def skin(photo: Analysis) -> Mask:
    near = [each for each in photo.detected if each.concept == "person" and boxes.area(each.box) > 0.01]
    people = photo.outline(near)
    return _parts_in(photo, vocabulary().names["skin"], people) if near else people


def parts(photo: Analysis, names: Collection[str], persons: Sequence[Instance]) -> Mask:
    """A draft of these parts. A face can be smaller than a patch, so the largest people each get a closer look."""
    persons = sorted(persons, key=lambda each: -boxes.area(each.box))[:CLOSE_UPS]
    if persons and boxes.area(persons[-1].box) > 0.25:
        return _parts_in(photo, names, photo.outline(persons))
    draft, pixels = photo.outline([]), rgb(photo.image)
    for person in persons:
        frame = boxes.widened(person.box, 0.02)
        close_up = Analysis(Image.fromarray(pixels[frame.slices(*pixels.shape[:2])]))
        place = frame.slices(*draft.shape)
        found = _parts_in(close_up, names, resized(photo.outline([person])[place], close_up.size))
        draft[place] = np.maximum(draft[place], resized(found, size_of(draft[place])))
    return draft


def _parts_in(photo: Analysis, names: Collection[str], people: Mask) -> Mask:
    of_skin = vocabulary().names["skin"]
    shares = contest(photo.patches.each, vocabulary().parts, {}).through(photo.diffuse)
    bare = _bare(photo, resized(shares.total(of_skin), photo.size), people)
    if set(names) == of_skin:
        return bare * people
    lead = resized(shares.lead(names), photo.size)
    if of_skin.isdisjoint(names):
        return ramp(lead, 0.3, 0.6) * people * (1 - bare)
    return ramp(lead * (1 + bare), 0.35, 0.65) * people


def _bare(photo: Analysis, share: Mask, people: Mask) -> Mask:
    """Where the colour is more like that of the seeming skin than of the rest. No complexion is assumed."""
    lightness, a, b = np.moveaxis(photo.lab, -1, 0)
    scale = 60 / (lightness + 30)
    bins = [np.clip(plane, 0, 31).astype(int) for plane in (lightness / 12, a * scale / 2 + 10, b * scale / 2 + 10)]
    cells = (bins[0] * 32 + bins[1]) * 32 + bins[2]

    def density(weights: Mask) -> Mask:
        counts = np.bincount(cells.ravel(), weights.ravel(), 9 * 32 * 32).reshape(9, 32, 32)
        return np.asarray(gaussian_filter(counts, 0.7).ravel()[cells], np.float32)

    by_colour = density(people * ramp(share, 0.3, 0.7)) / (density(people) + np.float32(1e-3))
    return ramp(blurred(by_colour + share, 1), 0.6, 1.1)
