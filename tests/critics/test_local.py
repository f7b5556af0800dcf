import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from abstract_edit.core.rubric import Wish
from tests.looks.studio import Sitting, graded, landscape, sample

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

CAT = sample("chelsea")
WARMER = [Wish(look="warmer", words="warmer")]


def verdict_on(critique, name):
    return next(verdict for verdict in critique.verdicts if verdict.entity == name)


def test_the_rubric_lists_only_what_the_photo_has(monkeypatch):
    image, masks = landscape()
    rubric = Sitting.of(monkeypatch, image, [Wish(look="stormy")], masks).rubric
    goals = {entity.name: entity.goal for entity in rubric.entities}
    assert goals.keys() == {"light", "colour", "texture", "sky"}
    assert "darker" in goals["sky"]


@pytest.mark.parametrize(
    ("warmth", "fault", "diagnosis"),
    [
        (0, "missing", "under_edited"),
        (0.08, "too_weak", "under_edited"),
        (-0.4, "wrong", "under_edited"),
        (1, "too_strong", "over_edited"),
    ],
)
def test_each_way_to_miss_is_named(warmth, fault, diagnosis, monkeypatch):
    critique = Sitting.of(monkeypatch, CAT, WARMER).judge(graded(CAT, warmth=warmth))
    assert (verdict_on(critique, "colour").fault, critique.diagnosis, critique.method) == (fault, diagnosis, "measured")
    assert critique.score < 8


def test_a_wish_that_was_ignored_is_missing_in_the_users_words(monkeypatch):
    sitting = Sitting.of(monkeypatch, CAT, [*WARMER, Wish(look="brighter", words="less dark")])
    assert sitting.judge(graded(CAT, warmth=0.25)).audit.missing == ["less dark"]


def test_new_content_is_never_scored(monkeypatch):
    critique = Sitting.of(monkeypatch, CAT, [], unmet=["add a dog"]).judge(graded(CAT, warmth=0.3))
    assert critique.score is None
    assert "add a dog" in critique.unscored
    assert [verdict.rank for verdict in critique.verdicts] == [None]


def test_a_mixed_request_is_scored_on_its_share_and_says_so(monkeypatch):
    critique = Sitting.of(monkeypatch, CAT, WARMER, unmet=["add a dog"]).judge(graded(CAT, warmth=0.25))
    assert [verdict.rank for verdict in critique.verdicts] == [5, None]
    assert "Not judged: add a dog" in critique.rationale


def test_another_picture_is_not_scored(monkeypatch):
    sitting = Sitting.of(monkeypatch, CAT, WARMER)
    assert sitting.judge(sample("coffee")).score is None
    assert sitting.critic.compare(sitting.scene, sitting.rubric, sample("coffee"), CAT).winner == "tie"


def test_a_target_that_is_not_there_is_unmeasured(monkeypatch):
    rubric = Sitting.of(monkeypatch, CAT, [Wish(look="moody", target="sky", words="a moodier sky")]).rubric
    assert rubric.wishes == []
    assert rubric.unmeasured == ["a moodier sky (no distinct sky was found in the photo)"]


def test_burnt_highlights_cost_points(monkeypatch):
    sitting = Sitting.of(monkeypatch, CAT, [Wish(look="brighter")])
    critique = sitting.judge(CAT.point(lambda value: 255 if value > 130 else value))
    assert verdict_on(critique, "light").fault == "artefact"
    assert critique.score < 7


def test_green_skin_is_a_fault(monkeypatch):
    face = Image.blend(CAT, Image.new("RGB", CAT.size, (200, 145, 115)), 0.6)
    sitting = Sitting.of(monkeypatch, face, [Wish(look="eerie")], {"skin": np.ones(face.size[::-1], np.float32)})
    assert verdict_on(sitting.judge(graded(face, tint=-1, warmth=-0.5)), "skin").failed
    assert not verdict_on(sitting.judge(sitting.single_pass()), "skin").failed


def test_what_is_kept_counts_against_nothing_but_a_change_to_it(monkeypatch):
    image, masks = landscape()
    sitting = Sitting.of(monkeypatch, image, [Wish(look="golden_hour")], masks, keep=["sky"])
    everything = sitting.repaired()
    kept = Image.fromarray(np.where(masks["sky"][..., None] > 0, image, everything))
    assert sitting.judge(kept).score >= 9
    assert verdict_on(sitting.judge(everything), "sky").fault == "unwanted"
    assert sitting.judge(everything).score < 8


@settings(derandomize=True, deadline=None, max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(one=st.floats(-1, 1), other=st.floats(-1, 1))
def test_a_comparison_does_not_depend_on_the_order(one, other, monkeypatch):
    sitting = Sitting.of(monkeypatch, CAT, WARMER)
    pictures = [graded(CAT, warmth=one), graded(CAT, warmth=other)]
    winners = {
        sitting.critic.compare(sitting.scene, sitting.rubric, *pair).winner for pair in (pictures, pictures[::-1])
    }
    assert winners in ({"tie"}, {"first", "second"})
