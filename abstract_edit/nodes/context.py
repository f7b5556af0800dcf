"""What the steps of one run share, and that no checkpoint holds: the photo, the back ends, the store."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image, fromarray

from abstract_edit.core.errors import AbstractEditError, BackendError
from abstract_edit.core.events import Event
from abstract_edit.core.protocols import Crew, Releases, Scene, abilities, about
from abstract_edit.core.request import may_keep
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.settings import Settings
from abstract_edit.core.state import Halt, State, Update
from abstract_edit.core.usage import Bill, Step
from abstract_edit.imaging.balance import matched
from abstract_edit.imaging.keep import keep_pixels
from abstract_edit.imaging.photo import Photo
from abstract_edit.ledger import Ledger
from abstract_edit.store import Store

Reply = TypeVar("Reply")


@dataclass
class Context:
    crew: Crew
    photo: Photo
    original: Image
    """The photo's working copy."""
    request: str
    settings: Settings
    store: Store
    ledger: Ledger
    feedback: list[str] = field(default_factory=list)
    keep_mask: NDArray[np.bool_] | None = None
    on_event: Callable[[Event], None] | None = None

    def __post_init__(self) -> None:
        self.abilities = abilities(self.crew.editor)
        self.editor_slots = threading.Semaphore(self.abilities.parallel)
        self.halted_by: list[AbstractEditError] = []
        self._telling = threading.Lock()

    @property
    def rubric_version(self) -> int:
        return len(self.feedback) + 1

    @property
    def plans_round_one(self) -> bool:
        return bool(self.abilities.controls) or self.settings.strategy.think_first

    @property
    def rubric_first(self) -> bool:
        """Whether round 1 must wait for the rubric, and not run beside it."""
        keeps = bool(self.settings.keep) or may_keep(self.request)
        return keeps or self.plans_round_one or self.settings.approve or self.abilities.shares_gpu

    def needs_rubric(self, state: State) -> bool:
        return state.rubric is None or state.rubric.version < self.rubric_version

    def emit(self, event: Event) -> None:
        if self.on_event:
            with self._telling:
                self.on_event(event)

    def halt(self, error: AbstractEditError) -> Update:
        self.halted_by.append(error)
        return {"halt": Halt.of(error)}

    def scene(self, step: Step, round: int, rubric: Rubric | None, draw: int = 0) -> Scene:
        """`draw` gives each attempt a seed of its own."""
        entities, look = rubric.entities if rubric else [], self.settings.set_look
        scene = Scene(
            image=self.original,
            request=self.request,
            meter=self.ledger.meter(step, round),
            full_size=self.photo.size,
            seed=self.settings.seed + draw,
            feedback=self.feedback,
            keep=self.settings.keep,
            masks={entity.name: self.store.mask(entity.mask) for entity in entities if entity.mask},
            set_reading=look.reading if look else "",
        )
        if look is None or step not in ("critique", "compare"):
            return scene
        # Joining a set may darken a bright room although brightness was asked for. That is no fault of the edit,
        # so it is judged beside the original as that would look in the set.
        levelled = matched(Photo.from_srgb(self.original), look.before)
        if kept := [scene.masks[entity.name] for entity in entities if entity.keep and entity.mask]:
            levelled = keep_pixels(np.asarray(self.original), levelled, np.maximum.reduce(kept), None)
        return replace(scene, image=fromarray(levelled))

    def call(self, backend: object, scene: Scene, ask: Callable[[Scene], Reply]) -> Reply:
        """Make one call to a back end: within the budget, with the GPU to itself, and failing in our terms."""
        if self.abilities.shares_gpu:
            crew = self.crew
            for other in (crew.critic, crew.planner) if backend is crew.editor else (crew.editor,):
                if isinstance(other, Releases):
                    other.release()
        known = about(backend)
        try:
            if known.meters_itself:
                return ask(scene)
            cost = known.price.worst if known.price else None
            with scene.meter.call(known.name, cost) as settle:
                reply = ask(scene)
                settle(Bill(cost_usd=cost))
                return reply
        except AbstractEditError:
            raise
        except Exception as error:
            raise BackendError(f"{known.name} failed: {type(error).__name__}: {error}") from error
