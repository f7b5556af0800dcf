"""A blocking call, run in a thread: awaited, or watched as a stream of events. Leaving early cancels it."""

import asyncio
import contextvars
import queue
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from typing import TypeAlias, TypeVar

from abstract_edit.core.events import Event

Answer = TypeVar("Answer")
Watched: TypeAlias = Callable[[Callable[[Event], None]], Answer]


def _start(work: Callable[[], Answer]) -> Future[Answer]:
    """In a thread of its own: a run waits on the network for minutes, and would starve an event loop's pool."""
    future: Future[Answer] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:  # noqa: BLE001  # handed to whoever waits
            future.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(run,)).start()
    return future


async def awaited(work: Callable[[], Answer], cancel: threading.Event) -> Answer:
    try:
        return await asyncio.wrap_future(_start(work))
    except asyncio.CancelledError:
        cancel.set()
        raise


def streamed(work: Watched[Answer], cancel: threading.Event) -> Iterator[Event | Answer]:
    events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
    future = _start(lambda: work(events.put))
    future.add_done_callback(lambda _: events.put(None))
    try:
        while event := events.get():
            yield event
        yield future.result()
    finally:
        if not future.done():
            cancel.set()


async def astreamed(work: Watched[Answer], cancel: threading.Event) -> AsyncIterator[Event | Answer]:
    events: asyncio.Queue[Event | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def tell(event: Event | None) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(events.put_nowait, event)

    future = _start(lambda: work(tell))
    future.add_done_callback(lambda _: tell(None))
    try:
        while event := await events.get():
            yield event
        yield future.result()
    finally:
        if not future.done():
            cancel.set()
