"""The `grade` editor."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from abstract_edit.core.pixels import Bytes, Canvas, ColourSpace, Mask
from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import Abilities, About, Edited, Scene, Segmenter
from abstract_edit.core.rubric import Entity
from abstract_edit.core.usage import FREE
from abstract_edit.editors.grade.controls import CONTROLS
from abstract_edit.editors.grade.darkroom import Darkroom
from abstract_edit.editors.grade.sliders import Settings, read_settings
from abstract_edit.editors.grade.study import study_of
from abstract_edit.imaging.colour import SRGB

_SKIN = Entity(name="skin", kind="stuff", expect="preserve", goal="Looks natural.")
_SUBJECT = Entity(name="subject", kind="thing", expect="preserve", goal="Stays sharp.")


@dataclass(frozen=True)
class _WorkingCopy:
    pixels: Bytes
    space: ColourSpace = SRGB


class GradeEditor:
    """Changes light and colour by `Plan.controls`, and invents no content.

    It needs to know where skin is and, to blur a background, the subject. A mask of that name in the scene is used,
    and otherwise the segmenter is asked.
    """

    about = About(name="grade", price=FREE)
    abilities = Abilities(generative=False, parallel=2, controls=CONTROLS)

    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter

    def edit(self, scene: Scene, plan: Plan) -> Edited:
        settings, notes = read_settings(plan, scene.masks)
        pixels = self._darkroom(scene, settings).develop(_WorkingCopy(np.asarray(scene.image)))
        return Edited(Image.fromarray(pixels), notes=notes)

    def render(self, scene: Scene, plan: Plan, canvas: Canvas) -> Bytes:
        settings, _ = read_settings(plan, scene.masks)
        return self._darkroom(scene, settings).develop(canvas)

    def _darkroom(self, scene: Scene, settings: Settings) -> Darkroom:
        skin = self._mask(scene, _SKIN) if settings else None
        subject = self._mask(scene, _SUBJECT) if "background_blur" in settings else None
        return Darkroom(study_of(scene.image), settings, scene.masks, skin, subject, scene.seed)

    def _mask(self, scene: Scene, entity: Entity) -> Mask | None:
        if entity.name in scene.masks:
            return scene.masks[entity.name]
        return self._segmenter.find(scene.image, [entity]).get(entity.name)
