"""Pixels as tone and colour, the terms in which photos are both graded and measured."""

from dataclasses import dataclass
from typing import TypeAlias, cast

import cv2
import numpy as np
from PIL.Image import Image

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.colour import SRGB

Amount: TypeAlias = Floats
"""One number for all pixels, as an array with no axes, or a number for each."""

NOTHING: Amount = np.zeros((), np.float32)

# Björn Ottosson's Oklab, with its two colour axes turned so that the first follows the colour of a dimming lamp.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
_AMBER_HUE = 78
_AMBER = np.radians(_AMBER_HUE)
_TURN = np.array([[1, 0, 0], [0, np.cos(_AMBER), np.sin(_AMBER)], [0, np.sin(_AMBER), -np.cos(_AMBER)]])
_TO_AXES = _TURN @ _TO_OKLAB
_FROM_AXES, _FROM_CONES = np.linalg.inv(_TO_AXES), np.linalg.inv(_TO_CONES)
_TONE_POWER = 3 / 2.2
_DARKEST = 1e-3

_SKIN_WARMTH, _SKIN_TINT = 0.081, 0.042
_SKIN_WARMTH_SPREAD, _SKIN_TINT_SPREAD = 0.045, 0.022


def floats(array: object) -> Floats:
    """Name the type of what OpenCV or NumPy made from 32-bit floats."""
    return cast(Floats, array)


def ramp(values: Amount | float, start: float, end: float) -> Floats:
    """Rise smoothly from 0 at `start` to 1 at `end`, which may be the lower of the two."""
    along = np.clip((values - start) * (1 / (end - start)), 0, 1, dtype=np.float32)
    return floats(along * along * (3 - 2 * along))


def linear_light(image: Image) -> Floats:
    return SRGB.to_linear(floats(np.asarray(image, np.float32) / 255))


@dataclass(frozen=True)
class Shades:
    """A picture as three planes. A change of exposure moves `tone` alone."""

    tone: Floats
    """From 0 (black) to 1 (white), in steps that look even."""
    warmth: Floats
    """Blue (negative) to amber. A grey wall under a household bulb has about 0.1."""
    tint: Floats
    """Green (negative) to magenta."""

    @classmethod
    def of(cls, linear: Floats) -> "Shades":
        cones = np.cbrt(cv2.transform(linear, _TO_CONES))
        lightness, amber, magenta = map(floats, cv2.split(cv2.transform(cones, _TO_AXES)))
        lightness = np.maximum(lightness, _DARKEST)
        return cls(lightness**_TONE_POWER, amber / lightness, magenta / lightness)

    def linear(self) -> Floats:
        lightness = np.maximum(self.tone, 0) ** (1 / _TONE_POWER)
        cones = floats(
            cv2.transform(cv2.merge([lightness, self.warmth * lightness, self.tint * lightness]), _FROM_AXES)
        )
        return floats(cv2.transform(cones * cones * cones, _FROM_CONES))

    @property
    def saturation(self) -> Floats:
        return floats(np.sqrt(self.warmth * self.warmth + self.tint * self.tint))

    @property
    def hue(self) -> Floats:
        """Oklab's hue in degrees, from -102 to 258: red is 29, yellow 110, green 142 and blue -96."""
        return floats(_AMBER_HUE - np.arctan2(self.tint, self.warmth) * (180 / np.pi))

    @property
    def distance_from_skin(self) -> Floats:
        """Healthy skin of any complexion, in ordinary light, lies within about 1."""
        warmth = (self.warmth - _SKIN_WARMTH) * (1 / _SKIN_WARMTH_SPREAD)
        tint = (self.tint - self.warmth * (_SKIN_TINT / _SKIN_WARMTH)) * (1 / _SKIN_TINT_SPREAD)
        return floats(np.sqrt(warmth * warmth + tint * tint))

    @property
    def could_be_skin(self) -> Mask:
        """Leaves eyes, collars and plain mistakes out of a skin mask."""
        return ramp(self.distance_from_skin, 3.2, 1.8)

    def towards_skin(self, share: Floats) -> "Shades":
        return Shades(
            self.tone, self.warmth + share * (_SKIN_WARMTH - self.warmth), self.tint + share * (_SKIN_TINT - self.tint)
        )
