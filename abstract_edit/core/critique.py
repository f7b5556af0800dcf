"""What a critic says of an attempt, alone or beside another."""

from typing import Literal, TypeAlias

from pydantic import Field

from abstract_edit.core.rubric import Box, Entity, Rubric
from abstract_edit.core.value import Value

Action: TypeAlias = Literal[
    "none",
    "lighting",
    "colour",
    "texture",
    "style",
    "attribute_state",
    "object_presence",
    "object_count",
    "position",
    "size",
    "pose",
    "perspective",
    "text",
]
Fault: TypeAlias = Literal["none", "missing", "too_weak", "too_strong", "wrong", "unwanted", "artefact"]
Diagnosis: TypeAlias = Literal["under_edited", "over_edited", "both", "balanced"]
Method: TypeAlias = Literal["vlm", "measured"]
Dud: TypeAlias = Literal["unchanged", "blank"]

FAILING_RANK = 2
"""A verdict of this rank or lower is a failure."""


class Verdict(Value):
    """What happened to one entity."""

    entity: str
    observed: str
    action: Action = "none"
    """The kind of edit that was made or, where a change is missing, that was needed."""
    rank: int | None = Field(ge=1, le=5)
    """From 1 (wrong) to 5 (right). `None` when this critic cannot judge the entity."""
    fault: Fault = "none"
    new: bool = False
    """The edit added it, so it is not in the rubric."""
    box: Box | None = None
    """Where a new entity is."""

    @property
    def failed(self) -> bool:
        return self.rank is not None and self.rank <= FAILING_RANK


class Audit(Value):
    """The picture as a whole."""

    missing: list[str] = []
    """What was asked for and is not there, in plain words."""
    over_editing: list[str] = []
    coherence: str = ""
    text_added: bool = False
    improves: bool = True
    """The user is better served by this than by the untouched photo."""


class Critique(Value):
    """One attempt, judged by the rubric. A critique that failed has no score, and `unscored` says why."""

    score: float | None = Field(default=None, ge=1, le=10)
    method: Method | None = None
    unscored: str | None = None
    diagnosis: Diagnosis | None = None
    rationale: str = ""
    verdicts: list[Verdict] = []
    audit: Audit = Audit()
    rewrite: str = ""
    """From a holistic critic only: the instruction to try next."""
    dud: Dud | None = None
    """Seen in the pixels, with no model call."""

    @property
    def judged(self) -> bool:
        return self.score is not None or self.unscored is not None

    @property
    def critique(self) -> "Critique":
        """Without the fields that a subclass adds."""
        return Critique(**{name: getattr(self, name) for name in Critique.model_fields})

    @classmethod
    def of_dud(cls, dud: Dud, rubric: Rubric | None) -> "Critique":
        """An unchanged or blank picture is a failure that needs no critic."""

        def verdict(entity: Entity) -> Verdict:
            if dud == "blank":
                return Verdict(entity=entity.name, observed="Gone.", rank=1, fault="wrong")
            if entity.expect == "change":
                return Verdict(entity=entity.name, observed="Unchanged.", rank=1, fault="missing")
            return Verdict(entity=entity.name, observed="Unchanged.", rank=5)

        entities = rubric.entities if rubric else []
        return cls(
            score=1,
            method="measured",
            dud=dud,
            diagnosis="under_edited" if dud == "unchanged" else "over_edited",
            rationale=f"The picture came back {dud}.",
            verdicts=[verdict(entity) for entity in entities],
            audit=Audit(missing=[entity.goal for entity in entities if entity.expect == "change"], improves=False),
        )


class Change(Value):
    """Measured evidence: how the pixels of a region differ from the original's, in CIELAB units."""

    difference: float
    """The mean colour distance. About 2 is just noticeable."""
    lightness: float
    warmth: float
    """Along blue (negative) to yellow (positive)."""
    chroma: float
    redrawn: float
    """The share of the region, 0 to 1, whose structure changed and not only its light or colour."""


class Preference(Value):
    """Which of two pictures, as they were shown, serves the request better."""

    winner: Literal["first", "second", "tie"]
    reason: str = ""


class Comparison(Value):
    """A challenger beside the best attempt of the rounds before it. Each pair is judged once in each order."""

    challenger: int
    incumbent: int
    rubric_version: int
    challenger_shown_first: bool
    outcome: Literal["won", "lost", "tie", "failed"]
    reason: str = ""
