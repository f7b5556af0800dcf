"""Say how the run ended: the winner, its status, and what was not done."""

from langgraph.runtime import Runtime

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.record import Outcome, Status
from abstract_edit.core.state import State, Update
from abstract_edit.nodes.context import Context

MET_SCORE = 8


def finish(state: State, runtime: Runtime[Context]) -> Update:
    return {"outcome": conclude(state, runtime.context)}


def conclude(state: State, context: Context) -> Outcome:
    unchanged = (attempt for attempt in state.contenders if attempt.dud == "unchanged")
    winner = state.best(context.settings.strategy.side_by_side) or next(unchanged, None)
    failures = _failures(state)
    outcome = Outcome(
        stop_reason=state.halt.reason if state.halt else state.stop,
        error=state.halt.message if state.halt else None,
        notes=failures,
    )
    if winner is None:
        return outcome.model_copy(update={"error": outcome.error or (failures or ["The editor gave no picture."])[0]})
    unmet = _unmet(state, winner)
    return outcome.model_copy(
        update={
            "best": winner.id,
            "status": _status(winner, unmet),
            "score": winner.score,
            "method": winner.method,
            "unmet": unmet,
            "notes": [*failures, *winner.notes, *_framing(state, winner)],
        }
    )


def _status(winner: Attempt, unmet: list[str]) -> Status:
    if winner.score is None:
        return "unscored"
    if not winner.audit.improves:
        return "failed"
    return "met" if winner.score >= MET_SCORE and not unmet else "partial"


def _unmet(state: State, winner: Attempt) -> list[str]:
    """The critic's own list where it gave one, since it also covers what the planner knew to be out of reach."""
    wanted = {e.name: e.goal for e in state.rubric.entities if e.expect == "change"} if state.rubric else {}
    failed = [f"{v.entity}: {wanted[v.entity]}" for v in winner.verdicts if v.failed and v.entity in wanted]
    if winner.method == "vlm" and winner.audit.missing:
        return winner.audit.missing
    return list(dict.fromkeys([*state.out_of_reach, *(winner.audit.missing or failed)]))


def _failures(state: State) -> list[str]:
    """One line for each cause that cost the run an attempt or a judgment."""
    causes: dict[str, list[int]] = {}
    for attempt in state.attempts:
        blank = "The editor's picture was blank." if attempt.dud == "blank" else None
        if cause := attempt.error or attempt.unscored or blank:
            causes.setdefault(cause, []).append(attempt.id)
    for comparison in state.comparisons:
        if comparison.outcome == "failed":
            causes.setdefault(f"No side-by-side judgment. {comparison.reason}", []).append(comparison.challenger)
    return [f"Attempt {', '.join(map(str, dict.fromkeys(ids)))}: {cause}" for cause, ids in causes.items()]


def _framing(state: State, winner: Attempt) -> list[str]:
    if winner.in_frame:
        return []
    reframes = state.rubric is not None and state.rubric.reframes
    why = "The request changes the framing" if reframes else "The edit could not be aligned with the original"
    return [f"{why}, so this is the editor's own picture, at its own size."]
