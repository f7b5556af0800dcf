"""The baseline that `compare` measures our critic against: one judgment of the whole picture, with no entities."""

from collections.abc import Mapping

from PIL.Image import Image
from pydantic import BaseModel, Field

from abstract_edit.core.critique import Audit, Change, Critique, Diagnosis
from abstract_edit.core.protocols import Critic, Scene, about
from abstract_edit.core.request import may_keep
from abstract_edit.core.rubric import Rubric
from abstract_edit.critics.vlm import VlmCritic
from abstract_edit.models.chat import Chat
from abstract_edit.prompts import render


class HolisticReply(BaseModel):
    reasoning: str
    improves: bool
    diagnosis: Diagnosis
    score: int = Field(ge=1, le=10)
    rewrite: str


class HolisticCritic(VlmCritic):
    """In EditThinker's manner: one call critiques the edit and rewrites its instruction."""

    def __init__(self, chat: Chat, needs_regions: bool = False) -> None:
        super().__init__(chat)
        self._needs_regions = needs_regions

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        """No goals. An editor with masks, and `keep`, still need the photo's regions named, as in every other arm."""
        if not (self._needs_regions or scene.keep or may_keep(scene.request)):
            return Rubric(reading=scene.request, entities=[])
        named = super().write_rubric(scene, previous)
        regions = [each if each.keep else each.model_copy(update={"goal": ""}) for each in named.entities]
        return Rubric(reading=scene.request, entities=regions, reframes=named.reframes)

    def critique(self, scene: Scene, rubric: Rubric, edited: Image, evidence: Mapping[str, Change]) -> Critique:
        task = render("holistic.user", scene=scene)
        parts: list[str | Image] = ["The original:", scene.image, "The edited picture:", edited, task]
        reply = self.chat.ask(scene.meter, render("holistic.system"), parts, HolisticReply)
        return Critique(
            score=reply.score,
            method="vlm",
            diagnosis=reply.diagnosis,
            rationale=reply.reasoning,
            audit=Audit(improves=reply.improves),
            rewrite=reply.rewrite,
        )


class WholeFrameCritic:
    """The nearest that a critic with no language model comes to it: the same critic, on global entities alone."""

    def __init__(self, critic: Critic) -> None:
        self._critic = critic
        self.about = about(critic)
        self.critique = critic.critique
        self.compare = critic.compare

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        rubric = self._critic.write_rubric(scene, previous)
        named = {wish.target for wish in rubric.wishes}
        entities = [each for each in rubric.entities if each.kind == "global" or each.keep or each.name in named]
        return rubric.model_copy(update={"entities": entities})
