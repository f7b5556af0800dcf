"""The record of `compare`: five ways to spend edits, on the same cases, before one judge."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from abstract_edit.core.critique import Critique
from abstract_edit.core.record import FORMAT_VERSION, Backends
from abstract_edit.core.usage import Usage
from abstract_edit.core.value import Value, located

CONTEST = "compare.json"

Arm: TypeAlias = Literal["single_pass", "think", "best_of_n", "holistic", "ours"]

ARM_WORDS: dict[Arm, str] = {
    "single_pass": "Single pass",
    "think": "Think, then edit",
    "best_of_n": "Best of N",
    "holistic": "Holistic loop",
    "ours": "Entity loop",
}


class Interval(Value):
    """A figure with its 95% bootstrap interval, which is `None` when there are too few cases for one."""

    value: float
    low: float | None = None
    high: float | None = None


class Entry(Value):
    """One arm's final picture for one case."""

    arm: Arm
    run_dir: str | None = None
    image: str | None = None
    """At working size. `None` when the arm failed, and `error` says why."""
    error: str | None = None
    judged: Critique = Critique()
    """Afresh, by the judge."""
    usage: Usage = Usage()
    """What the arm spent, without the judging."""


class Match(Value):
    """One case, through every arm."""

    name: str
    request: str
    original: str | None = None
    entries: list[Entry] = []
    judging: Usage = Usage()


class Standing(Value):
    """One arm over all cases. Means are over the scored cases, and differences over those that both arms scored."""

    arm: Arm
    scored: int
    unscored: int
    failed: int
    score: Interval | None
    gain: Interval | None
    """Over the single pass."""
    win_rate: Interval | None
    """Against the single pass, from 0 to 1. A tie is half, and a failure loses to any picture."""
    behind_ours: Interval | None
    """Our loop's score minus this arm's."""
    under_edited: float | None
    over_edited: float | None
    edits: float | None
    model_calls: float | None
    cost_usd: float | None
    seconds: float | None


class Contest(Value):
    """As stored, every path is relative to the comparison's folder."""

    format_version: int = FORMAT_VERSION
    backends: Backends
    judge: str
    judge_is_critic: bool
    """The judge is the model that the loop already pleased, which flatters the loop."""
    edit_budget: int
    """The edits that each of the last three arms may make."""
    standings: list[Standing]
    matches: list[Match]
    folder: str | None = None
    report: str | None = None
    side_by_side: str | None = None

    def with_paths(self, locate: Callable[[str], str]) -> "Contest":
        """The same record with `locate` applied to every path in it."""
        matches = [
            located(match, locate, "original").model_copy(
                update={"entries": [located(entry, locate, "run_dir", "image") for entry in match.entries]}
            )
            for match in self.matches
        ]
        return located(self, locate, "folder", "report", "side_by_side").model_copy(update={"matches": matches})
