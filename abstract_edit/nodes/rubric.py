"""Write the rubric from the original alone, and find the masks that the run needs."""

import hashlib
import json
import re

import numpy as np
from langgraph.runtime import Runtime
from langgraph.types import interrupt
from PIL import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Critique
from abstract_edit.core.errors import BackendError, CancelledError, InputError
from abstract_edit.core.events import RubricWritten
from abstract_edit.core.protocols import about
from abstract_edit.core.rubric import MASKED_AREA, Entity, Rubric
from abstract_edit.core.state import State, Update
from abstract_edit.nodes.context import Context

_KEPT = {"keep": True, "expect": "preserve", "goal": "Stays exactly as it is."}


def rubric(state: State, runtime: Runtime[Context]) -> Update:
    context = runtime.context
    try:
        written = ask_for_rubric(context, state)
        if context.settings.approve:
            written = _approved(written)
        written = with_masks(context, written, every_entity=bool(context.abilities.controls))
    except BackendError as error:
        return context.halt(error)
    context.emit(RubricWritten(written))
    return {"rubrics": [*state.rubrics, written], "attempts": _judged_again(state, context), "out_of_reach": []}


def ask_for_rubric(context: Context, state: State) -> Rubric:
    critic = context.crew.critic
    scene = context.scene("rubric", state.round or 1, None)
    name = f"rubric-v{context.rubric_version}-{hashlib.sha256(json.dumps(context.feedback).encode()).hexdigest()[:8]}"
    written = context.store.once(
        name, Rubric, lambda: context.call(critic, scene, lambda scene: critic.write_rubric(scene, state.rubric))
    )
    return written.model_copy(
        update={
            "entities": _keeping(written.entities, context.settings.keep),
            "version": context.rubric_version,
            "after_round": state.round if state.rubric else 0,
        }
    )


def with_masks(context: Context, written: Rubric, *, every_entity: bool) -> Rubric:
    """Masks need the local encoders, so a hosted run finds only those of the entities that it must keep."""
    every_entity = every_entity or not about(context.crew.critic).judges_content  # it measures inside masks
    entities = [entity for entity in written.entities if entity.name != MASKED_AREA]
    wanted = [each for each in entities if each.keep or (every_entity and each.kind != "global")]
    masks = context.crew.segmenter.find(context.original, wanted) if wanted else {}
    if lost := [entity.name for entity in wanted if entity.keep and entity.name not in masks]:
        raise InputError(f"Cannot find {lost[0]!r} in the photo to keep it: name it another way, or use --keep-mask.")
    if context.keep_mask is not None:
        entities.append(Entity.model_validate({"name": MASKED_AREA, "kind": "stuff", **_KEPT}))
        small = Image.fromarray(context.keep_mask).convert("L").resize(context.original.size, Image.Resampling.BOX)
        masks[MASKED_AREA] = np.asarray(small, dtype=np.float32) / np.float32(255)
    for index, entity in enumerate(entities):
        key = f"masks/v{written.version}-{index + 1:02}.png" if entity.name in masks else None
        if key:
            context.store.put_mask(key, masks[entity.name])
        entities[index] = entity.model_copy(update={"mask": key})
    return written.model_copy(update={"entities": entities})


def _keeping(entities: list[Entity], names: list[str]) -> list[Entity]:
    """Whatever the critic wrote, each name in `keep` is an entity that is kept."""

    def bare(name: str) -> str:
        return re.sub(r"^(the|an?|my|our) ", "", name.casefold())

    by_name = {bare(entity.name): entity for entity in entities}
    for name in names:
        entity = by_name.get(bare(name), Entity(name=name, kind="thing", expect="preserve", goal=""))
        by_name[bare(name)] = entity.model_copy(update=_KEPT)
    return list(by_name.values())


def _approved(written: Rubric) -> Rubric:
    """Pause the graph. It is resumed with true, with false, or with the rubric as the person changed it."""
    answer = interrupt(written.model_dump(mode="json"))
    if not answer:
        raise CancelledError("The rubric was not approved.")
    return written if answer is True else Rubric.model_validate(answer)


def _judged_again(state: State, context: Context) -> list[Attempt]:
    """The single pass and the best attempt, made ready to be framed and judged under a new rubric."""
    best = state.best(context.settings.strategy.side_by_side)
    return [
        attempt.with_critique(Critique()).model_copy(
            update={
                "image": None,
                "rubric_version": context.rubric_version,
                "earlier_critiques": [*attempt.earlier_critiques, *([attempt.critique] if attempt.judged else [])],
            }
        )
        for attempt in state.attempts
        if (attempt.round == 1 or attempt == best)
        and (attempt.image or attempt.rubric_version < context.rubric_version)
    ]
