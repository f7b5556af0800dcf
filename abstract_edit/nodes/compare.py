"""Put a challenger beside the best attempt. Both orders are asked at once, while the challenger is critiqued."""

from dataclasses import dataclass
from typing import Literal

from langgraph.runtime import Runtime

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Comparison, Preference
from abstract_edit.core.errors import BackendError, HaltError
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import Update
from abstract_edit.nodes.context import Context


@dataclass(frozen=True)
class CompareTask:
    challenger: Attempt
    incumbent: Attempt
    rubric: Rubric
    challenger_first: bool


def compare(task: CompareTask, runtime: Runtime[Context]) -> Update:
    context, critic, rubric = runtime.context, runtime.context.crew.critic, task.rubric
    shown = (task.challenger, task.incumbent) if task.challenger_first else (task.incumbent, task.challenger)
    name = f"compare-{shown[0].id}-with-{shown[1].id}-v{rubric.version}"
    first, second = (context.store.image(attempt.image) for attempt in shown if attempt.image)
    scene = context.scene("compare", task.challenger.round, rubric)
    outcome: Literal["won", "lost", "tie", "failed"]
    try:
        preference = context.store.once(
            name,
            Preference,
            lambda: context.call(critic, scene, lambda scene: critic.compare(scene, rubric, first, second)),
        )
    except HaltError as error:
        return context.halt(error)
    except BackendError as error:
        outcome, reason = "failed", str(error)
    else:
        challenger = "first" if task.challenger_first else "second"
        outcome = "tie" if preference.winner == "tie" else "won" if preference.winner == challenger else "lost"
        reason = preference.reason
    comparison = Comparison(
        challenger=task.challenger.id,
        incumbent=task.incumbent.id,
        rubric_version=rubric.version,
        challenger_shown_first=task.challenger_first,
        outcome=outcome,
        reason=reason,
    )
    return {"comparisons": [comparison]}
