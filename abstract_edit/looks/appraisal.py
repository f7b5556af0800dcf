"""How near a picture comes to its targets, and what harm it did on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL.Image import Image

from abstract_edit.core.critique import Fault
from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.imaging.planes import blurred
from abstract_edit.looks.measures import Picture, mean
from abstract_edit.looks.shades import floats
from abstract_edit.looks.targets import Target, Targets

VISIBLE = 1.5
"""The colour difference, in hundredths of Oklab, that most people see side by side."""


@dataclass(frozen=True)
class Outcome:
    """One target, and the step that was made."""

    target: Target
    moved: float

    @property
    def miss(self) -> float:
        """Past the target (positive) or short of it, as a share of the step. A small step is judged as a clear one."""
        target = self.target
        error = (self.moved - target.step) * (1 if target.step >= 0 else -1)
        leeway = 2.5 if error > 0 or target.place != WHOLE_FRAME else 1.3
        return error / max(abs(target.step), leeway * target.measure.noticeable)

    @property
    def merit(self) -> float:
        """From 0 to 1. Going further than planned is a matter of taste for longer than falling short is."""
        if self.miss < 0:
            return float(np.interp(self.miss, (-3, -1, -0.15), (0, 0.12, 1)))
        if self.target.at_least:
            return 1
        return float(np.clip(1 - (self.miss - 0.5) * 0.25, 0, 1))

    @property
    def weight(self) -> float:
        return float(np.clip(self.target.size, 0.7, 4))

    @property
    def fault(self) -> Fault:
        if self.merit >= 0.8:
            return "none"
        if self.target.size < 0.5:
            return "unwanted"
        if self.miss > 0:
            return "too_strong"
        along = self.moved / self.target.step
        return "too_weak" if along > 0.2 else "wrong" if along * self.target.size < -1 else "missing"


@dataclass(frozen=True)
class Harm:
    entity: str
    words: str
    cost: float
    """In points of the score."""
    fault: Fault = "artefact"


def merit_of(outcomes: Sequence[Outcome]) -> float:
    return float(np.average([o.merit for o in outcomes], weights=[o.weight for o in outcomes])) if outcomes else 1


class Appraisal:
    def __init__(self, targets: Targets, image: Image) -> None:
        self.targets, self.picture = targets, targets.picture(image)
        self.outcomes = [Outcome(target, targets.moved(target, self.picture)) for target in targets.all]

    @cached_property
    def asked(self) -> list[Outcome]:
        """What the request is about. The rest is a retoucher's care for each entity."""
        asked = [
            o for o in self.outcomes if o.target.place in (WHOLE_FRAME, *self.targets.named) and o.target.size >= 0.5
        ]
        return asked or self.outcomes

    @property
    def merit(self) -> float:
        care = merit_of([outcome for outcome in self.outcomes if all(outcome is not o for o in self.asked)])
        return merit_of(self.asked) * (0.78 + 0.22 * care)

    @property
    def progress(self) -> float:
        """How much of the way the request has come: 0 for the original, and negative for the wrong way."""
        moving = [o for o in self.asked if o.target.size >= 0.5]
        shares = [np.clip(o.moved / o.target.step, -1, 1) for o in moving]
        return float(np.average(shares, weights=[o.weight for o in moving])) if moving else 0

    @cached_property
    def likeness(self) -> float:
        """The correlation of the two pictures' edges: near 1 for any grade, and near 0 for another picture."""
        before, after = (_edges(picture) for picture in (self.targets.original, self.picture))
        return float(((before * after).mean() + 1e-6) / (before.std() * after.std() + 1e-6))

    def difference(self, region: Mask) -> float:
        return mean(colour_distance(self.targets.original, self.picture), region)

    @cached_property
    def harms(self) -> list[Harm]:
        before, after, free = self.targets.original, self.picture, self.targets.free
        burnt = mean(floats((after.tone > 0.99) & (before.tone < 0.85)), free)
        crushed = mean(floats((after.tone < 0.02) & (before.tone > 0.15)), free)
        garish = mean(floats(after.shades.saturation * after.tone > 0.2 + before.shades.saturation * before.tone), free)
        harms = [
            Harm("light", "highlights are burnt out", min((burnt - 1) * 0.3, 4)),
            Harm("light", "shadows are crushed to black", min((crushed - 3) * 0.2, 4)),
            Harm("colour", "colours are garish", min((garish - 1) * 0.2, 4)),
            Harm("skin", "skin has an unnatural colour", min(self._skin_strayed() * 3.5, 4)),
        ]
        for name in self.targets.kept:
            touched = self.difference(self.targets.masks[name] ** 8) - VISIBLE
            harms.append(Harm(name, "it was to be left untouched, and has changed", min(touched * 2, 4), "unwanted"))
        if WHOLE_FRAME not in self.targets.places:
            rest = floats(blurred(self.targets.outside(self.targets.places), 4) ** 4 * free)
            spill = self.difference(rest) * min(float(rest.mean()) * 4, 1)
            harms.append(Harm(REST, "it changed too", min((spill - VISIBLE / 2) * 1.2, 3), "unwanted"))
        return [harm for harm in harms if harm.cost > 0.2]

    def _skin_strayed(self) -> float:
        if "skin" not in self.targets.masks or "skin" in self.targets.named or self._drained:
            return 0
        skin = floats(
            self.targets.masks["skin"] ** 2 * self.targets.free * self.targets.original.shades.could_be_skin**2
        )
        before, after = (mean(p.shades.distance_from_skin, skin) / 100 for p in (self.targets.original, self.picture))
        return after - max(before, 1) - 0.7

    @property
    def _drained(self) -> bool:
        return any(t.name in ("colour", "saturation") and t.step <= -50 for t in self.targets.all)


REST = "rest of the photo"
"""The entity for what lies outside the places that a request names."""


def colour_distance(first: Picture, second: Picture) -> Floats:
    a, b = first.shades, second.shades
    warmth, tint = a.warmth * a.tone - b.warmth * b.tone, a.tint * a.tone - b.tint * b.tone
    return floats(np.sqrt((a.tone - b.tone) ** 2 + 4 * (warmth**2 + tint**2)))


def _edges(picture: Picture) -> Floats:
    return floats(np.tanh((blurred(picture.tone, 1) - blurred(picture.tone, 4)) * 20))
