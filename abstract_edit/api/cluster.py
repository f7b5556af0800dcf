"""The runner's work on a Dask cluster. Dask schedules it; this adds a studio for each worker, and one budget for all.

No key or address travels: each worker reads its own environment.
"""

import copy
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from abstract_edit.api.options import StudioOptions
from abstract_edit.api.runner import Sweeper
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import (
    AbstractEditError,
    AccessError,
    BackendError,
    BudgetError,
    CancelledError,
    InputError,
)
from abstract_edit.core.protocols import about
from abstract_edit.ledger import Budget

try:
    import distributed
except ImportError:
    raise InputError("A cluster needs Dask: pip install 'abstract-edit[cluster]'.") from None

Item = TypeVar("Item")
Answer = TypeVar("Answer")

CONNECT_SECONDS = 10
WORKER_SECONDS = 60
_POLL_SECONDS = 0.5
_REFUSALS = {error.__name__: error for error in (BudgetError, CancelledError)}

_studios: dict[str, Studio] = {}
"""On a worker: the studio of its latest job."""
_building = threading.Lock()
_sweeper = Sweeper()


@dataclass(frozen=True)
class _Job:
    """What a worker is told besides its item."""

    name: str
    owner: str
    """The Dask client that keeps the budget."""
    options: StudioOptions
    services: list[str]
    limit: float | None


@contextmanager
def on_cluster(
    address: str,
    work: Callable[[Studio, Item], Answer],
    studio: Studio,
    workers: int | None,
    cancelled: Callable[[], bool],
) -> Iterator[tuple[Callable[[Item], Future[Answer]], int]]:
    """Gives the function that sends one item away, and how many to have away at once."""
    options = _options(studio)
    with _connected(address) as client:
        job = _Job(f"abstract-edit-{uuid.uuid4().hex}", client.id, options, studio.services, studio.budget.limit)
        width = workers or 2 * sum(client.nthreads().values())  # with none spare, Dask leaves threads idle

        def send(item: Item) -> Answer:
            task = _Task(job, work, item, studio.budget.spent)
            future = client.submit(task, key=f"abstract-edit-{uuid.uuid4().hex}")
            try:
                while not future.done():
                    with suppress(TimeoutError):
                        future.exception(timeout=_POLL_SECONDS)
                    if cancelled() and not client.nthreads():
                        raise CancelledError("The job was cancelled.")
                answer, error = future.result()
            except distributed.KilledWorker:
                raise BackendError("Each worker that took this died: give the workers more memory.") from None
            except (distributed.client.FutureCancelledError, OSError):
                raise AccessError(f"The scheduler at {address} was lost: start it, and run this again.") from None
            finally:
                future.release()
            if error:
                raise error
            return answer  # type: ignore[no-any-return]

        with _Cashier(client, job.name, studio.budget).serving(), ThreadPoolExecutor(width) as pool:
            yield (lambda item: pool.submit(send, item)), width


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    if not address.strip():  # Dask would start a cluster of its own
        raise InputError("The cluster's address is empty: give the scheduler's, such as tcp://127.0.0.1:8786.")
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address}: check it, or start one with `dask scheduler`."
        ) from error
    try:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"The cluster has no workers: start one with `dask worker {address}`.") from None
        yield client
    finally:
        client.close()


def _options(studio: Studio) -> StudioOptions:
    """The same back ends, whatever a worker's own variables would choose."""
    connections, crew = studio.connections, studio.crew
    if any(each.api_key or each.base_url for each in connections.endpoints.values()):
        raise InputError("Keys and addresses are never sent to a cluster: set them in each worker's environment.")
    editor, critic, planner = studio.choices
    if any(hasattr(choice, "invoke") for choice in (critic, planner)):
        raise InputError("A chat model holds its key, so it is never sent to a cluster: name it, as in 'openai:MODEL'.")
    follows_critic = planner is None and about(crew.planner).name == about(crew.critic).name
    return {
        "editor": editor or about(crew.editor).name,
        # Naming a critic that the editor brought would part it from the editor's own address.
        "critic": critic or (None if connections.has_own("editor") else about(crew.critic).name),
        "planner": None if follows_critic else planner or about(crew.planner).name,
        "timeout": connections.timeout,
        "prices": connections.prices,
        "endpoints": connections.endpoints,
    }


@dataclass(frozen=True, repr=False)
class _Task:
    """One item's work, as one object: Dask would look inside plain arguments, and write them in its logs."""

    job: _Job
    work: Callable[[Studio, Any], object]
    item: object
    spent: float

    def __call__(self) -> tuple[object, AbstractEditError | None]:
        try:
            studio = copy.copy(_studio(self.job))
            studio.budget = _RemoteBudget(self.job, self.spent)
            return self.work(studio, self.item), None
        except AbstractEditError as error:
            return None, type(error)(*error.args)
        finally:
            _sweeper.sweep()


def _studio(job: _Job) -> Studio:
    with _building:
        if job.name not in _studios:
            try:
                studio = Studio(**job.options)
            except InputError as error:
                raise AccessError(f"On a worker: {error}") from None
            if elsewhere := [each for each in studio.services if each not in job.services]:
                raise AccessError(f"A worker would send photos to {elsewhere[0]}: give it the variables set here.")
            _studios.clear()
            _studios[job.name] = studio
        return _studios[job.name]


class _RemoteBudget(Budget):
    """On a worker: asks the cashier before each call, and tells it the cost after."""

    def __init__(self, job: _Job, spent: float) -> None:
        super().__init__(job.limit, spent)
        self._owner = job.owner
        self._client = distributed.get_client()
        self._worker = distributed.get_worker().address
        self._requests = distributed.Queue(job.name, client=self._client)

    def reserve(self, worst: float | None) -> None:
        reply = distributed.Variable(uuid.uuid4().hex, client=self._client)
        self._requests.put({"worker": self._worker, "worst": worst, "reply": reply.name})
        with _polling(lambda: self._answer_if_orphaned(reply)):
            self.spent, refusal, message = reply.get()
        reply.delete()
        if refusal:
            raise _REFUSALS[refusal](message)

    def settle(self, worst: float | None, cost: float | None) -> None:
        self.spent += cost or 0
        self._requests.put({"worker": self._worker, "worst": worst, "cost": cost})

    def _answer_if_orphaned(self, reply: Any) -> None:
        if not self._client.run_on_scheduler(lambda id, dask_scheduler: id in dask_scheduler.clients, self._owner):
            reply.set([self.spent, CancelledError.__name__, "The command that began this job has ended."])


@contextmanager
def _polling(check: Callable[[], None]) -> Iterator[None]:
    """Check beside a wait that has no timeout: the scheduler logs a traceback for each one that passes."""
    over = threading.Event()

    def poll() -> None:
        with suppress(OSError):  # the wait meets a lost scheduler too
            while not over.wait(_POLL_SECONDS):
                check()

    thread = threading.Thread(target=poll, daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


class _Cashier:
    """Beside the user: answers the workers from the one real budget."""

    def __init__(self, client: Any, name: str, budget: Budget) -> None:
        self._client = client
        self._requests = distributed.Queue(name, client=client)
        self._budget = budget
        self._open: list[tuple[str, float | None]] = []
        self._lock = threading.Lock()

    @contextmanager
    def serving(self) -> Iterator[None]:
        thread = threading.Thread(target=self._serve, daemon=True)
        thread.start()
        try:
            with _polling(self._write_off_the_dead):
                yield
        finally:
            if self._client.status == "running":
                self._requests.put(None)
                thread.join()
            for worker, worst in list(self._open):
                self._settle(worker, worst, worst)

    def _serve(self) -> None:
        with suppress(OSError):  # each item reports a lost scheduler
            while request := self._requests.get():
                if "reply" in request:  # in a thread, since it may wait for another call to be settled
                    threading.Thread(target=self._reserve, args=(request,), daemon=True).start()
                else:
                    self._settle(request["worker"], request["worst"], request["cost"])

    def _reserve(self, request: Mapping[str, Any]) -> None:
        refusal = None
        try:
            self._budget.reserve(request["worst"])
            with self._lock:
                self._open.append((request["worker"], request["worst"]))
        except (BudgetError, CancelledError) as error:
            refusal = error
        answer = [self._budget.spent, refusal and type(refusal).__name__, str(refusal)]
        distributed.Variable(request["reply"], client=self._client).set(answer)

    def _settle(self, worker: str, worst: float | None, cost: float | None) -> None:
        with self._lock:
            if (worker, worst) in self._open:
                self._open.remove((worker, worst))
                self._budget.settle(worst, cost)

    def _write_off_the_dead(self) -> None:
        """A call whose worker died may have been billed, so it counts at its worst."""
        calls = list(self._open)
        alive = self._client.nthreads() if calls and self._client.status == "running" else {}
        for worker, worst in calls:
            if worker not in alive:
                self._settle(worker, worst, worst)
