import base64
import io
import re
from html import unescape

import numpy as np
import pytest
from PIL import Image

from abstract_edit.core.critique import Critique
from abstract_edit.report.answer import answer
from abstract_edit.report.batch_page import BatchEntry, batch_page
from abstract_edit.report.contest_page import contest_page
from abstract_edit.report.history import chapters
from abstract_edit.report.pictures import allowance, embedded
from abstract_edit.report.run_page import run_page
from tests.report.records import (
    BACKENDS,
    COFFEE,
    after_feedback,
    attempt,
    critique,
    standings,
    stored_contest,
    stored_run,
)


def words(html):
    return " ".join(unescape(re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL)).split())


def test_a_run_page_tells_the_whole_run(tmp_path):
    text = words(run_page(*stored_run(tmp_path, notes=["The photo had a second frame."])))
    for told in (
        "make it cozier",
        "Partly met Attempt 2 of 3 won",
        "Result 7 /10 judged by a vision-language model",
        "Single pass 4 /10",
        "The cup does not glow.",
        "The photo had a second frame.",
        "Warm the light to level 3.",
        "Warmer, but the cup was passed over.",
        "Shown second, it lost to attempt 1",
        "$0.12",
    ):
        assert told in text


NO_RESULT = {"best": None, "score": None, "method": None, "comparisons": []}
UNSCORED = {"attempts": [attempt(1, 1, Critique(unscored="The reply was cut short."))], "status": "unscored"}
REFUSED = {"attempts": [attempt(1, 1, Critique(), image=None, error="It was refused.")], "stop_reason": "refused"}


@pytest.mark.parametrize(
    ("fields", "told", "slider"),
    [
        (NO_RESULT | UNSCORED | {"best": 1}, ["Not scored", "Result unscored", "The reply was cut short."], True),
        (NO_RESULT | REFUSED, ["No result", "It was refused.", "It glows."], False),
        (NO_RESULT | {"attempts": [], "rubric": None, "stop_reason": None}, ["Unfinished"], False),
        ({"status": "failed"}, ["No better than the original"], True),
        ({"attempts": [attempt(2, 1, critique(7), in_frame=False)]}, ["drawn on the original"], False),
    ],
)
def test_a_run_that_went_badly_says_so(tmp_path, fields, told, slider):
    html = run_page(*stored_run(tmp_path, **fields))
    assert all(each in words(html) for each in told)
    assert "None" not in words(html)
    assert ('type="range"' in html) == slider


def test_each_rubric_version_shows_the_scores_that_were_given_under_it(tmp_path):
    run, _ = stored_run(tmp_path, **after_feedback())
    first, second = chapters(run)
    assert words(first.grid).startswith("#1 4 #2 7 #3 8 ")
    assert words(second.grid).startswith("#1 5 #2 3 #4 9 ")
    assert (first.feedback, second.feedback) == ([], ["less orange"])


def test_no_page_names_a_folder_or_a_server(tmp_path):
    leak = f"The server at secret.example:8000 could not read {tmp_path}/secret/a.jpg."
    backends = BACKENDS.model_copy(update={"editor": "diffusers:secret/flux", "services": ["Gemini at secret.example"]})
    attempts = [attempt(2, 1, Critique(unscored=leak), notes=[leak]), attempt(3, 2, Critique(), error=leak)]
    fields = {"error": leak, "notes": [leak], "output": "../secret/a.jpg", "attempts": attempts}
    pages = [
        run_page(*stored_run(tmp_path / "secret", backends=backends, **fields)),
        batch_page(f"{tmp_path}/secret/in", [BatchEntry("a", tmp_path / "secret", leak), BatchEntry("b", None, leak)]),
        batch_page("gone", [BatchEntry("a", tmp_path / "secret" / "gone", None)]),
        contest_page(*stored_contest(tmp_path, words=f"{tmp_path}/secret/a.jpg", backends=backends)),
    ]
    for html in pages:
        assert "secret" not in html
        assert str(tmp_path) not in html


def test_an_embedded_picture_has_no_metadata():
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x013B] = "A. Photographer"
    COFFEE.save(file, "JPEG", exif=exif, xmp=b"<x>Photographer</x>", comment="Photographer")
    data = base64.b64decode(embedded(Image.open(file)).uri.partition(",")[2])
    assert b"Photographer" not in data
    assert Image.open(io.BytesIO(data)).size == COFFEE.size


def test_forty_photos_fit_in_ten_megabytes_even_when_they_are_pure_noise(tmp_path):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (768, 1024, 3), np.uint8))
    assert 80 * len(embedded(noise, allowance(80)).uri) < 8_100_000
    stored_run(tmp_path, COFFEE.resize((30, 20)))
    html = batch_page("cozier", [BatchEntry(f"{number}.jpg", tmp_path, None) for number in range(40)])
    assert html.count("data:image/webp") == 80
    assert len(html) < 1_000_000


def test_a_batch_counts_failures_and_never_pools_the_two_kinds_of_score(tmp_path):
    for name, fields in {"a": {}, "b": {"score": 9}, "c": {"score": 2, "method": "measured"}, "d": {}}.items():
        stored_run(tmp_path / name, **fields)
    (tmp_path / "d" / "2.png").write_bytes(b"not a picture")
    entries = [BatchEntry(name, tmp_path / name, None) for name in "abcd"]
    text = words(batch_page("cozier", [*entries, BatchEntry("e\udcff.jpg", None, "It is not a photo.")]))
    for told in ("Photos 5 2 with no result", "8 /10 of 2, judged by", "2 /10 of 1, measured", "is damaged"):
        assert told in text


def test_every_case_shows_each_arm_and_why_one_failed(tmp_path):
    contest, store = stored_contest(tmp_path)
    html = contest_page(contest.model_copy(update={"matches": contest.matches * 2}), store)
    assert html.count("data:image/webp") == 10
    assert words(html).count("Holistic loop The editor refused") == 2


@pytest.mark.parametrize(
    ("fields", "headline", "told"),
    [
        ({}, "Yes.", "gained 2 points out of 10 (95% interval +1.5 to +2.5)"),
        ({"judge_is_critic": True}, "Yes, if you trust its own critic.", "The judge is the loop's own critic"),
        ({"standings": standings([0, 1.8, 1, 2])}, "Yes, over a single pass.", "did not clearly beat best of N"),
        (
            {"standings": standings([0, 3, 1, 2])},
            "It beat one pass, but a simpler way did better.",
            "lost to best of N",
        ),
        ({"standings": standings([0, 0, 0, 0.3])}, "Not proven.", "−0.2 to +0.8"),
        ({"standings": standings([0, 0, 0, -1])}, "No. It did worse.", "lost 1 point out of 10"),
        ({"standings": standings([0, 2, 0, 2], None)}, "On this photo, it scored higher.", "did not beat best of N"),
        (
            {"standings": standings([0, 0, 0, 2], scored=7, failed=3, unscored=2)},
            "Yes, on the cases that it finished.",
            "Entity loop: 3 failed, 2 unscored.",
        ),
        ({"standings": []}, "There is no telling.", "No case has a score"),
    ],
)
def test_the_answer_claims_no_more_than_the_intervals_show(tmp_path, fields, headline, told):
    contest, store = stored_contest(tmp_path, COFFEE.resize((30, 20)), **fields)
    assert answer(contest).headline == headline
    text = words(contest_page(contest, store))
    assert f"Was the loop worth it? {headline}" in text
    assert told in text
