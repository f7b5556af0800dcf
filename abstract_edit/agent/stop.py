"""When another round is not worth its cost."""

from langgraph.runtime import Runtime

from abstract_edit.core.events import RoundDecided
from abstract_edit.core.record import StopReason
from abstract_edit.core.settings import Settings
from abstract_edit.core.state import State, Update
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.plan import affordable_candidates


def decide(state: State, runtime: Runtime[Context]) -> Update:
    context = runtime.context
    context.emit(RoundDecided(state.round, state.best(context.settings.strategy.side_by_side)))
    reason = stop_reason(state, context.settings)
    if reason is None and not state.unmade and not affordable_candidates(context):
        reason = "budget"
    return {"stop": reason}


def stop_reason(state: State, settings: Settings) -> StopReason | None:
    """Rounds count from the current rubric, so feedback always earns at least one more."""
    if state.halt:
        return state.halt.reason
    start = state.rubric.after_round if state.rubric else 0
    if state.unmade or state.round == start:
        return None
    strategy = settings.strategy
    best = state.best(strategy.side_by_side)
    if best and best.score is not None and best.score >= strategy.target:
        return "target_reached"
    if state.round - max(best.round if best else 0, start) >= strategy.patience:
        latest = [attempt for attempt in state.contenders if attempt.round == state.round]
        return "converged" if any(attempt.score is not None for attempt in latest) else "backend_failed"
    return "round_limit" if state.round - start >= settings.rounds else None
