import numpy as np
import pytest
from PIL import Image
from skimage import data

from abstract_edit import edit
from abstract_edit.core.attempt import Attempt
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.core.rubric import Wish
from tests.looks.studio import Sitting, graded, lab, landscape, sample

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ASTRONAUT = sample("astronaut")
LIGHTNESS, WARMTH = 0, 2


def shift(monkeypatch, image, *wishes, **fields):
    result = Sitting.of(monkeypatch, image, list(wishes), **fields).single_pass()
    return (lab(result) - lab(image)).mean(axis=(0, 1))


def red_over_blue(image):
    red, _, blue = np.asarray(image).mean(axis=(0, 1))
    return np.log(red / blue)


def test_no_wishes_means_no_plans_and_says_what_is_unmet(monkeypatch):
    proposal = Sitting.of(monkeypatch, ASTRONAUT, [], unmet=["add a dog"]).propose(whole_frame=True)
    assert (proposal.plans, proposal.unmet) == ([], ["add a dog"])


def test_the_single_pass_uses_no_mask_and_the_repair_beats_it(monkeypatch):
    image, masks = landscape()
    sitting = Sitting.of(monkeypatch, image, [Wish(look="stormy")], masks)
    (single,), repair = sitting.propose(whole_frame=True).plans, sitting.propose().plans[0]
    assert list(single.controls) == [WHOLE_FRAME]
    assert repair.controls["sky"]["exposure"] < 0
    assert "darker" in repair.edits[0].instruction
    first, second = sitting.edit(single), sitting.edit(repair)
    assert sitting.judge(second).score > sitting.judge(first).score > 6
    assert sitting.critic.compare(sitting.scene, sitting.rubric, first, second).winner == "second"


def test_it_never_repeats_a_plan_and_runs_out(monkeypatch):
    sitting, attempts = Sitting.of(monkeypatch, ASTRONAUT, [Wish(look="cozy")]), []
    for number in range(4):
        plans = sitting.propose(attempts=attempts).plans
        attempts += [Attempt(id=len(attempts), round=number, plan=plan, prompt="") for plan in plans]
    assert plans == []
    assert len({str(attempt.plan.controls) for attempt in attempts}) == len(attempts) > 1


def test_a_named_target_is_changed_and_the_rest_left(monkeypatch):
    image, masks = landscape()
    sitting = Sitting.of(monkeypatch, image, [Wish(look="darker", target="sky")], masks)
    change = lab(sitting.repaired())[..., LIGHTNESS] - lab(image)[..., LIGHTNESS]
    assert change[:48].mean() < -6
    assert np.abs(change[54:]).max() < 1
    assert sitting.judge(sitting.repaired()).score >= 9 > sitting.judge(sitting.single_pass()).score


def test_strength_scales_a_look_and_less_reverses_it(monkeypatch):
    less, slightly, plain, very = (
        shift(monkeypatch, ASTRONAUT, Wish(look="cozy", strength=s))[WARMTH] for s in (-1, 0.5, 1, 1.5)
    )
    assert less < -1 < 1 < slightly < plain < very


def test_a_photo_that_has_the_look_gets_a_light_touch_that_still_counts(monkeypatch):
    cold, warm = graded(ASTRONAUT, warmth=-0.4), graded(ASTRONAUT, warmth=0.5, midtones=-0.3)
    results = [Sitting.of(monkeypatch, image, [Wish(look="cozy")]).single_pass() for image in (cold, warm)]
    much, little = (
        red_over_blue(after) - red_over_blue(before) for before, after in zip((cold, warm), results, strict=True)
    )
    assert 0.02 < little < much * 0.7
    sitting = Sitting.of(monkeypatch, warm, [Wish(look="cozy")])
    assert sitting.judge(sitting.single_pass()).audit.improves


def test_a_plain_wish_overrules_a_mood(monkeypatch):
    moody, brighter = Wish(look="moody", words="moody"), Wish(look="brighter", words="brighter")
    assert shift(monkeypatch, ASTRONAUT, moody)[LIGHTNESS] < -3
    assert shift(monkeypatch, ASTRONAUT, moody, brighter)[LIGHTNESS] > 3


@pytest.mark.parametrize("look", ["black_and_white", "noir"])
def test_no_mood_or_entity_puts_colour_back_into_black_and_white(look, monkeypatch):
    image, masks = landscape()
    lamp = np.zeros_like(masks["sky"])
    lamp[60:66, 20:26] = 1
    wishes = [Wish(look="cozy", strength=0.7), Wish(look=look, strength=0.7)]
    sitting = Sitting.of(monkeypatch, image, wishes, {"lamps": lamp, "subject": masks["foliage"]})
    for plan in sitting.propose().plans:
        assert np.abs(lab(sitting.edit(plan))[..., 1:]).max() < 1.5


def test_feedback_tempers_a_mood_without_reversing_it(monkeypatch):
    grey = graded(ASTRONAUT, saturation=-0.6)
    cozy, cooler = Wish(look="cozy", words="cozy"), Wish(look="cooler", words="too orange")
    assert (
        0 < shift(monkeypatch, grey, cozy, cooler, request="cozy")[WARMTH] < shift(monkeypatch, grey, cozy)[WARMTH] - 2
    )


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (600, 2)])
@pytest.mark.parametrize("colour", ["black", "white", "olive"])
@pytest.mark.parametrize("look", ["cozy", "listing", "noir"])
def test_tiny_and_blank_photos_are_planned_and_judged(size, colour, look, monkeypatch):
    sitting = Sitting.of(monkeypatch, Image.new("RGB", size, colour), [Wish(look=look)])
    assert sitting.judge(sitting.single_pass()).judged


@pytest.mark.parametrize("request_", ["slightly sharper", "slightly softer", "slightly brighter"])
def test_a_slight_correction_of_a_pale_photo_is_delivered(request_):
    pale = Image.fromarray(data.coffee() // 3 + 160).resize((300, 200))
    result = edit(pale, request_, rounds=1)
    assert result.attempts[0].dud is None and result.image.tobytes() != pale.tobytes()
