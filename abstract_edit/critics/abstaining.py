"""The critic for one generative pass that nobody is able to judge."""

from collections.abc import Mapping

from PIL.Image import Image

from abstract_edit.core.critique import Change, Critique, Preference
from abstract_edit.core.protocols import Critic, Scene, about
from abstract_edit.core.request import may_keep
from abstract_edit.core.rubric import Entity, Rubric


class AbstainingCritic:
    """Stands in for a critic that cannot judge content. That critic is asked only what the request keeps."""

    def __init__(self, reader: Critic) -> None:
        self.reader = reader
        self.about = about(reader).model_copy(update={"meters_itself": True})

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        keeps = any(map(may_keep, [scene.request, *scene.feedback]))
        kept = [entity for entity in self.reader.write_rubric(scene, None).entities if entity.keep] if keeps else []
        whole = Entity(name="the picture", kind="global", expect="change", goal=scene.request)
        return Rubric(reading=scene.request, entities=[whole, *kept], unmeasured=[scene.request])

    def critique(self, scene: Scene, rubric: Rubric, edited: Image, evidence: Mapping[str, Change]) -> Critique:
        return Critique(unscored=f"The {self.about.name} critic cannot judge content: name a VLM with --critic.")

    def compare(self, scene: Scene, rubric: Rubric, first: Image, second: Image) -> Preference:
        return Preference(winner="tie")
