"""What a lens and a film add: bloom, blur and grain. Each is made once, at working size."""

from collections.abc import Mapping

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.editors.grade.study import Study, soften
from abstract_edit.looks.shades import Amount, floats, ramp


def bloom(study: Study, glow: Amount) -> Floats:
    """The light that spills from bright parts: a tight halo within a wide one."""
    source = study.linear * (study.bright * glow)[..., None]
    spill = 0.45 * soften(source, 0.015) + 0.55 * soften(source, 0.07)
    # A whole bright sky or backdrop would otherwise fog everything in front of it.
    return floats(spill * (1.1 / (1 + 6 * float(study.bright.mean()) + 10 * float(source.mean()))))


def light_pools(study: Study, amounts: Mapping[str, float], masks: Mapping[str, Mask]) -> Floats:
    """Light that falls off round each place: positive in the pools, and slightly negative beyond them."""
    pools = np.zeros_like(study.tone)
    for place, amount in amounts.items():
        if place == WHOLE_FRAME:
            down, across = (np.linspace(0, 1, side, dtype=np.float32) for side in pools.shape)
            x, y = study.light_source
            pool = np.exp(-5 * (across - x) ** 2) * np.exp(-5 * (down[:, None] - y) ** 2)
        else:
            pool = soften(masks[place], 0.06) + 2 * soften(masks[place], 0.17)
            pool = (pool / (pool.max() + 1e-6)) ** 0.8
        pools += amount * (pool - 0.6 * pool.mean())
    return pools


def out_of_focus(subject: Mask) -> Mask:
    """Where the lens blurs: not on the subject, and less on the ground that it stands on."""
    subject = _nearest(subject)
    rows = np.flatnonzero(subject.max(axis=1) > 0.5)
    if not len(rows):
        return np.zeros_like(subject)
    height = len(subject)
    behind = ramp(subject, 0.55, 0.1)
    foot = rows[-1] / height
    if foot > 0.95:
        return behind
    down = np.linspace(0, 1, height, dtype=np.float32)[:, None]
    return floats(behind * ramp(down, foot + 0.02, foot - 0.35 * (foot - rows[0] / height) - 0.02))


def _nearest(subject: Mask) -> Mask:
    """Without the much smaller figures, which stand further back."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats((subject > 0.1).astype(np.uint8))
    areas = stats[:, cv2.CC_STAT_AREA] * (np.arange(len(stats)) > 0)
    return floats(subject * (areas >= 0.2 * areas.max())[labels])


def defocus(study: Study, behind: Mask, amount: float) -> Floats:
    """The background through a wide aperture. The subject is left out of the blur, so it has no halo."""
    radius = max(amount * 0.02 * study.tone.size**0.5, 0.6)
    steps = np.arange(-int(radius) - 1, int(radius) + 2, dtype=np.float32)
    disc = (radius + 0.5 - np.hypot(steps[:, None], steps)).clip(0, 1)
    weight = (behind**3 + 1e-3)[..., None]
    blurred = floats(cv2.filter2D(np.dstack([study.linear * weight, weight]), -1, disc / disc.sum()))
    return floats(blurred[..., :3] / blurred[..., 3:])


def grain(shape: tuple[int, ...], seed: int) -> Floats:
    noise = np.random.default_rng(seed).standard_normal(shape, np.float32)
    return floats(cv2.GaussianBlur(noise, (0, 0), 0.5) * 1.5)
