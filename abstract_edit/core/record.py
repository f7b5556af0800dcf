"""The run record, `run.json`. The terminal, `--json` and the report all read this and nothing else."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Comparison, Critique, Method
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.settings import Export, Settings
from abstract_edit.core.usage import Usage
from abstract_edit.core.value import Value, located

FORMAT_VERSION = 1

Status: TypeAlias = Literal["met", "partial", "failed", "unscored"]
StopReason: TypeAlias = Literal[
    "target_reached", "converged", "no_new_plan", "round_limit", "budget", "refused", "backend_failed", "cancelled"
]

STOP_WORDS: dict[StopReason, str] = {
    "target_reached": "the score reached the target",
    "converged": "further rounds found nothing better",
    "no_new_plan": "the planner had nothing new to try",
    "round_limit": "the round limit was reached",
    "budget": "the budget would not cover another call",
    "refused": "the service refused the request",
    "backend_failed": "a back end failed",
    "cancelled": "it was cancelled",
}


class SinglePass(Value):
    """The baseline: round 1, at full size."""

    image: str | None = None
    score: float | None = None


class Backends(Value):
    """The spec of each role, or the name of an object that was passed in."""

    editor: str
    critic: str
    planner: str
    services: list[str] = []
    """Where the photo is sent."""


class Provenance(Value):
    """What a rerun needs besides the settings."""

    input_sha256: str
    prompts_sha256: str
    packages: dict[str, str]
    models: dict[str, str] = {}
    folder_sha256: str | None = None
    """Of the run folder's absolute path, to tell when it has moved."""


class Outcome(Value):
    """How a run ended."""

    status: Status = "unscored"
    score: float | None = None
    method: Method | None = None
    unmet: list[str] = []
    stop_reason: StopReason | None = None
    """`None` while the run is unfinished."""
    error: str | None = None
    """What stopped the run early."""
    notes: list[str] = []
    best: int | None = None
    """The winner's `id`."""


class Run(Outcome):
    """One photo and one request. As stored, every path is relative to the run folder."""

    format_version: int = FORMAT_VERSION
    request: str
    feedback: list[str] = []
    run_dir: str | None = None
    source: str | None = None
    """The input file, byte for byte."""
    original: str
    """The input at working size, with no metadata."""
    result: str | None = None
    """The winner at full size, in the run folder."""
    output: str | None = None
    """Where the user's copy of it went."""
    single_pass: SinglePass = SinglePass()
    rubric: Rubric | None = None
    earlier_rubrics: list[Rubric] = []
    attempts: list[Attempt] = []
    comparisons: list[Comparison] = []
    usage: Usage = Usage()
    backends: Backends
    settings: Settings = Settings()
    export: Export = Export()
    budget_usd: float | None = None
    provenance: Provenance

    @property
    def winner(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.id == self.best), None)

    def falls_short(self, min_score: float | None) -> bool:
        """The result is no better than the original, or is not known to reach `min_score`."""
        return self.status == "failed" or (min_score is not None and (self.score or 0) < min_score)

    def with_paths(self, locate: Callable[[str], str]) -> "Run":
        """The same record with `locate` applied to every path in it."""

        def with_masks(rubric: Rubric) -> Rubric:
            return rubric.model_copy(update={"entities": [located(each, locate, "mask") for each in rubric.entities]})

        return located(self, locate, "run_dir", "source", "original", "result", "output").model_copy(
            update={
                "single_pass": located(self.single_pass, locate, "image"),
                "rubric": self.rubric and with_masks(self.rubric),
                "earlier_rubrics": [with_masks(rubric) for rubric in self.earlier_rubrics],
                "attempts": [located(attempt, locate, "raw", "image") for attempt in self.attempts],
            }
        )


class Scored(Critique):
    """Entity-Rubrics alone, on a before and after from anywhere."""

    request: str
    critic: str
    rubric: Rubric | None = None
    usage: Usage = Usage()
