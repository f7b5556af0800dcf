"""Calls, and what they cost."""

from typing import Literal, TypeAlias

from abstract_edit.core.value import Value

Step: TypeAlias = Literal["rubric", "edit", "critique", "compare", "plan", "curate"]


class Price(Value):
    """What one call costs, in US dollars."""

    typical: float
    worst: float


FREE = Price(typical=0, worst=0)


class Bill(Value):
    """What one call used. An unknown figure is `None`, never zero."""

    cost_usd: float | None
    input_tokens: int | None = None
    output_tokens: int | None = None


class Call(Bill):
    """One request to a back end. A retry is another call."""

    step: Step
    round: int
    model: str
    images_sent: int = 0
    seconds: float = 0
    settled: bool = False
    """False when no bill came, as after a timeout. The cost is then the call's worst case."""


class Usage(Value):
    """A run's totals, over every resume."""

    editor_calls: int = 0
    model_calls: int = 0
    cost_usd: float | None = 0
    seconds: float = 0
    calls: list[Call] = []

    @classmethod
    def of(cls, calls: list[Call], seconds: float) -> "Usage":
        edits = sum(call.step == "edit" for call in calls)
        costs = [call.cost_usd for call in calls if call.cost_usd is not None]
        return cls(
            editor_calls=edits,
            model_calls=len(calls) - edits,
            cost_usd=sum(costs) if len(costs) == len(calls) else None,
            seconds=round(seconds, 2),
            calls=calls,
        )
