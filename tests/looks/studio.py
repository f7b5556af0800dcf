"""Photos with known masks, and the keyless loop on them, with no model."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from skimage import color, data

from abstract_edit.core.plan import WHOLE_FRAME, Plan
from abstract_edit.core.protocols import Brief, Scene
from abstract_edit.core.rubric import Rubric
from abstract_edit.critics.local import LocalCritic
from abstract_edit.editors.grade import GradeEditor
from abstract_edit.looks import rubrics
from abstract_edit.looks.reading import Reading
from abstract_edit.planners.local import LocalPlanner


class KnownMasks:
    def __init__(self, **masks):
        self.masks = masks

    def survey(self, image):
        return dict(self.masks)

    def find(self, image, entities):
        return {entity.name: self.masks[entity.name] for entity in entities if entity.name in self.masks}


def sample(name, side=200):
    image = Image.fromarray(getattr(data, name)())
    image.thumbnail((side, side))
    return image


def landscape():
    """A cloudy sky over a field and a rock, and the masks of the first two."""
    texture = np.asarray(sample("chelsea").convert("L").resize((180, 120)), np.float32)[..., None] / 255
    sky = np.zeros((120, 180), np.float32)
    sky[:50] = 1
    pixels = np.where(sky[..., None] > 0, [130, 155, 190] + texture * 60, [140, 175, 105] * (0.15 + texture))
    pixels[85:, 90:] = [215, 205, 195] * (0.3 + texture[85:, 90:])
    field = 1 - sky
    field[85:, 90:] = 0
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), {"sky": sky, "foliage": field}


def scene_of(image, **fields):
    return Scene(**{"image": image, "request": "", "meter": None, "full_size": image.size, **fields})


def graded(image, **controls):
    return GradeEditor(KnownMasks()).edit(scene_of(image), Plan(controls={WHOLE_FRAME: controls})).image


def lab(image):
    return color.rgb2lab(np.asarray(image))


@dataclass
class Sitting:
    """One photo and one reading of a request, ready for its rounds."""

    scene: Scene
    rubric: Rubric
    editor: GradeEditor
    critic: LocalCritic

    @classmethod
    def of(cls, monkeypatch, image, wishes, masks=None, keep=(), unmet=(), request=None):
        monkeypatch.setattr(rubrics, "read_request", lambda *_: Reading(wishes=wishes, unmet=list(unmet)))
        segmenter = KnownMasks(**masks or {})
        critic = LocalCritic(segmenter)
        scene = scene_of(image, keep=keep, request=request or " ".join(wish.words for wish in wishes))
        rubric = critic.write_rubric(scene, None)
        return cls(replace(scene, masks=segmenter.find(image, rubric.entities)), rubric, GradeEditor(segmenter), critic)

    def propose(self, **brief):
        return LocalPlanner(self.editor).plan(self.scene, Brief(self.rubric, self.editor.abilities, count=2, **brief))

    def edit(self, plan):
        return self.editor.edit(self.scene, plan).image

    def single_pass(self):
        return self.edit(self.propose(whole_frame=True).plans[0])

    def repaired(self):
        return self.edit(self.propose().plans[0])

    def judge(self, image):
        return self.critic.critique(self.scene, self.rubric, image, {})
