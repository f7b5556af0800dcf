import csv
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.core.errors import BusyError, InputError
from tests.api.batch.albums import album, edited, pictures


def summary(result):
    return list(csv.DictReader(result.summary.read_text(encoding="utf-8-sig").splitlines()))


def test_each_photo_gets_a_result_and_a_row_and_nothing_is_printed(capfd):
    album("a.jpg", "küche/b.png")
    seen = []
    result = edited(on_photo=seen.append)
    assert pictures() == ["a-edited.jpg", "küche/b-edited.png"] == [row["output"] for row in summary(result)]
    assert [photo.record.output for photo in result.photos] == [str(photo.output) for photo in result.photos]
    assert sorted(photo.name for photo in seen) == ["a.jpg", "küche/b.png"]
    assert "küche/b.png" in result.report.read_text()
    assert capfd.readouterr() == ("", "")


def test_like_names_and_like_pictures_never_share_a_result():
    album("a.jpg", "a.png", "a-jpg.jpg", "one/a.jpg", "two/a.jpg")
    for twin in ("in/a-jpg.jpg", "in/one/a.jpg"):
        shutil.copy("in/a.jpg", twin)
    first, again = edited(format="jpeg"), edited(format="jpeg")
    assert len({photo.output for photo in first.photos}) == len(pictures()) == 5
    assert [photo.output for photo in again.photos] == [photo.output for photo in first.photos]


def test_one_bad_photo_fails_alone_and_shared_files_do_not_say_where_it_is(tmp_path):
    album("a.jpg")
    Path("in/b.jpg").write_bytes(b"not a photo")
    Path("in/c.jpg").symlink_to("gone.jpg")
    os.mkfifo("in/d.jpg")
    result = edited()
    assert [photo.name for photo in result.failed] == ["b.jpg", "c.jpg", "d.jpg"]
    assert [row["status"] for row in summary(result)] == ["partial", "error", "error", "error"]
    assert str(tmp_path) not in result.summary.read_text() + result.report.read_text()


@pytest.mark.parametrize("output", ["in", "in/out", "."])
def test_stray_files_and_its_own_results_are_passed_over(output):
    album("a.jpg", ".hidden/b.jpg", "._a.jpg")
    for stray in (".DS_Store", "Thumbs.db", "notes.txt"):
        Path("in", stray).write_text("x")
    edited(output="in/earlier")
    for _ in range(2):
        assert [photo.name for photo in edited(output=output).photos] == ["a.jpg"]


def test_a_file_that_it_did_not_write_is_never_replaced():
    album("a.jpg")
    theirs = [Path("out", name) for name in ("a-edited.jpg", "summary.csv", "report.html")]
    Path("out").mkdir()
    for path in theirs:
        path.write_text("mine")
    for request in ("warmer", "much warmer"):
        result = edited(request=request)
    assert [path.read_text() for path in theirs] == ["mine"] * 3
    assert (result.photos[0].output.name, result.summary.name) == ("a-edited-2.jpg", "summary-2.csv")


def test_another_folders_photo_of_the_same_name_gets_its_own_result():
    edited(album("a.jpg"))
    edited(album("b.jpg", "a.jpg", folder="other"))
    assert pictures() == ["a-edited-2.jpg", "a-edited.jpg", "b-edited.jpg"]


def test_an_earlier_result_that_is_now_an_input_is_not_replaced():
    kept = edited(album("a.jpg")).photos[0].output
    before = kept.read_bytes()
    assert not edited(["in/a.jpg", kept], max_size=40).failed
    assert kept.read_bytes() == before


def test_a_second_batch_on_the_same_folder_is_refused():
    with OutputFolder(Path("out")).locked(), pytest.raises(BusyError, match="Another batch"):
        edited(album("a.jpg"))


def test_cases_give_each_row_its_request_and_a_bad_row_fails_alone():
    album("a.jpg", folder="job/in")
    Path("job/cases.csv").write_text("Image;Request\nin\\a.jpg;warmer\nin/a.jpg;=1+1\nin/a.jpg;\nin/gone.jpg;a;\n")
    result = edited(None, None, cases="job/cases.csv")
    assert pictures() == ["a-2-edited.jpg", "a-edited.jpg"]
    assert [row["request"] for row in summary(result)] == ["warmer", "'=1+1", "", "a"]
    assert "Line 4" in str(result.failed[0].error) and "does not exist" in str(result.failed[1].error)


def test_names_that_are_very_long_or_not_text_get_results():
    album("é" * 125 + ".jpg", os.fsdecode(b"caf\xe9.jpg"))
    assert [Image.open(photo.output).size for photo in edited().photos] == [(96, 64)] * 2


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"photos": "missing"}, "not a folder"),
        ({"photos": "in/a.jpg"}, "use `run`"),
        ({"photos": "empty"}, "no photos"),
        ({"request": " "}, "request is empty"),
        ({"cases": "cases.csv"}, "either"),
        ({"output": "in/a.jpg"}, "is a file"),
        ({"workers": 0}, "workers"),
        ({"rounds": 0}, "rounds"),
        ({"keep_mask": "gone.png"}, "does not exist"),
    ],
)
def test_a_usage_error_comes_before_anything_is_written(options, said):
    album("a.jpg")
    Path("empty").mkdir()
    with pytest.raises(InputError, match=said):
        edited(**options)
    assert not Path("out").exists()
