from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from abstract_edit.perception.segmenter import LocalSegmenter

VLM = ("--critic", "gemini")


@pytest.fixture
def edits(photo):
    """`0.png` is the photo unchanged, and each next one is warmer."""
    pixels = np.asarray(Image.open(photo), int)
    for step in range(7):
        Image.fromarray(np.uint8((pixels + np.array([6, 0, -6]) * step).clip(0, 255))).save(f"{step}.png")


def cases(*rows):
    lines = "".join(f"coffee.jpg;{name};cozier;{human}\n" for name, human in rows)
    Path("cases.csv").write_text(f"source;edited;instruction;human\n{lines}")
    return ("score", "--cases", "cases.csv", *VLM)


def test_cases_are_a_json_line_each_in_order_with_failures_among_them(service, command, edits):
    ran = command(*cases(("5.png", ""), ("gone.png", ""), ("1.png", "")), "--json")
    assert [(line["line"], line["score"] is None) for line in ran.lines] == [(2, False), (3, True), (4, False)]
    assert ran.lines[0].keys() == ran.lines[1].keys() and "does not exist" in ran.lines[1]["error"]
    assert ran.status == 6 and "Spearman" not in ran.err


def test_agreement_with_people_never_pools_the_two_methods(service, command, edits):
    rows = [(f"{step}.png", f"{step},5") for step in range(1, 7)]
    ran = command(*cases(*rows, ("0.png", "10"), ("gone.png", "3"), ("2.png", "")), "--json")
    (line,) = [line for line in ran.err.splitlines() if "Spearman" in line]
    assert ": 0.9" in line and "95% interval" in line and "over 6 cases with vlm scores" in line
    assert "1 measured" in line and "1 unscored" in line and "1 unrated" in line
    assert len(ran.lines) == 9


def test_a_rating_that_is_no_number_is_refused_before_any_call(service, command, edits):
    ran = command(*cases(("1.png", "7"), ("2.png", "good")))
    assert (ran.status, service.requests) == (2, []) and "Line 3" in ran.err


def test_a_failed_critique_prints_its_null_score_and_exits_3(service, command, edits):
    service.inject("bad_request", kind="CritiqueReply")
    ran = command("score", "coffee.jpg", "3.png", "cozier", *VLM, "--json")
    assert (ran.status, ran.json["score"]) == (3, None) and ran.json["unscored"] in ran.err


def test_the_overlay_never_replaces_a_file(service, command, edits, monkeypatch):
    monkeypatch.setattr(LocalSegmenter, "find", lambda *_: {})
    before, arguments = Path("1.png").read_bytes(), ("score", "coffee.jpg", "3.png", "cozier", *VLM, "--overlay")
    assert (command(*arguments, "./3.png").status, service.requests) == (2, [])
    assert "1-2.png" in command(*arguments, "1.png").err
    assert Path("1.png").read_bytes() == before and Image.open("1-2.png").height > 200


@pytest.mark.parametrize("arguments", [(), ("a", "b"), ("a", "--cases", "c"), ("--cases", "c", "--overlay", "o.png")])
def test_it_takes_one_pair_or_a_file(command, arguments, tmp_path):
    for name in "ab":
        (tmp_path / name).touch()
    ran = command("score", *arguments)
    assert ran.status == 2 and "BEFORE" in ran.err
