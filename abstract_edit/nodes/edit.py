"""Make one attempt, always from the original, and store the editor's own output at once."""

import io
from dataclasses import dataclass

from langgraph.runtime import Runtime
from PIL import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.errors import BackendError, HaltError
from abstract_edit.core.events import AttemptMade
from abstract_edit.core.protocols import Edited, Scene
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import Update
from abstract_edit.nodes.context import Context


@dataclass(frozen=True)
class EditTask:
    attempt: Attempt
    rubric: Rubric | None


def edit(task: EditTask, runtime: Runtime[Context]) -> Update:
    context, attempt = runtime.context, task.attempt
    try:
        made = context.store.once(f"edit-{attempt.id}", Attempt, lambda: _make(context, task))
    except HaltError as error:
        return context.halt(error)
    except BackendError as error:
        made = attempt.model_copy(update={"error": str(error)})
        context.emit(AttemptMade(made, None))
    return {"attempts": [made.model_copy(update={"rubric_version": attempt.rubric_version})]}


def edit_scene(context: Context, attempt: Attempt, rubric: Rubric | None) -> Scene:
    return context.scene("edit", attempt.round, rubric, draw=attempt.id - 1)


def _make(context: Context, task: EditTask) -> Attempt:
    editor, attempt = context.crew.editor, task.attempt

    def ask(scene: Scene) -> tuple[Edited, Image.Image]:
        answer = editor.edit(scene, attempt.plan)
        edited = answer if isinstance(answer, Edited) else Edited(answer)
        picture = Image.open(io.BytesIO(edited.image)) if isinstance(edited.image, bytes) else edited.image
        picture.load()
        return edited, picture

    with context.editor_slots:
        edited, picture = context.call(editor, edit_scene(context, attempt, task.rubric), ask)
    if isinstance(edited.image, bytes):
        key = f"attempts/{attempt.id:02}-raw.{str(picture.format).lower()}"
        context.store.put(key, edited.image)
    else:
        key = f"attempts/{attempt.id:02}-raw.png"
        context.store.put_image(key, picture)
    return attempt.model_copy(update={"raw": key, "prompt": edited.prompt or attempt.prompt, "notes": [*edited.notes]})
