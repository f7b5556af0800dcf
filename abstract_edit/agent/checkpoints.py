"""Saving the graph's state between steps."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Comparison
from abstract_edit.core.record import Outcome
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import Halt
from abstract_edit.files import WriteError
from abstract_edit.nodes.compare import CompareTask
from abstract_edit.nodes.critique import CritiqueTask
from abstract_edit.nodes.edit import EditTask

CHECKPOINT_TYPES = [Attempt, Comparison, Halt, Outcome, Rubric, CompareTask, CritiqueTask, EditTask]
"""Our types in a checkpoint, for a serialiser's `allowed_msgpack_modules`. A stored run names them by module."""


@contextmanager
def sqlite_checkpoints(path: Path) -> Iterator[SqliteSaver]:
    try:
        with closing(sqlite3.connect(path, check_same_thread=False)) as connection:
            yield SqliteSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=CHECKPOINT_TYPES))
    except sqlite3.Error as error:
        raise WriteError(f"Cannot use {path}: {error}. Free some space, or choose another place.") from error
