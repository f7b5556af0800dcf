import os
import subprocess
import sys
import threading
from pathlib import Path

from tests.api.batch.albums import album, pictures

HOSTED = ("batch", "in", "make it cozier", "-o", "out", "--editor", "gemini", "--rounds", "1")


def test_json_is_a_line_for_each_photo_in_order_and_a_failure_exits_6(service, command):
    album("a.jpg", "c.jpg")
    Path("in/b.jpg").write_bytes(b"")
    ran = command(*HOSTED, "--json")
    assert [Path(line["input"]).name for line in ran.lines] == ["a.jpg", "b.jpg", "c.jpg"]
    good, bad, _ = ran.lines
    assert all(Path(path).is_file() for path in (good["output"], good["single_pass"]["image"]))
    assert (ran.status, bad["output"]) == (6, None)
    assert "is empty" in bad["error"] and "b.jpg: failed" in ran.err
    assert [line["skipped"] for line in command(*HOSTED, "--json").lines] == [True, False, True]


def test_a_result_under_the_least_score_exits_5(service, command):
    album("a.jpg")
    assert [command(*HOSTED, "--min-score", least).status for least in (2, 10)] == [0, 5]


def test_a_dry_run_counts_what_is_left_and_neither_calls_nor_writes(service, command):
    album("a.jpg", "b.jpg")
    plan = command(*HOSTED, "--dry-run", "--json").json
    assert (plan["unfinished"], service.requests, Path("out").exists()) == (2, [], False)
    command(*HOSTED)
    album("a.jpg", "b.jpg", "c.jpg")
    assert command(*HOSTED, "--dry-run", "--json").json["typical_usd"] == plan["typical_usd"] / 2


def test_a_bad_key_stops_all_and_is_said_once(service, command):
    album(*(f"{number}.jpg" for number in range(6)))
    service.inject("bad_key")
    ran = command(*HOSTED, "--workers", 1, "--json")
    assert (ran.status, len(ran.lines), ran.err.count("failed")) == (3, 6, 1)
    assert len(service.requests) <= 2


def test_a_batch_killed_halfway_ends_with_one_result_each_and_pays_for_no_finished_edit_again(service, command):
    album(*(f"{number}.jpg" for number in range(6)))
    halfway, answer = threading.Event(), service.answer

    def hang_halfway(request):
        if request.kind == "CritiqueReply" and len(service.of_kind("edit")) == 4 and not halfway.is_set():
            halfway.set()
            service.closing.wait()
        return answer(request)

    service.answer = hang_halfway
    main = [sys.executable, "-c", "from abstract_edit.cli.main import main; main()"]
    with subprocess.Popen([*main, *HOSTED, "--workers", "1"], env=os.environ, stderr=subprocess.DEVNULL) as process:
        try:
            assert halfway.wait(200)
            assert command(*HOSTED).status == 2
        finally:
            process.kill()
    assert command(*HOSTED).status == 0
    assert (len(pictures()), len(service.of_kind("edit"))) == (6, 6)
