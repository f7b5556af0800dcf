"""Take one order through the graph, and keep its record true whatever happens on the way."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp

from abstract_edit.agent.checkpoints import sqlite_checkpoints
from abstract_edit.agent.graph import Loop, loop
from abstract_edit.api.delivery import deliver
from abstract_edit.api.options import Watching
from abstract_edit.api.order import ORIGINAL, Order
from abstract_edit.api.result import Result
from abstract_edit.core.errors import AbstractEditError, BackendError, BusyError, InputError, OutOfReachError
from abstract_edit.core.protocols import Crew, Versioned
from abstract_edit.core.record import Run
from abstract_edit.core.state import Halt, State
from abstract_edit.core.usage import Usage
from abstract_edit.files import WriteError
from abstract_edit.ledger import Budget, Ledger
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.finish import conclude
from abstract_edit.store import RECORD, FolderStore


class Job:
    def __init__(self, order: Order, crew: Crew, budget: Budget, watching: Watching, nested: bool = False) -> None:
        """A `nested` job runs inside a node of someone else's graph, and uses that graph's checkpointer."""
        self.order = order
        self.crew = crew
        self.budget = budget
        self.watching = watching
        self.nested = nested
        self.started = time.monotonic()
        self.state = State()

    def run(self) -> Result:
        order = self.order
        made = [each for each in (order.folder, *order.folder.parents) if not each.exists()] if order.folder else []
        try:
            with self._locked():
                order.lay_out()
                context = self._context()
                self._advance(context)
                record = self._record(context)
                with suppress(WriteError):  # the output may be on a disk that still has room
                    order.store.put_value(RECORD, record)
                if record.best is None:
                    raise context.halted_by[0] if context.halted_by else BackendError(record.error)
                return deliver(order, record, context)
        except (InputError, OutOfReachError) as error:
            resumable = order.store.keys("calls" if isinstance(error, WriteError) else "attempts")
            if order.folder and not order.earlier and not resumable:
                _take_back(order.folder, made)
            raise

    def _context(self) -> Context:
        order, record = self.order, self.order.record
        return Context(
            crew=self.crew,
            photo=order.photo,
            original=order.store.image(ORIGINAL),
            request=record.request,
            settings=record.settings,
            store=order.store,
            ledger=Ledger(order.store, self.budget, self.watching.get("cancel")),
            feedback=record.feedback,
            keep_mask=order.keep_mask,
            on_event=self.watching.get("on_event"),
        )

    def _advance(self, context: Context) -> None:
        """Run the graph to its end. Whatever breaks it, a good attempt that exists already is not thrown away."""
        settings, earlier = context.settings, self.order.earlier
        widest = max(settings.candidates, settings.strategy.opening_candidates, 2)
        config: RunnableConfig = {"max_concurrency": 3 * widest + 1}
        try:
            with self._graph(config) as (graph, start):
                durability: Any = "sync" if graph.checkpointer else None
                for values in graph.stream(start, config, context=context, stream_mode="values", durability=durability):
                    self.state = State.model_construct(**values)
        except GraphBubbleUp:
            raise
        except Exception as error:
            refused = isinstance(error, InputError | OutOfReachError) and not isinstance(error, WriteError)
            if refused and earlier:
                self.order.store.put_value(RECORD, earlier)  # feedback that cannot be followed is withdrawn
            if refused or self.state.best(settings.strategy.side_by_side) is None:
                raise
            known = error if isinstance(error, AbstractEditError) else BackendError(f"{type(error).__name__}: {error}")
            context.halted_by.append(known)
            self.state = self.state.model_copy(update={"halt": Halt.of(known), "outcome": None})

    @contextmanager
    def _graph(self, config: RunnableConfig) -> Iterator[tuple[Loop, Any]]:
        """The graph with this run's checkpointer, and the input that sets it going."""
        store, fresh = self.order.store, {"halt": None, "stop": None, "outcome": None}
        if self.nested:
            yield loop(), fresh
        elif isinstance(store, FolderStore):
            config["configurable"] = {"thread_id": "run", "checkpoint_ns": ""}
            with sqlite_checkpoints(store.path("checkpoints.sqlite")) as saver:
                graph = loop().copy({"checkpointer": saver})
                yield graph, fresh | State(**graph.get_state(config).values).carried_on()
        else:
            yield loop().copy({"checkpointer": False}), fresh

    def _record(self, context: Context) -> Run:
        record, state, crew = self.order.record, self.state, self.crew
        backends = (crew.editor, crew.critic, crew.planner)
        models = dict(record.provenance.models)
        for backend in backends:
            models |= backend.revisions() if isinstance(backend, Versioned) else {}
        return record.model_copy(
            update={
                **dict(state.outcome or conclude(state, context)),
                "rubric": state.rubric,
                "earlier_rubrics": state.rubrics[:-1],
                "attempts": state.attempts,
                "comparisons": state.comparisons,
                "usage": Usage.of(context.ledger.calls, record.usage.seconds + time.monotonic() - self.started),
                "provenance": record.provenance.model_copy(update={"models": models}),
            }
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        store = self.order.store
        if not isinstance(store, FolderStore):
            yield
            return
        lock = FileLock(store.path(".lock"), blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise BusyError(f"Another process is working in {store.folder}: wait for it to end.") from None
        except OSError as error:
            raise WriteError(f"Cannot write in {store.folder}: {error.strerror}. Choose another place.") from error
        try:
            yield
        finally:
            lock.release()


def _take_back(folder: Path, made: list[Path]) -> None:
    """Leave no trace of a run that was turned down. Its folder was new or empty."""
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        if not made:
            folder.mkdir()
        for parent in made[1:]:
            parent.rmdir()
