"""The one-line calls. Each makes a `Studio`; the local models stay loaded between them."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from abstract_edit.api.options import EditOptions, PathLike, ResumeOptions, StudioOptions
from abstract_edit.api.result import Result
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import InputError
from abstract_edit.imaging.opening import Source
from abstract_edit.ledger import Ledger
from abstract_edit.store import FolderStore

if TYPE_CHECKING:
    from abstract_edit.api.scoring import Score

_LOOPBACK = re.compile(r"\b(localhost|127\.0\.0\.1)(?![\w.-])")


class AllEditOptions(StudioOptions, EditOptions, total=False):
    pass


class AllResumeOptions(StudioOptions, ResumeOptions, total=False):
    pass


def edit(image: Source, request: str, **options: Unpack[AllEditOptions]) -> Result:
    """Edit a photo by intent. `image` is a path, the bytes of a file, or a PIL image."""
    studio, rest = split(options)
    return Studio(**studio).edit(image, request, **rest)


async def aedit(image: Source, request: str, **options: Unpack[AllEditOptions]) -> Result:
    studio, rest = split(options)
    return await Studio(**studio).aedit(image, request, **rest)


def score(
    before: Source, after: Source, request: str, *, masks: bool = False, **options: Unpack[StudioOptions]
) -> "Score":
    """Judge an edit from anywhere by Entity-Rubrics."""
    return Studio(**options).score(before, after, request, masks=masks)


async def ascore(
    before: Source, after: Source, request: str, *, masks: bool = False, **options: Unpack[StudioOptions]
) -> "Score":
    return await Studio(**options).ascore(before, after, request, masks=masks)


def resume(run_dir: PathLike, feedback: str | None = None, **options: Unpack[AllResumeOptions]) -> Result:
    """Go on with a stored run, on the back ends and within the budget that it had, unless others are given."""
    studio, rest = split(options)
    return studio_for(run_dir, **studio).resume(run_dir, feedback, **rest)


def studio_for(run_dir: PathLike, **options: Unpack[StudioOptions]) -> Studio:
    """The studio that made a stored run, with what that run has spent."""
    store = FolderStore(Path(run_dir).expanduser())
    run = store.record()
    was, chose = run.backends, bool(options.get("editor") or options.get("critic"))
    planner = None if options.get("critic") or was.planner == was.critic else was.planner
    stored: StudioOptions = {"editor": was.editor, "critic": was.critic, "planner": planner, "budget": run.budget_usd}
    given: Any = {name: value for name, value in options.items() if value is not None}
    studio = Studio(**(stored | given))
    # Addresses are never stored. Without its variable, a private server's spec would lead to the vendor.
    elsewhere = [each for each in studio.services if each not in was.services and not _LOOPBACK.search(each)]
    if elsewhere and not chose:
        raise InputError(
            f"This run did not send its photo to {elsewhere[0]}, and now would: set the address that it had, "
            "or name the back end again with --editor or --critic."
        )
    studio.budget.spent = sum(call.cost_usd or 0 for call in Ledger(store).calls)
    return studio


def split(options: Any) -> tuple[StudioOptions, Any]:
    """The options that make a studio, and the rest."""
    rest = dict(options)
    studio: Any = {name: rest.pop(name) for name in StudioOptions.__annotations__ if name in rest}
    return studio, rest
