from pathlib import Path

import pytest
from PIL import Image

from abstract_edit import compare
from abstract_edit.api.compare.standings import standings
from abstract_edit.core.contest import ARM_WORDS, Entry, Match
from abstract_edit.core.critique import Critique
from abstract_edit.testing import FakeCritic, FakeEditor

HOSTED = ["--editor", "gemini", "--rounds", 2]


def test_the_last_three_arms_get_the_same_edits_and_a_blind_judge_scores_each(command, photo, service):
    ran = command("compare", photo, "make it cozier", *HOSTED, "--judge", "openai:judge", "--json")
    record = ran.json
    assert [(each["arm"], each["edits"]) for each in record["standings"]] == list(
        zip(ARM_WORDS, [1, 1, 3, 3, 3], strict=True)
    )
    assert all(each["scored"] == 1 for each in record["standings"]) and not record["judge_is_critic"]
    judging = [request for request in service.requests if request.model == "judge"]
    assert [request.kind for request in judging].count("RubricReply") == 1
    assert not any(
        word in request.text for request in judging for word in ("single pass", "holistic", "Warm the light")
    )
    assert Image.open(record["side_by_side"]).width > 900 and Path(record["report"]).exists()
    assert len(service.of_kind("HolisticReply")) == 3
    assert sum("Warm it further" in request.text for request in service.of_kind("edit")) == 2


def test_it_says_when_the_judge_is_the_critic(command, photo):
    ran = command("compare", photo, "make it gloomy", "--rounds", 2)
    assert ran.status == 0 and "The judge is the critic" in ran.err
    assert all(words in ran.out for words in ARM_WORDS.values())


def test_a_bad_case_fails_alone_and_a_rerun_pays_for_nothing(command, photo, service):
    Path("cases.csv").write_text("image,request\ncoffee.jpg,cozier\nnowhere.jpg,cozier\n")
    arguments = ["compare", "--cases", "cases.csv", "-o", "out", *HOSTED, "--json"]
    first = command(*arguments)
    assert first.status == 6
    assert [(each["scored"], each["failed"]) for each in first.json["standings"]] == [(1, 1)] * 5
    paid = len(service.requests)
    assert (
        command(*arguments).json["matches"][0]["entries"][4]["judged"]
        == first.json["matches"][0]["entries"][4]["judged"]
    )
    assert len(service.requests) == paid


def test_in_python_it_writes_nothing(photo, tmp_path):
    compared = compare(photo, "warmer", editor=FakeEditor(), critic=FakeCritic())
    assert compared.record.standings[-1].gain.value > 0
    assert compared.side_by_side().mode == "RGB" and list(tmp_path.iterdir()) == [photo]


def entry(arm, score):
    if score == "failed":
        return Entry(arm=arm, error="It broke.")
    judged = {None: Critique(unscored="No reply."), "unchanged": Critique.of_dud("unchanged", None)}.get(score)
    return Entry(arm=arm, image="-", judged=judged or Critique(score=score, method="vlm", diagnosis="both"))


def test_failed_and_unscored_cases_are_counted_and_never_averaged():
    pairs = [(5, 7), (6, 6), (7, 5), (4, 8), (9, None), (9, "failed"), ("unchanged", 4)]
    matches = [
        Match(name="", request="", entries=[entry(arm, ours if arm == "ours" else single) for arm in ARM_WORDS])
        for single, ours in pairs
    ]
    single, *_, ours = standings(matches)
    assert (single.scored, single.failed, ours.scored, ours.unscored, ours.failed) == (6, 1, 5, 1, 1)
    assert (ours.score.value, ours.gain.value, single.behind_ours.value, ours.over_edited) == (6, 1, 1, 1)
    assert ours.win_rate.value == pytest.approx(3.5 / 6)
    assert ours.score.low < 6 < ours.score.high
