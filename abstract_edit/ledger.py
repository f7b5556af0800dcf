"""Money: one budget for any number of runs, and each run's list of calls."""

import itertools
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from abstract_edit.core.errors import BudgetError, CancelledError
from abstract_edit.core.usage import Bill, Call, Step
from abstract_edit.store import Store


class Budget:
    """A limit in US dollars that is never passed, however many threads draw on it. `None` is no limit."""

    def __init__(self, limit: float | None = None, spent: float = 0) -> None:
        self.limit = limit
        self.spent = spent
        self._reserved: list[float] = []
        self._settled = threading.Condition()

    def reserve(self, worst: float | None) -> None:
        """Set a call's worst case aside. Calls in flight usually cost less, so wait for them before giving up."""
        with self._settled:
            if self.limit is not None and worst != 0:
                if worst is None:
                    raise BudgetError("A budget needs the price of every model: give it with --price.")
                while self.spent + sum(self._reserved) + worst > self.limit:
                    if self.spent + worst > self.limit:
                        raise BudgetError(
                            f"The next call could cost ${worst:.3f}, and ${max(self.limit - self.spent, 0):.3f} "
                            f"of the ${self.limit:g} budget is left: raise --budget to go on."
                        )
                    self._settled.wait()
            self._reserved.append(worst or 0)

    def settle(self, worst: float | None, cost: float | None) -> None:
        with self._settled:
            self._reserved.remove(worst or 0)
            self.spent += cost or 0
            self._settled.notify_all()


class Ledger:
    """One run's calls. Each is stored before it is made, so even a killed run knows what it may have spent."""

    def __init__(self, store: Store, budget: Budget | None = None, cancel: threading.Event | None = None) -> None:
        self.store = store
        self.budget = budget or Budget()
        self.cancel = cancel or threading.Event()
        self._calls = {key: store.value(key, Call) for key in store.keys("calls")}
        self._keys = (key for number in itertools.count(1) if (key := f"calls/{number:04}.json") not in self._calls)
        self._lock = threading.Lock()

    @property
    def calls(self) -> list[Call]:
        with self._lock:
            return list(self._calls.values())

    def meter(self, step: Step, round: int = 1) -> "StepMeter":
        return StepMeter(self, step, round)

    def enter(self, call: Call, key: str | None = None) -> str:
        """Add a call, or replace the one under `key`."""
        with self._lock:
            key = key or next(self._keys)
            self._calls[key] = call
        self.store.put_value(key, call)
        return key


@dataclass(frozen=True)
class StepMeter:
    """The `Meter` that a back end gets for one step of one round."""

    ledger: Ledger
    step: Step
    round: int

    @contextmanager
    def call(self, model: str, worst_usd: float | None, images_sent: int = 0) -> Iterator[Callable[[Bill], None]]:
        self.ledger.budget.reserve(worst_usd)
        call = Call(step=self.step, round=self.round, model=model, images_sent=images_sent, cost_usd=worst_usd)
        try:
            self.wait(0)
            key = self.ledger.enter(call)
        except BaseException:
            self.ledger.budget.settle(worst_usd, 0)
            raise
        bills: list[Bill] = []
        started = time.monotonic()
        try:
            yield bills.append
        finally:
            billed = {**dict(bills[-1]), "settled": True} if bills else {}
            call = call.model_copy(update={**billed, "seconds": round(time.monotonic() - started, 3)})
            self.ledger.budget.settle(worst_usd, call.cost_usd)
            self.ledger.enter(call, key)

    def wait(self, seconds: float) -> None:
        if self.ledger.cancel.wait(seconds):
            raise CancelledError("The run was cancelled.")
