"""The sorts of entity that a look speaks of. Each is defined by what a retoucher would select."""

from collections.abc import Callable

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.imaging.planes import blurred, grown, ramp, resized
from abstract_edit.perception.analysis import Analysis
from abstract_edit.perception.people import skin
from abstract_edit.perception.subject import subject
from abstract_edit.perception.vocabulary import vocabulary


def _named(name: str) -> Callable[[Analysis], Mask]:
    return lambda photo: photo.stuff(photo.shares.lead(vocabulary().names[name]))


def _buildings(photo: Analysis) -> Mask:
    if not photo.outdoors or not _named("building")(photo).any():
        return photo.outline([])
    return photo.stuff(photo.shares.lead(["building", "wall", "window", "door"]))


def _wood(photo: Analysis) -> Mask:
    """What may be made of wood, where it has wood's colour: a painted cabinet is left out."""
    a, b = (blurred(photo.lab[..., channel], 2) for channel in (1, 2))
    hue = np.degrees(np.arctan2(b, a))
    brown = ramp(np.hypot(a, b), 6, 13) * ramp(hue, 15, 30) * (1 - ramp(hue, 80, 92))
    return _named("wood")(photo) * brown


def _lamps(photo: Analysis) -> Mask:
    """What shines in or beside a lamp and, at night outdoors, every small bright light."""
    brightness = photo.colours.max(-1)
    lamp = resized(photo.patch_shares.total(vocabulary().names["lamps"]), photo.size)
    night = photo.outdoors and np.median(brightness) < 0.3
    likely = 1 if night else ramp(grown(lamp, 4), 0.25, 0.5)
    shines = ramp(brightness, 0.8, 0.95) * ramp(brightness - blurred(brightness, 20), 0.05, 0.15)
    return shines * likely * (1 - photo.creatures)


DRAFTS: dict[str, Callable[[Analysis], Mask]] = {
    "skin": skin,
    "foliage": _named("foliage"),
    "water": _named("water"),
    "lamps": _lamps,
    "windows": _named("window"),
    "wood": _wood,
    "food": _named("food"),
    "buildings": _buildings,
    "subject": subject,
}
