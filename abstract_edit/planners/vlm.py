"""Plans from a vision-language model: in words for a generative editor, in sliders for one with controls."""

from PIL.Image import Image

from abstract_edit.core.plan import WHOLE_FRAME, Proposal
from abstract_edit.core.protocols import Brief, Scene
from abstract_edit.models.chat import Chat
from abstract_edit.planners.history import histories
from abstract_edit.planners.vlm_replies import SlidersReply, WordsReply
from abstract_edit.prompts import render


class VlmPlanner:
    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self.about = chat.about

    def release(self) -> None:
        self.chat.release()

    def plan(self, scene: Scene, brief: Brief) -> Proposal:
        parts: list[str | Image] = ["The original:", scene.image]
        if brief.best_image:
            parts += ["The best attempt so far:", brief.best_image]
        parts.append(self.task(scene, brief))
        if brief.abilities.controls:
            system = render("plan_controls.system", scene=scene, brief=brief, whole_frame=WHOLE_FRAME)
            sliders = self.chat.ask(scene.meter, system, parts, SlidersReply)
            masks = () if brief.whole_frame else scene.masks
            plans = [each.plan(brief.abilities.controls, masks) for each in sliders.plans]
            return Proposal(plans=plans, unmet=sliders.out_of_reach)
        words = self.chat.ask(scene.meter, render("plan.system", brief=brief), parts, WordsReply)
        return Proposal(plans=[each.plan(words.asks_for_text) for each in words.plans], unmet=words.out_of_reach)

    def task(self, scene: Scene, brief: Brief) -> str:
        """What the model is told of the request and of the attempts so far."""
        to_beat = brief.best or (brief.attempts[-1] if brief.attempts else None)
        diagnosis = to_beat.diagnosis if to_beat else None
        return render("plan.user", scene=scene, brief=brief, histories=histories(brief.attempts), diagnosis=diagnosis)
