"""Judge one attempt by the rubric, with measured evidence of what changed."""

from dataclasses import dataclass, replace

from langgraph.runtime import Runtime
from PIL.Image import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Critique
from abstract_edit.core.errors import BackendError, HaltError
from abstract_edit.core.events import AttemptJudged
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import Update
from abstract_edit.imaging.measure import changes
from abstract_edit.nodes.context import Context


@dataclass(frozen=True)
class CritiqueTask:
    attempt: Attempt
    rubric: Rubric


def critique(task: CritiqueTask, runtime: Runtime[Context]) -> Update:
    context, attempt = runtime.context, task.attempt
    assert attempt.image
    image = context.store.image(attempt.image)
    try:
        judged = context.store.once(
            f"critique-{attempt.id}-v{task.rubric.version}",
            Critique,
            lambda: ask_for_critique(context, task.rubric, image, image if attempt.in_frame else None, attempt),
        )
    except HaltError as error:
        return context.halt(error)
    except BackendError as error:
        judged = Critique(unscored=str(error))
    attempt = attempt.with_critique(judged)
    context.emit(AttemptJudged(attempt))
    return {"attempts": [attempt]}


def ask_for_critique(
    context: Context, rubric: Rubric, image: Image, aligned: Image | None, attempt: Attempt | None = None
) -> Critique:
    """`aligned` is the picture in the original's frame, where there is one to measure."""
    critic, scene = context.crew.critic, context.scene("critique", attempt.round if attempt else 1, rubric)
    scene = replace(scene, prompt=attempt.prompt) if attempt else scene
    regions = {
        entity.name: scene.masks.get(entity.name, entity.box)
        for entity in rubric.entities
        if entity.kind == "global" or entity.box or entity.mask
    }
    evidence = changes(scene.image, aligned, regions) if aligned else {}
    judged = context.call(critic, scene, lambda scene: critic.critique(scene, rubric, image, evidence))
    return judged if judged.judged else judged.model_copy(update={"unscored": "The critic gave no score."})
