"""The concepts of `entities.yaml`, and their captions' vectors. Run this module to compute the vectors again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
import yaml

from abstract_edit import prompts
from abstract_edit.core.pixels import Floats

VECTORS = Path(__file__).with_name("captions.npz")
TEMPLATES = ("a photo of a {}.", "a photo of the {}.")

Captions: TypeAlias = Mapping[str, Sequence[str]]
"""The rivals in one contest, each with its captions."""


@dataclass(frozen=True)
class Vocabulary:
    concepts: Captions
    parts: Captions
    settings: Captions
    things: frozenset[str]
    traits: dict[str, frozenset[str]]
    names: dict[str, frozenset[str]]
    """The concepts, or the parts of a person, that each known name covers."""

    @property
    def captions(self) -> list[str]:
        contests = (self.concepts, self.parts, self.settings)
        return sorted({caption for rivals in contests for captions in rivals.values() for caption in captions})

    @property
    def creatures(self) -> frozenset[str]:
        return self.names["person"] | self.names["animal"]


@cache
def vocabulary() -> Vocabulary:
    data = yaml.safe_load((prompts.FOLDER / "entities.yaml").read_bytes())
    concepts = {name: [name, *more] for name, more in (data["things"] | data["stuff"]).items()}
    parts = {name: [name, *more] for name, more in data["parts"].items()}
    names = {caption: frozenset([name]) for name, captions in (concepts | parts).items() for caption in captions}
    names |= {name: frozenset(group["covers"]) for group in data["names"] for name in group["called"]}
    traits = {trait: frozenset(holders) for trait, holders in data["traits"].items()}
    return Vocabulary(concepts, parts, data["settings"], frozenset(data["things"]), traits, names)


def caption_vectors(captions: Sequence[str]) -> Floats:
    """A SigLIP unit vector for each. The text tower is loaded only for a caption outside the vocabulary."""
    stored = stored_vectors()
    return np.array([stored[caption] if caption in stored else embed_caption(caption) for caption in captions])


@cache
def stored_vectors() -> dict[str, Floats]:
    with np.load(VECTORS) as stored:
        return dict(zip(stored["captions"].tolist(), stored["vectors"].astype(np.float32), strict=True))


def embed_caption(caption: str) -> Floats:
    from abstract_edit.perception.embeddings import text_features

    total: Floats = text_features([template.format(caption) for template in TEMPLATES]).sum(0)
    return total / np.linalg.norm(total)


if __name__ == "__main__":
    every_caption = vocabulary().captions
    every_vector = np.array([embed_caption(caption) for caption in every_caption], np.float16)
    np.savez_compressed(VECTORS, captions=every_caption, vectors=every_vector)
