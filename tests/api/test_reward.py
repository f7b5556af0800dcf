from PIL import Image

from abstract_edit import Studio, reward
from abstract_edit.backend import Plan
from abstract_edit.testing import FakeEditor
from abstract_edit.testing.contracts import scene

BEFORE = scene().image
WARM, WARMER = (FakeEditor().edit(scene(), Plan(placements=["Warm."] * steps)) for steps in (1, 2))


def test_a_batch_gives_values_from_zero_to_one_in_order_under_one_rubric(service):
    afters = [WARMER, WARM, Image.new("RGB", BEFORE.size), b"not a picture"]
    rewards = reward([BEFORE.copy() for _ in afters], afters, ["cozier"] * 4, Studio(critic="gemini"))
    assert [each.value for each in rewards] == [7 / 9, 5 / 9, 0, None]
    assert rewards[0].entities == {"lighting": 0.75, "cup": 0.25, "table": 0.75}
    assert rewards[3].unscored
    assert len(service.of_kind("RubricReply")) == 1


def test_a_failed_critique_is_none_and_never_zero(service):
    service.answer = lambda request: "No JSON here."
    [only] = reward([BEFORE], [WARM], ["cozier"], Studio(critic="gemini"))
    assert only.value is None and only.unscored
