"""The base of everything that is stored in a record."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable value, small enough for a checkpoint. Pixels live in the store, named by keys."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


Some = TypeVar("Some", bound=Value)


def located(value: Some, locate: Callable[[str], str], *fields: str) -> Some:
    """A copy with `locate` applied to those of the named paths that it has."""
    return value.model_copy(update={name: locate(path) for name in fields if (path := getattr(value, name))})
