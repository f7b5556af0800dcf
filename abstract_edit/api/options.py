"""The keyword arguments of the public calls, and the free checks on them."""

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypedDict, TypeVar

from pydantic import BaseModel, ValidationError

from abstract_edit.api.specs import CriticChoice, EditorChoice, PlannerChoice, Role
from abstract_edit.core.errors import InputError
from abstract_edit.core.events import Event
from abstract_edit.core.request import clean
from abstract_edit.core.settings import Export, SetLook, Settings, Strategy
from abstract_edit.imaging.opening import Source
from abstract_edit.models.endpoint import Endpoint, Rates

PathLike: TypeAlias = str | os.PathLike[str]
Model = TypeVar("Model", bound=BaseModel)


class StudioOptions(TypedDict, total=False):
    """The back ends and the budget."""

    editor: "EditorChoice | None"
    critic: "CriticChoice | None"
    planner: "PlannerChoice | None"
    budget: float | None
    timeout: float
    prices: Mapping[str, Rates] | None
    endpoints: Mapping[Role, Endpoint] | None


class Watching(TypedDict, total=False):
    on_event: Callable[[Event], None] | None
    """Called from worker threads, one event at a time."""
    cancel: threading.Event | None
    """Once set, no further call is made, and the best attempt so far is the result."""


class ResumeOptions(Watching, total=False):
    rounds: int | None
    output: PathLike | None
    """A file, which is replaced, or a folder, where the result takes a free name."""


class EditOptions(ResumeOptions, total=False):
    candidates: int | None
    seed: int | None
    keep: str | Sequence[str] | None
    keep_mask: Source | None
    strategy: Strategy | None
    set_look: SetLook | None
    approve: bool | None
    run_dir: PathLike | None
    format: str | None
    max_size: int | None
    quality: int | None


def settings_of(options: EditOptions) -> Settings:
    keep = options.get("keep") or []
    names = [clean(name, "name to keep") for name in ([keep] if isinstance(keep, str) else keep)]
    return checked(Settings, {**options, "keep": names})


def export_of(options: Mapping[str, object]) -> Export:
    name = str(options.get("format") or "").lower().lstrip(".")
    return checked(
        Export, {**options, "format": {"jpg": "jpeg", "tif": "tiff", "heif": "heic"}.get(name, name) or None}
    )


def checked(kind: type[Model], options: Mapping[str, object]) -> Model:
    """A model made from those of the options that are its fields, and that are given."""
    given = {name: value for name, value in options.items() if name in kind.model_fields and value is not None}
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).replace("_", "-")
        raise InputError(f"Cannot use {name} {first['input']!r}: {first['msg'].replace('Input', 'it')}.") from error


def refuse_unknown(options: Mapping[str, object], known: type) -> None:
    """A misspelt `keep` or `budget` must not pass in silence."""
    if unknown := sorted(options.keys() - known.__annotations__.keys()):
        raise TypeError(f"Unknown option {unknown[0]!r}: use one of {', '.join(known.__annotations__)}.")
