"""What a VLM critic must answer with. Fields are in the order of thought: observations come before judgments."""

from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from abstract_edit.core.critique import Action, Diagnosis, Fault
from abstract_edit.core.rubric import Box, Expectation, Kind, RequestKind


class BoxReply(BaseModel):
    """Named sides, because models disagree on the order of a list of four."""

    top: int = Field(ge=0, le=1000)
    left: int = Field(ge=0, le=1000)
    bottom: int = Field(ge=0, le=1000)
    right: int = Field(ge=0, le=1000)

    def box(self) -> Box | None:
        if self.left >= self.right or self.top >= self.bottom:
            return None
        return Box(**{side: value / 1000 for side, value in self})


class EntityReply(BaseModel):
    name: str
    kind: Kind
    expect: Expectation
    goal: str
    keep: bool
    box: BoxReply | None


class RubricReply(BaseModel):
    reading: str
    kind: RequestKind
    edof: int = Field(ge=1, le=5)
    reframes: bool
    entities: list[EntityReply] = Field(min_length=1)
    absent: list[str]


class VerdictReply(BaseModel):
    entity: str
    observed: str
    action: Action
    fault: Fault
    rank: int = Field(ge=1, le=5)


class NewEntityReply(BaseModel):
    name: str
    observed: str
    fault: Fault
    rank: int = Field(ge=1, le=5)
    box: BoxReply | None


class CritiqueReply(BaseModel):
    verdicts: list[VerdictReply]
    new_entities: list[NewEntityReply]
    missing: list[str]
    over_editing: list[str]
    coherence: str
    text_added: bool
    improves: bool
    diagnosis: Diagnosis
    rationale: str
    score: int = Field(ge=1, le=10)


class ComparisonReply(BaseModel):
    differences: str
    reason: str
    winner: Literal["A", "B", "tie"]


def critique_reply(entities: list[str]) -> type[CritiqueReply]:
    """`CritiqueReply`, with a schema that steers the model to the rubric's own names."""
    names: dict[str, Any] = {"enum": entities}
    verdict = create_model("VerdictReply", __base__=VerdictReply, entity=(str, Field(json_schema_extra=names)))
    return create_model("CritiqueReply", __base__=CritiqueReply, verdicts=(list[verdict], ...))
