"""Open a round: decide what each of its attempts will be told."""

from langgraph.runtime import Runtime

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.errors import BackendError, OutOfReachError
from abstract_edit.core.events import RoundPlanned
from abstract_edit.core.plan import Plan, Proposal
from abstract_edit.core.protocols import Brief, about
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import State, Update
from abstract_edit.nodes.context import Context


def plan(state: State, runtime: Runtime[Context]) -> Update:
    context = runtime.context
    if state.unmade:  # a resumed round
        return {}
    count = affordable_candidates(context) if state.attempts else context.settings.strategy.opening_candidates
    if state.rubric is None or not (state.attempts or context.plans_round_one):
        proposal = Proposal(plans=[Plan(general=context.request)] * count)
    else:
        try:
            proposal = _propose(context, state, state.rubric, max(count, 1))
        except BackendError as error:
            return context.halt(error)
    if not proposal.plans and not state.attempts:
        asked = "; ".join(proposal.unmet) or context.request
        raise OutOfReachError(
            f"The {about(context.crew.editor).name} editor can do no part of {asked!r}: it changes light and colour, "
            "not content. A generative editor can: --editor gemini, --editor openai or --editor diffusers."
        )
    attempts = [
        Attempt(id=id, round=state.round + 1, plan=each, prompt=each.prompt, rubric_version=context.rubric_version)
        for id, each in enumerate(proposal.plans, start=len(state.attempts) + 1)
    ]
    if attempts:
        context.emit(RoundPlanned(state.round + 1, attempts))
    return {
        "attempts": attempts,
        "out_of_reach": proposal.unmet or state.out_of_reach,
        "stop": None if attempts else "no_new_plan",
    }


def affordable_candidates(context: Context) -> int:
    """How many attempts the budget can both make and judge. An edit that cannot be judged is money wasted."""
    budget, crew = context.ledger.budget, context.crew
    edit, critique, planning = (about(backend).price for backend in (crew.editor, crew.critic, crew.planner))
    if budget.limit is None or edit is None or critique is None or planning is None:
        return context.settings.candidates
    each = edit.typical + 3 * critique.typical
    headroom = max(price.worst - price.typical for price in (edit, critique, planning))
    left = budget.limit - budget.spent - planning.typical - headroom
    return sum(count * each <= left for count in range(1, context.settings.candidates + 1))


def _propose(context: Context, state: State, rubric: Rubric, count: int) -> Proposal:
    """The planner's proposal, without the plans that were tried already."""
    planner, round = context.crew.planner, state.round + 1
    best = state.best(context.settings.strategy.side_by_side)
    brief = Brief(
        rubric=rubric,
        abilities=context.abilities,
        count=count,
        attempts=[attempt for attempt in state.contenders if attempt.judged],
        best=best,
        best_image=context.store.image(best.image) if best and best.image else None,
        whole_frame=round == 1 and not context.settings.strategy.think_first,
    )
    scene = context.scene("plan", round, rubric)
    proposal = context.store.once(
        f"plan-round-{round}-v{rubric.version}",
        Proposal,
        lambda: context.call(planner, scene, lambda scene: planner.plan(scene, brief)),
    )

    def effect(plan: Plan) -> object:
        return plan.controls if context.abilities.controls else plan.prompt

    plans: list[Plan] = []
    tried = [attempt.plan for attempt in state.contenders if attempt.raw]
    for each in proposal.plans:
        if effect(each) and effect(each) not in map(effect, [*tried, *plans]):
            plans.append(each)
    return proposal.model_copy(update={"plans": plans[:count]})
