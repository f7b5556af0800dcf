"""Soft masks by name, from small open models on the CPU."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.rubric import Entity
from abstract_edit.perception.edges import follow_edges
from abstract_edit.perception.vocabulary import stored_vectors, vocabulary

SORTS = ("sky", "skin", "foliage", "water", "lamps", "windows", "wood", "food", "buildings", "subject", "background")

_lock = threading.Lock()
_shares: OrderedDict[bytes, Floats] = OrderedDict()


class LocalSegmenter:
    def find(self, image: Image, entities: Sequence[Entity]) -> dict[str, Mask]:
        """A soft mask at the image's size for each entity that is there, by its name and any box."""
        found = {}
        for entity in entities:
            mask = _mask(image, entity.name)
            if entity.box:
                inside = np.zeros_like(mask)
                inside[entity.box.slices(*mask.shape)] = 1
                mask = mask * inside if (mask * inside).max() > 0.5 else inside
            if mask.max() > 0.5:
                found[entity.name] = mask
        return found

    def survey(self, image: Image) -> dict[str, Mask]:
        """A mask for each of `SORTS` that the photo has."""
        masks = {sort: _mask(image, sort) for sort in SORTS}
        if not masks["subject"].any():
            del masks["background"]
        return {sort: mask for sort, mask in masks.items() if (mask > 0.5).mean() > 0.002}


def _mask(image: Image, name: str) -> Mask:
    from abstract_edit.perception.patches import describe

    if name == "background":
        return 1 - _mask(image, "subject")
    words = vocabulary()
    key = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
    with _lock:
        if key not in _shares:
            odds = np.exp(describe(image).meaning @ np.array(list(stored_vectors().values())).T * 100)
            _shares[key] = odds / odds.sum(-1, keepdims=True)
            if len(_shares) > 4:
                _shares.popitem(last=False)
        shares = _shares[key]
    last = name.lower().split()[-1]
    covers = words.names.get(name) or words.names.get(last) or words.names.get(last.removesuffix("s"), frozenset())
    if name == "subject":
        covers = words.names["person"] | words.names["animal"] | words.names["food"]
    chosen = [
        caption in {"face", "hand", "arm"} if name == "skin" else words.concept_of[caption] in covers
        for caption in stored_vectors()
    ]
    return follow_edges(shares[..., chosen].sum(-1), np.asarray(image.convert("RGB"), np.float32) / 255)
