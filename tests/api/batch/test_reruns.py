import shutil
import threading
from pathlib import Path

import pytest
from PIL import Image

from abstract_edit.api.batch import folder
from abstract_edit.core.errors import BudgetError, InputError
from tests.api.batch.albums import COFFEE, PaidEditor, album, edited, pictures


@pytest.fixture
def editor():
    album("a.jpg", "b.jpg", "c.jpg")
    return PaidEditor()


def test_a_rerun_skips_what_is_finished_and_redoes_what_changed(editor):
    before = [photo.output.read_bytes() for photo in edited(editor=editor).photos]
    COFFEE.rotate(180).save("in/b.jpg")
    photos = edited(editor=editor).photos
    assert [photo.skipped for photo in photos] == [True, False, True]
    assert [photo.output.read_bytes() == old for photo, old in zip(photos, before, strict=True)] == [True, False, True]
    assert (len(editor.requests), len(pictures())) == (4, 3)


@pytest.mark.parametrize("change", [{"request": "cozier"}, {"seed": 1}, {"keep_mask": Image.new("L", (96, 64), 255)}])
def test_another_request_or_setting_redoes_all_under_the_same_names(editor, change):
    edited(editor=editor)
    assert not any(photo.skipped for photo in edited(editor=editor, **change).photos)
    assert (len(editor.requests), len(pictures())) == (6, 3)


def test_a_result_that_was_edited_since_is_never_replaced(editor):
    edited(editor=editor)
    Path("out/a-edited.jpg").write_text("retouched")
    assert edited(editor=editor).photos[0].skipped
    assert edited(editor=editor, request="cozier").photos[0].output.name == "a-edited-2.jpg"
    assert Path("out/a-edited.jpg").read_text() == "retouched"


def test_a_deleted_result_a_moved_input_and_a_new_size_cost_nothing(editor):
    edited(editor=editor)
    Path("out/a-edited.jpg").unlink()
    edited(editor=editor)
    result = edited(Path("in").rename("moved"), editor=editor)
    assert pictures() == ["a-edited.jpg", "b-edited.jpg", "c-edited.jpg"]
    result = edited("moved", editor=editor, max_size=48)
    assert [Image.open(photo.output).width for photo in result.photos] == [48] * 3
    assert (len(editor.requests), len(pictures())) == (3, 3)


def test_run_folders_can_be_deleted_without_forgetting_results_or_spending(editor):
    edited(editor=editor)
    shutil.rmtree("out/abstract-edit-runs")
    result = edited(editor=editor)
    assert [(photo.skipped, photo.score) for photo in result.photos] == [(True, 5)] * 3
    assert result.spent_usd == 3


def test_the_budget_is_shared_and_its_total_carries_across_reruns(editor):
    for _ in range(2):
        result = edited(editor=editor, budget=2.5, workers=3)
        assert (len(editor.requests), len(result.failed), type(result.stopped_by)) == (2, 1, BudgetError)
    assert not edited(editor=editor, budget=3).failed
    assert len(editor.requests) == 3


def test_a_costly_batch_needs_a_budget_but_only_for_what_is_left(editor):
    album(*(f"{number}.jpg" for number in range(3)))
    with pytest.raises(InputError, match=r"This job may cost about \$6.00: give --budget"):
        edited(editor=editor)
    edited(editor=editor, budget=2)
    assert not edited(editor=editor).failed


def test_a_photo_that_was_cut_short_goes_on_from_its_run_folder(editor):
    options = {"photos": ["in/a.jpg"], "editor": editor, "rounds": 2, "candidates": 1}
    (short,) = edited(**options, budget=1).photos
    (whole,) = edited(**options, budget=2).photos
    assert (short.finished, whole.finished, short.output) == (False, True, whole.output)
    assert (whole.score > short.score, len(editor.requests)) == (True, 2)


def test_a_cancelled_batch_accounts_for_every_photo(editor):
    cancel = threading.Event()
    result = edited(editor=editor, workers=1, cancel=cancel, on_photo=lambda _: cancel.set())
    assert [bool(photo.output) for photo in result.photos] == [True, False, False]


@pytest.mark.parametrize("step", ["write_atomic", "OutputFolder.sign"])
def test_dying_while_a_result_is_placed_leaves_one_result(editor, monkeypatch, step):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(f"{folder.__name__}.{step}", die)
        edited(output="in", workers=1)
    assert len(edited(output="in", request="cozier", max_size=48).photos) == len(pictures("in")) == 3
