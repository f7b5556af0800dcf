"""What the pixels alone say about an edit, with no model."""

from collections.abc import Mapping
from typing import Literal, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from abstract_edit.core.critique import Change
from abstract_edit.core.pixels import Bytes, Floats, Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import Size, blurred, boxed, grey, length, resized, rgb, size_of, unit, within

MEASURED_PIXELS = 130_000
FLAT_SPREAD = 3.0
"""A picture whose colours all lie this close to their mean, in CIELAB units, shows nothing."""
FAINTEST_GRADE = 0.5
"""A mean shift of colour, in CIELAB units, that is more than a JPEG round trip leaves."""
FAINTEST_MARK = 3.5
"""The same for one spot."""
SAME_SHARPNESS = (0.6, 1.15)
"""How far resampling and compression move the amount of fine detail."""


def dud(original: Image.Image, edited: Image.Image, *, exact: bool = False) -> Literal["unchanged", "blank"] | None:
    """Whether an editor sent back nothing, or the same picture resized and compressed.

    An `exact` editor neither resizes nor compresses, so its slightest change is meant.
    """
    shared = min(original.width, edited.width), min(original.height, edited.height)
    before, after = resized(rgb(original), shared), resized(rgb(edited), shared)
    size = within(shared, min(MEASURED_PIXELS, max(shared[0] * shared[1] / 4, 64)))
    lab_before, lab_after = _lab(before, size), _lab(after, size)
    if _is_flat(lab_after) and not _is_flat(lab_before):
        return "blank"
    if exact:
        return "unchanged" if np.array_equal(before, after) else None
    return "unchanged" if _same_colours(lab_before, lab_after) and _same_detail(before, after) else None


def changes(original: Image.Image, edited: Image.Image, regions: Mapping[str, Box | Mask | None]) -> dict[str, Change]:
    """How each region differs between two pictures in one frame. The region `None` is the whole picture."""
    size = within(original.size, MEASURED_PIXELS)
    before, after = _lab(rgb(original), size), _lab(rgb(edited), size)
    shift = after - before
    maps = {
        "difference": length(shift),
        "lightness": shift[..., 0],
        "warmth": shift[..., 2],
        "chroma": np.hypot(after[..., 1], after[..., 2]) - np.hypot(before[..., 1], before[..., 2]),
        "redrawn": _redrawn(before[..., 0], after[..., 0]),
    }
    table = np.stack(list(maps.values())).reshape(len(maps), -1)
    return {
        name: Change(**dict(zip(maps, (table * _weights(region, size)).sum(1).tolist(), strict=True)))
        for name, region in regions.items()
    }


def _lab(pixels: Bytes, size: Size) -> Floats:
    return cast("Floats", cv2.cvtColor(unit(resized(pixels, size)), cv2.COLOR_RGB2Lab))


def _is_flat(lab: Floats) -> bool:
    smooth = blurred(lab, 1)
    return bool(length(smooth - np.array(cv2.mean(smooth)[:3], np.float32)).max() < FLAT_SPREAD)


def _same_colours(before: Floats, after: Floats) -> bool:
    shift = after - before
    if length(resized(shift, within(size_of(shift), 150))).mean() > FAINTEST_GRADE:
        return False
    # Compression and resampling err most beside edges, and twice as much in colour as in lightness.
    edges = length(cast("Floats", cv2.morphologyEx(before, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))))
    marks = length(blurred(shift, 0.8) * np.array([1, 0.5, 0.5], np.float32))
    return bool((marks - 0.06 * edges).max() < FAINTEST_MARK)


def _same_detail(before: Bytes, after: Bytes) -> bool:
    """Neither blurred, nor sharpened, nor given a grain, which shows on the plainest parts."""
    old, new = _detail(before), _detail(after)
    sharpness = (new.mean() + 0.5) / (old.mean() + 0.5)
    grain = np.quantile(new, 0.1) / (np.quantile(old, 0.1) + 0.4)
    return bool(SAME_SHARPNESS[0] < sharpness < SAME_SHARPNESS[1] and grain < SAME_SHARPNESS[1])


def _detail(pixels: Bytes) -> Floats:
    """The amount of fine detail, block by block."""
    plane = grey(pixels).astype(np.float32)
    return resized(np.abs(blurred(plane, 0.6) - blurred(plane, 1.6)), within(size_of(plane), 1000))


def _redrawn(before: Floats, after: Floats) -> Floats:
    """Where local patterns of lightness differ by more than a change of contrast would explain."""
    old, new = (blurred(plane, 0.7) - blurred(plane, 3) for plane in (before, after))
    old_energy, new_energy, shared = boxed(old * old, 4), boxed(new * new, 4), boxed(old * new, 4)
    gain = np.clip(shared / (old_energy + 1e-3), 0.4, 2.5)
    unexplained = (new_energy - 2 * gain * shared + gain * gain * old_energy) / np.minimum(gain, 1) ** 2
    return np.asarray(unexplained > 0.35 * (np.maximum(old_energy, new_energy) + 1), np.float32)


def _weights(region: Box | Mask | None, size: Size) -> NDArray[np.float64]:
    """Each pixel's share of a region. An empty mask has none, and so measures no change."""
    weights = np.zeros(size[::-1])
    if region is None:
        weights[:] = 1
    elif isinstance(region, Box):
        weights[region.slices(*weights.shape)] = 1
    else:
        weights[:] = resized(region, size)
    return weights.ravel() / max(float(weights.sum()), 1e-9)
