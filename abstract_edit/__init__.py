"""Edit a photo by intent. Each name is imported when first used, so that importing the package is instant."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from abstract_edit.agent.checkpoints import CHECKPOINT_TYPES as CHECKPOINT_TYPES
    from abstract_edit.api.batch.call import batch as batch
    from abstract_edit.api.calls import aedit as aedit
    from abstract_edit.api.calls import ascore as ascore
    from abstract_edit.api.calls import edit as edit
    from abstract_edit.api.calls import resume as resume
    from abstract_edit.api.calls import score as score
    from abstract_edit.api.compare.contest import acompare as acompare
    from abstract_edit.api.compare.contest import compare as compare
    from abstract_edit.api.embedding import EditState as EditState
    from abstract_edit.api.embedding import edit_graph as edit_graph
    from abstract_edit.api.result import Result as Result
    from abstract_edit.api.reward import reward as reward
    from abstract_edit.api.studio import Studio as Studio
    from abstract_edit.core.errors import AbstractEditError as AbstractEditError
    from abstract_edit.models.endpoint import Endpoint as Endpoint
    from abstract_edit.models.endpoint import Rates as Rates

_HOMES = {
    "AbstractEditError": "core.errors",
    "CHECKPOINT_TYPES": "agent.checkpoints",
    "EditState": "api.embedding",
    "Endpoint": "models.endpoint",
    "Rates": "models.endpoint",
    "Result": "api.result",
    "Studio": "api.studio",
    "acompare": "api.compare.contest",
    "aedit": "api.calls",
    "ascore": "api.calls",
    "batch": "api.batch.call",
    "compare": "api.compare.contest",
    "edit": "api.calls",
    "edit_graph": "api.embedding",
    "resume": "api.calls",
    "reward": "api.reward",
    "score": "api.calls",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
