"""What a request's wishes ask of one photo, in numbers. The planner aims at them and the critic checks them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL.Image import Image

from abstract_edit.core.pixels import Mask
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.core.rubric import Rubric, Wish
from abstract_edit.imaging.planes import blurred, resized, within
from abstract_edit.looks.measures import MEASURES, Measure, Picture, mean
from abstract_edit.looks.recipes import Aim, Look, Recipe, looks
from abstract_edit.looks.shades import floats, ramp

_MEASURED_PIXELS = 40_000
_SMALLEST = {"skin": 0.004, "windows": 0.01, "sky": 0.015}
_DULLS_LIGHTS = {"highlights": -1, "top_exposure": -1}
"""The sliders, and their directions, that would turn a burnt-out lamp or window into a grey patch."""
_SPOILS_WHITE = _DULLS_LIGHTS | {"vignette": 1, "light_pool": 1, "whites": 1}
"""Those that would make a white backdrop look dirty, or swallow what is on it."""
_STRONGER: dict[tuple[str | None, str | None], float] = {
    ("exposure", "midtones"): 1.4,
    ("vibrance", "saturation"): 1.8,
    ("blacks", "haze"): 1.5,
}
"""How much stronger one control is than another that it stands in for."""
_A_HINT = 0.55
_NO_HEADROOM = 0.52
_LARGEST_LAMPS = 0.04
"""Anything larger is a sign or a screen, which a glow would make unreadable."""
_FEATURELESS = 0.08
"""A region with less fine detail than this can be made neither sharper nor softer."""
_WASH_OUT = ("skin", "subject")
_HALVES = ("subject", "background")
"""Together they are the whole frame."""


@dataclass(frozen=True)
class Target:
    """One measure of one place, and how far it should move from the original."""

    place: str
    name: str
    region: Mask
    before: float
    step: float
    scale: float
    """A reading's units for each of the measure's steps."""
    lever: str | None
    at_least: bool
    """Going further is no fault."""
    wishes: frozenset[str]
    """The words of the wishes that it serves."""

    @property
    def measure(self) -> Measure:
        return MEASURES[self.name]

    @property
    def size(self) -> float:
        """The step, in just noticeable differences."""
        return abs(self.step) / self.measure.noticeable

    @property
    def holds(self) -> bool:
        """Even with no step to make, it must not drift."""
        return self.place != WHOLE_FRAME and not self.at_least

    @property
    def drains(self) -> bool:
        """It takes the colour out, which cannot be done more gently or more boldly."""
        return self.name in ("colour", "saturation") and self.step <= -84

    @property
    def per_unit(self) -> float:
        """The step that the lever usually makes when set to 1."""
        return self.measure.per_unit * _STRONGER.get((self.measure.lever, self.lever), 1)

    @property
    def entity(self) -> str:
        """Its name in a rubric."""
        return self.measure.aspect if self.place == WHOLE_FRAME else self.place

    def words(self, step: float) -> str:
        size = abs(step) / self.measure.noticeable
        degree = "a little " if size < 1.8 else "much " if size > 5.5 else ""
        return degree + (self.measure.more if step > 0 else self.measure.less)


@dataclass(frozen=True)
class _Part:
    """One wish, as recipes by place."""

    recipes: dict[str, Recipe]
    strength: float
    words: str
    overrules: bool


class Targets:
    """Only places with a mask get targets. What the user keeps is left out of every measurement."""

    def __init__(
        self, image: Image, request: str, wishes: Sequence[Wish], masks: Mapping[str, Mask], kept: Sequence[str] = ()
    ) -> None:
        self.original = Picture(image, within(image.size, _MEASURED_PIXELS))
        self.masks = {name: resized(mask, self.original.size) for name, mask in masks.items()}
        self.kept = [name for name in kept if name in masks]
        self.free = self.outside(self.kept)
        whole_photo = [look_of(wish) for wish in wishes if not wish.target]
        monochrome = any(look.monochrome and strength >= 1 for look, strength in whole_photo)
        self._parts = [self._sparing(_part(wish, request, monochrome)) for wish in wishes]
        self.named = {wish.target for wish in wishes if wish.target} | {look_of(wish)[0].needs for wish in wishes}
        """The places that the request is about, which matter as much as the whole frame."""
        places = dict.fromkeys(place for part in self._parts for place in part.recipes)
        self.places = [place for place in places if place == WHOLE_FRAME or self._is_workable(place)]
        targets = (self._target(place, name) for place in self.places for name in self._aimed(place))
        self.all = [target for target in targets if target.size >= 0.5 or target.holds]

    @classmethod
    def of(cls, image: Image, request: str, rubric: Rubric, masks: Mapping[str, Mask]) -> "Targets":
        return cls(image, request, rubric.wishes, masks, [entity.name for entity in rubric.entities if entity.keep])

    def picture(self, image: Image) -> Picture:
        return Picture(image, self.original.size)

    def moved(self, target: Target, picture: Picture) -> float:
        """The step that a picture has made."""
        return (target.measure.read(picture, self.original, target.region) - target.before) / target.scale

    def sliders(self, place: str) -> dict[str, float]:
        """The fixed settings that the wishes bring to a place."""
        values = defaultdict(list)
        for part in self._parts:
            for name, value in part.recipes.get(place, Recipe()).sliders.items():
                values[name].append(value * part.strength)
        sliders = {name: _together(amounts) for name, amounts in values.items()}
        spoilers = _SPOILS_WHITE if self._on_white else _DULLS_LIGHTS if self._has_burnt_lights(self.free) else {}
        return {name: value for name, value in sliders.items() if value * spoilers.get(name, 0) <= 0}

    def outside(self, names: Sequence[str]) -> Mask:
        return floats(1 - np.max([np.zeros_like(self.original.tone), *(self.masks[name] for name in names)], axis=0))

    def _sparing(self, part: _Part) -> _Part:
        def blank(place: str) -> bool:
            return place in self.masks and mean(self.original.unclipped, self.masks[place]) < 25

        return replace(part, recipes={p: r for p, r in part.recipes.items() if not (r.spares_blank and blank(p))})

    def _is_workable(self, place: str) -> bool:
        """It is there and not kept and, unless the user named it, large enough to be sure of but not everything."""
        mask = self.masks.get(place)
        if mask is None or not (mask * self.free).sum() > 0.25 * mask.sum():
            return False
        if place in self.named:
            return True
        if place in _HALVES:
            return self._has_a_setting
        if place == "lamps":
            return not self._in_daylight and float(mask.mean()) < _LARGEST_LAMPS
        return float(mask.mean()) > _SMALLEST.get(place, 0.03)

    @property
    def _on_white(self) -> bool:
        return "sky" not in self.masks and float(self.original.unclipped.mean()) < 0.8

    @property
    def _in_daylight(self) -> bool:
        return "sky" in self.masks and mean(self.original.tone, self.masks["sky"]) > 55

    @property
    def _has_a_setting(self) -> bool:
        """There is a subject of some size, and more behind it than a white backdrop."""
        if "subject" not in self.masks:
            return False
        subject = self.masks["subject"]
        return 0.015 < subject.mean() < 0.85 and mean(self.original.unclipped, floats(1 - subject)) > 45

    def _aimed(self, place: str) -> list[str]:
        recipes = [part.recipes[place] for part in self._parts if place in part.recipes]
        return list(dict.fromkeys(name for recipe in recipes for name in recipe.aims))

    def _region(self, place: str, name: str) -> Mask:
        """The frame is read away from the entities that have an aim of their own for its light, colour or texture."""
        if place != WHOLE_FRAME:
            return floats(self.masks[place] ** 2 * self.free)
        aspect = MEASURES[name].aspect
        entities = [other for other in self.places if other not in (WHOLE_FRAME, *_HALVES)]
        apart = [e for e in entities if e == "sky" or any(MEASURES[own].aspect == aspect for own in self._aimed(e))]
        if self.outside(apart).mean() < 0.25:
            apart = [entity for entity in apart if entity == "sky"]
        if aspect != "light" and "skin" in self.masks and self.masks["skin"].mean() < 0.7:
            apart.append("skin")  # the editor spares it, and the rest must not make up for that
        if name == "contrast" and "subject" in self.places and self.outside([*apart, "subject"]).mean() > 0.15:
            apart.append("subject")  # relighting it changes its contrast with the rest
        return floats((ramp(blurred(self.outside(apart), 3), 0.6, 1) + 0.005) * self.free)

    def _target(self, place: str, name: str) -> Target:
        measure, region = MEASURES[name], self._region(place, name)
        before = measure.read(self.original, self.original, region)
        scale = max(float(np.clip(before, *measure.percent_of)), 0.01) / 100 if measure.percent_of else 1
        overall = measure.read(self.original, self.original, self.free) if place == WHOLE_FRAME else before
        steps, via, exact = [], None, place == WHOLE_FRAME or place in self.named
        for part in self._parts:
            inherited = part.recipes.get(WHOLE_FRAME, Recipe()).aims
            if aim := (inherited | part.recipes.get(place, Recipe()).aims).get(name):
                steps.append((part, _step(aim, before if aim.hold else overall, scale, part.strength)))
                via, exact = aim.via or via, exact or aim.hold
        ruling = sum(step for part, step in steps if part.overrules)
        steps = [(part, step) for part, step in steps if part.overrules or step * ruling >= 0]
        step = _together([step for _, step in steps])
        if measure.percent_of:
            step = max(step, -before / scale)
        served = frozenset(part.words for part, own in steps if own * step > 0)
        if name == "brightness" and self._must_hold_white(step, region):
            via = via or "midtones"
        lever = via or (step < 0 and measure.down) or measure.lever
        target = Target(place, name, region, before, step, scale, lever, not (exact and lever), served)
        bearable = self._bearable(target, overall)
        if ruling and name == "brightness":  # it was asked for in so many words, so it must show
            bearable = max(bearable, 0.65 * step, key=abs)
        return replace(target, step=bearable)

    def _must_hold_white(self, step: float, region: Mask) -> bool:
        """More exposure would flatten lit walls and faces, and less would turn burnt-out lamps grey."""
        return self._lightest(region) > _NO_HEADROOM if step > 0 else self._has_burnt_lights(region)

    def _has_burnt_lights(self, region: Mask) -> bool:
        return "sky" not in self.masks and mean(self.original.unclipped, region) < 98

    def _bearable(self, target: Target, overall: float) -> float:
        """As much of a step as this photo can take."""
        original, step, name, whole = self.original, target.step, target.name, target.place == WHOLE_FRAME
        deepens = (name == "brightness" and step < 0) or (name == "contrast" and step > 0)
        if deepens and self._on_white and self._is_workable("skin"):  # the faces alone would darken
            return 0.3 * step
        if name == "prominence" and target.place == "background":  # a pale one would leave a fringe round the subject
            return step * (0.45 + 0.55 * float(ramp(mean(original.tone, target.region), 72, 52)))
        if name == "brightness" and target.lever == "midtones" and step < 0:  # white stays, so the rest must be near it
            return step * float(original.unclipped.mean()) ** 2
        if whole and name == "warmth" and step > 3 and overall < 0:  # a blue cast must go before any warmth shows
            return step + min(-overall, 3)
        if whole and name in ("warmth", "tint") and abs(overall + step) > abs(overall):  # a cast shows on pale tones
            return step * math.pow(min(58 / (mean(original.tone, target.region) + 1), 1), 1.2)
        if whole and name == "brightness" and step > 0:  # a pale photo, face or subject would wash out
            pale = [100 * self._lightest(self.masks[each]) - 5 for each in _WASH_OUT if self._is_workable(each)]
            return step * (0.25 + 0.75 * float(ramp(max([overall, *pale]), 80, 62)))
        if name == "whites":  # the lightest tones may be a lit wall, and no white at all
            return min(step, 7)
        if whole and name == "contrast" and step > 0:  # a dark photo would lose its shadows
            return step * (0.5 + 0.5 * float(ramp(mean(original.tone, target.region), 22, 36)))
        if whole and name == "colour" and step > 0:  # a strong cast would only grow
            return step * (0.35 + 0.65 * float(ramp(MEASURES["warmth"].read(original, original, self.free), 7, 3.5)))
        if not whole and name == "prominence" and step > 0:  # what is light already would bleach
            lift = max(self._target(WHOLE_FRAME, "brightness").step, 0) / 100
            return step * float(ramp(self._lightest(target.region) * (1 + lift), 0.84, 0.5))
        if not whole and name == "brightness":  # any brighter, and it seems pasted in
            return min(step, 38)
        if name == "richness" and step > 0:  # strong colour would turn garish, and skin ruddy
            if "skin" in self.masks and mean(self.masks["skin"], target.region) > 8:
                return 0
            return step * float(ramp(MEASURES["saturation"].read(original, original, target.region), 19, 10))
        return 0 if name == "sharpness" and target.before < _FEATURELESS else step

    def _lightest(self, region: Mask) -> float:
        """The tone of a region's lighter parts, or of the skin in it if that is lighter."""
        parts = [region, *([region * self.masks["skin"]] if "skin" in self.masks else [])]
        tones = [self.original.tone[part > 0.5] for part in parts]
        return max((float(np.quantile(each, 0.8)) for each in tones if each.size > 20), default=0)


def look_of(wish: Wish) -> tuple[Look, float]:
    """The look that a wish comes to, and its strength, which is negative only for a look with no opposite."""
    look = looks()[wish.look]
    if wish.strength < 0 and look.opposite:
        return looks()[look.opposite], -0.8 * wish.strength
    return look, max(wish.strength, 1) if look.monochrome and wish.strength > _A_HINT else wish.strength


def _part(wish: Wish, request: str, monochrome: bool) -> _Part:
    look, strength = look_of(wish)
    recipes = look.recipes(wish.target)
    if strength < 0:
        # Reversed, what a look does to its entities is seldom what anyone wants.
        place = wish.target or WHOLE_FRAME
        recipes, strength = {place: look.frame}, 0.7 * strength
    if monochrome and not look.monochrome and wish.look not in ("warmer", "cooler"):
        recipes = {place: recipe.without_colour() for place, recipe in recipes.items()}
    # Feedback and "not too warm" temper a mood, where "and brighter" overrules it.
    overrules = look.plain and wish.strength > 0 and wish.words.casefold() in request.casefold()
    return _Part(recipes, strength, wish.words or wish.look.replace("_", " "), overrules)


def _step(aim: Aim, before: float, scale: float, strength: float) -> float:
    if (aim.needs is not None and before < aim.needs) or (aim.unless_over is not None and before > aim.unless_over):
        return 0
    if aim.to is None or strength < 0:
        return strength * sum(aim.by) / 2
    return strength * float(np.clip((aim.to - before) / scale, min(aim.by), max(aim.by)))


def _together(amounts: Sequence[float]) -> float:
    """Two wishes that pull one way make a little more than the stronger of them, not their sum."""
    total = 0.0
    for side in ([a for a in amounts if a > 0], [a for a in amounts if a < 0]):
        strongest = max(side, key=abs, default=0)
        total += strongest + 0.35 * (sum(side) - strongest)
    return total


def in_words(targets: Sequence[Target]) -> str:
    """The largest steps, as "warmer and a little darker"."""
    shown = [target for target in sorted(targets, key=lambda target: -target.size) if target.size >= 0.5][:3]
    return listed([target.words(target.step) for target in shown])


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
