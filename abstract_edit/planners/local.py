"""The keyless planner. First the best whole-frame look, then the same look with each entity measured and repaired."""

from collections.abc import Iterator
from itertools import islice

from abstract_edit.core.plan import WHOLE_FRAME, EntityEdit, Plan, Proposal
from abstract_edit.core.protocols import About, Brief, Editor, Scene
from abstract_edit.core.usage import FREE
from abstract_edit.looks.appraisal import REST
from abstract_edit.looks.targets import Targets, in_words, listed
from abstract_edit.planners.search import Controls, Search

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
        targets = Targets.of(
            scene.image, scene.request, brief.rubric.model_copy(update={"wishes": wishes}), scene.masks
        )
        controls = Search(self._editor, brief.abilities, scene, targets).whole_frame()
        if any(wish.target == "sky" for wish in brief.rubric.wishes):
            frame = controls.get(WHOLE_FRAME, {})
            controls = {WHOLE_FRAME: frame | self._graduated_filter(scene, brief)}
        return _worded(controls, targets, "The best look for the whole frame, with no mask.")

    def _graduated_filter(self, scene: Scene, brief: Brief) -> dict[str, float]:
        """What a photographer with no mask does about a sky."""
        targets = Targets.of(scene.image, scene.request, brief.rubric, scene.masks)
        sky = Search(self._editor, brief.abilities, scene, targets).with_entities().get("sky", {})
        stops = sky.get("exposure", 0) + sky.get("midtones", 0) + sky.get("top_exposure", 0)
        settings = {"top_exposure": round(min(max(stops, -1), 1), 2), "top_warmth": sky.get("warmth", 0)}
        return {name: value for name, value in settings.items() if value}

    def _new_plans(self, scene: Scene, brief: Brief) -> Iterator[Plan]:
        targets = Targets.of(scene.image, scene.request, brief.rubric, scene.masks)
        tried = [attempt.plan.controls for attempt in brief.attempts]
        bolder, gentler = (1.2, "A bolder look"), (0.8, "A gentler look")
        overdone = brief.best is not None and brief.best.diagnosis == "over_edited"
        for strength, look in [(1, "The same look"), *([gentler, bolder] if overdone else [bolder, gentler])]:
            controls = Search(self._editor, brief.abilities, scene, targets, strength).with_entities()
            if not any(_alike(controls, earlier) for earlier in tried):
                tried.append(controls)
                apart = listed([place for place in controls if place != WHOLE_FRAME])
                yield _worded(
                    controls, targets, f"{look}, with separate settings for {apart}." if apart else f"{look}."
                )


def _worded(controls: Controls, targets: Targets, idea: str) -> Plan:
    own = {place: [target for target in targets.all if target.place == place] for place in controls}
    general = in_words(own.pop(WHOLE_FRAME, []))
    edits = [
        EntityEdit(entity=place, action=aims[0].measure.action, instruction=f"Make the {place} {goal}.")
        for place, aims in own.items()
        if (goal := in_words(aims))
    ]
    leave = [*targets.kept, *([] if WHOLE_FRAME in controls else [f"the {REST}"])]
    return Plan(
        edits=edits, general=general and f"Make the photo {general}.", leave=leave, controls=controls, idea=idea
    )


def _alike(first: Controls, second: Controls) -> bool:
    settings = {(place, name) for controls in (first, second) for place in controls for name in controls[place]}
    return all(
        abs(first.get(place, {}).get(name, 0) - second.get(place, {}).get(name, 0)) <= _SAME_SETTING
        for place, name in settings
    )
