"""Do one piece of work for each of many items, a few at a time, on this machine or on a cluster."""

import copy
import errno
import gc
import math
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeAlias, TypeVar

from PIL.Image import DecompressionBombError

from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import (
    AbstractEditError,
    AccessError,
    BackendError,
    BudgetError,
    CancelledError,
    InputError,
)
from abstract_edit.core.protocols import abilities, about
from abstract_edit.imaging.decoding import DAMAGE
from abstract_edit.imaging.headers import stated_size
from abstract_edit.ledger import Budget

Item = TypeVar("Item")
Answer = TypeVar("Answer")

PART_FAILED = 6
MAX_WORKERS = 256
HOSTED_WORKERS = 8
PIXELS_AT_ONCE = 150_000_000
"""Memory goes with the pixels that are open, so large photos run fewer at a time."""

_Submit: TypeAlias = Callable[[Item], Future[Answer]]


@dataclass(frozen=True)
class Done(Generic[Item, Answer]):
    """How one item ended: with an answer, or with an error."""

    index: int
    item: Item
    answer: Answer | None
    error: AbstractEditError | None
    started: bool = True
    """False when the job stopped before its turn. `error` is then what stopped the job."""


def run_each(
    work: Callable[[Studio, Item], Answer],
    items: Sequence[Item],
    studio: Studio,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    cancel: threading.Event | None = None,
    pixels: Callable[[Item], int] | None = None,
) -> Iterator[Done[Item, Answer]]:
    """Yield one `Done` for every item, as each ends.

    A bad item fails alone. An error that every item would meet stops the job, whether it is raised or is the
    `halted_by` of an answer. Setting `cancel`, or leaving the loop, also ends the running items at their next call,
    through the studio that `work` is given. `pixels` says how large an item's photos are.

    On a cluster, `work`, the items and the answers must pickle, and an item is done again if its worker dies.
    """
    check_workers(workers)
    left = threading.Event()

    def cancelled() -> bool:
        return left.is_set() or (cancel is not None and cancel.is_set())

    cancellable = copy.copy(studio)
    cancellable.budget = _CancellableBudget(studio.budget, cancelled)
    if not items:
        return
    if cluster is None:
        pool = _threads(work, cancellable, workers or default_workers(studio))
    else:
        from abstract_edit.api.cluster import on_cluster

        pool, pixels = on_cluster(cluster, work, cancellable, workers, cancelled), None
    with pool as (submit, width):
        try:
            yield from _feed(submit, items, width, pixels or (lambda _: 0), cancelled)
        finally:
            left.set()


def in_order(show: Callable[[Done[Item, Answer]], None]) -> Callable[[Done[Item, Answer]], None]:
    """Wraps `show`, so that it gets each `Done` only after those of all earlier items."""
    early: dict[int, Done[Item, Answer]] = {}
    due = 0

    def take(done: Done[Item, Answer]) -> None:
        nonlocal due
        early[done.index] = done
        while due in early:
            show(early.pop(due))
            due += 1

    return take


def exit_status(errors: Sequence[AbstractEditError | None]) -> int:
    """For a job, from each item's error: the one that all share, or that of a job which failed in part."""
    statuses = {error.exit_status if error else 0 for error in errors}
    return statuses.pop() if len(statuses) == 1 else PART_FAILED


def pixels_in(photo: Path | None) -> int:
    """By its header. A file that is no photo has none, and fails when its turn comes."""
    if photo is None or not photo.is_file():
        return 0
    try:
        with photo.open("rb") as file:
            return math.prod(stated_size(file, photo.name))
    except (InputError, *DAMAGE, DecompressionBombError):
        return 0


def check_workers(workers: int | None) -> None:
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"Cannot use {workers} workers: give a number from 1 to {MAX_WORKERS}.")


def default_workers(studio: Studio) -> int:
    """One for a model on the GPU, many to wait on a service, and a few for the CPU, which each one fills well."""
    editor = studio.crew.editor
    if abilities(editor).generative and abilities(editor).parallel == 1 and not about(editor).service:
        return 1
    return HOSTED_WORKERS if studio.services else min(os.cpu_count() or 1, 4)


def stops_all(error: object) -> bool:
    """Whether every other item would meet this error too."""
    full_disk = getattr(getattr(error, "__cause__", None), "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    return full_disk or isinstance(error, AccessError | BudgetError)


def _feed(
    submit: _Submit[Item, Answer],
    items: Sequence[Item],
    width: int,
    pixels: Callable[[Item], int],
    cancelled: Callable[[], bool],
) -> Iterator[Done[Item, Answer]]:
    running: dict[Future[Answer], tuple[int, int]] = {}
    stop: AbstractEditError | None = None

    def collect() -> Iterator[Done[Item, Answer]]:
        nonlocal stop
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            index, _ = running.pop(future)
            done = _done(index, items[index], future)
            halt = done.error or getattr(done.answer, "halted_by", None)
            stop = stop or (halt if stops_all(halt) else None)
            yield done

    for index, item in enumerate(items):
        size = 0 if stop else pixels(item)
        while running and (
            stop or len(running) >= width or size + sum(each for _, each in running.values()) > PIXELS_AT_ONCE
        ):
            yield from collect()
        if not stop and cancelled():
            stop = CancelledError("The job was cancelled.")
        if stop:
            yield Done(index, item, None, stop, started=False)
        else:
            running[submit(item)] = (index, size)
    while running:
        yield from collect()


def _done(index: int, item: Item, future: Future[Answer]) -> Done[Item, Answer]:
    error = future.exception()
    if error is None:
        return Done(index, item, future.result(), None)
    if not isinstance(error, Exception) or (
        os.environ.get("ABSTRACT_EDIT_DEBUG") and not isinstance(error, AbstractEditError)
    ):
        raise error
    known = (
        error if isinstance(error, AbstractEditError) else BackendError(f"Unexpected {type(error).__name__}: {error}")
    )
    return Done(index, item, None, without_frames(known))


def without_frames(error: AbstractEditError) -> AbstractEditError:
    """An error that is fit to keep: a traceback holds its frames, and they hold a photo's pixels."""
    link: BaseException | None = error
    while link:
        link = link.with_traceback(None).__cause__ or link.__context__
    return error


@contextmanager
def _threads(
    work: Callable[[Studio, Item], Answer], studio: Studio, width: int
) -> Iterator[tuple[_Submit[Item, Answer], int]]:
    def swept(item: Item) -> Answer:
        try:
            return work(studio, item)
        finally:
            sweeper.sweep()

    sweeper = Sweeper()
    with ThreadPoolExecutor(width) as pool:
        yield (lambda item: pool.submit(swept, item)), width


class Sweeper:
    """A finished run lingers in reference cycles. Python collects those by the count of objects, and a photo is one."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 1

    def sweep(self) -> None:
        """Collect, unless that would take over a twentieth of the time."""
        if time.monotonic() >= self._due:
            self._due, began = math.inf, time.thread_time()
            gc.collect()
            self._due = time.monotonic() + 20 * (time.thread_time() - began)


class _CancellableBudget(Budget):
    """Every call to a back end first asks its budget, so this is where a job that was cancelled says no."""

    def __init__(self, shared: Budget, cancelled: Callable[[], bool]) -> None:
        self.limit = shared.limit
        self._shared = shared
        self._cancelled = cancelled

    @property
    def spent(self) -> float:  # type: ignore[override]
        return self._shared.spent

    def reserve(self, worst: float | None) -> None:
        if self._cancelled():
            raise CancelledError("The job was cancelled.")
        self._shared.reserve(worst)

    def settle(self, worst: float | None, cost: float | None) -> None:
        self._shared.settle(worst, cost)
