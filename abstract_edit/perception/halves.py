"""Masks for one half of the frame, which fade across the middle as a graduated filter does."""

import numpy as np

from abstract_edit.core.pixels import Mask

HALVES = {
    f"{side} {noun}": side for side in ("left", "right", "top", "bottom") for noun in ("half", "side", "part")
} | {"upper half": "top", "lower half": "bottom"}
_FADE = 0.3
"""The share of the frame over which it goes from 1 to 0."""


def half(side: str, size: tuple[int, int]) -> Mask:
    across, down = np.meshgrid(*(np.linspace(-0.5, 0.5, length, dtype=np.float32) for length in size))
    inward = {"left": -across, "right": across, "top": -down, "bottom": down}[side]
    ramp = np.clip(0.5 + inward / _FADE, 0, 1)
    return np.asarray(ramp * ramp * (3 - 2 * ramp), np.float32)
