"""The sky, matted against the skyline and between branches: any error here shows as a halo."""

import numpy as np
from scipy import ndimage

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import blurred, filled, grown, length, ramp, resized, size_of
from abstract_edit.perception.analysis import Analysis
from abstract_edit.perception.edges import to_lab
from abstract_edit.perception.vocabulary import vocabulary

BAND = 7
"""How far, in a draft's pixels, the rough skyline may be from the true one."""
LACE = ("tree", "bush", "pole", "street lamp", "traffic light", "bridge", "fence")
"""What the sky shows through."""


def sky(photo: Analysis) -> Mask:
    """At the photo's size. Near the rough sky, a pixel is sky as far as it looks like the sky beside it."""
    rough, size = photo.stuff(photo.behind.lead(vocabulary().names["sky"]), redraw=True), photo.image.size
    if _core(rough).max() < 0.5:
        return resized(rough, size)
    rough = np.maximum(rough, _flooded(photo, _core(rough)))
    core = _core(rough)
    # A branch that the rough sky took in is darker than the sky around it, and must not tint the estimate.
    colour = filled(photo.lab, core * ramp(filled(photo.lab, core)[..., 0] - photo.lab[..., 0], 6, 2))
    lace = ramp(resized(photo.shares.total(LACE), photo.size), 0.2, 0.5) * ramp(blurred(rough, 30), 0.001, 0.03)
    near = np.maximum(blurred(grown(rough, BAND), 2), lace)
    pixels = to_lab(photo.full_colours)
    matte = np.maximum(_by_colour(photo, pixels, colour, rough, near), _by_light(photo, pixels, colour, rough, near))
    matte *= resized(grown(1 - photo.foreground, 2), size)
    inner: Mask = resized(blurred(1 - grown(1 - rough, BAND), 2), size)
    return np.maximum(inner, matte)


def _by_colour(photo: Analysis, pixels: Floats, colour: Floats, rough: Mask, near: Mask) -> Mask:
    """How far each pixel is from the land's colour towards the sky's."""
    size = size_of(pixels)
    land = (1 - grown(rough, 1)) * ramp(length(photo.lab - colour), 4, 12) + (1 - grown(rough, BAND)) * np.float32(0.01)
    contrast = np.clip(length(filled(photo.lab, land) - colour), 8, 60)
    return ramp(length(pixels - resized(colour, size)) / resized(contrast, size), 0.7, 0.15) * resized(near, size)


def _by_light(photo: Analysis, pixels: Floats, colour: Floats, rough: Mask, near: Mask) -> Mask:
    """Against dark land only lightness counts, since the glow on a horizon is not the colour of the sky above it."""
    size, reach = size_of(pixels), blurred(grown(rough, 3 * BAND), 3)
    solid = resized(photo.shares.lead({"building", "water", "snow", "mountain"}), photo.size)
    land = blurred(filled(photo.lab, (1 - rough) * ramp(reach, 0.5, 0))[..., 0], 10)
    margin = colour[..., 0] - land
    at_dusk = reach * ramp(land, 30, 20) * ramp(solid, 0.7, 0.5)
    backlit: Mask = np.maximum(near * ramp(land, 42, 32), at_dusk) * ramp(margin, 12, 25)
    lit = ramp((pixels[..., 0] - resized(land, size)) / resized(np.maximum(margin, 1), size), 0.45, 0.9)
    return lit * resized(backlit, size)


def _core(rough: Mask) -> Mask:
    return 1 - grown(1 - ramp(rough, 0.6, 0.9), 3)


def _flooded(photo: Analysis, core: Mask) -> Mask:
    """What joins the sure sky with no edge between them and much the same colour, as the gap between two towers."""
    soft = blurred(photo.lab, 1)
    smooth = length(soft - blurred(soft, 1.5)) < 0.5
    alike = length(soft - filled(soft, core)) < 10
    below = resized(photo.shares.lead(vocabulary().traits["low"] | {"snow", "mountain"}), photo.size) > 0.5
    open_air = ndimage.binary_opening(smooth & alike & ~below, iterations=2) & (photo.foreground < 0.5)
    pieces, _ = ndimage.label(open_air)
    sure_share = np.bincount(pieces.ravel(), core.ravel()) / np.maximum(np.bincount(pieces.ravel()), 1)
    return np.asarray((sure_share > 0.15)[pieces] & open_air, np.float32)
