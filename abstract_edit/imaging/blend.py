"""One picture from two: the original, relit, where its content stands, and the editor's pixels where it does not."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from abstract_edit.core.pixels import Bytes, Canvas, ColourSpace, Floats, Mask
from abstract_edit.imaging.align import Warp, agreement, detail
from abstract_edit.imaging.colour import SRGB, decode_srgb, encode_srgb
from abstract_edit.imaging.planes import (
    Flags,
    Tile,
    boxed,
    filled,
    grey,
    grown,
    mixed,
    ramp,
    resized,
    size_of,
    tiles,
    to_bytes,
    unit,
    weighted,
    within,
)
from abstract_edit.imaging.redrawn import feathered, redrawn, shape_evidence, texture_evidence
from abstract_edit.imaging.relight import Grade, Lighting, exposure

SMALLEST_MAP = 64 * 64
RIM = 0.003
"""The outermost pixels of an editor's picture are often smeared, so this share of each side is not believed."""


@dataclass(frozen=True, eq=False)
class Blend:
    warp: Warp
    grade: Grade
    lighting: Lighting
    new: Mask
    """The share of the editor's own pixels."""

    @classmethod
    def between(cls, original: Bytes, raw: Bytes, warp: Warp, suspicion: Floats) -> "Blend":
        """`suspicion` multiplies the evidence of redrawing: above 1 where a change is expected."""
        shared = within(size_of(original), raw.shape[0] * raw.shape[1] * abs(np.linalg.det(warp.matrix)))
        before, after = resized(original, shared), warp.framed(raw, shared, cv2.INTER_CUBIC)
        size = within(shared, max(shared[0] * shared[1] / 4, SMALLEST_MAP))
        old, new = resized(unit(before), size), resized(unit(after), size)
        seen = (warp.overhang(size) < -RIM).astype(np.float32)
        matched = seen * ramp(agreement(detail(grey(old) * 255), detail(grey(new) * 255), 4), 0.6, 0.9)

        grade = Grade.between(old, new, matched + 0.02 * seen)
        graded = grade.apply(old)
        relit = Lighting.between(graded, new, seen).apply(graded, Tile.whole(size))
        gain = exposure(boxed(graded, 4), boxed(new, 4))
        shapes = shape_evidence(relit, mixed(relit, new, seen))
        textures = texture_evidence(grey(grade.apply(unit(before))), unit(grey(after)), gain)
        textures *= 1 - grown((warp.overhang(size) > 0).astype(np.float32), 6)
        evidence = np.maximum(shapes, textures) * seen * resized(suspicion, size)
        region = _carried_out(redrawn(evidence, matched), seen)

        same = seen * ~region
        grade = Grade.between(old, new, same)
        graded = grade.apply(old)
        lighting = Lighting.between(graded, new, same)
        lighting = lighting.corrected(new - lighting.apply(graded, Tile.whole(size)), same)
        return cls(warp, grade, lighting, feathered(region))

    def render(self, canvas: Canvas, raw: Bytes) -> Bytes:
        size = size_of(canvas.pixels)
        raw = self.warp.shrunk(raw, size)
        result = np.empty(canvas.pixels.shape, np.uint8)
        for tile in tiles(size):
            colours = unit(canvas.pixels[tile.area])
            if canvas.space is SRGB:
                result[tile.area] = to_bytes(self._edited(colours, raw, tile))
            else:
                result[tile.area] = to_bytes(self._edited_in(canvas.space, colours, raw, tile))
        return result

    def _edited(self, old: Floats, raw: Bytes, tile: Tile) -> Floats:
        relit = self.lighting.apply(self.grade.apply(old), tile)
        new = tile.enlarged(self.new)
        return mixed(relit, unit(self.warp.sample(raw, tile)), new) if new.any() else relit

    def _edited_in(self, space: ColourSpace, encoded: Floats, raw: Bytes, tile: Tile) -> Floats:
        """The editor saw only sRGB. Colour beyond it is given back as far as the edit left that colour standing."""
        linear = space.to_linear(encoded)
        visible = np.clip(linear, 0, 1)
        old = encode_srgb(visible)
        edited = np.clip(self._edited(old, raw, tile), 0, 1)
        result, beyond = decode_srgb(edited), linear - visible
        if np.abs(beyond).max() > 1e-3:
            result += weighted(beyond, _colour_left(old, edited) * (1 - tile.enlarged(self.new)))
        return space.from_linear(result)


def _colour_left(before: Floats, after: Floats) -> Floats:
    """1 where hue and saturation stand, down to 0 where they are gone."""
    old, new = (cv2.transform(colours, np.eye(3) - 1 / 3) for colours in (before, after))
    shared, had = (cast("Floats", cv2.transform(old * other, np.ones((1, 3)))) for other in (new, old))
    return np.square(ramp(shared / (had + np.float32(1e-4)), 0, 1))


def _carried_out(region: Flags, seen: Floats) -> Flags:
    """A change that reaches a lost border goes on through it, or a strip of what was removed would be left."""
    around = filled(cast("Floats", cv2.merge([region.astype(np.float32)] * 2)), seen)[..., 0]
    return np.where(seen > 0, region, around > 0.4)
