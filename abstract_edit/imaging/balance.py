"""A picture's overall brightness and colour cast, and bringing them towards another's."""

from typing import cast

import cv2
import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Bytes, Canvas, Floats
from abstract_edit.core.settings import Balance
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.planes import ramp, rgb, to_bytes, unit, within

SHARE = np.array([0.65, 0.7, 0.7])
"""How much of the gap in lightness, tint and warmth is closed. The rest is left to what the photo shows."""
MOST = np.array([20, 9, 15])
"""The largest change in each. A larger gap comes from the subject, and not from the light."""

_MEASURED_PIXELS = 16_000
_PROBE = 0.05
_ROWS_AT_ONCE = 64


def balance_of(image: Image.Image) -> Balance:
    pixels = _small(image)
    lightness, tint, warmth = _mean_lab(pixels, _weights(pixels)).round(2)
    return Balance(lightness=lightness, tint=tint, warmth=warmth)


def matched(photo: Photo, target: Balance) -> Bytes:
    """The photo's pixels, with a curve on each channel that moves its balance towards `target`."""
    return _curved(photo, _gains(_small(photo.working_copy()), target))


def _gains(pixels: Floats, target: Balance) -> Floats:
    """Newton's method, on the stops of each channel."""
    weights, linear = _weights(pixels), SRGB.to_linear(pixels)

    def reached(stops: np.ndarray) -> np.ndarray:
        return _mean_lab(SRGB.from_linear(_lifted(linear, np.exp2(stops, dtype=np.float32))), weights)

    stops = np.zeros(3)
    start = reached(stops)
    goal = start + np.clip(SHARE * ([target.lightness, target.tint, target.warmth] - start), -MOST, MOST)
    for _ in range(4):
        now = reached(stops)
        slopes = np.stack([reached(stops + probe) - now for probe in _PROBE * np.eye(3)], axis=1) / _PROBE
        # Damped, so that a picture which no curve can move is left alone.
        step = np.linalg.solve(slopes.T @ slopes + 0.5 * np.eye(3), slopes.T @ (goal - now))
        stops = np.clip(stops + step, -2.5, 2.5)
    return cast("Floats", np.exp2(stops, dtype=np.float32))


def _curved(canvas: Canvas, gains: Floats) -> Bytes:
    def curve(encoded: Floats) -> Bytes:
        return to_bytes(canvas.space.from_linear(_lifted(canvas.space.to_linear(encoded), gains)))

    if canvas.space is SRGB and canvas.pixels.dtype == np.uint8:
        levels = np.linspace(0, 1, 256, dtype=np.float32).reshape(1, 256, 1)
        return cast("Bytes", cv2.LUT(canvas.pixels, curve(levels)))
    result = np.empty(canvas.pixels.shape, np.uint8)
    for top in range(0, len(result), _ROWS_AT_ONCE):
        rows = slice(top, top + _ROWS_AT_ONCE)
        result[rows] = curve(unit(canvas.pixels[rows]))
    return result


def _lifted(linear: Floats, gains: Floats) -> Floats:
    """A gain that eases off in the highlights: black stays black, white stays white, and nothing clips."""
    return cast("Floats", linear * gains / (1 + (gains - 1) * linear.clip(0, 1)))


def _small(image: Image.Image) -> Floats:
    """Sampled and not averaged, so that a backdrop does not bleed into what stands before it."""
    return unit(rgb(image.resize(within(image.size, _MEASURED_PIXELS), Image.Resampling.NEAREST)))


def _weights(pixels: Floats) -> Floats:
    """A white backdrop or a burnt-out window says nothing about the light."""
    return ramp(pixels.min(axis=2), 0.99, 0.96) + 1e-3


def _mean_lab(pixels: Floats, weights: Floats) -> np.ndarray:
    return np.asarray(np.average(cv2.cvtColor(pixels, cv2.COLOR_RGB2Lab), axis=(0, 1), weights=weights), np.float64)
