"""One photo's run: the folder that it belongs in, and the work that a worker does there."""

import hashlib
import json
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from abstract_edit.api.batch.folder import OutputFolder, digest_of
from abstract_edit.api.batch.shots import Shot
from abstract_edit.api.options import EditOptions, export_of, settings_of
from abstract_edit.api.order import stored_path
from abstract_edit.api.places import stem_of
from abstract_edit.api.runner import without_frames
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import AbstractEditError, InputError
from abstract_edit.core.protocols import about
from abstract_edit.core.record import Run
from abstract_edit.core.settings import SetLook
from abstract_edit.imaging.opening import open_photo
from abstract_edit.store import RECORD, FolderStore

_CUT_SHORT = (None, "budget", "backend_failed", "cancelled")


@dataclass(frozen=True)
class Task:
    shot: Shot
    owner: str
    """Names its receipt, and stays the same when the photo's content or its request changes."""
    run_dir: Path
    """Named after all that shapes the result, so a change leads to a new folder, and no change to the old one."""
    options: EditOptions

    def in_set(self, look: SetLook) -> "Task":
        folder = self.run_dir.with_name(f"{self.run_dir.name}-{short_digest(look.model_dump_json())}")
        return replace(self, run_dir=folder, options=self.options | {"set_look": look})

    def is_finished_by(self, record: Run) -> bool:
        """A run that was cut short has a result too, but a rerun goes on with it."""
        return bool(record.result) and record.stop_reason not in _CUT_SHORT and record.export == export_of(self.options)


@dataclass(frozen=True)
class Ended:
    """All that a worker sends back. The result is in the run folder."""

    halted_by: AbstractEditError | None = None


def recipe_of(studio: Studio, options: EditOptions) -> str:
    """A digest of what shapes every photo's result. The format is not part of it: encoding again is free."""
    crew, mask = studio.crew, options.get("keep_mask")
    kept = None if mask is None else hashlib.sha256(open_photo(mask, "The mask").to_image().tobytes()).hexdigest()
    backends = [about(backend).name for backend in (crew.editor, crew.critic, crew.planner)]
    return short_digest(json.dumps([backends, settings_of(options).model_dump(exclude_defaults=True), kept]))


def tasks_of(shots: Sequence[Shot], folder: OutputFolder, recipe: str, options: EditOptions) -> list[Task]:
    tasks, twins = [], Counter[str]()
    for shot in shots:
        content = digest_of(shot.path) if shot.path and shot.path.is_file() else None
        name = f"{stem_of(PurePosixPath(shot.name))}-{short_digest(json.dumps([recipe, content, shot.request]))}"
        twins[name.casefold()] += 1
        name += f"-{twins[name.casefold()]}" * (twins[name.casefold()] > 1)
        owner = f"{stored_path(shot.path, folder.path)} {shot.repeat}" if shot.path else ""
        tasks.append(Task(shot, owner, folder.runs / name, options))
    return tasks


def edit_in_folder(studio: Studio, task: Task) -> Ended:
    """Start the task's run, or go on with it. Doing this twice costs nothing more."""
    shot, store = task.shot, FolderStore(task.run_dir)
    if shot.problem:
        raise shot.problem
    assert shot.path
    if shot.path.exists() and not shot.path.is_file():
        raise InputError(f"{shot.path} is not a photo's file: name one image.")
    if RECORD not in store:
        shutil.rmtree(task.run_dir, ignore_errors=True)  # it was killed before its first call
        result = studio.edit(shot.path, shot.request, **(task.options | {"run_dir": task.run_dir}))
    elif task.is_finished_by(record := store.record()):
        return Ended()
    else:
        store.put_value(
            RECORD, record.model_copy(update={"export": export_of(task.options), "output": None, "result": None})
        )
        result = studio.resume(task.run_dir)
    return Ended(result.halted_by and without_frames(result.halted_by))


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
