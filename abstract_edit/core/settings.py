"""The choices that shape one run. They are stored with it, so that a resume makes the same ones."""

from typing import Literal

from pydantic import ConfigDict, Field

from abstract_edit.core.value import Value

MAX_ROUNDS = 20


class Strategy(Value):
    """How the graph spends its edits. The defaults are our loop; `compare` varies them for its other arms."""

    think_first: bool = False
    """Round 1 follows a plan, and not the request as typed."""
    opening_candidates: int = Field(default=1, ge=1)
    side_by_side: bool = True
    """Without it, the highest score wins."""
    target: float = 9
    patience: int = Field(default=2, ge=1)
    """Stop after this many rounds without a new winner."""


class Balance(Value):
    """A picture's mean colour, as CIELAB's L*, a* and b*."""

    lightness: float
    tint: float
    warmth: float


class SetLook(Value):
    """What the photos of one set share, taken from the run on its most typical photo."""

    reading: str
    """How the request was read there."""
    before: Balance
    after: Balance
    """Every attempt is brought towards this."""


class Settings(Value):
    model_config = ConfigDict(extra="forbid")

    rounds: int = Field(default=3, ge=1, le=MAX_ROUNDS)
    candidates: int = Field(default=2, ge=1, le=8)
    seed: int = Field(default=0, ge=0, lt=2**32)
    keep: list[str] = []
    approve: bool = False
    """Pause for a person to approve the rubric before the first edit."""
    strategy: Strategy = Strategy()
    set_look: SetLook | None = None


class Export(Value):
    """How a result is encoded."""

    format: Literal["jpeg", "png", "webp", "avif", "heic", "tiff"] | None = None
    """`None` is the input's format or, where that cannot hold the result, the nearest that can."""
    max_size: int | None = Field(default=None, ge=1)
    """The longest side, in pixels."""
    quality: int | None = Field(default=None, ge=1, le=100)
