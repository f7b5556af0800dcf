"""Fits a mask to the photo's colours, so that its errors cannot show as halos or blotches.

Neighbours of one colour get one value. A mask so stays crisp where the photo has an edge, is feathered where the
photo has none, and reaches the sky between branches.
"""

from functools import lru_cache

import cv2
import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import blurred, grown, resized, unit, within
from abstract_edit.looks.shades import floats, ramp

_MASKS_REMEMBERED = 8
_COLOURS = 16
_LIKENESS = 0.07
"""The distance at which two colours start to count as different."""
_COARSE_PIXELS = 10_000
_REACH = {"sky": (0.35, 0.07)} | dict.fromkeys(("foliage", "grass", "water", "wood", "buildings"), (0.06, 0.06))
"""How far a neighbour may be, across and down, as a share of the picture's size. Stuff has the loosest masks."""
_OUTLINED = (0.012, 0.012)
_COLOUR_OVER_TONE = np.array([[0.35, 0.5, 0.15], [1.2, -1.2, 0], [0.6, 0.6, -1.2]], np.float32)


class Palette:
    """A photo's main colours, and each pixel's share in each."""

    def __init__(self, image: Image.Image) -> None:
        self._size, self._coarse = image.size, within(image.size, _COARSE_PIXELS)
        sample = image.resize(self._coarse, Image.Resampling.NEAREST).quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)
        colours = np.array(sample.getpalette(), np.float32).reshape(-1, 3) / 255 @ _COLOUR_OVER_TONE.T
        planes = cv2.split(cv2.transform(unit(np.asarray(image)), _COLOUR_OVER_TONE))
        self._tone = floats(planes[0])
        shares = np.empty((len(colours), image.height, image.width), np.float32)
        for share, colour in zip(shares, colours, strict=True):
            distance = sum((plane - value) ** 2 for plane, value in zip(planes, colour, strict=True))
            share[:] = (1 / (1 + distance * (0.25 / _LIKENESS**2))) ** 2
            share *= share
        shares /= shares.sum(axis=0)
        self._shares = shares
        self._fitted = lru_cache(_MASKS_REMEMBERED)(self._fit)
        self._totals = [resized(share, self._coarse) for share in shares]

    def fit(self, name: str, mask: Mask) -> Mask:
        return self._fitted(name, mask.astype(np.float32).tobytes())

    def _fit(self, name: str, content: bytes) -> Mask:
        mask = np.frombuffer(content, np.float32).reshape(self._size[::-1])
        if mask.min() == mask.max():
            return mask
        sort = name.casefold().rpartition(" ")[2]
        reach = _REACH.get(sort, _OUTLINED)
        fitted, nearby = np.zeros_like(mask), _around(resized(mask, self._coarse), reach)
        for share, total in zip(self._shares, self._totals, strict=True):
            inside = _around(resized(floats(share * mask), self._coarse), reach)
            fitted += share * resized(floats((inside + 1e-4 * nearby) / (_around(total, reach) + 1e-4)), self._size)
        # Fitting evens a mask out with its surroundings, so its strength is put back.
        typical = max(float((fitted * mask).sum() / mask.sum()), 0.3)
        if sort == "sky":
            sky = ramp(fitted, 0.05 * typical, 0.85 * typical) * float(mask.max())
            # An edge's pixels are part sky, and would be left as a bright fringe round a darkened one.
            return self._melted(floats(np.maximum(sky, 0.6 * grown(sky, 1))))
        return ramp(fitted, 0.12 * typical, typical) * float(mask.max())

    def _melted(self, sky: Mask) -> Mask:
        """Widely feathered where the photo has no skyline to hide its edge, as where cloud lies on a ridge."""

        def spread(field: Floats) -> Floats:
            return resized(_around(resized(field, self._coarse), (0.035, 0.035)), self._size)

        reach = max(0.003 * sky.size**0.5, 1.5)
        border, step = (np.abs(each - blurred(each, reach)) for each in (sky, self._tone))
        skyline = (spread(floats(border * step)) + 2e-8) / (spread(floats(border)) + 1e-6)
        return floats(sky + ramp(skyline, 0.02, 0.008) * (spread(sky) - sky))


def _around(coarse: Floats, reach: tuple[float, float]) -> Floats:
    across, down = (share * coarse.size**0.5 for share in reach)
    return floats(cv2.GaussianBlur(coarse, (0, 0), across, sigmaY=down))
