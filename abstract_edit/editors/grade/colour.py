"""Hue, saturation, white balance and toning, and the limits that keep skin natural and colours printable."""

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.editors.grade.controls import HUE_BANDS
from abstract_edit.editors.grade.sliders import Sliders
from abstract_edit.editors.grade.tone import bend
from abstract_edit.looks.shades import NOTHING, Amount, Shades, floats, ramp

_WARMTH, _TINT = 0.12, 0.072
"""The colour that the white balance sliders add at their ends."""
_LUMINANCE = np.array([[0.2126, 0.7152, 0.0722]])

_HUES = np.arange(-102, 258.01, 0.25)
_BAND_SHAPES = {
    "red": (-55, -5, 28, 55),
    "orange": (28, 55, 68, 98),
    "yellow": (68, 98, 102, 124),
    "green": (102, 124, 160, 215),
    "blue": (160, 215, 270, 320),
}
"""The hues at which each band begins, reaches its full strength, starts to fall and ends."""
_BANDS = {
    band: ramp(floats(np.interp(_HUES, shape, (0, 1, 1, 0), period=360)), 0, 1) for band, shape in _BAND_SHAPES.items()
}
_TURNS = {"red": 25, "orange": 22, "yellow": 30, "green": 58, "blue": 38}
"""Degrees of hue at the end of each band's slider."""


def mix_hues(shades: Shades, sliders: Sliders) -> Shades:
    """Each band of hues has its own saturation, lightness and turn."""
    moved = [band for band in HUE_BANDS if sliders.moved(f"{band}_saturation", f"{band}_lightness", f"{band}_hue")]
    if not moved:
        return shades
    index = ((shades.hue - float(_HUES[0])) * 4).astype(np.intp)
    weights = {band: _BANDS[band].take(index, mode="clip") for band in moved}
    # The hue of a nearly grey or nearly black pixel is noise.
    coloured = ramp(shades.saturation * np.minimum(shades.tone * 5, 1), 0.004, 0.06)

    def total(quality: str, scales: dict[str, int] | None = None) -> Amount:
        bands = [band for band in moved if sliders.moved(f"{band}_{quality}")]
        return sum((weights[b] * (sliders[f"{b}_{quality}"] * (scales[b] if scales else 1)) for b in bands), NOTHING)

    gain = 1 + total("saturation")
    angle = total("hue", _TURNS) * coloured * (np.pi / 180)
    cos, sin = np.cos(angle) * gain, np.sin(angle) * gain
    tone = bend(shades.tone, total("lightness") * 1.6 * ramp(shades.saturation * coloured, 0, 0.14))
    return Shades(tone, shades.warmth * cos + shades.tint * sin, shades.tint * cos - shades.warmth * sin)


def saturate(shades: Shades, sliders: Sliders, skin: Mask | None) -> Shades:
    if not sliders.moved("saturation", "vibrance"):
        return shades
    saturation = shades.saturation
    # Greys are spared, or their noise and any cast would grow fastest of all.
    dull = np.exp(saturation * -6) * np.minimum(saturation * 40, 1)
    # So are the hues of skin, which a mask may have missed.
    dull = dull * (1 - 0.6 * ramp(shades.distance_from_skin, 1.8, 0.9))
    gain = (1 + sliders["saturation"]) * (1 + sliders["vibrance"] * 1.1 * dull)
    if skin is not None:
        gain = gain - 0.75 * skin * np.maximum(gain - 1, 0)
    return Shades(shades.tone, shades.warmth * gain, shades.tint * gain)


def balance(shades: Shades, sliders: Sliders, extra_warmth: Amount) -> Shades:
    """White balance and split toning. What is pure white stays nearly so, as a light source would."""
    warmth, tint = sliders["warmth"] + extra_warmth, sliders["tint"]
    if sliders.moved("highlight_warmth", "highlight_tint"):
        light = ramp(shades.tone, 0.25, 0.8)
        warmth, tint = warmth + light * sliders["highlight_warmth"], tint + light * sliders["highlight_tint"]
    if sliders.moved("shadow_warmth", "shadow_tint"):
        shade = ramp(shades.tone, 0.6, 0.1) * 1.3
        warmth, tint = warmth + shade * sliders["shadow_warmth"], tint + shade * sliders["shadow_tint"]
    white = ramp(shades.tone, 0.7, 1.02)
    warmth = warmth * (1 - white * (0.7 + 0.27 * ramp(warmth, 0, -0.05)))
    tint = tint * (1 - white * 0.95)
    return Shades(shades.tone, floats(shades.warmth + _WARMTH * warmth), floats(shades.tint + _TINT * tint))


def guard_skin(graded: Shades, original: Shades, skin: Mask) -> Shades:
    """Let skin take on some of the light's colour, but never stray far from natural, or from how it was."""
    before, after = original.distance_from_skin, np.maximum(graded.distance_from_skin, 1e-3)
    allowed = _ease(after, np.maximum(before, 0.75), 0.42)
    return graded.towards_skin(floats(skin * (1 - allowed / after)))


def fit_gamut(graded: Floats, original: Floats) -> Floats:
    """Ease colours in before they clip. A pixel may stay as far out as it was, so a wide gamut survives."""
    (low, high), (was_low, was_high) = _extremes(graded), _extremes(original)
    grey = np.maximum(floats(cv2.transform(graded, _LUMINANCE)), 1e-6)
    purity = np.maximum(1 - low / grey, 1e-6)
    knee = np.maximum(1 - was_low / np.maximum(floats(cv2.transform(original, _LUMINANCE)), 1e-6), 0.85)
    kept = _ease(purity, knee, np.maximum(0.985 - knee, 1e-4)) / purity
    high = np.maximum(grey + (high - grey) * kept, 1e-6)
    knee = np.maximum(was_high, 0.88)
    peak = _ease(high, knee, np.maximum(0.98 - knee, 1e-4))
    dimmed = peak / high
    paled = (1 - dimmed) * 0.3
    gain = dimmed * (1 - paled)
    offset = grey * (1 - kept) * gain + peak * paled
    return floats(graded * cv2.merge([gain * kept] * 3) + cv2.merge([offset] * 3))


def _ease(value: Floats, knee: Floats, room: Amount | float) -> Floats:
    """Unchanged up to `knee`, and never more than `room` above it."""
    return floats(np.minimum(value, knee) + room * np.tanh(np.maximum(value - knee, 0) / room))


def _extremes(linear: Floats) -> tuple[Floats, Floats]:
    red, green, blue = cv2.split(linear)
    return floats(np.minimum(np.minimum(red, green), blue)), floats(np.maximum(np.maximum(red, green), blue))
