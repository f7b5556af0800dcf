"""Which photos and instructions make it into a benchmark, and into which split. No model is called here."""

import math
import random
from collections import Counter
from collections.abc import Sequence

import numpy as np

from abstract_edit.bench.writing import Surveyed, Written
from abstract_edit.core.pixels import Floats

NATURAL_FIT = 2
_SAME_PHOTO = 3
"""Mean difference between thumbnails, of 255."""
_SAME_MEANING = 0.88
"""Cosine similarity of two instructions."""
_LOPSIDED = 2
"""No category may have more than this many times an even share."""


def distinct_photos(photos: Sequence[Surveyed]) -> list[Surveyed]:
    """The first of each set of copies, which could otherwise fall on both sides of the split."""
    thumbnails = np.array([np.frombuffer(photo.thumbnail, np.uint8) for photo in photos], np.int16)
    return [
        photo
        for index, photo in enumerate(photos)
        if not (np.abs(thumbnails[:index] - thumbnails[index]).mean(axis=1) < _SAME_PHOTO).any()
    ]


def assign(photos: Sequence[Surveyed], per_photo: int) -> list[tuple[Surveyed, str]]:
    """Each photo takes the emptiest of the categories that suit it. Those with the fewest choices go first."""
    suited = [(photo, [name for name, fit in photo.fits.items() if fit >= NATURAL_FIT]) for photo in photos]
    offers = Counter(name for _, names in suited for name in names)
    most = math.ceil(_LOPSIDED * per_photo * len(photos) / max(len(offers), 1))
    taken: Counter[str] = Counter()
    chosen = []
    for _ in range(per_photo):
        for photo, names in sorted(suited, key=lambda each: len(each[1])):
            if still_open := [
                (taken[name], offers[name], -photo.fits[name], name) for name in names if taken[name] < most
            ]:
                name = min(still_open)[-1]
                names.remove(name)
                taken[name] += 1
                chosen.append((photo, name))
    return chosen


def distinct_instructions(items: Sequence[Written], meanings: Floats) -> list[Written]:
    """`meanings` holds a unit vector for each item's abstract instruction."""
    return [item for index, item in enumerate(items) if not (meanings[:index] @ meanings[index] > _SAME_MEANING).any()]


def held_out(fingerprints: Sequence[str], share: float, seed: int) -> set[str]:
    """The photos of the test split."""
    photos = sorted(set(fingerprints))
    return set(random.Random(seed).sample(photos, math.ceil(share * len(photos))))
