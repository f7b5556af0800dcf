"""The keyless planner. It tries sliders on a small copy of the photo until each measure is where the looks want it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import TypeAlias

import numpy as np
from PIL.Image import Image

from abstract_edit.core.plan import WHOLE_FRAME, EntityEdit, Plan, Proposal
from abstract_edit.core.protocols import About, Brief, Edited, Editor, Scene
from abstract_edit.core.usage import FREE
from abstract_edit.looks.appraisal import REST
from abstract_edit.looks.measures import Picture
from abstract_edit.looks.targets import Target, Targets, in_words, listed

Controls: TypeAlias = dict[str, dict[str, float]]

_TRIES = 5
_WITHOUT_MASKS = 0.6
"""How much of a wish for one entity the whole frame can bear."""
_SAME_SETTING = 0.04


class LocalPlanner:
    about = About(name="local", price=FREE)

    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def plan(self, scene: Scene, brief: Brief) -> Proposal:
        unmet = brief.rubric.unmeasured
        if not brief.rubric.wishes:
            return Proposal(plans=[], unmet=unmet)
        if brief.whole_frame:
            return Proposal(plans=[self._single_pass(scene, brief)], unmet=unmet)
        return Proposal(plans=list(islice(self._new_plans(scene, brief), brief.count)), unmet=unmet)

    def _single_pass(self, scene: Scene, brief: Brief) -> Plan:
        wishes = [wish for wish in brief.rubric.wishes if not wish.target] or [
            wish.model_copy(update={"target": None, "strength": wish.strength * _WITHOUT_MASKS})
            for wish in brief.rubric.wishes
        ]
        search = _Search(self._editor, scene, replace(brief, rubric=brief.rubric.model_copy(update={"wishes": wishes})))
        return search.plan(search.frame(1), "The best look for the whole frame, with no mask.")

    def _new_plans(self, scene: Scene, brief: Brief) -> Iterator[Plan]:
        search = _Search(self._editor, scene, brief)
        tried = [attempt.plan.controls for attempt in brief.attempts]
        bolder, gentler = (1.2, "A bolder look"), (0.8, "A gentler look")
        overdone = brief.best is not None and brief.best.diagnosis == "over_edited"
        for strength, look in [(1, "The same look"), *([gentler, bolder] if overdone else [bolder, gentler])]:
            controls = search.entities(search.frame(strength), strength)
            if not any(_alike(controls, earlier) for earlier in tried):
                tried.append(controls)
                repaired = listed([place for place in controls if place != WHOLE_FRAME])
                yield search.plan(
                    controls, f"{look}, with {repaired} measured and set apart." if repaired else f"{look}."
                )


class _Search:
    """The photo at the size at which it is measured, where an edit takes a few milliseconds."""

    def __init__(self, editor: Editor, scene: Scene, brief: Brief) -> None:
        self._editor, self._rubric = editor, brief.rubric
        self._controls = {control.name: control for control in brief.abilities.controls}
        self._targets = targets = Targets.of(scene.image, scene.request, brief.rubric, scene.masks)
        # With these two in the scene, the editor does not search the small copy for them.
        absent = dict.fromkeys(("skin", "subject"), np.zeros_like(targets.original.tone))
        self._scene = replace(scene, image=targets.original.small, masks=absent | targets.masks)

    def frame(self, strength: float) -> Controls:
        return self._solve({}, [place for place in self._targets.places if place == WHOLE_FRAME], strength)

    def entities(self, frame: Controls, strength: float) -> Controls:
        return self._solve(frame, [place for place in self._targets.places if place != WHOLE_FRAME], strength)

    def plan(self, controls: Controls, idea: str) -> Plan:
        own = {place: [target for target in self._targets.all if target.place == place] for place in controls}
        general = in_words(own.pop(WHOLE_FRAME, []))
        edits = [
            EntityEdit(
                entity=place,
                action=targets[0].measure.action,
                instruction=f"Make the {place} {goal}."
                if (goal := in_words(targets))
                else f"Keep the {place} natural.",
            )
            for place, targets in own.items()
            if targets
        ]
        leave = [entity.name for entity in self._rubric.entities if entity.keep or entity.name == REST]
        return Plan(
            edits=edits, general=general and f"Make the photo {general}.", leave=leave, controls=controls, idea=idea
        )

    def _solve(self, fixed: Controls, places: list[str], strength: float) -> Controls:
        """Move each target's lever by its remaining error, a few times over, since the levers disturb each other."""
        targets = [t for t in self._targets.all if t.place in places and t.lever in self._controls]
        levers = [0.0] * len(targets)

        def controls() -> Controls:
            settings = {place: self._targets.sliders(place) for place in places}
            for target, value in zip(targets, levers, strict=True):
                assert target.lever
                settings[target.place][target.lever] = settings[target.place].get(target.lever, 0) + value
            return fixed | {place: usable for place in places if (usable := self._usable(place, settings[place]))}

        for _ in range(_TRIES if targets else 0):
            picture = self._try(controls())
            for index, target in enumerate(targets):
                error = target.step * strength - self._targets.moved(target, picture)
                levers[index] = float(
                    np.clip(levers[index] + 0.8 * error / _per_unit(target), *self._reach(target, strength))
                )
        return controls()

    def _reach(self, target: Target, strength: float) -> tuple[float, float]:
        """How far a lever may go. A measure that will not move must not drag its slider to the end."""
        usual = target.step * strength / _per_unit(target)
        if target.place == WHOLE_FRAME or target.place in self._targets.named:
            low, high = sorted((-0.3 * usual - np.sign(usual) * 0.08, 1.7 * usual + np.sign(usual) * 0.15))
            return low, high
        limit = _THROUGH_A_MASK.get(target.lever or "", 0.5) * (2.6 if target.place == "sky" else 1)
        return (-limit, limit) if not target.at_least else (0, limit) if usual > 0 else (-limit, 0)

    def _usable(self, place: str, sliders: Mapping[str, float]) -> dict[str, float]:
        usable = {}
        for name, value in sliders.items():
            control = self._controls.get(name)
            if control and (place == WHOLE_FRAME or not control.whole_frame_only):
                usable[name] = round(min(max(value, control.low), control.high), 2)
        return {name: value for name, value in usable.items() if abs(value) >= 0.02}

    def _try(self, controls: Controls) -> Picture:
        result = self._editor.edit(self._scene, Plan(controls=controls))
        image = result.image if isinstance(result, Edited) else result
        assert isinstance(image, Image)
        return self._targets.picture(image)


_THROUGH_A_MASK = {"exposure": 0.55, "midtones": 0.3, "warmth": 0.35, "tint": 0.25, "green_hue": 1, "light_pool": 0.7}
"""The most that a lever does to an entity that the user did not name, as any more would show its mask's errors."""


def _per_unit(target: Target) -> float:
    return target.measure.per_unit * {"midtones": 1.4, "saturation": 1.8 if target.name == "colour" else 1}.get(
        target.lever or "", 1
    )


def _alike(first: Controls, second: Controls) -> bool:
    settings = {(place, name) for controls in (first, second) for place in controls for name in controls[place]}
    return all(
        abs(first.get(place, {}).get(name, 0) - second.get(place, {}).get(name, 0)) <= _SAME_SETTING
        for place, name in settings
    )
