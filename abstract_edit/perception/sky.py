"""The sky, matted against the skyline and between branches: any error here shows as a halo."""

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.imaging.planes import blurred, filled, grown, length, ramp, resized
from abstract_edit.perception.analysis import Analysis
from abstract_edit.perception.edges import to_lab
from abstract_edit.perception.vocabulary import vocabulary

BAND = 7
"""How far, in a draft's pixels, the rough skyline may be from the true one."""
LACE = ("tree", "bush", "pole", "street lamp", "traffic light", "bridge", "fence", "boat")
"""What the sky shows through."""


def sky(photo: Analysis) -> Mask:
    """At the photo's size. Near the rough sky, a pixel is sky as far as its colour is that of the sky beside it."""
    rough = photo.stuff(photo.shares.lead(vocabulary().names["sky"]))
    core = 1 - grown(1 - ramp(rough, 0.6, 0.9), 3)
    size = photo.image.size
    if core.max() < 0.5:
        return resized(rough, size)
    # A branch that the rough sky took in is darker than the sky around it, and must not tint the estimate.
    core *= 1 - ramp(filled(photo.lab, core)[..., 0] - photo.lab[..., 0], 2, 6)
    colour = filled(photo.lab, core)
    distance = length(photo.lab - colour)
    ground = (1 - grown(rough, 1)) * ramp(distance, 4, 12) + (1 - grown(rough, BAND)) * np.float32(0.01)
    contrast = np.clip(length(filled(photo.lab, ground) - colour), 8, 60)
    lace = ramp(resized(photo.shares.total(LACE), photo.size), 0.2, 0.5) * ramp(blurred(rough, 30), 0.001, 0.03)
    near = np.maximum(blurred(grown(rough, BAND), 2), lace) * (1 - photo.creatures)
    inner = blurred(1 - grown(1 - rough, BAND), 2)
    away = length(to_lab(photo.full_colours) - resized(colour, size)) / resized(contrast, size)
    return np.maximum(resized(inner, size), resized(near, size) * (1 - ramp(away, 0.15, 0.7)))
