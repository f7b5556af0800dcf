"""The record's figures and codes, as a page says them."""

from abstract_edit.core.record import Run

METHODS = {"vlm": "judged by a vision-language model", "measured": "measured from the pixels"}
DIAGNOSES = {
    "under_edited": "Under-edited",
    "over_edited": "Over-edited",
    "both": "Under- and over-edited",
    "balanced": "Balanced",
}
STANDINGS = {
    "met": "Request met",
    "partial": "Partly met",
    "failed": "No better than the original",
    "unscored": "Not scored",
    "unfinished": "Unfinished",
    "error": "No result",
}
_NONE = "–"


def standing(run: Run) -> str:
    """A key of `STANDINGS`: the run's status, unless it has not ended or has no picture."""
    if run.winner is None:
        return "error" if run.error or run.stop_reason else "unfinished"
    return run.status if run.stop_reason else "unfinished"


def figure(value: float | None) -> str:
    return _NONE if value is None else f"{round(value, 1) + 0:g}".replace("-", "−")


def signed(value: float | None) -> str:
    """To two places where one would hide which side of zero it is on."""
    if value is None:
        return _NONE
    rounded = round(value, 2 if abs(value) < 0.095 else 1)
    return f"{rounded:+g}".replace("-", "−") if rounded else "0"


def percent(share: float | None) -> str:
    return _NONE if share is None else f"{share:.0%}"


def dollars(cost: float | None) -> str:
    if not cost:
        return "Unknown" if cost is None else "Free"
    return f"${cost:,.2f}" if cost >= 0.1 else f"${cost:.3f}" if cost >= 0.001 else "<$0.001"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return _NONE
    if seconds < 0.1:
        return "<0.1 s"
    return f"{figure(seconds)} s" if seconds < 90 else f"{figure(seconds / 60)} min"


def counted(count: float, noun: str) -> str:
    return f"{figure(count)} {noun}{'s' * (round(count, 1) != 1)}"


def spaced(code: str) -> str:
    return code.replace("_", " ")
