"""What the graph carries between steps. Who is winning, and what is left to do, are derived from it."""

from itertools import groupby
from typing import Annotated, TypeAlias

from pydantic import BaseModel

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Comparison
from abstract_edit.core.errors import AbstractEditError, BudgetError, CancelledError, RefusalError
from abstract_edit.core.record import Outcome, StopReason
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.value import Value

Update: TypeAlias = dict[str, object]
"""The fields of `State` that a step changes."""

_REASONS: dict[type[Exception], StopReason] = {
    BudgetError: "budget",
    RefusalError: "refused",
    CancelledError: "cancelled",
}


class Halt(Value):
    """A failure that ends the run early. The work it cut short stays to do, for a resume."""

    reason: StopReason
    message: str

    @classmethod
    def of(cls, error: AbstractEditError) -> "Halt":
        return cls(reason=_REASONS.get(type(error), "backend_failed"), message=str(error))


def _merge_attempts(old: list[Attempt], new: list[Attempt]) -> list[Attempt]:
    return list({attempt.id: attempt for attempt in [*old, *new]}.values())


def _merge_comparisons(old: list[Comparison], new: list[Comparison]) -> list[Comparison]:
    def key(each: Comparison) -> object:
        return each.rubric_version, each.challenger, each.incumbent, each.challenger_shown_first

    return list({key(each): each for each in [*old, *new]}.values())


def _first_halt(old: Halt | None, new: Halt | None) -> Halt | None:
    """Parallel steps may all halt, and the first is kept. `None` clears it."""
    return new and (old or new)


class State(BaseModel):
    rubrics: list[Rubric] = []
    attempts: Annotated[list[Attempt], _merge_attempts] = []
    comparisons: Annotated[list[Comparison], _merge_comparisons] = []
    out_of_reach: list[str] = []
    """What the planner said that this editor cannot do."""
    halt: Annotated[Halt | None, _first_halt] = None
    stop: StopReason | None = None
    outcome: Outcome | None = None

    @property
    def rubric(self) -> Rubric | None:
        return self.rubrics[-1] if self.rubrics else None

    @property
    def round(self) -> int:
        """The latest round that was planned."""
        return self.attempts[-1].round if self.attempts else 0

    @property
    def contenders(self) -> list[Attempt]:
        """The attempts that the current rubric judges."""
        return [each for each in self.attempts if self.rubric is None or each.rubric_version == self.rubric.version]

    @property
    def unmade(self) -> list[Attempt]:
        return [attempt for attempt in self.contenders if attempt.raw is None and attempt.error is None]

    def carried_on(self) -> Update:
        """This state as a resume's input. If failures ended the run, those of its last round are tried again."""
        attempts = list(self.attempts)
        if self.stop == "backend_failed" or (self.outcome and self.outcome.best is None):
            for index, each in enumerate(self.attempts):
                if (
                    each.round == self.round and each.dud == "blank" and not self.halt
                ):  # paid for, so it stays on record
                    again = each.model_dump(include={"round", "plan", "prompt", "rubric_version"})
                    attempts.append(Attempt(id=len(attempts) + 1, **again))
                elif each.round == self.round:
                    attempts[index] = each.model_copy(update={"error": None, "unscored": None})
        return {"rubrics": self.rubrics, "attempts": attempts, "comparisons": self.comparisons}

    def compared(self, challenger: Attempt, incumbent: Attempt) -> list[Comparison]:
        """The side-by-side judgments of a pair: in the end, one for each order."""
        pair = (challenger.rubric_version, challenger.id, incumbent.id)
        return [each for each in self.comparisons if (each.rubric_version, each.challenger, each.incumbent) == pair]

    def best(self, side_by_side: bool, before_round: int | None = None) -> Attempt | None:
        """The winner so far: each round's best challenger takes over only if it beats the winner before it."""
        real = [each for each in self.contenders if each.image and not each.dud]
        best = None
        for round, challengers in groupby(real, key=lambda attempt: attempt.round):
            if before_round is not None and round >= before_round:
                break
            winners = [each for each in challengers if best is None or self._beats(each, best, side_by_side)]
            best = max(winners, key=lambda attempt: attempt.score or 0, default=best)
        return best

    def _beats(self, challenger: Attempt, incumbent: Attempt, side_by_side: bool) -> bool:
        """Noisy judgments must all agree: a score that is no lower, and a win side by side in both orders."""
        lead = (challenger.score or 0) - (incumbent.score or 0)
        if not side_by_side:
            return lead > 0
        return lead >= 0 and [each.outcome for each in self.compared(challenger, incumbent)] == ["won", "won"]
