import pytest

from abstract_edit import edit
from abstract_edit.backend import WHOLE_FRAME, Control
from abstract_edit.planners.vlm_replies import NO_TEXT, SliderPlan
from abstract_edit.testing import FakeEditor
from abstract_edit.testing.contracts import scene
from tests.standins import replies


def run(service, rounds=2, **overrides):
    service.answer = lambda request: replies.answer(request) | overrides
    return edit(scene().image, "make it cozier", editor=FakeEditor(), critic="gemini", rounds=rounds)


@pytest.mark.parametrize(("diagnosis", "steer"), [("under_edited", "Be bolder"), ("over_edited", "Be narrower")])
def test_it_steers_by_the_diagnosis(service, diagnosis, steer):
    run(service, diagnosis=diagnosis)
    assert steer in service.of_kind("PlanReply")[0].text


def test_it_is_told_to_take_another_route_after_two_failures_of_one_action(service):
    run(service, rounds=3)
    assert ["lighting has gone wrong here twice" in each.text for each in service.of_kind("PlanReply")] == [False, True]


@pytest.mark.parametrize("asked", [False, True])
def test_text_is_forbidden_unless_it_was_asked_for(service, asked):
    assert (NO_TEXT in run(service, asks_for_text=asked).attempts[1].prompt) != asked


def test_sliders_are_held_to_what_the_editor_has():
    controls = [
        Control(name="warmth", low=-1, high=1, meaning=""),
        Control(name="grain", low=0, high=1, meaning="", whole_frame_only=True),
    ]
    sliders = [{"control": name, "value": 3} for name in ("Warmth", "grain", "sparkle")]
    adjustments = [
        {"entity": name, "purpose": "Warm it.", "sliders": sliders} for name in ("Whole frame", "cup", "moon")
    ]
    plan = SliderPlan(idea="", adjustments=adjustments).plan(controls, ["cup"])
    assert plan.controls == {WHOLE_FRAME: {"warmth": 1, "grain": 1}, "cup": {"warmth": 1}}
