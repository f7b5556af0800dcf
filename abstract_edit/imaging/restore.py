"""Put an editor's picture back into the original's frame, at the original's size."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Bytes, Canvas, ColourSpace, Floats
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.align import Warp, align
from abstract_edit.imaging.blend import Blend
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.planes import rgb, size_of, tiles, to_bytes, unit

CHANGING_SUSPICION = 1.5
PRESERVED_SUSPICION = 0.55
LARGEST_HINT = 1 / 3
"""A box that covers more of the picture than this says nothing about any one place in it."""
MOSTLY_NEW = 0.75
MOST_STRETCH = 1.15
DEEPEST_MIRROR = 0.025
MOST_MIRRORED = 0.01
"""Redrawn content is mirrored into a lost border. Deeper than a sliver, this share of the picture would show."""


@dataclass(frozen=True, eq=False)
class Fit:
    """How one attempt goes back onto its original."""

    original: Bytes = field(repr=False)
    raw: Bytes = field(repr=False)
    blend: Blend | None = field(repr=False)

    @property
    def in_frame(self) -> bool:
        """False when the editor's picture stands as it is, at its own ratio."""
        return self.blend is not None

    def preview(self) -> Image.Image:
        """The attempt at working size, as the critic sees it."""
        if self.blend is None:
            return Photo(self.raw).working_copy()
        return Image.fromarray(self.blend.render(Photo(self.original), self.raw))

    def render(self, canvas: Canvas) -> Bytes:
        """The same decisions at full size, in the canvas's colour space."""
        if self.blend is None:
            return unframed(Image.fromarray(self.raw), canvas.space)
        return self.blend.render(canvas, self.raw)


def fit_edit(
    original: Image.Image,
    raw: Image.Image,
    *,
    changing: Sequence[Box] = (),
    preserved: Sequence[Box] = (),
    force: bool = False,
) -> Fit:
    """Decide how `raw`, at any size and ratio, goes back onto the working copy `original`.

    The boxes are hints of what should change and what should not. With `force` the result is always in frame.
    """
    before, after = rgb(original), rgb(raw)
    warp = align(before, after)
    if warp is None and not force:
        return Fit(before, after, None)
    blend = Blend.between(before, after, warp or Warp(), _suspicion(changing, preserved))
    if force or not _mirrors_too_much(blend):
        return Fit(before, after, blend)
    stretch = raw.width * original.height / (raw.height * original.width)
    if blend.new.mean() > MOSTLY_NEW and 1 / MOST_STRETCH < stretch < MOST_STRETCH:
        return Fit(before, after, replace(blend, warp=Warp(), new=np.ones_like(blend.new)))
    return Fit(before, after, None)


def unframed(raw: Image.Image, space: ColourSpace) -> Bytes:
    """The editor's own picture, in a photo's colour space."""
    pixels = rgb(raw)
    result = np.empty_like(pixels)
    for tile in tiles(raw.size):
        result[tile.area] = to_bytes(space.from_linear(SRGB.to_linear(unit(pixels[tile.area]))))
    return result


def _suspicion(changing: Sequence[Box], preserved: Sequence[Box]) -> Floats:
    """How readily a difference is taken for an edit. Where boxes overlap, the smallest decides."""
    hints = [(box, PRESERVED_SUSPICION) for box in preserved] + [(box, CHANGING_SUSPICION) for box in changing]
    suspicion = np.ones((256, 256), np.float32)
    for box, level in sorted(hints, key=lambda hint: -_area(hint[0])):
        if _area(box) < LARGEST_HINT:
            suspicion[box.slices(*suspicion.shape)] = level
    return suspicion


def _area(box: Box) -> float:
    return (box.right - box.left) * (box.bottom - box.top)


def _mirrors_too_much(blend: Blend) -> bool:
    deep = blend.warp.overhang(size_of(blend.new)) > DEEPEST_MIRROR
    return bool((blend.new * deep).mean() > MOST_MIRRORED)
