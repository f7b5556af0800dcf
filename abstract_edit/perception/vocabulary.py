"""The concepts of `entities.yaml`, and their captions' vectors. Run this module to compute the vectors again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from abstract_edit import prompts
from abstract_edit.core.pixels import Floats

VECTORS = Path(__file__).with_name("captions.npz")
TEMPLATES = ("a photo of a {}.", "a photo of the {}.", "there is {} in the scene.")


@dataclass(frozen=True)
class Vocabulary:
    concept_of: dict[str, str]
    """By caption. A concept is its own first caption."""
    things: frozenset[str]
    names: dict[str, frozenset[str]]
    """The concepts that each known name covers."""


@cache
def vocabulary() -> Vocabulary:
    data = yaml.safe_load((prompts.FOLDER / "entities.yaml").read_bytes())
    concepts = data["things"] | data["stuff"]
    concept_of = {caption: concept for concept, captions in concepts.items() for caption in [concept, *captions]}
    names = {caption: frozenset([concept]) for caption, concept in concept_of.items()}
    names |= {name: frozenset(group["covers"]) for group in data["names"] for name in group["called"]}
    return Vocabulary(concept_of, frozenset(data["things"]), names)


@cache
def stored_vectors() -> dict[str, Floats]:
    """By caption."""
    with np.load(VECTORS) as stored:
        return dict(zip(stored["captions"].tolist(), stored["vectors"].astype(np.float32), strict=True))


def caption_vectors(captions: Sequence[str]) -> Floats:
    """A unit vector for each caption: its mean over the templates."""
    from abstract_edit.perception.embeddings import text_features

    sums = np.array([text_features([form.format(caption) for form in TEMPLATES]).sum(0) for caption in captions])
    unit: Floats = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    return unit


if __name__ == "__main__":
    every_caption = list(vocabulary().concept_of)
    np.savez_compressed(VECTORS, captions=every_caption, vectors=caption_vectors(every_caption).astype(np.float16))
