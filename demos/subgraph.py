"""The loop as one node of your own LangGraph, which pauses for you to approve the rubric before any edit is made.

python demos/subgraph.py [PHOTO [REQUEST]]
"""

import sys
from pathlib import Path
from typing import Any, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from abstract_edit import edit_graph
from abstract_edit.agent.checkpoints import CHECKPOINT_TYPES
from abstract_edit.cli.demo import PHOTO, REQUEST


class Post(TypedDict, total=False):
    """Your state. The edit reads `image` and `request`, and writes `output` and `record`."""

    image: str
    request: str
    output: str
    record: dict[str, Any]
    announcement: str


def announce(state: Post) -> Post:
    return {"announcement": f"Ready to post, with a score of {state['record']['score']}: {state['output']}"}


def main(photo: str | Path = PHOTO, request: str = REQUEST) -> None:
    builder = StateGraph(Post).add_node("edit", edit_graph(approve=True)).add_node(announce)
    builder.add_edge(START, "edit").add_edge("edit", "announce")
    # The loop keeps its state in your checkpointer, which must be allowed to read it back.
    graph = builder.compile(InMemorySaver(serde=JsonPlusSerializer(allowed_msgpack_modules=CHECKPOINT_TYPES)))
    thread: RunnableConfig = {"configurable": {"thread_id": "demo"}}

    rubric = graph.invoke(Post(image=str(photo), request=request), thread)["__interrupt__"][0].value
    print(rubric["reading"])
    for entity in rubric["entities"]:
        print(f"  {entity['name']} ({entity['expect']}): {entity['goal']}")

    if input("Edit by this rubric? [y/N] ").strip().lower() in ("y", "yes"):
        print(graph.invoke(Command(resume=True), thread)["announcement"])  # or resume with a changed rubric


if __name__ == "__main__":
    main(*sys.argv[1:])
