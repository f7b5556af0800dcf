"""What is worked out once about a photo at working size, whatever the plan."""

from functools import cached_property, lru_cache

import cv2
import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Floats
from abstract_edit.editors.grade.matte import Palette
from abstract_edit.looks.shades import Shades, floats, linear_light, ramp

_EDGE = 0.14
"""A step in tone much above this is an edge, which local contrast must not outline."""
_TONE_STEPS = 8


def soften(field: Floats, reach: float) -> Floats:
    """A Gaussian blur, with `reach` as a share of the picture's size. A wide one is made on a smaller copy."""
    height, width = field.shape[:2]
    sigma = reach * (height * width) ** 0.5
    shrink = max(sigma / 3, 1)
    size = (max(round(width / shrink), 1), max(round(height / shrink), 1))
    small = cv2.GaussianBlur(cv2.resize(field, size, interpolation=cv2.INTER_AREA), (0, 0), sigma / shrink)
    return floats(cv2.resize(small, (width, height), interpolation=cv2.INTER_LINEAR))


class Study:
    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.linear = linear_light(image)
        self.tone = Shades.of(self.linear).tone

    @cached_property
    def guide(self) -> Floats:
        return guide_of(self.linear)

    @cached_property
    def palette(self) -> Palette:
        return Palette(self._image)

    @cached_property
    def pivot(self) -> float:
        """The tone that contrast turns about."""
        return float(np.clip(self.tone.mean(), 0.25, 0.65))

    @cached_property
    def texture(self) -> Floats:
        """Local contrast without the edges, by a local Laplacian filter, which leaves no halo."""
        depth = max(int(np.log2(min(self.tone.shape))) - 2, 1)
        tones = _pyramid(self.tone, depth)
        bands = [np.zeros_like(level) for level in tones]
        for centre in np.linspace(0, 1, _TONE_STEPS + 1).tolist():
            offset = self.tone - centre
            levels = _pyramid(offset * np.exp(offset * offset * (-0.5 / _EDGE**2)), depth)
            for band, tone, fine, coarse in zip(bands, tones, levels, levels[1:], strict=False):
                band += np.maximum(1 - np.abs(tone - centre) * _TONE_STEPS, 0) * (fine - _doubled(coarse, fine))
        texture = bands[-1]
        for band in reversed(bands[:-1]):
            texture = band + _doubled(texture, band)
        return texture

    @cached_property
    def softened(self) -> Floats:
        """The tone without its finest detail."""
        return soften(self.tone, max(0.0014, 0.7 / self.tone.size**0.5))

    @cached_property
    def noise(self) -> float:
        """The finest detail of the smoothest parts, where there is nothing else."""
        fine = soften(np.abs(self.tone - self.softened), 0.01)[::4, ::4]
        lit = fine[(self.tone[::4, ::4] > 0.08) & (self.tone[::4, ::4] < 0.9)]
        return float(np.quantile(lit, 0.15)) if lit.size else 0

    @cached_property
    def bright(self) -> Floats:
        """How far each pixel is among this photo's brightest."""
        top = float(np.quantile(self.tone[::4, ::4], 0.995))
        return ramp(self.tone, 0.55 * top, top + 0.05)

    @cached_property
    def light_source(self) -> tuple[float, float]:
        """Where the light seems to come from, across and down: the brightest area, the higher the likelier."""
        height, width = self.tone.shape
        likely = soften(self.tone**4, 0.06) * np.linspace(1, 0.35, height, dtype=np.float32)[:, None]
        weight = (likely / likely.max()) ** 12
        down, across = np.average(np.indices(weight.shape).reshape(2, -1), axis=1, weights=weight.ravel())
        return float(across + 0.5) / width, float(down + 0.5) / height

    @cached_property
    def veil(self) -> float:
        """The light that haze has added to the darkest tones."""
        return float(np.quantile(self.tone[::4, ::4], 0.02))


def guide_of(linear: Floats) -> Floats:
    """The picture in which masks find their edges."""
    return floats(np.sqrt(np.maximum(linear, 0)))


def study_of(image: Image.Image) -> Study:
    return _study(image.tobytes(), image.size)


@lru_cache(maxsize=4)
def _study(pixels: bytes, size: tuple[int, int]) -> Study:
    return Study(Image.frombytes("RGB", size, pixels))


def _pyramid(plane: Floats, depth: int) -> list[Floats]:
    levels = [plane]
    for _ in range(depth):
        levels.append(floats(cv2.pyrDown(levels[-1])))
    return levels


def _doubled(coarse: Floats, like: Floats) -> Floats:
    return floats(cv2.pyrUp(coarse, dstsize=like.shape[::-1]))
