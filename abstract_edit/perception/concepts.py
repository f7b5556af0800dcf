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

    def without(self, names: Collection[str], where: Mask) -> "Shares":
        """With the shares of these given to the rest, in some places."""
        scale = 1 / (1 - 0.9 * where * self.total(names))
        return Shares({name: plane * (1 - where if name in names else scale) for name, plane in self.planes.items()})

    def total(self, names: Collection[str]) -> Mask:
        nothing = np.zeros_like(next(iter(self.planes.values())))
        return sum((plane for name, plane in self.planes.items() if name in names), nothing)

    def lead(self, names: Collection[str]) -> Mask:
        """Above a half wherever these together beat the strongest of the rest."""
        ours = self.total(names)
        rest = [plane for name, plane in self.planes.items() if name not in names]
        strongest: Floats = np.max([np.full_like(ours, NEGLIGIBLE), *rest], axis=0)
        return ours / (ours + strongest)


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
    detail = _detail(patches, lab)
    featureless = ramp(detail, 1.2, 0.4)
    lightness, yellowness = (resized(lab[..., channel], size) for channel in (0, 2))
    luminous = np.maximum(ramp(lightness, 75, 92), ramp(-yellowness, 8, 20)) * ramp(depth, 0.6, 0.3)
    served = any(name not in undetected for name in ("bowl", "pizza", "sandwich", "cake", "broccoli"))
    effects: list[tuple[Collection[str], Floats | float]] = [
        (words.things, -1),
        (undetected, -3),
        (words.traits["indoors"], -2.5 * outside),
        (words.traits["outdoors"], -3.5 * (1 - outside)),
        (words.traits["high"], 2 - 5 * depth),
        (words.traits["low"], np.minimum(8 * depth - 3, 0)),
        (words.traits["plain"], 3 * featureless),
        (["sky"], 4 * outside * luminous * (1 - ramp(detail, 0.8, 3))),
        (words.names["food"], -2 * featureless - (0.5 if served else 2 + outside)),
    ]
    totals = {name: np.zeros_like(featureless) for name in words.concepts}
    for holders, odds in effects:
        for name in totals.keys() & holders:
            totals[name] += odds
    return totals


def handicap(patches: Patches, lab: Floats, caption: str) -> Floats:
    """The prior of a name outside the vocabulary. One that suits the whole photo best would otherwise win all of it."""
    known = max(_odds(patches.whole, vocabulary().concepts).values(), key=float)
    head_start = max(float(_odds(patches.whole, {caption: [caption]})[caption] - known), 0)
    return -1.5 - head_start / 2 - 4 * ramp(_detail(patches, lab), 1.5, 0.4)


def _detail(patches: Patches, lab: Floats) -> Floats:
    return resized(length(lab - blurred(lab, 2)), size_of(patches.each))


def _odds(vectors: Floats, rivals: Captions) -> dict[str, Floats]:
    return {
        name: np.logaddexp.reduce(vectors @ (SHARPNESS * caption_vectors(captions).T), axis=-1)
        for name, captions in rivals.items()
    }
