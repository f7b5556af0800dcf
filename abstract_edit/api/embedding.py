"""The loop as a graph that any other LangGraph can hold as a node, and that `langgraph.json` loads."""

from pathlib import Path
from typing import Any, NotRequired, Unpack

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from typing_extensions import TypedDict  # before Python 3.12, pydantic makes a schema of no other

from abstract_edit.api.options import EditOptions, PathLike
from abstract_edit.api.order import stored_order
from abstract_edit.api.places import RUNS, fresh_run_dir
from abstract_edit.api.studio import Studio
from abstract_edit.store import FolderStore


class EditState(TypedDict):
    """The keys that the graph shares with its parent. All are plain JSON."""

    image: str
    """A path."""
    request: str
    run_dir: NotRequired[str]
    output: NotRequired[str | None]
    """The path of the result."""
    record: NotRequired[dict[str, Any]]


def edit_graph(
    studio: Studio | None = None, runs: PathLike = RUNS, **options: Unpack[EditOptions]
) -> CompiledStateGraph[EditState, None, EditState, EditState]:
    """Each run gets a folder in `runs`, for its pixels. Its state goes to the parent's checkpointer.

    With `approve=True` the graph interrupts with the rubric before any edit is paid for.
    """
    chosen = studio or Studio()

    def open_photo(state: EditState) -> dict[str, object]:
        folder = fresh_run_dir(state["image"], Path(runs).absolute())
        chosen.order(state["image"], state["request"], **(options | {"run_dir": folder})).lay_out()
        return {"run_dir": str(folder)}

    def edit_photo(state: EditState) -> dict[str, object]:
        order = stored_order(FolderStore(Path(state["run_dir"])), [], {}, chosen.crew, chosen.budget.limit)
        record = chosen.fulfil(order, options, nested=True).record
        return {"output": record.output or record.result, "record": record.model_dump(mode="json")}

    graph = StateGraph(EditState).add_sequence([open_photo, edit_photo]).add_edge(START, "open_photo")
    return graph.compile(name="abstract-edit")


def served() -> CompiledStateGraph[EditState, None, EditState, EditState]:
    """For `langgraph.json`. The back ends come from `ABSTRACT_EDIT_EDITOR` and `ABSTRACT_EDIT_CRITIC`."""
    return edit_graph()
