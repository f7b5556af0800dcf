"""The three roles that the loop knows, and what passes between it and them.

A back end reports failure with `BackendError` or one of its subclasses, and may be called from several threads.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from PIL.Image import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Change, Critique, Preference
from abstract_edit.core.pixels import Bytes, Canvas, Mask
from abstract_edit.core.plan import Plan, Proposal
from abstract_edit.core.rubric import Entity, Rubric
from abstract_edit.core.usage import Bill, Price
from abstract_edit.core.value import Value


class About(Value):
    """What any back end may say of itself, in an `about` attribute."""

    name: str
    service: str | None = None
    """The host that receives the photo. `None` when it stays in this process."""
    price: Price | None = None
    """`None` is unknown: the run's cost is then unknown too, and a budget is refused."""
    meters_itself: bool = False
    """It reports each request to `Scene.meter`. Otherwise each method call counts once, at the worst price."""
    judges_content: bool = True
    """False for a critic that can only measure light and colour."""


class Control(Value):
    """One slider of an editor. Zero changes nothing."""

    name: str
    low: float
    high: float
    meaning: str
    whole_frame_only: bool = False


class Abilities(Value):
    """What an editor may say that it can do, in an `abilities` attribute. The planner plans within it."""

    generative: bool = True
    """It repaints the picture, so each attempt is put back into the frame, and the result is labelled as AI-made."""
    prompt_words: int = 120
    parallel: int = 1
    """How many edits of one photo may run at once."""
    controls: tuple[Control, ...] = ()
    """An editor with controls reads `Plan.controls` and `Scene.masks`, and no text."""
    shares_gpu: bool = False
    """It and the critic take turns on one card: each is released before the other works."""


class Meter(Protocol):
    """Keeps calls within the budget, and records them."""

    def call(
        self, model: str, worst_usd: float | None, images_sent: int = 0
    ) -> AbstractContextManager[Callable[[Bill], None]]:
        """Reserve one request's worst case, and give the function that settles it.

        A request left unsettled is billed at its worst case. Raises `BudgetError` or `CancelledError`.
        """

    def wait(self, seconds: float) -> None:
        """Sleep before a retry. Raises `CancelledError` as soon as the run is cancelled."""


@dataclass(frozen=True)
class Scene:
    """The photo and the request, as every back end gets them."""

    image: Image
    """The original at working size: upright, RGB, sRGB, with no metadata."""
    request: str
    meter: Meter
    full_size: tuple[int, int]
    seed: int = 0
    feedback: Sequence[str] = ()
    """What the user said after seeing results, oldest first. Later words overrule earlier ones."""
    keep: Sequence[str] = ()
    """What the user named to leave untouched. The rubric has an entity with `keep` for each that is there."""
    masks: Mapping[str, Mask] = field(default_factory=dict)
    """At working size, by entity name, for the entities that have one."""
    set_reading: str = ""
    """How the request was read for another photo of the same set."""
    prompt: str = ""
    """For a critique: what the editor was told. Entity-Rubrics never reads it, so that no plan can sway the judge."""


@dataclass(frozen=True)
class Edited:
    """An editor's picture, with what it has to add."""

    image: Image | bytes
    """Bytes are an image file, stored as they came."""
    prompt: str | None = None
    """What was really sent, if that is not the plan's prompt."""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Brief:
    """What a planner works from."""

    rubric: Rubric
    abilities: Abilities
    count: int
    """How many different plans are wanted."""
    attempts: Sequence[Attempt] = ()
    """Those judged under this rubric, oldest first."""
    best: Attempt | None = None
    best_image: Image | None = None
    whole_frame: bool = False
    """This is the single pass of an editor that reads no text: the best look that uses no mask."""


class Editor(Protocol):
    def edit(self, scene: Scene, plan: Plan) -> Image | Edited:
        """Make one attempt from the original."""


class Critic(Protocol):
    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        """List entities and expectations from the original alone. `previous` is the version that feedback amends."""

    def critique(self, scene: Scene, rubric: Rubric, edited: Image, evidence: Mapping[str, Change]) -> Critique:
        """Give a verdict on every entity. `evidence` is by entity name, and empty when the frame changed."""

    def compare(self, scene: Scene, rubric: Rubric, first: Image, second: Image) -> Preference:
        """Say which of two attempts is better."""


class Planner(Protocol):
    def plan(self, scene: Scene, brief: Brief) -> Proposal:
        """Propose up to `brief.count` plans."""


class Segmenter(Protocol):
    def find(self, image: Image, entities: Sequence[Entity]) -> dict[str, Mask]:
        """A soft mask at the image's size for each entity that is there, by its name and any box."""


@dataclass(frozen=True)
class Crew:
    """The back ends, which any number of runs may share."""

    editor: Editor
    critic: Critic
    planner: Planner
    segmenter: Segmenter


@runtime_checkable
class Renders(Protocol):
    """An editor that can repeat an attempt on the full-size photo."""

    def render(self, scene: Scene, plan: Plan, canvas: Canvas) -> Bytes:
        """What `edit` made, at the canvas's size and in its colour space."""


@runtime_checkable
class Releases(Protocol):
    """A back end that holds GPU memory."""

    def release(self) -> None:
        """Give the card back until the next call."""


@runtime_checkable
class Versioned(Protocol):
    """A back end whose weights have revisions."""

    def revisions(self) -> dict[str, str]:
        """The revision of each model used so far, by its name."""


def about(backend: object) -> About:
    return getattr(backend, "about", None) or About(name=type(backend).__name__)


def abilities(editor: Editor) -> Abilities:
    return getattr(editor, "abilities", None) or Abilities()
