"""One picture from two: the original, relit, where its content stands, and the editor's pixels where it does not."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from abstract_edit.core.pixels import Bytes, Canvas, ColourSpace, Floats, Mask
from abstract_edit.imaging.align import Warp, agreement, detail, refined
from abstract_edit.imaging.colour import Srgb, decode_srgb, encode_srgb
from abstract_edit.imaging.planes import (
    Flags,
    Size,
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
from abstract_edit.imaging.redrawn import (
    TEXTURE_REACH,
    feathered,
    fineness,
    past_clashes,
    regions,
    shape_evidence,
    texture_evidence,
)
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
    def between(cls, original: Bytes, raw: Bytes, rough: Warp, suspicion: Floats) -> "Blend":
        """`suspicion` is a map that multiplies the evidence of redrawing: above 1 where a change is expected."""
        warp = refined(rough, original, raw, (suspicion <= 1).astype(np.float32))
        pair = _Pair(original, raw, warp)
        region = pair.redrawn(resized(suspicion, pair.size))
        same = pair.seen * ~region
        if region.any():
            warp = refined(warp, original, raw, same)
            pair = _Pair(original, raw, warp, pair.shared)
            same *= pair.seen
        grade = pair.grade(same)
        graded = grade.apply(pair.old)
        lighting = Lighting.between(graded, pair.new, same)
        misses = pair.new - lighting.apply(graded, Tile.whole(pair.size))
        return cls(
            warp, grade, lighting.corrected(misses, same), feathered(past_clashes(region, grey(misses) * pair.seen))
        )

    def render(self, canvas: Canvas, raw: Bytes) -> Bytes:
        size = size_of(canvas.pixels)
        raw = self.warp.shrunk(raw, size)
        result = np.empty(canvas.pixels.shape, np.uint8)
        for tile in tiles(size):
            colours = unit(canvas.pixels[tile.area])
            if isinstance(canvas.space, Srgb):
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


class _Pair:
    """The two pictures in one frame: as large as both can show, and at half that for the maps."""

    def __init__(self, original: Bytes, raw: Bytes, warp: Warp, shared: Size | None = None) -> None:
        self.shared = shared or within(size_of(original), raw.shape[0] * raw.shape[1] * np.linalg.det(warp.matrix))
        self.size = within(self.shared, max(self.shared[0] * self.shared[1] / 4, SMALLEST_MAP))
        self.before, self.after = resized(original, self.shared), warp.framed(raw, self.shared, cv2.INTER_CUBIC)
        self.old, self.new = resized(unit(self.before), self.size), resized(unit(self.after), self.size)
        self.overhang = warp.overhang(self.size)
        self.seen = (self.overhang < -RIM).astype(np.float32)
        old_detail, new_detail = detail(grey(self.old) * 255), detail(grey(self.new) * 255)
        self.matched = self.seen * ramp(agreement(old_detail, new_detail, 4), 0.6, 0.9)

    def grade(self, weights: Floats) -> Grade:
        """Detail that does not match is averaged away first, or the fit would take it for a loss of contrast."""
        old, new = (mixed(boxed(picture, 3), picture, self.matched) for picture in (self.old, self.new))
        return Grade.between(old, new, weights)

    def redrawn(self, suspicion: Floats) -> Flags:
        """Where no change of light or colour turns the original into the edit."""
        grade = self.grade(self.matched + np.float32(0.02) * self.seen)
        graded, expected = grade.apply(self.old), np.empty(self.before.shape[:2], np.float32)
        for tile in tiles(self.shared):
            expected[tile.area] = grey(grade.apply(unit(self.before[tile.area])))
        relit = Lighting.between(graded, self.new, self.seen).apply(graded, Tile.whole(self.size))
        excused = np.maximum(fineness(expected, self.size) * (suspicion <= 1), 0.4 * self.matched**2)
        shapes = shape_evidence(relit, mixed(relit, self.new, self.seen), excused)
        gain = exposure(boxed(grey(graded), 4), boxed(grey(self.new), 4))
        inland = self.seen * (1 - grown((self.overhang > 0).astype(np.float32), TEXTURE_REACH))
        textures = texture_evidence(expected, unit(grey(self.after)), gain, inland)
        region = regions(np.maximum(shapes * self.seen, textures), suspicion, self.matched)
        return _carried_out(region, np.maximum(inland, self.seen * region))


def _colour_left(before: Floats, after: Floats) -> Floats:
    """1 where hue and saturation stand, down to 0 where they are gone."""
    old, new = (cv2.transform(colours, np.eye(3) - 1 / 3) for colours in (before, after))
    shared, had = (cast("Floats", cv2.transform(old * other, np.ones((1, 3)))) for other in (new, old))
    return np.square(ramp(shared / (had + np.float32(1e-4)), 0, 1))


def _carried_out(region: Flags, known: Floats) -> Flags:
    """A change that reaches a lost border goes on through it, or a strip of what was removed would be left."""
    around = filled(cast("Floats", cv2.merge([region.astype(np.float32)] * 2)), known)[..., 0]
    return np.where(known > 0, region, around > 0.4)
