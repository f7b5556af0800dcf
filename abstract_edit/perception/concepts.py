"""How a photo's patches are shared out among the vocabulary's concepts."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import blurred, length, ramp, resized, size_of
from abstract_edit.perception.patches import Patches
from abstract_edit.perception.vocabulary import Captions, caption_vectors, vocabulary

SHARPNESS = 100
"""From cosine similarity to log-odds, about as SigLIP was trained."""
SCENE_SHARE = 0.65
"""Every patch also speaks of the whole scene. Taking this much of the mean away lets sky and people stand out."""
NEGLIGIBLE = 0.08


@dataclass(frozen=True)
class Shares:
    """For each rival that has any, its share of every place in the photo."""

    planes: Mapping[str, Floats]

    def through(self, smooth: Callable[[Floats], Floats]) -> "Shares":
        return Shares({name: smooth(plane) for name, plane in self.planes.items()})

    def total(self, names: Collection[str]) -> Mask:
        nothing = np.zeros_like(next(iter(self.planes.values())))
        return sum((plane for name, plane in self.planes.items() if name in names), nothing)

    def lead(self, names: Collection[str]) -> Mask:
        """Above a half wherever these together beat the strongest of the rest."""
        ours = self.total(names)
        rest = [plane for name, plane in self.planes.items() if name not in names]
        return ours / (ours + np.max([np.full_like(ours, NEGLIGIBLE), *rest], axis=0))


def contest(patches: Floats, rivals: Captions, priors: Mapping[str, Floats]) -> Shares:
    """Share each patch out by its likeness to the rivals' captions. `priors` are log-odds, by rival."""
    scene = patches - SCENE_SHARE * patches.mean((0, 1))
    odds = _odds(scene / np.linalg.norm(scene, axis=-1, keepdims=True), rivals)
    shares = softmax([odds[name] + priors.get(name, 0) for name in rivals], axis=0)
    least = min(NEGLIGIBLE, shares.max())
    return Shares({name: plane for name, plane in zip(rivals, shares, strict=True) if plane.max() >= least})


def outdoors(patches: Patches) -> float:
    """From 0, surely indoors, to 1."""
    odds = _odds(patches.whole, vocabulary().settings)
    return float(softmax([odds["indoors"], odds["outdoors"]])[1])


def priors(patches: Patches, lab: Floats, undetected: Collection[str]) -> dict[str, Floats]:
    """Log-odds for each concept, from the setting, each patch's height and detail, and what DETR did not see."""
    words, size, outside = vocabulary(), size_of(patches.each), outdoors(patches)
    depth = np.linspace(0, 1, size[1], dtype=np.float32)[:, None]
    featureless = 1 - ramp(resized(length(lab - blurred(lab, 2)), size), 0.4, 1.2)
    effects: list[tuple[Collection[str], Floats | float]] = [
        (words.things, -1),
        (undetected, -3),
        (words.traits["indoors"], -2.5 * outside),
        (words.traits["outdoors"], -3.5 * (1 - outside)),
        (words.traits["high"], 2 - 5 * depth),
        (words.traits["low"], np.minimum(8 * depth - 3, 0)),
        (words.traits["plain"], 3 * featureless),
    ]
    even = np.zeros_like(featureless)
    return {name: sum((odds for holders, odds in effects if name in holders), even) for name in words.concepts}


def _odds(vectors: Floats, rivals: Captions) -> dict[str, Floats]:
    return {
        name: np.logaddexp.reduce(vectors @ (SHARPNESS * caption_vectors(captions).T), axis=-1)
        for name, captions in rivals.items()
    }
