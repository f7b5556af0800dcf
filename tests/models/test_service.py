"""Retries, waits and timeouts, through the real clients."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from abstract_edit.core.errors import AccessError, BackendError, CancelledError, RefusalError
from tests.standins import wire
from tests.standins.calls import BUILDERS, PatientMeter, build, use
from tests.standins.faults import FAULTS, ROUTES

LASTING = {
    "rate_limit": (BackendError, 6, "rate limit"),
    "rate_limit_1h": (AccessError, 1, "60 minutes"),
    "daily_quota": (AccessError, 1, "daily quota"),
    "zero_quota": (AccessError, 1, "no quota"),
    "bad_key": (AccessError, 1, "rejected the key"),
    "forbidden": (AccessError, 1, "denied access"),
    "unknown_model": (AccessError, 1, "does not know the model"),
    "blind_model": (AccessError, 1, "vision model"),
    "redirect": (AccessError, 1, "redirected"),
    "bad_request": (BackendError, 1, "Invalid argument"),
    "server_error": (BackendError, 4, "out of service"),
    "bad_gateway": (BackendError, 4, "502 Bad Gateway"),
    "gateway_timeout": (BackendError, 2, "in time"),
    "dropped": (BackendError, 3, "dropped the connection"),
    "not_json": (BackendError, 2, "could not be read"),
    "refusal": (RefusalError, 1, "safety"),
    "blocked_prompt": (RefusalError, 1, "safety"),
    "declined_in_words": (RefusalError, 1, "guidelines"),
    "cut_off": (BackendError, 1, "cut off"),
    "malformed": (BackendError, 2, "malformed"),
    "wrong_fields": (BackendError, 2, "score: "),
    "context_overflow": (BackendError, 1, "too short a context"),
    "prompt_cut_short": (BackendError, 2, "read 514 tokens"),
    "no_image": (BackendError, 1, "no image"),
    "draft_only": (BackendError, 1, "draft"),
    "broken_image": (BackendError, 1, "cannot be decoded"),
}


@pytest.mark.parametrize(("fault", "route"), [(fault, route) for fault in LASTING for route in FAULTS[fault].routes])
def test_a_lasting_fault_is_named_in_one_line_after_the_tries_that_could_help(fault, route, service):
    error, tries, words = LASTING[fault]
    service.inject(fault)
    meter = PatientMeter()
    with pytest.raises(BackendError, match=words) as caught:
        use(build(route), meter)
    assert type(caught.value) is error
    assert str(caught.value).isprintable()
    assert len(service.requests) == len(meter.costs) == tries


@pytest.mark.parametrize("route", ROUTES)
def test_an_outage_that_passes_costs_only_the_try_that_worked(route, service):
    service.inject("overloaded", nth=[1, 2])
    meter = PatientMeter()
    use(build(route), meter)
    assert meter.costs[:2] == [0, 0]
    assert meter.costs[2] > 0
    assert meter.waits[0] < meter.waits[1]


@pytest.mark.parametrize("route", ROUTES)
def test_the_servers_delay_is_honoured_by_all_who_share_the_client(route, service):
    service.inject("rate_limit_30s", nth=1)
    backend, limited, bystander = build(route), PatientMeter(), PatientMeter()
    use(backend, limited)
    use(backend, bystander)
    assert limited.waits == [pytest.approx(30, abs=5)]
    assert len(bystander.waits) == 1


@pytest.mark.parametrize(
    "headers", [lambda: {"retry-after-ms": "60000"}, lambda: {"retry-after": formatdate(time.time() + 60, usegmt=True)}]
)
def test_a_delay_is_read_in_any_form(headers, service):
    chat, meter = build("openai chat"), PatientMeter()
    service.answer = lambda request: {"score": 7} if meter.waits else wire.openai_error(503, None, "Busy", headers())
    use(chat, meter)
    assert meter.waits == [pytest.approx(60, abs=10)]


@pytest.mark.parametrize("fault", ["timeout", "trickle"])
@pytest.mark.parametrize("route", ["gemini edit", "openai chat"])
def test_a_call_that_never_ends_times_out_and_counts_as_billed(route, fault, service):
    service.inject(fault)
    meter = PatientMeter()
    with pytest.raises(BackendError, match="--timeout"):
        use(build(route, timeout=0.2), meter)
    assert [(call.settled, call.cost_usd > 0.01) for call in meter.ledger.calls] == [(False, True)] * 2


@pytest.mark.parametrize("route", BUILDERS)
def test_a_server_that_is_not_running_stops_the_run_at_no_cost(route):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        meter = PatientMeter()
        with pytest.raises(AccessError, match="cannot be reached"):
            use(build(route, base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}", api_key="key"), meter)
    assert meter.costs == [0, 0, 0]


def test_calls_to_ollama_take_turns(service):
    in_flight, crowds = [], []

    def answer(request):
        in_flight.append(request)
        time.sleep(0.05)
        crowds.append(len(in_flight))
        in_flight.pop()
        return {"score": 7}

    service.answer, chat = answer, build("ollama chat")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(use, [chat] * 4))
    assert crowds == [1] * 4


def test_cancelling_does_not_wait_for_a_call_in_flight(service):
    meter = PatientMeter()
    service.answer = lambda request: (meter.ledger.cancel.set(), service.closing.wait(), {})[-1]
    with pytest.raises(CancelledError):
        use(build("openai chat"), meter)
    assert [call.settled for call in meter.ledger.calls] == [False]


@pytest.mark.parametrize("route", ["gemini chat", "openai chat"])
def test_threads_that_share_a_client_are_in_flight_together_and_get_their_own_replies(route, service):
    together = threading.Barrier(8, timeout=60)
    service.answer = lambda request: (together.wait(), {"score": int(request.text[-1])})[-1]
    chat = build(route)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda score: use(chat, text=str(score)).score, range(1, 9))) == list(range(1, 9))
