"""Turn an editor's output into what the user will get: at working size for the critic, at full size for the user."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from langgraph.runtime import Runtime
from PIL import Image

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Critique
from abstract_edit.core.events import AttemptJudged, AttemptMade
from abstract_edit.core.pixels import Mask
from abstract_edit.core.protocols import Renders
from abstract_edit.core.rubric import MASKED_AREA, Expectation, Rubric
from abstract_edit.core.state import State, Update
from abstract_edit.imaging.balance import matched
from abstract_edit.imaging.keep import keep_pixels
from abstract_edit.imaging.measure import dud
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.restore import Fit, fit_edit, unframed
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.edit import edit_scene


def restore(state: State, runtime: Runtime[Context]) -> Update:
    waiting = [attempt for attempt in state.contenders if attempt.raw and not attempt.image]
    with ThreadPoolExecutor() as pool:
        return {"attempts": list(pool.map(lambda attempt: _preview(runtime.context, state.rubric, attempt), waiting))}


def render(context: Context, rubric: Rubric | None, attempt: Attempt) -> Photo:
    """The attempt at the photo's own size, in its own colour space."""
    photo, editor = context.photo, context.crew.editor
    if attempt.dud == "unchanged":
        return photo
    if isinstance(editor, Renders):
        pixels = editor.render(edit_scene(context, attempt, rubric), attempt.plan, photo)
    elif attempt.in_frame:
        pixels = _fit(context, rubric, attempt).render(photo)
    else:
        pixels = unframed(_raw(context, attempt), photo.space)
    if look := context.settings.set_look:
        pixels = matched(photo.with_pixels(pixels), look.after)
    if attempt.in_frame and _keeps(context, rubric):
        pixels = keep_pixels(photo.pixels, pixels, _kept(context, rubric), context.keep_mask)
    return photo.with_pixels(pixels)


def _preview(context: Context, rubric: Rubric | None, attempt: Attempt) -> Attempt:
    raw = _raw(context, attempt)
    keeps, exact = _keeps(context, rubric), isinstance(context.crew.editor, Renders)
    found = dud(context.original, raw, exact=exact)
    image, in_frame = raw, True
    if not found and not exact:
        fit = None if rubric and rubric.reframes and not keeps else _fit(context, rubric, attempt)
        in_frame = fit is not None and fit.in_frame
        image = fit.preview() if fit and in_frame else Photo.from_srgb(raw).working_copy()
    if not found and (look := context.settings.set_look):
        image = Image.fromarray(matched(Photo.from_srgb(image), look.after))
    if not found and keeps:
        kept = _kept(context, rubric, with_exact=True)
        image = Image.fromarray(keep_pixels(np.asarray(context.original), np.asarray(image), kept, None))
    key = attempt.raw
    if image is not raw:
        key = f"attempts/{attempt.id:02}-v{attempt.rubric_version}.png"
        found = dud(context.original, image, exact=exact)
        context.store.put_image(key, image)
    attempt = attempt.model_copy(update={"image": key, "in_frame": in_frame})
    context.emit(AttemptMade(attempt, image))
    if found:
        attempt = attempt.with_critique(Critique.of_dud(found, rubric))
        context.emit(AttemptJudged(attempt))
    return attempt


def _raw(context: Context, attempt: Attempt) -> Image.Image:
    assert attempt.raw
    raw = context.store.image(attempt.raw)
    return raw if raw.mode == "RGB" else raw.convert("RGB")


def _fit(context: Context, rubric: Rubric | None, attempt: Attempt) -> Fit:
    entities = rubric.entities if rubric else []
    expectations: tuple[Expectation, ...] = ("change", "preserve")
    changing, preserved = ([e.box for e in entities if e.box and e.expect == expect] for expect in expectations)
    force = _keeps(context, rubric)
    return fit_edit(context.original, _raw(context, attempt), changing=changing, preserved=preserved, force=force)


def _keeps(context: Context, rubric: Rubric | None) -> bool:
    return context.keep_mask is not None or (rubric is not None and any(entity.keep for entity in rubric.entities))


def _kept(context: Context, rubric: Rubric | None, with_exact: bool = False) -> Mask | None:
    """The union of the kept entities' masks. At full size, the keep mask's exact form stands in for its soft one."""
    masks = [
        context.store.mask(entity.mask)
        for entity in (rubric.entities if rubric else [])
        if entity.keep and entity.mask and (with_exact or entity.name != MASKED_AREA)
    ]
    return np.maximum.reduce(masks) if masks else None
