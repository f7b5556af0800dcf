"""Soft masks by name, from small open models on the CPU."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from abstract_edit.core.pixels import Mask
from abstract_edit.core.rubric import Box, Entity

SORTS = ("sky", "skin", "foliage", "water", "lamps", "windows", "wood", "food", "buildings", "subject", "background")
LEAST_SHARE = 0.005
"""Of the frame: a survey leaves out a sort that has less."""
LEAST_LAMP_SHARE = 0.0003
PHOTOS_REMEMBERED = 4
MASKS_REMEMBERED = 24

_remembering = threading.Lock()


class LocalSegmenter:
    """Every instance shares the models and the memory of the last few photos, and may be used by any thread."""

    def find(self, image: Image, entities: Sequence[Entity]) -> dict[str, Mask]:
        """A soft mask at the image's size for each entity that is there, by its name and any box."""
        masks = {entity.name: _masks_of(image).get(entity.name, entity.box) for entity in entities}
        return {name: mask for name, mask in masks.items() if mask is not None}

    def survey(self, image: Image) -> dict[str, Mask]:
        """A mask for each of `SORTS` that the photo has."""
        photo = _masks_of(image)
        return {
            sort: mask
            for sort in SORTS
            if (mask := photo.get(sort, None)) is not None
            and (mask > 0.5).mean() >= (LEAST_LAMP_SHARE if sort == "lamps" else LEAST_SHARE)
        }


class _Masks:
    """One photo's masks, each made once."""

    def __init__(self, image: Image) -> None:
        from abstract_edit.perception.analysis import Analysis
        from abstract_edit.perception.finding import Finder

        self._finder = Finder(Analysis(image))
        self._lock = threading.Lock()
        self._made = lru_cache(MASKS_REMEMBERED)(self._make)

    def get(self, name: str, box: Box | None) -> Mask | None:
        with self._lock:
            levels = self._made(name, box)
        return None if levels is None else levels * np.float32(1 / 255)

    def _make(self, name: str, box: Box | None) -> NDArray[np.uint8] | None:
        mask = self._finder.boxed(name, box) if box else self._finder.named(name)
        return np.rint(mask * 255).astype(np.uint8) if mask.max() > 0.5 else None


@dataclass(frozen=True)
class _Content:
    """An image that equals any other with the same pixels."""

    digest: bytes
    image: Image = field(compare=False)


def _masks_of(image: Image) -> _Masks:
    image = image.convert("RGB")
    digest = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
    with _remembering:
        return _remembered(_Content(digest, image))


@lru_cache(PHOTOS_REMEMBERED)
def _remembered(content: _Content) -> _Masks:
    return _Masks(content.image)
