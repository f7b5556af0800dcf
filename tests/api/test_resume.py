import json
import shutil
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from abstract_edit import Studio, resume
from abstract_edit.api.calls import studio_for
from abstract_edit.core.errors import BusyError, InputError
from abstract_edit.core.events import AttemptMade
from tests.agent.scripted import PHOTO, Scripted


def start(script, **options):
    return Studio(script, script).edit(PHOTO, "make it redder", run_dir="run", output="out.png", **options)


def test_after_a_spent_quota_a_moved_run_pays_only_for_what_was_missing():
    assert start(Scripted(scores=[5, 6, 9], edits=["ok", "ok", "halt"])).record.best == 2
    shutil.move("run", "moved")
    healed = Scripted(scores=[5, 6, 9])
    result = Studio(healed, healed).resume("moved")
    assert sorted(healed.calls) == [("compare", 3), ("compare", 3), ("critique", 3), ("edit", 3)]
    assert (result.record.best, result.record.error, result.record.stop_reason) == (3, None, "target_reached")
    assert Path(result.record.output).name == "out-2.png"
    assert result.usage.cost_usd == pytest.approx(0.01 * len(result.usage.calls))


def test_after_an_outage_the_failed_round_is_made_again():
    start(Scripted(edits=["ok", "error"]))
    healed = Scripted(scores=[5, 9])
    assert Studio(healed, healed).resume("run").score == 9


def test_a_finished_run_resumes_to_itself_without_a_call():
    first, idle = start(Scripted()).record, Scripted()
    again = Studio(idle, idle).resume("run").record
    assert idle.calls == []
    assert (again.best, again.output) == (first.best, first.output)


def test_without_its_checkpoints_a_run_is_replayed_from_its_stored_replies():
    first, idle = start(Scripted()).record, Scripted()
    Path("run/checkpoints.sqlite").unlink()
    assert Studio(idle, idle).resume("run").record.attempts == first.attempts
    assert idle.calls == []


def test_feedback_judges_the_best_and_the_single_pass_again_then_goes_on():
    start(Scripted(scores=[5, 6, 9]))
    stricter = Scripted(scores=[4, 4, 5, 9])
    record = Studio(stricter, stricter).resume("run", "less red").record
    assert (record.feedback, record.rubric.version, len(record.earlier_rubrics)) == (["less red"], 2, 1)
    assert [attempt.score for attempt in record.attempts] == [4, 6, 5, 9, 9]
    assert [each.score for each in record.attempts[2].earlier_critiques] == [9]
    assert (record.best, record.single_pass.score) == (4, 4)


def test_feedback_that_cannot_be_followed_is_withdrawn():
    class Blind(Scripted):
        def write_rubric(self, scene, previous):
            raise InputError("Cannot find 'the cat'.")

    first = start(Scripted())
    with pytest.raises(InputError, match="the cat"):
        Studio(Blind(), Blind()).resume("run", "leave the cat")
    again = Studio(Scripted(), Scripted()).resume("run").record
    assert (again.feedback, again.best) == ([], first.record.best)


def test_cancelling_gives_the_best_so_far_and_can_be_resumed():
    cancel, script = threading.Event(), Scripted(scores=[5, 9])

    def on_event(event):
        if isinstance(event, AttemptMade) and event.attempt.round == 2:
            cancel.set()

    record = start(script, cancel=cancel, on_event=on_event).record
    assert (record.stop_reason, record.best, script.count("critique")) == ("cancelled", 1, 1)
    assert Studio(script, script).resume("run").score == 9
    assert script.count("edit") == 3


def test_the_budget_counts_what_earlier_sittings_spent():
    script = Scripted()
    Studio(script, script, budget=0.095).edit(PHOTO, "make it redder", run_dir="run")
    assert resume("run", "more", editor=script, critic=script).usage.cost_usd <= 0.095
    assert len(script.calls) <= 9


def test_a_second_process_is_refused_and_the_folder_is_left_whole():
    start(Scripted())
    with FileLock("run/.lock"), pytest.raises(BusyError):
        Studio(Scripted(), Scripted()).resume("run")
    assert Path("run/result.png").exists()


def test_a_private_servers_run_is_not_sent_to_the_vendor_when_its_address_is_unset(service, photo, monkeypatch):
    Studio("openai").edit(photo, "make it cozier", rounds=1, run_dir="run")
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(InputError, match="did not send its photo to"):
        studio_for("run")


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 99}, "upgrade"), ({"source": "../coffee.jpg"}, "outside"), ({"attempts": 3}, "damaged")],
)
def test_a_record_that_cannot_be_trusted_is_refused(change, message):
    start(Scripted(scores=[9]))
    record = Path("run/run.json")
    record.write_text(json.dumps(json.loads(record.read_text()) | change))
    with pytest.raises(InputError, match=message):
        Studio(Scripted(), Scripted()).resume("run")
