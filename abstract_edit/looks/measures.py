"""What can be read from a picture's pixels: the terms in which looks are described, planned and judged."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np
from PIL.Image import Image, Resampling

from abstract_edit.core.critique import Action
from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import Size, blurred, grey, resized, rgb, unit
from abstract_edit.looks.shades import Shades, floats, linear_light, ramp

Aspect: TypeAlias = Literal["light", "colour", "texture"]


class Picture:
    """A picture at the small size at which it is measured."""

    def __init__(self, image: Image, size: Size) -> None:
        self._image, self.size = image, size
        self.small = image.resize(size, Resampling.BOX)
        self.shades = Shades.of(linear_light(self.small))
        self.tone = self.shades.tone

    @cached_property
    def unclipped(self) -> Mask:
        """A white backdrop or a burnt-out window says nothing about exposure."""
        return ramp(self.tone, 0.99, 0.9) + 0.02

    @cached_property
    def greyish(self) -> Mask:
        """Well-lit pixels with little colour of their own, which show the light's."""
        return floats(self.tone * (ramp(self.tone, 1, 0.8) + 0.02) / (1 + (self.shades.saturation / 0.07) ** 2))

    @cached_property
    def texture(self) -> Floats:
        return floats(0.12 * np.tanh(np.abs(self.tone - blurred(self.tone, 3)) / 0.12))

    @cached_property
    def fine_detail(self) -> Floats:
        """Read at the picture's own size, since a small copy has lost it."""
        plane = unit(grey(rgb(self._image)))
        return resized(np.abs(plane - blurred(plane, 1.2)), self.size)

    def between(self, low: float, high: float, region: Mask) -> Mask:
        """The part of a region whose tone lies between two of its quantiles."""
        darkest, brightest = np.quantile(self.tone[region >= region.max() / 2], [low, high])
        return floats(region * (region >= region.max() / 2) * (self.tone >= darkest) * (self.tone <= brightest))

    def hues(self, centre: float, width: float) -> Mask:
        away = np.abs((self.shades.hue - centre + 180) % 360 - 180)
        return ramp(away, width, width / 2) * ramp(self.shades.saturation, 0.01, 0.05) * ramp(self.tone, 0.03, 0.15)


Reader: TypeAlias = Callable[[Picture, Picture, Mask], float]
"""Reads the first picture within a region. The second is the original, which decides the pixels that count."""


@dataclass(frozen=True)
class Measure:
    """One quality of a picture. Readings are in hundredths, so brightness runs from 0 to 100."""

    aspect: Aspect
    less: str
    more: str
    read: Reader
    noticeable: float
    """The smallest step that shows side by side."""
    lever: str | None = None
    """The control that moves it. Without one, a look's own sliders do, and the measure only checks them."""
    per_unit: float = 1
    """The step that the lever usually makes when set to 1."""
    percent_of: tuple[float, float] | None = None
    """Steps are percentages of the original's reading, taken within these bounds."""
    down: str | None = None
    """A better lever for a step down."""

    @property
    def action(self) -> Action:
        return "lighting" if self.aspect == "light" else self.aspect


def mean(values: Floats, weights: Floats) -> float:
    return 100 * float((values * weights).sum() / (weights.sum() + 1e-6))


def _brightness(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.tone, region * original.unclipped)


def _tones(low: float, high: float) -> Reader:
    return lambda picture, original, region: mean(picture.tone, original.between(low, high, region))


def _room(tone: float) -> float:
    """Tones have less room to differ near black and near white."""
    return math.pow(max(tone * (1 - tone), 0.01), 0.75)


def _contrast(picture: Picture, original: Picture, region: Mask) -> float:
    """The spread of tones, against the most that there could be at this brightness."""
    region = region * original.unclipped
    middle = mean(picture.tone, region) / 100
    return mean(np.abs(picture.tone - middle), region) / (2 * _room(middle))


def _warmth(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.shades.warmth, region * original.greyish)


def _tint(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.shades.tint, region * original.greyish)


def _colour(picture: Picture, original: Picture, region: Mask) -> float:
    """How far colours lie from the cast, so that white balance hardly moves it."""
    warmth, tint = (
        mean(plane, region * original.greyish) / 100 for plane in (picture.shades.warmth, picture.shades.tint)
    )
    return mean(
        np.hypot(picture.shades.warmth - warmth, picture.shades.tint - tint),
        region * original.tone * original.unclipped,
    )


def _saturation(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.shades.saturation, region * original.tone)


def _richness(picture: Picture, original: Picture, region: Mask) -> float:
    """How much more saturated the region is than the rest, in percent."""
    inside, outside = (_saturation(picture, original, part) + 0.5 for part in (region, floats(1 - region**0.5)))
    return 100 * math.log(inside / outside)


def _blueness(picture: Picture, original: Picture, region: Mask) -> float:
    return -mean(picture.shades.warmth, region * (original.hues(250, 70) + 0.15))


def _greenness(picture: Picture, original: Picture, region: Mask) -> float:
    return -mean(picture.shades.tint, region * (original.hues(128, 45) + 0.002))


def _texture(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.texture, region) / _room(mean(picture.tone, region) / 100)


def _sharpness(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(picture.fine_detail, ramp(blurred(region, 2), 0.8 * float(region.max()), float(region.max()) + 1e-6))


def _grain(picture: Picture, original: Picture, region: Mask) -> float:
    return mean(
        picture.fine_detail, floats(region * original.unclipped * original.tone / (original.fine_detail + 0.004))
    )


def _standing_out(picture: Picture, original: Picture, region: Mask) -> float:
    """How much brighter the region is than the rest, in percent."""
    light = np.log(picture.tone + 0.1)
    return mean(light, region * original.unclipped) - mean(light, floats((1 - region**0.5) * original.unclipped))


def _vignette(picture: Picture, original: Picture, region: Mask) -> float:
    down, across = (np.linspace(-0.5, 0.5, side, dtype=np.float32) for side in picture.tone.shape)
    return _standing_out(picture, original, ramp(np.hypot(down[:, None], across), 0.55, 0.3))


def _lamplight(picture: Picture, original: Picture, region: Mask) -> float:
    around = blurred(region, 0.1 * region.size**0.5)
    return _standing_out(picture, original, floats(around / (around.max() + 1e-9)))


def _glow(picture: Picture, original: Picture, region: Mask) -> float:
    """How much more light there is beside the region's bright parts than elsewhere."""
    bright = floats(region * original.tone**6)
    beside = floats(blurred(bright, 6) * original.unclipped * (1 - original.tone))
    return mean(picture.tone, beside) - mean(picture.tone, floats(original.unclipped * (1 - original.tone)))


MEASURES = {
    "brightness": Measure("light", "darker", "brighter", _brightness, 5, "exposure", 26, (10, 55)),
    "contrast": Measure("light", "softer in contrast", "higher in contrast", _contrast, 7, "contrast", 42, (8, 40)),
    "blacks": Measure("light", "deeper in the blacks", "paler in the blacks", _tones(0, 0.04), 4, "blacks", 18),
    "shadows": Measure(
        "light", "deeper in the shadows", "more open in the shadows", _tones(0.03, 0.35), 2.5, "shadows", 9
    ),
    "highlights": Measure("light", "calmer in the highlights", "more luminous", _tones(0.8, 1), 2.5, "highlights", 10),
    "whites": Measure("light", "dimmer in the whites", "cleaner in the whites", _tones(0.96, 1), 3, "whites", 18),
    "prominence": Measure("light", "less prominent", "more prominent", _standing_out, 4, "exposure", 20),
    "vignette": Measure("light", "lighter at the edges", "darker at the edges", _vignette, 4, "vignette", 24),
    "lamplight": Measure("light", "less radiant", "more radiant", _lamplight, 4, "light_pool", 25),
    "glow": Measure("light", "less glowing", "more glowing", _glow, 1),
    "warmth": Measure("colour", "cooler", "warmer", _warmth, 0.9, "warmth", 11),
    "tint": Measure("colour", "less rosy", "rosier", _tint, 0.6, "tint", 6.5),
    "colour": Measure(
        "colour", "more muted", "richer in colour", _colour, 10, "vibrance", 55, (1.5, 9), down="saturation"
    ),
    "saturation": Measure("colour", "less saturated", "more saturated", _saturation, 10, "saturation", 100, (0, 99)),
    "richness": Measure("colour", "quieter in colour", "deeper in colour", _richness, 7, "saturation", 80),
    "blueness": Measure("colour", "less blue", "bluer", _blueness, 1.2, "warmth", -11),
    "greenness": Measure("colour", "more golden", "greener", _greenness, 1.2, "green_hue", 9),
    "texture": Measure("texture", "softer", "more textured", _texture, 8, "clarity", 48, (0.5, 99)),
    "sharpness": Measure("texture", "more blurred", "sharper", _sharpness, 8, percent_of=(0.05, 99)),
    "grain": Measure("texture", "smoother", "grainier", _grain, 0.15),
}
