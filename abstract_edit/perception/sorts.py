"""The sorts of entity that a look speaks of. Each is defined by what a retoucher would select."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage

from abstract_edit.core.pixels import Mask
from abstract_edit.imaging.planes import Flags, blurred, grown, ramp, resized
from abstract_edit.perception.analysis import Analysis
from abstract_edit.perception.people import skin
from abstract_edit.perception.subject import subject
from abstract_edit.perception.vocabulary import vocabulary


def _named(name: str) -> Callable[[Analysis], Mask]:
    return lambda photo: photo.stuff(photo.behind.lead(vocabulary().names[name]))


def _buildings(photo: Analysis) -> Mask:
    if not photo.outdoors or not _named("building")(photo).any():
        return photo.outline([])
    return photo.stuff(photo.behind.lead(["building", "wall", "window", "door"]))


def _wood(photo: Analysis) -> Mask:
    """What may be made of wood, where it has wood's colour: a painted cabinet is left out."""
    lightness, a, b = np.moveaxis(resized(photo.lab, photo.diffuse.size), -1, 0)
    hue = np.degrees(np.arctan2(b, a))
    brown = ramp(np.hypot(a, b) / (lightness + 15), 0.18, 0.33) * ramp(hue, 15, 30) * ramp(hue, 92, 80)
    return photo.stuff(photo.behind.lead(vocabulary().names["wood"]) * ramp(photo.diffuse(brown), 0.2, 0.6))


def _lamps(photo: Analysis) -> Mask:
    """Indoors, what shines in or beside a lamp. Outdoors, every bright spot, once it is dark."""
    brightness = blurred(photo.colours.max(-1), 0.7)
    ambient = float(np.median(brightness))
    if photo.outdoors:
        spots = ramp(brightness, 0.8, 0.95) * ramp(brightness - blurred(brightness, 6), 0.15, 0.35)
        return spots * (ambient < 0.35) * (1 - photo.foreground)
    shines = ramp(brightness, 0.88, 0.97) * ramp(photo.lab[..., 0] - np.median(photo.lab[..., 0]), 12, 25)
    lamp = resized(photo.patch_shares.total(vocabulary().names["lamps"]), photo.size)
    glows, count = ndimage.label(shines > 0.3)
    is_lamp: Flags = np.append(False, ndimage.mean(lamp, glows, np.arange(1, count + 1)) > 0.35)
    lit: Mask = grown(is_lamp[glows].astype(np.float32), 2)
    return shines * lit * (1 - photo.foreground)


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
