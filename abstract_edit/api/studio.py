"""One object that holds loaded back ends and one budget, for any number of calls."""

import copy
import math
import threading
from collections.abc import AsyncIterator, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from abstract_edit.api import background
from abstract_edit.api.estimate import Estimate, check_affordable, check_priced, estimate
from abstract_edit.api.options import EditOptions, PathLike, ResumeOptions, Watching, refuse_unknown, settings_of
from abstract_edit.api.order import Order, new_order, stored_order
from abstract_edit.api.result import Result
from abstract_edit.api.specs import (
    Connections,
    CriticChoice,
    EditorChoice,
    PlannerChoice,
    Role,
    build_crew,
    build_critic,
    services,
)
from abstract_edit.core.errors import InputError
from abstract_edit.core.events import Event
from abstract_edit.core.protocols import Crew, abilities, about
from abstract_edit.core.request import clean
from abstract_edit.core.settings import Settings
from abstract_edit.critics.abstaining import AbstainingCritic
from abstract_edit.imaging.opening import Source, open_photo
from abstract_edit.ledger import Budget
from abstract_edit.models.endpoint import Endpoint, Rates
from abstract_edit.store import FolderStore

if TYPE_CHECKING:
    from abstract_edit.api.scoring import Judging, Score


class Studio:
    """Safe to share between threads, and to call from a running event loop through its `a` methods.

    It prints nothing, and writes no file unless given `output` or `run_dir`. Models load on first use.
    """

    def __init__(
        self,
        editor: "EditorChoice | None" = None,
        critic: "CriticChoice | None" = None,
        planner: "PlannerChoice | None" = None,
        *,
        budget: float | None = None,
        timeout: float = 120,
        prices: Mapping[str, Rates] | None = None,
        endpoints: Mapping[Role, Endpoint] | None = None,
    ) -> None:
        if budget is not None and not 0 <= budget < math.inf:
            raise InputError(f"Cannot use a budget of {budget}: give an amount in US dollars, such as 0.50.")
        if not 0 < timeout < threading.TIMEOUT_MAX:
            raise InputError(f"Cannot use a timeout of {timeout}: give a number of seconds above 0.")
        self.connections = Connections(timeout, prices or {}, endpoints or {})
        self.choices = (editor, critic, planner)  # from which a cluster's workers build their own
        self.crew = build_crew(editor, critic, planner, self.connections)
        self.budget = Budget(budget)
        check_priced(self.budget, self.crew.editor, self.crew.critic, self.crew.planner)

    @property
    def services(self) -> list[str]:
        """Everywhere that a photo is sent. Empty when all stays in this process."""
        return services(self.crew.editor, self.crew.critic, self.crew.planner)

    def edit(self, image: Source, request: str, **options: Unpack[EditOptions]) -> Result:
        """Run the loop on a path, the bytes of a file, or a PIL image."""
        return self.fulfil(self.order(image, request, **options), options)

    def resume(self, run_dir: PathLike, feedback: str | None = None, **options: Unpack[ResumeOptions]) -> Result:
        """Go on with a stored run, paying for no finished call again. Feedback amends its rubric first."""
        refuse_unknown(options, ResumeOptions)
        store = FolderStore(Path(run_dir).expanduser())
        words = [] if feedback is None else [feedback]
        return self.fulfil(stored_order(store, words, options, self.crew, self.budget.limit), options)

    def score(
        self, before: Source, after: Source, request: str, *, masks: bool = False, cancel: threading.Event | None = None
    ) -> "Score":
        """Judge anyone's edit. `masks` finds each entity's outline for the overlay, which needs the local models."""
        edited = open_photo(after)
        return self.judging(before, request, masks=masks, cancel=cancel).score(edited)

    def judging(
        self, before: Source, request: str, *, masks: bool = False, cancel: threading.Event | None = None
    ) -> "Judging":
        """For several edits of one photo: they share a rubric, so their scores compare."""
        request, photo = clean(request), open_photo(before)
        from abstract_edit.api.scoring import Judging

        return Judging(photo, request, self.crew, self.budget, cancel, masks)

    def with_crew(self, crew: Crew) -> Self:
        """Other back ends, on the same budget."""
        check_priced(self.budget, crew.editor, crew.critic, crew.planner)
        other = copy.copy(self)
        other.crew = crew
        return other

    def with_judge(self, judge: "CriticChoice | None") -> Self:
        """For scoring by another critic, reached at the judge's own address. `None` is the critic itself."""
        if judge is None:
            return self
        critic = build_critic(judge, self.connections, self.crew.segmenter, "judge")
        return self.with_crew(replace(self.crew, critic=critic))

    def estimate(self, **options: Unpack[EditOptions]) -> Estimate:
        """The calls that one `edit` with these options may make, and their cost. Makes none."""
        settings = settings_of(options)
        return estimate(self._crew_for(settings), settings)

    def order(self, image: Source, request: str, **options: Unpack[EditOptions]) -> Order:
        """The free checks of `edit`: the file, the request, the options, the output path and the budget."""
        refuse_unknown(options, EditOptions)
        self._crew_for(settings_of(options))
        check_affordable(self.budget, self.crew)
        return new_order(image, request, options, self.crew, self.budget.limit)

    def fulfil(self, order: Order, watching: Watching, *, nested: bool = False) -> Result:
        """The rest of `edit`."""
        crew = self._crew_for(order.record.settings)
        if order.record.settings.approve and not nested:
            raise InputError("Approval needs a graph with a checkpointer: use abstract_edit.edit_graph(approve=True).")
        from abstract_edit.api.job import Job  # LangGraph is slow to import, and a usage error need not wait for it

        return Job(order, crew, self.budget, watching, nested).run()

    def stream(self, image: Source, request: str, **options: Unpack[EditOptions]) -> Iterator[Event | Result]:
        """`edit`, as its events and then its result. Leaving the loop cancels the run."""
        cancel = options.get("cancel") or threading.Event()
        return background.streamed(self._watched(image, request, options, cancel), cancel)

    def astream(self, image: Source, request: str, **options: Unpack[EditOptions]) -> AsyncIterator[Event | Result]:
        cancel = options.get("cancel") or threading.Event()
        return background.astreamed(self._watched(image, request, options, cancel), cancel)

    async def aedit(self, image: Source, request: str, **options: Unpack[EditOptions]) -> Result:
        """Cancelling the task cancels the run."""
        cancel = options["cancel"] = options.get("cancel") or threading.Event()
        return await background.awaited(lambda: _rendered(self.edit(image, request, **options)), cancel)

    async def ascore(self, before: Source, after: Source, request: str, *, masks: bool = False) -> "Score":
        cancel = threading.Event()
        return await background.awaited(lambda: self.score(before, after, request, masks=masks, cancel=cancel), cancel)

    def _watched(
        self, image: Source, request: str, options: EditOptions, cancel: threading.Event
    ) -> background.Watched[Result]:
        return lambda tell: _rendered(self.edit(image, request, **(options | {"on_event": tell, "cancel": cancel})))

    def _crew_for(self, settings: Settings) -> Crew:
        crew = self.crew
        if not abilities(crew.editor).generative or about(crew.critic).judges_content:
            return crew
        if settings.rounds > 1:
            raise InputError(
                f"The {about(crew.critic).name} critic cannot judge what {about(crew.editor).name} paints: name a VLM "
                "(--critic gemini, openai or ollama:MODEL), or ask for one unscored pass with --rounds 1."
            )
        return replace(crew, critic=AbstainingCritic(crew.critic))


def _rendered(result: Result) -> Result:
    """Render in the worker thread, so that reading `image` does not hold up an event loop."""
    _ = result.image
    return result
