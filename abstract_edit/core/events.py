"""What a run tells its caller as it goes."""

from dataclasses import dataclass
from typing import TypeAlias

from PIL.Image import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.rubric import Rubric


@dataclass(frozen=True)
class RubricWritten:
    rubric: Rubric


@dataclass(frozen=True)
class RoundPlanned:
    round: int
    attempts: list[Attempt]


@dataclass(frozen=True)
class AttemptMade:
    attempt: Attempt
    image: Image | None
    """At working size. `None` when the editor failed, and `attempt.error` says why."""


@dataclass(frozen=True)
class AttemptJudged:
    attempt: Attempt


@dataclass(frozen=True)
class RoundDecided:
    round: int
    best: Attempt | None


Event: TypeAlias = RubricWritten | RoundPlanned | AttemptMade | AttemptJudged | RoundDecided
