"""Instant, free and deterministic back ends, for testing an app that embeds the loop."""

from collections.abc import Mapping

from PIL import Image, ImageStat

from abstract_edit.core.critique import Change, Critique, Preference, Verdict
from abstract_edit.core.plan import EntityEdit, Plan, Proposal
from abstract_edit.core.protocols import Abilities, About, Brief, Scene
from abstract_edit.core.rubric import Entity, Rubric
from abstract_edit.core.usage import FREE

_STEP = 12
"""Levels of red added, and of blue removed, for each sentence of a plan."""


class FakeEditor:
    """Warms the picture a step for each sentence of the plan, whatever it says."""

    about = About(name="fake-editor", price=FREE)
    abilities = Abilities(parallel=8)

    def edit(self, scene: Scene, plan: Plan) -> Image.Image:
        shift = _STEP * len(plan.sentences())
        return scene.image.point([min(max(level + by, 0), 255) for by in (shift, 0, -shift) for level in range(256)])


class FakeCritic:
    """Likes warmth, whatever was asked. It is a planner too, and asks for more each time."""

    about = About(name="fake-critic", price=FREE)

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        light = Entity(name="light", kind="global", expect="change", goal="Warmer.")
        return Rubric(reading="; ".join([scene.request, *scene.feedback]), entities=[light])

    def critique(self, scene: Scene, rubric: Rubric, edited: Image.Image, evidence: Mapping[str, Change]) -> Critique:
        steps = round((_warmth(edited) - _warmth(scene.image)) / (2 * _STEP))
        score = min(max(4 + steps, 1), 10)
        return Critique(
            score=score,
            method="measured",
            diagnosis="balanced" if score >= 9 else "under_edited",
            rationale=f"It is {steps} steps warmer.",
            verdicts=[Verdict(entity=each.name, observed="Warmer.", rank=(score + 1) // 2) for each in rubric.entities],
        )

    def compare(self, scene: Scene, rubric: Rubric, first: Image.Image, second: Image.Image) -> Preference:
        lead = _warmth(first) - _warmth(second)
        return Preference(winner="first" if lead > 0 else "second" if lead < 0 else "tie")

    def plan(self, scene: Scene, brief: Brief) -> Proposal:
        done = max((len(attempt.plan.sentences()) for attempt in brief.attempts), default=0)
        warmer = EntityEdit(entity="light", action="lighting", instruction="Warm the light.")
        return Proposal(plans=[Plan(edits=[warmer] * (done + more)) for more in range(1, brief.count + 1)])


def _warmth(image: Image.Image) -> float:
    red, _, blue = ImageStat.Stat(image).mean
    return red - blue
