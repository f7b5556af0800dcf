"""What a run may cost, worked out before any call."""

from collections.abc import Iterable

from abstract_edit.core.errors import BudgetError, InputError
from abstract_edit.core.protocols import Crew, abilities, about
from abstract_edit.core.settings import Settings
from abstract_edit.core.usage import Price, Step
from abstract_edit.core.value import Value
from abstract_edit.ledger import Budget

UNBUDGETED_USD = 5
"""A job that is likely to cost more needs a budget."""


class PlannedCalls(Value):
    step: Step
    backend: str
    fewest: int
    most: int
    price: Price | None


class Estimate(Value):
    """Retries aside. A cost is `None` when a price is unknown."""

    calls: list[PlannedCalls]
    low_usd: float | None
    """The loop stops after round 1, at typical prices."""
    typical_usd: float | None
    """Every round, at typical prices."""
    high_usd: float | None
    """Every round, with every reply as long as it may be."""

    @classmethod
    def of(cls, planned: Iterable[PlannedCalls]) -> "Estimate":
        merged: dict[tuple[Step, str], PlannedCalls] = {}
        for each in planned:
            if same := merged.get((each.step, each.backend)):
                each = each.model_copy(update={"fewest": each.fewest + same.fewest, "most": each.most + same.most})
            merged[each.step, each.backend] = each
        calls = list(merged.values())
        priced = [(each, each.price) for each in calls if each.price]
        known = len(priced) == len(calls)
        return cls(
            calls=calls,
            low_usd=sum(each.fewest * price.typical for each, price in priced) if known else None,
            typical_usd=sum(each.most * price.typical for each, price in priced) if known else None,
            high_usd=sum(each.most * price.worst for each, price in priced) if known else None,
        )

    def times(self, photos: int) -> "Estimate":
        return Estimate.of(
            each.model_copy(update={"fewest": each.fewest * photos, "most": each.most * photos}) for each in self.calls
        )


def estimate(crew: Crew, settings: Settings) -> Estimate:
    strategy = settings.strategy
    opening, later = strategy.opening_candidates, (settings.rounds - 1) * settings.candidates
    first_plan = int(bool(abilities(crew.editor).controls) or strategy.think_first)
    counts: list[tuple[Step, object, int, int]] = [
        ("rubric", crew.critic, 1, 1),
        ("plan", crew.planner, first_plan, first_plan + settings.rounds - 1),
        ("edit", crew.editor, opening, opening + later),
        ("critique", crew.critic, opening, opening + later),
        ("compare", crew.critic, 0, 2 * later if strategy.side_by_side else 0),
    ]
    calls = [
        PlannedCalls(step=step, backend=about(backend).name, fewest=fewest, most=most, price=about(backend).price)
        for step, backend, fewest, most in counts
        if most
    ]
    return Estimate.of(calls)


def check_priced(budget: Budget, *backends: object) -> None:
    for known in map(about, backends) if budget.limit is not None else ():
        if known.price is None:
            raise InputError(
                f"A budget needs the price of {known.name}, which is unknown: give it in dollars per million tokens, "
                f"as --price {known.name}=IN,OUT[,IMAGE_OUT]."
            )


def check_budgeted(estimate: Estimate, budget: float | None) -> None:
    """For a job of many cases."""
    if budget is None and (estimate.typical_usd or 0) > UNBUDGETED_USD:
        raise InputError(
            f"This job may cost about ${estimate.typical_usd:.2f}: give --budget with the most that you will spend. "
            "--dry-run shows the calls."
        )


def check_affordable(budget: Budget, crew: Crew) -> None:
    """Refuse a run that could pay for its rubric, and then not for its first edit."""
    edit, critic = about(crew.editor).price, about(crew.critic).price
    if budget.limit is None or edit is None or critic is None:
        return
    needed, left = max(edit.worst + critic.typical, critic.worst), max(budget.limit - budget.spent, 0)
    if needed > left:
        raise BudgetError(f"The first edit could cost ${needed:.3f}, and the budget has ${left:.3f}: raise --budget.")
