import itertools
import os
import sys
import threading
from pathlib import Path

import pytest

from abstract_edit import Studio, batch
from abstract_edit.api.runner import run_each
from abstract_edit.core.errors import AccessError, BudgetError, InputError
from abstract_edit.models.endpoint import Endpoint
from tests.api.batch.albums import PaidEditor, album, edited, pictures
from tests.api.cluster_work import spend
from tests.standins import replies
from tests.standins.cluster import loopback_cluster
from tests.standins.server import GEMINI_KEY, StandIn

pytestmark = pytest.mark.xdist_group("cluster")


@pytest.fixture(scope="module")
def workers_service():
    with StandIn(replies.answer) as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def cluster(workers_service):
    with loopback_cluster(2, workers_service.env) as cluster:
        yield cluster


def test_workers_share_one_budget_and_each_builds_its_back_ends_once(cluster):
    studio = Studio(critic="local", budget=7.5)
    ended = list(run_each(spend, range(12), studio, cluster=cluster.address))
    answers = [done.answer for done in ended if done.answer]
    assert len(answers) == studio.budget.spent == 7
    assert [type(done.error) for done in ended if done.error] == [BudgetError] * 5
    assert len(set(answers)) == len(dict(answers)) and os.getpid() not in dict(answers)


def test_a_batch_with_ones_own_back_ends_runs_there_and_a_bad_photo_fails_alone(cluster):
    album("a.jpg", "b.jpg")
    Path("in/c.jpg").write_bytes(b"")
    result = edited(editor=PaidEditor(), cluster=cluster.address, consistent=True)
    assert (len(pictures()), result.spent_usd, type(result.failed[0].error)) == (2, 2, InputError)


def test_a_worker_that_would_send_photos_elsewhere_stops_the_job(cluster, service, workers_service):
    result = batch(album("a.jpg"), "cozier", output="out", editor="gemini", cluster=cluster.address)
    assert isinstance(result.stopped_by, AccessError)
    assert service.requests == workers_service.requests == []


def test_keys_are_never_sent(cluster):
    studio = Studio(critic="gemini", endpoints={"critic": Endpoint(api_key=GEMINI_KEY)})
    with pytest.raises(InputError, match="never sent"):
        list(run_each(spend, [1], studio, cluster=cluster.address))


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "abstract_edit.api.cluster", raising=False)
    with pytest.raises(InputError, match=r"abstract-edit\[cluster\]"):
        list(run_each(spend, [1], Studio(), cluster="tcp://127.0.0.1:1"))


def test_a_worker_killed_halfway_leaves_one_result_each_and_no_key_on_disk(cluster, workers_service, monkeypatch):
    for name, value in workers_service.env.items():
        monkeypatch.setenv(name, value)
    paint, edits = workers_service.paint, itertools.count(1)
    both_busy = threading.Barrier(3, cluster.workers[0].kill, timeout=200)

    def kill_with_calls_in_flight(request):
        if next(edits) in (4, 5, 6):
            both_busy.wait()
        return paint(request)

    workers_service.paint = kill_with_calls_in_flight
    photos = album(*(f"{number}.jpg" for number in range(10)))
    result = batch(photos, "cozier", output="out", editor="gemini", rounds=1, budget=5, cluster=cluster.address)
    assert cluster.workers[0].poll() is not None
    assert (result.failed, len(pictures())) == ([], 10)
    calls = [call for photo in result.photos for call in photo.record.usage.calls]
    lost = [call for call in calls if call.step == "edit" and not call.settled]
    least = sum(call.cost_usd for call in calls if call.settled) + sum(call.cost_usd for call in lost)
    # Each of the worker's two photos may also have had calls that were reserved, and not yet entered in its run folder.
    crew = Studio("gemini").crew
    unrecorded = 2 * (crew.editor.about.price.worst + crew.critic.about.price.worst)
    assert lost and least - 1e-6 <= result.spent_usd <= sum(call.cost_usd for call in calls) + unrecorded + 1e-6
    files = [path for folder in (Path("out"), cluster.scratch) for path in folder.rglob("*") if path.is_file()]
    assert not any(GEMINI_KEY.encode() in path.read_bytes() for path in files)
