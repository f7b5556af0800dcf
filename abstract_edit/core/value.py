"""The base of everything that is stored in a record."""

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable value, small enough for a checkpoint. Pixels live in the store, named by keys."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)
