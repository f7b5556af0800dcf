"""What an edit will be judged on, fixed before any edit is seen."""

from typing import Literal, TypeAlias

from pydantic import Field

from abstract_edit.core.value import Value

Kind: TypeAlias = Literal["thing", "stuff", "global"]
Expectation: TypeAlias = Literal["change", "optional", "preserve"]
RequestKind: TypeAlias = Literal["explicit", "implicit", "abstract"]

MASKED_AREA = "the masked area"
"""The entity that stands for a keep mask."""


class Box(Value):
    """A rectangle, in fractions of the upright photo's width and height."""

    left: float = Field(ge=0, le=1)
    top: float = Field(ge=0, le=1)
    right: float = Field(ge=0, le=1)
    bottom: float = Field(ge=0, le=1)

    def slices(self, height: int, width: int) -> tuple[slice, slice]:
        """The rows and columns that the box covers: always at least one of each."""
        top, left = min(int(self.top * height), height - 1), min(int(self.left * width), width - 1)
        return (
            slice(top, max(round(self.bottom * height), top + 1)),
            slice(left, max(round(self.right * width), left + 1)),
        )


class Entity(Value):
    """A countable thing, a stretch of stuff, or an attribute of the whole picture. Names are unique in a rubric."""

    name: str
    kind: Kind
    expect: Expectation
    goal: str
    box: Box | None = None
    keep: bool = False
    """The user asked to leave it untouched, so its pixels are the original's."""
    mask: str | None = None


class Wish(Value):
    """One part of a request, as the local vocabulary understands it."""

    look: str
    strength: float = 1.0
    """1 is the plain request, 0.5 "slightly", 1.5 "very". Negative asks for less of the look."""
    target: str | None = None
    """What it applies to, in English. `None` is the whole photo."""
    words: str = ""
    """The part of the request that it came from."""


class Rubric(Value):
    """The reading of a request, and what it expects of each entity."""

    reading: str
    """What the user wants from this photo, in English."""
    entities: list[Entity]
    kind: RequestKind = "abstract"
    edof: int | None = Field(default=None, ge=1, le=5)
    """Editing degrees of freedom: 1 leaves nothing to guess, 5 nearly everything."""
    reframes: bool = False
    """The request changes the viewpoint or framing, so attempts are not put back into the original's frame."""
    wishes: list[Wish] = []
    unmeasured: list[str] = []
    """Parts of the request that this critic cannot judge."""
    version: int = 1
    after_round: int = 0
    """How many rounds came before this version was written."""
