"""What a failed request means, whichever client raised it: the one place that knows HTTP statuses."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from abstract_edit.core.errors import AccessError, BackendError, RefusalError


@dataclass(frozen=True)
class Failure:
    """One way for a request to fail: what the user is told, and what is done about it."""

    cause: str
    """Follows the service's name, and may hold `{model}`."""
    fix: str
    error: type[BackendError] = BackendError
    tries: int = 1
    billed: bool = False
    """The service may have done the work, so the call counts at its worst case."""
    shared: bool = False
    """Every thread that shares the client should wait."""
    delay: float = 0
    """How long the server asked us to wait, in seconds."""
    detail: str = ""
    """The server's own words. They may hold a key."""


BAD_KEY = Failure("rejected the key", "Check the key, and that it is for this service.", AccessError)
FORBIDDEN = Failure("denied access to {model}", "Check the account's access, billing and region.", AccessError)
UNKNOWN_MODEL = Failure("does not know the model {model}", "Check the model's name and the address.", AccessError)
BLIND_MODEL = Failure("cannot show images to {model}", "Choose a vision model.", AccessError)
REDIRECTED = Failure("redirected the request", "Give the address that it redirects to.", AccessError)
DAILY_QUOTA = Failure("says the daily quota for {model} is spent", "Resume tomorrow, or raise the quota.", AccessError)
NO_QUOTA = Failure("gives this key no quota for {model}", "Enable billing, or add credit.", AccessError)
LONG_WAIT = Failure("asks for too long a wait", "Resume the run after that.", AccessError)
UNREACHABLE = Failure("cannot be reached", "Check the address, the network and that it runs.", AccessError, tries=3)
REFUSED = Failure("refused on grounds of safety", "Try another photo or request.", RefusalError)
RATE_LIMITED = Failure("is still over its rate limit for {model}", "Wait, or run fewer at once.", tries=6, shared=True)
OUTAGE = Failure("is out of service", "Try again later.", tries=4)
TIMED_OUT = Failure("did not answer in time", "Raise --timeout, or try again later.", tries=2, billed=True)
DROPPED = Failure("dropped the connection", "Check the network, and try again.", tries=3, billed=True)
GARBLED = Failure("sent an answer that could not be read", "Check the address.", tries=2, billed=True)
REJECTED = Failure("rejected the request to {model}", "Check that the model suits this role.")
CUT_OFF = Failure("cut off the reply of {model}", "Try again, or choose another model.", billed=True)
SHORT_CONTEXT = Failure(
    "has too short a context for the prompt",
    "Give it 16384 tokens or more (OLLAMA_CONTEXT_LENGTH, --ctx-size or --max-model-len).",
)
MALFORMED = Failure("gave a malformed reply twice", "Choose a stronger model than {model}.")
NO_IMAGE = Failure("sent no image", "Try again, or say more plainly what should change.")
ONLY_DRAFT = Failure("sent only a draft image", "Try again.")
BROKEN_IMAGE = Failure("sent an image that cannot be decoded", "Try again.")

_BY_WORDS = (
    ((400,), r"API_KEY_INVALID|API key (not valid|expired)", BAD_KEY),
    ((400, 403), r"moderation_blocked|content_policy_violation|content_filter|invalid_prompt", REFUSED),
    ((400, 429), r"insufficient_quota|billing_hard_limit|limit:? 0(?!\.?\d)|credits are depleted", NO_QUOTA),
    ((429,), r"PerDay|per day", DAILY_QUOTA),
    ((400,), r"FAILED_PRECONDITION", FORBIDDEN),
    ((400,), r"model_not_found|model\b[^{}]{0,120} (not found|does not exist)", UNKNOWN_MODEL),
    ((400, 413, 500), r"context.(length|size|window)|maximum (number of tokens|model length)", SHORT_CONTEXT),
    ((400, 500), r"not support (image|vision|multimodal)|image input|not a multimodal", BLIND_MODEL),
)
_BY_STATUS = {
    401: BAD_KEY,
    402: NO_QUOTA,
    403: FORBIDDEN,
    404: UNKNOWN_MODEL,
    408: TIMED_OUT,
    429: RATE_LIMITED,
    504: TIMED_OUT,
    524: TIMED_OUT,
}
_BY_HUNDREDS = {2: GARBLED, 3: REDIRECTED, 5: OUTAGE}

# Names, so that no client is imported and httpx and its fork httpx2 are both known. The first match wins.
_BY_CLASS = {
    "ConnectError": UNREACHABLE,
    "ConnectTimeout": UNREACHABLE,
    "ProxyError": UNREACHABLE,
    "ConnectionRefusedError": UNREACHABLE,
    "TimeoutException": TIMED_OUT,
    "TimeoutError": TIMED_OUT,
    "TransportError": DROPPED,
    "LengthFinishReasonError": CUT_OFF,
    "ContentFilterFinishReasonError": replace(REFUSED, billed=True),
    "ModelRefusalError": replace(REFUSED, billed=True),
    "ModelAuthenticationError": BAD_KEY,
    "ModelPermissionDeniedError": FORBIDDEN,
    "ModelNotFoundError": UNKNOWN_MODEL,
    "ModelRateLimitError": RATE_LIMITED,
    "ModelTimeoutError": TIMED_OUT,
    "ModelConnectionError": DROPPED,
    "ContextOverflowError": SHORT_CONTEXT,
    "ModelInvalidRequestError": REJECTED,
    "ModelAPIError": OUTAGE,
}


def diagnose(error: BaseException) -> Failure:
    """Clients wrap their errors, so the whole chain of causes is read."""
    chain = list(_causes(error))
    for link in chain:
        response = getattr(link, "response", None)
        if response is not None and getattr(response, "status_code", 200) != 200:
            return _diagnose_response(response)
    names = {kind.__name__ for link in chain for kind in type(link).__mro__}
    if "JSONDecodeError" in names:
        return replace(GARBLED, detail="it is not JSON")
    failure = next((failure for name, failure in _BY_CLASS.items() if name in names), GARBLED)
    return replace(failure, detail=str(chain[-1]) or type(chain[-1]).__name__)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _diagnose_response(response: Any) -> Failure:
    status, body = response.status_code, response.text
    by_words = (
        failure for statuses, words, failure in _BY_WORDS if status in statuses and re.search(words, body, re.I)
    )
    failure = next(by_words, None) or _BY_STATUS.get(status) or _BY_HUNDREDS.get(status // 100, REJECTED)
    if failure is BAD_KEY:
        return failure  # these answers quote the key, whole or in part
    return replace(failure, detail=_message(response), delay=_delay(response.headers, body))


def _message(response: Any) -> str:
    try:
        body = response.json()
    except ValueError:
        body = None
    match body:
        case {"error": {"message": str(said)}} | {"error": str(said)} | {"message": str(said)} | {"detail": str(said)}:
            return said
    return f"HTTP {response.status_code} {re.sub(r'<[^<>]*>', ' ', response.text)}"


def _delay(headers: Mapping[str, str], body: str) -> float:
    """Gemini puts its delay in the body, and the others in a header, as seconds or as a date."""
    number = r"\d+(?:\.\d+)?"
    after = headers.get("retry-after", "")
    if found := re.search(rf'"retryDelay":\s*"({number})s"', body):
        return float(found[1])
    if found := re.fullmatch(number, headers.get("retry-after-ms", "")):
        return float(found[0]) / 1000
    if re.fullmatch(number, after):
        return float(after)
    date = parsedate_tz(after)
    return max(mktime_tz(date) - time.time(), 0) if date else 0
