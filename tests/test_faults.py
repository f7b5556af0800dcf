"""Faults, through the real clients and the command. `python -m benchmarks.faults` runs every combination."""

import itertools

import pytest

from tests.standins.drill import EDITORS, FULL_DISK, MOMENTS, WORDS, drill, possible
from tests.standins.faults import FAULTS

AT_EVERY_MOMENT = ("daily_quota", "server_error", FULL_DISK)
SLOW = ("timeout", "trickle", "rate_limit_30s")
"""These take real time, so they are tested below the graph."""


def sample():
    """One fault of each class at every moment, and every other fault once, at the moments and vendors in turn."""
    places = itertools.cycle(itertools.product(EDITORS, MOMENTS))
    for fault in WORDS:
        if fault in AT_EVERY_MOMENT:
            yield from ((fault, "gemini", moment) for moment in MOMENTS)
        elif fault not in SLOW:
            yield fault, *next(place for place in places if possible(fault, *place))


@pytest.mark.parametrize(("fault", "vendor", "moment"), list(sample()))
def test_a_lasting_fault_is_named_and_nothing_is_lost(fault, vendor, moment, tmp_path):
    outcome = drill(tmp_path, fault, vendor, moment)
    assert outcome.losses == []
    if fault == FULL_DISK:
        assert outcome.status == 2
    elif fault == "unchanged_image" and moment == "first edit":
        assert outcome.status == 5
    else:
        assert outcome.status == (3 if moment == "first edit" and WORDS[fault] else 0)


def test_every_fault_of_the_stand_in_is_drilled():
    assert set(FAULTS) <= {*WORDS, *SLOW}


@pytest.fixture
def run(command, photo, service, monkeypatch):
    monkeypatch.setattr("abstract_edit.models.service.FIRST_WAIT", 0.001)
    return lambda *options: command("run", photo, "make it cozier", "--editor", "gemini", "--json", *options)


def test_faults_that_pass_leave_no_mark_on_the_result(run, service):
    for kind, fault in {"edit": "rate_limit", "RubricReply": "dropped", "CritiqueReply": "malformed"}.items():
        service.inject(fault, kind, nth=1)
    ran = run("--rounds", 1)
    assert (ran.status, ran.json["error"], ran.json["notes"]) == (0, None, [])
    assert ran.json["score"] is not None
    assert len(ran.json["usage"]["calls"]) == 6


def test_one_failed_candidate_does_not_fail_its_round(run, service):
    service.inject("text_only", "edit", nth=2)
    ran = run("--rounds", 2, "--candidates", 2)
    assert ran.status == 0
    assert sorted(attempt["score"] is None for attempt in ran.json["attempts"]) == [False, False, True]


def test_a_refused_request_is_not_reworded(run, service):
    service.inject("refusal", "edit")
    assert run().status == 3
    assert len(service.of_kind("edit")) == 1
    assert service.of_kind("PlanReply") == []


@pytest.mark.parametrize("option", ["-o", "--run-dir"])
def test_a_place_that_cannot_be_written_is_found_before_any_call(option, run, service, photo):
    ran = run(option, photo / "cozy.jpg")
    assert (ran.status, service.requests) == (2, [])
    assert "Cannot write" in ran.err


@pytest.mark.parametrize("budget", [0.2, 0.3, 0.5])
def test_lost_replies_count_against_the_budget(budget, run, service):
    service.inject("gateway_timeout", nth=range(4, 99))
    usage = run("--budget", budget).json["usage"]
    assert len(usage["calls"]) == len(service.requests)
    assert 0 < usage["cost_usd"] <= budget
