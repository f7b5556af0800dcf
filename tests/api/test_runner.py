import gc
import itertools
import threading
import time
import weakref
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit import Studio
from abstract_edit.api import runner
from abstract_edit.api.runner import PIXELS_AT_ONCE, exit_status, in_order, run_each
from abstract_edit.core.errors import AccessError, BudgetError, CancelledError, InputError, RefusalError
from abstract_edit.testing import FakeCritic, FakeEditor


def studio():
    return Studio(FakeEditor(), FakeCritic())


class Crowd:
    """Work that waits until `size` items run together, and notes the most that ever did."""

    def __init__(self, size):
        self.together, self.running, self.most = threading.Barrier(size, timeout=20), set(), 0

    def __call__(self, _, item):
        self.running.add(item)
        self.together.wait()
        self.most = max(self.most, len(self.running))
        time.sleep(0.005)
        self.running.remove(item)


def test_as_many_run_at_once_as_there_are_workers_and_no_more():
    crowd = Crowd(4)
    assert [done.error for done in run_each(crowd, range(12), studio(), workers=4)] == [None] * 12
    assert crowd.most == 4


@pytest.mark.parametrize(("pixels", "most"), [(PIXELS_AT_ONCE // 2, 2), (PIXELS_AT_ONCE * 2, 1)])
def test_large_photos_run_fewer_at_a_time(pixels, most):
    crowd = Crowd(most)
    assert not any(done.error for done in run_each(crowd, range(6), studio(), workers=8, pixels=lambda _: pixels))
    assert crowd.most == most


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(st.sampled_from([None, None, InputError, RefusalError, KeyError, AccessError]), max_size=12),
    st.integers(1, 4),
)
def test_every_item_is_accounted_for_once_whatever_fails(faults, workers):
    def work(_, fault):
        if fault:
            raise fault("no")
        return "yes"

    ended = []
    show = in_order(ended.append)
    for done in run_each(work, faults, studio(), workers=workers):
        show(done)
    assert [done.index for done in ended] == list(range(len(faults)))
    assert all((done.answer == "yes") == (done.error is None) == (done.started and not done.item) for done in ended)
    assert all(done.started for done in ended) or AccessError in faults


@pytest.mark.parametrize("raised", [True, False])
@pytest.mark.parametrize("error", [AccessError("Bad key."), BudgetError("Spent.")])
def test_what_every_item_would_meet_stops_all(error, raised):
    def work(_, item):
        if item == 1 and raised:
            raise error
        return SimpleNamespace(halted_by=error if item == 1 else None)

    ended = list(run_each(work, range(5), studio(), workers=1))
    assert [done.started for done in ended] == [True, True, False, False, False]
    assert ended[-1].error is error


def test_cancelling_ends_running_items_at_their_next_call(photo):
    cancel = threading.Event()

    def work(studio, _):
        cancel.set()
        return studio.edit(photo, "warmer")

    ended = list(run_each(work, range(3), studio(), workers=1, cancel=cancel))
    assert [(type(done.error), done.started) for done in ended] == [(CancelledError, first) for first in (1, 0, 0)]


def test_a_kept_error_holds_no_pixels():
    held = []

    def work(*_):
        pixels = Crowd(1)
        held.append(weakref.ref(pixels))
        raise InputError("Bad.")

    (done,) = run_each(work, [1], studio())
    gc.collect()
    assert done.error and held[0]() is None


def test_what_finished_items_left_in_cycles_is_freed_as_the_job_goes(monkeypatch):
    hours, left = itertools.count(step=3600), []
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=lambda: next(hours), thread_time=lambda: 0))

    def work(*_):
        lingering = sum(each() is not None for each in left)
        pixels = Crowd(1)
        pixels.cycle = pixels
        gc.collect()  # which makes it old, as a long run would
        left.append(weakref.ref(pixels))
        return lingering

    assert [done.answer for done in run_each(work, range(3), studio(), workers=1)] == [0, 0, 0]


def test_a_job_exits_as_its_items_do_if_they_agree():
    assert [exit_status(errors) for errors in ([None] * 2, [AccessError()] * 2, [None, InputError()])] == [0, 3, 6]
