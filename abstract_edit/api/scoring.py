"""Entity-Rubrics alone, on a before and after from anywhere."""

import threading
import time
from dataclasses import dataclass, replace

from PIL.Image import Image

from abstract_edit.core.critique import Critique, Diagnosis, Verdict
from abstract_edit.core.errors import BackendError, HaltError
from abstract_edit.core.protocols import Crew, about
from abstract_edit.core.record import Scored
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.settings import Settings
from abstract_edit.core.state import State
from abstract_edit.core.usage import Usage
from abstract_edit.imaging.measure import dud
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.restore import fit_edit
from abstract_edit.ledger import Budget, Ledger
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.critique import ask_for_critique
from abstract_edit.nodes.rubric import ask_for_rubric, with_masks
from abstract_edit.store import MemoryStore, Store


@dataclass(frozen=True, repr=False)
class Score:
    """What `score` returns."""

    record: Scored
    after: Image
    """At working size."""
    store: Store
    """Holds the masks that the rubric names."""
    error: BackendError | None = None
    """The failed call that left it unscored. A critic that declines to judge is no failure."""

    @property
    def score(self) -> float | None:
        return self.record.score

    @property
    def diagnosis(self) -> Diagnosis | None:
        return self.record.diagnosis

    @property
    def rationale(self) -> str:
        return self.record.rationale

    @property
    def verdicts(self) -> list[Verdict]:
        return self.record.verdicts

    def __repr__(self) -> str:
        return f"<Score {self.score}: {self.rationale or self.record.unscored!r}>"


class Judging:
    """One photo and one request. Its edits are judged, in any number of threads, by one rubric."""

    def __init__(
        self,
        before: Photo,
        request: str,
        crew: Crew,
        budget: Budget,
        cancel: threading.Event | None = None,
        masks: bool = False,
        store: Store | None = None,
    ) -> None:
        store = store or MemoryStore()
        ledger = Ledger(store, budget, cancel)
        self._context = Context(crew, before, before.working_copy(), request, Settings(), store, ledger)
        self._masks = masks
        self._rubric: Rubric | None = None
        self._writing = threading.Lock()

    def score(self, after: Photo) -> Score:
        """Each call is billed to the score that made it. A failure that would meet every other edit too is raised."""
        shared, image, started = self._context.ledger, after.working_copy(), time.monotonic()
        context = replace(self._context, ledger=Ledger(MemoryStore(), shared.budget, shared.cancel))
        failure = None
        try:
            critique = self._critique(context, image, same_size=after.size == context.photo.size)
        except HaltError:
            raise
        except BackendError as error:
            critique, failure = Critique(unscored=str(error)), error
        record = Scored(
            **dict(critique),
            request=context.request,
            critic=about(context.crew.critic).name,
            rubric=self._rubric,
            usage=Usage.of(context.ledger.calls, time.monotonic() - started),
        )
        return Score(record, image, context.store, failure)

    def _written_rubric(self, context: Context) -> Rubric:
        with self._writing:
            if self._rubric is None:
                written = ask_for_rubric(context, State())
                # Nothing is pasted back into someone else's edit, so a kept entity is just one to preserve.
                entities = [entity.model_copy(update={"keep": False}) for entity in written.entities]
                written = written.model_copy(update={"entities": entities})
                self._rubric = with_masks(context, written, every_entity=self._masks)
            return self._rubric

    def _critique(self, context: Context, image: Image, same_size: bool) -> Critique:
        if found := dud(context.original, image):
            return Critique.of_dud(found, self._rubric)
        rubric = self._written_rubric(context)
        fit = None if same_size else fit_edit(context.original, image)
        aligned = image if fit is None else fit.preview() if fit.in_frame else None
        if about(context.crew.critic).judges_content:
            return ask_for_critique(context, rubric, image, aligned)
        if aligned is None:
            return Critique(
                unscored="The pictures do not share a frame, so nothing can be measured: name a VLM critic."
            )
        return ask_for_critique(context, rubric, aligned, aligned)
