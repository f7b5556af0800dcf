"""The page for one run."""

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.record import Run
from abstract_edit.core.usage import Call, Usage
from abstract_edit.report.history import chapters
from abstract_edit.report.overlay import overlay
from abstract_edit.report.page import page
from abstract_edit.report.pictures import Picture, allowance, embedded, stored
from abstract_edit.report.wording import standing
from abstract_edit.store import Store

_ATTEMPT_BYTES = 70_000


def run_page(run: Run, store: Store) -> str:
    """`run` is the record as stored, so that its paths are keys into `store`."""
    winner, first = run.winner, next(iter(run.attempts), None)
    single = first if first and winner and first.id != winner.id and first.dud != "blank" else None
    limit = min(_ATTEMPT_BYTES, allowance(len(run.attempts)))
    return page(
        "run",
        run=run,
        standing=standing(run),
        winner=winner,
        first=first,
        original=stored(store, run.original),
        result=stored(store, winner.image) if winner else None,
        single=stored(store, single.image) if single else None,
        overlay=_overlay(run, winner, store) if winner and winner.verdicts else None,
        chapters=chapters(run),
        pictures={attempt.id: stored(store, attempt.image, limit) for attempt in run.attempts},
        spending=_spending(run.usage),
    )


def _overlay(run: Run, winner: Attempt, store: Store) -> Picture | None:
    """The rubric's places are in the original's frame, so a result that left that frame is shown on the original."""
    key, verdicts = winner.image, winner.verdicts
    if not winner.in_frame:
        key, verdicts = run.original, [verdict.model_copy(update={"box": None}) for verdict in verdicts]
    if key is None or key not in store:
        return None
    return embedded(overlay(store.image(key), run.rubric, verdicts, store))


def _spending(usage: Usage) -> dict[tuple[str, str], Usage]:
    """By step and model."""
    groups: dict[tuple[str, str], list[Call]] = {}
    for call in usage.calls:
        groups.setdefault((call.step, call.model), []).append(call)
    return {key: Usage.of(calls, sum(call.seconds for call in calls)) for key, calls in groups.items()}
