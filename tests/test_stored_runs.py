"""Run folders that a release wrote. `keyless` ended after feedback, and `halted` met a spent quota in round 2."""

import json
import shutil
from pathlib import Path

import pytest

from abstract_edit.store import FolderStore

ARCHIVES = sorted(Path(__file__).with_name("fixtures").glob("run-format-*.zip"))


@pytest.fixture(autouse=True, params=ARCHIVES, ids=lambda archive: archive.stem)
def unpacked(request, clean_slate):
    shutil.unpack_archive(request.param, ".")


def stored(folder):
    return json.loads(Path(folder, "run.json").read_bytes())


def holds(now, then):
    """Later versions may add fields, and must lose none."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("folder", ["keyless", "halted"])
def test_a_stored_run_opens_whole_and_reports(folder, command):
    assert holds(FolderStore(Path(folder)).record().model_dump(mode="json"), stored(folder))
    assert command("report", folder).status == 0
    assert "make it cozier" in Path(folder, "report.html").read_text(encoding="utf-8")


def test_a_finished_run_keeps_its_attempts_and_takes_more_feedback(command):
    before = stored("keyless")
    record = command("resume", "keyless", "--feedback", "brighter", "--json").json
    assert record["feedback"] == ["less orange", "brighter"]
    assert [attempt["prompt"] for attempt in record["attempts"][:5]] == [each["prompt"] for each in before["attempts"]]
    assert len(record["attempts"]) > 5 and Path(record["output"]).is_file()


def test_a_halted_run_goes_on_without_paying_for_round_one_again(command, service):
    record = command("resume", "halted", "--editor", "gemini", "--json").json
    assert (record["error"], len(record["attempts"])) == (None, 3)
    assert (len(service.of_kind("edit")), service.of_kind("RubricReply")) == (2, [])
