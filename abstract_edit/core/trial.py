"""The benchmark's records: one judged picture, and the tables made from many."""

from typing import Literal, TypeAlias

from abstract_edit.core.contest import Interval
from abstract_edit.core.critique import Critique
from abstract_edit.core.record import FORMAT_VERSION
from abstract_edit.core.value import Value

Wording: TypeAlias = Literal["abstract", "explicit"]
Mode: TypeAlias = Literal["single pass", "loop", "given"]


class Baselines(Value):
    """What the local encoders make of a picture."""

    similarity_change: float
    """SigLIP's similarity to the instruction, after minus before."""
    distance: float
    """From the original, in DINOv2 patch features."""
    features: list[float]
    """DINOv2's vector for the whole picture."""


class Trial(Value):
    """What one editor made of one instruction."""

    format_version: int = FORMAT_VERSION
    case: str
    photo: str
    """The same for every case on one photo."""
    domain: str | None = None
    category: str | None = None
    wording: Wording
    request: str
    editor: str
    mode: Mode
    judge: str
    image: str | None = None
    """At working size. `None` when there is no picture, and `error` says why."""
    error: str | None = None
    judged: Critique = Critique()
    baselines: Baselines | None = None

    @property
    def system(self) -> str:
        return self.editor if self.mode == "given" else f"{self.editor}, {self.mode}"


class Figure(Value):
    """One cell of a table. `estimate` is `None` where there is nothing to count."""

    estimate: Interval | None
    count: int


class Table(Value):
    name: str
    title: str
    note: str
    columns: dict[str, Literal["score", "change", "share", "number", "count"]]
    """Each column's heading, and what kind of figure it holds."""
    rows: dict[str, list[Figure]]


class Analysis(Value):
    judge: str
    cases: int
    photos: int
    tables: list[Table]
