"""Requests to one model: each try metered and timed, and tried again where that can help."""

import contextvars
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from tenacity import RetryCallState, Retrying, retry_if_result

from abstract_edit.core.errors import AccessError, BackendError
from abstract_edit.core.protocols import Meter
from abstract_edit.core.usage import Bill
from abstract_edit.models.endpoint import Secrets
from abstract_edit.models.failures import LONG_WAIT, TIMED_OUT, Failure, diagnose
from abstract_edit.models.tariff import Tariff, Tokens

Client = TypeVar("Client")
Reply = TypeVar("Reply")

FIRST_WAIT = 1.0
"""Seconds before the second try, where the server names no delay. It doubles with each try."""
LONGEST_WAIT = 120.0
QUOTE_LENGTH = 240

_CONNECTING = threading.Lock()
"""Connecting imports a vendor's SDK, whose circular imports two threads must not enter at once."""


@dataclass(frozen=True)
class Request(Generic[Client, Reply]):
    send: Callable[[Client], Reply]
    used: Callable[[Reply], Tokens | None]
    """`None` when the reply does not say, which leaves the call billed at its worst case."""
    most: Tokens | None
    """`None` when nothing limits the reply."""
    images: int


class Service(Generic[Client]):
    """One model behind one client, which any number of threads may share."""

    def __init__(
        self, name: str, connect: Callable[[], Client], tariff: Tariff, timeout: float, secrets: Secrets
    ) -> None:
        self.name = name
        self.tariff = tariff
        self.timeout = timeout
        self.secrets = secrets
        self._connect = connect
        self._client: Client | None = None
        self._quiet_until = 0.0
        self._lock = threading.Lock()

    @property
    def client(self) -> Client:
        with _CONNECTING:
            if self._client is None:
                try:
                    self._client = self._connect()
                except (ImportError, OSError, ValueError) as error:
                    fix = "Check the proxy and certificate variables."
                    raise self.error(Failure("has no working client", fix, AccessError), str(error)) from None
            return self._client

    def call(self, meter: Meter, request: Request[Client, Reply]) -> Reply:
        retrying = Retrying(
            retry=retry_if_result(lambda outcome: isinstance(outcome, Failure)),
            stop=lambda state: state.attempt_number >= _failure(state).tries,
            wait=self._back_off,
            sleep=meter.wait,
            retry_error_callback=_failure,
        )
        outcome: Reply | Failure = retrying(self._try, meter, request)
        if isinstance(outcome, Failure):
            raise self.error(outcome)
        return outcome

    def error(self, failure: Failure, detail: str = "") -> BackendError:
        """The one line that the user sees. It is never chained to the client's error, which may hold a key."""
        words = " ".join(self.secrets.scrub(detail or failure.detail).split())
        quote = "".join(filter(str.isprintable, words[:QUOTE_LENGTH])) + "…" * (len(words) > QUOTE_LENGTH)
        cause, fix = (text.format(model=self.tariff.model) for text in (failure.cause, failure.fix))
        said = f" ({quote.rstrip('.')})" if quote else ""
        return failure.error(f"{self.name[0].upper()}{self.name[1:]} {cause}{said}. {fix}")

    def _try(self, meter: Meter, request: Request[Client, Reply]) -> Reply | Failure:
        client = self.client
        self._keep_quiet(meter)
        worst = self.tariff.worst(request.most) if request.most else None
        with meter.call(self.tariff.model, worst, request.images) as settle:
            outcome = self._within_timeout(meter, lambda: request.send(client))
            if not isinstance(outcome, Failure):
                if tokens := request.used(outcome):
                    settle(self.tariff.bill(tokens))
                return outcome
            if not outcome.billed:
                settle(Bill(cost_usd=0))
        if outcome.tries > 1 and outcome.delay > LONGEST_WAIT:
            return replace(LONG_WAIT, detail=f"{outcome.delay / 60:.0f} minutes")
        return outcome

    def _within_timeout(self, meter: Meter, send: Callable[[], Reply]) -> Reply | Failure:
        """A client's own timeout restarts with every byte, and cannot be cancelled, so the request gets a thread."""
        future: Future[Reply] = Future()

        def work() -> None:
            try:
                future.set_result(send())
            except BaseException as error:  # noqa: BLE001 - diagnosed by the waiting thread
                future.set_exception(error)

        deadline = time.monotonic() + self.timeout
        threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
        while wait([future], timeout=0.1).not_done:
            meter.wait(0)
            if time.monotonic() > deadline:
                return replace(TIMED_OUT, detail=f"{self.timeout:g} s")
        error = future.exception()
        return diagnose(error) if error else future.result()

    def _back_off(self, state: RetryCallState) -> float:
        failure = _failure(state)
        seconds = failure.delay or FIRST_WAIT * 2.0 ** (state.attempt_number - 1)
        if not failure.shared:
            return seconds + _jitter(seconds)
        with self._lock:
            self._quiet_until = max(self._quiet_until, time.monotonic() + seconds)
        return 0

    def _keep_quiet(self, meter: Meter) -> None:
        """Wait out a rate limit that any thread met, and any that is met meanwhile."""
        waited_for = 0.0
        while (until := self._quiet_until) > waited_for and (seconds := until - time.monotonic()) > 0:
            meter.wait(seconds + _jitter(seconds))
            waited_for = until


def _failure(state: RetryCallState) -> Failure:
    assert state.outcome is not None
    failure: Failure = state.outcome.result()
    return failure


def _jitter(seconds: float) -> float:
    """Threads that failed together should not return together."""
    return random.SystemRandom().uniform(0, min(seconds / 4, 2))
