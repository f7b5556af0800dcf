"""Entity-Rubrics on any vision-language model."""

from collections.abc import Mapping

from PIL.Image import Image

from abstract_edit.core.critique import Audit, Change, Critique, Preference, Verdict
from abstract_edit.core.errors import BackendError, InputError
from abstract_edit.core.protocols import Scene
from abstract_edit.core.request import may_keep
from abstract_edit.core.rubric import Entity, Rubric
from abstract_edit.critics.vlm_replies import ComparisonReply, EntityReply, RubricReply, critique_reply
from abstract_edit.models.chat import Chat
from abstract_edit.prompts import render

MAX_ENTITIES = 12


class VlmCritic:
    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self.about = chat.about

    def release(self) -> None:
        self.chat.release()

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        parts: list[str | Image] = ["The original:", scene.image, render("rubric.user", scene=scene, rubric=previous)]
        reply = self.chat.ask(scene.meter, render("rubric.system"), parts, RubricReply)
        if reply.absent and (scene.keep or any(map(may_keep, [scene.request, *scene.feedback]))):
            raise InputError(
                f"Cannot find {reply.absent[0]!r} in the photo to keep it: name it another way, or use --keep-mask."
            )
        entities = {_key(each.name): _entity(each) for each in reply.entities if each.name.strip()}
        if not entities:
            raise BackendError(f"{self.about.name} wrote a rubric with no entity: try a stronger model.")
        return Rubric(
            reading=reply.reading,
            kind=reply.kind,
            edof=reply.edof,
            reframes=reply.reframes,
            entities=[entity for index, entity in enumerate(entities.values()) if index < MAX_ENTITIES or entity.keep],
        )

    def critique(self, scene: Scene, rubric: Rubric, edited: Image, evidence: Mapping[str, Change]) -> Critique:
        names = [entity.name for entity in rubric.entities]
        task = render("critique.user", scene=scene, rubric=rubric, evidence=evidence)
        parts: list[str | Image] = ["The original:", scene.image, "The edited picture:", edited, task]
        reply = self.chat.ask(scene.meter, render("critique.system"), parts, critique_reply(names))
        given = {_key(verdict.entity): verdict for verdict in reply.verdicts}
        if given.keys().isdisjoint(map(_key, names)):
            raise BackendError(f"{self.about.name} judged none of the rubric's entities: try a stronger model.")
        verdicts = [
            Verdict(entity=name, **given[_key(name)].model_dump(exclude={"entity"}))
            if _key(name) in given
            else Verdict(entity=name, observed="The critic passed over it.", rank=None)
            for name in names
        ]
        added = [
            Verdict(
                entity=new.name,
                action="object_presence",
                new=True,
                box=new.box.box() if new.box else None,
                **new.model_dump(include={"observed", "fault", "rank"}),
            )
            for new in reply.new_entities
            if _key(new.name) not in map(_key, names)
        ]
        return Critique(
            score=reply.score,
            method="vlm",
            diagnosis=reply.diagnosis,
            rationale=reply.rationale,
            verdicts=[*verdicts, *added],
            audit=Audit(**reply.model_dump(include=set(Audit.model_fields))),
        )

    def compare(self, scene: Scene, rubric: Rubric, first: Image, second: Image) -> Preference:
        task = render("compare.user", scene=scene, rubric=rubric)
        parts: list[str | Image] = ["The original:", scene.image, "Edit A:", first, "Edit B:", second, task]
        reply = self.chat.ask(scene.meter, render("compare.system"), parts, ComparisonReply)
        if reply.winner == "tie":
            return Preference(winner="tie", reason=reply.reason)
        return Preference(winner="first" if reply.winner == "A" else "second", reason=reply.reason)


def _key(name: str) -> str:
    return name.strip().casefold()


def _entity(reply: EntityReply) -> Entity:
    local = reply.kind != "global"
    return Entity(
        name=reply.name.strip(),
        kind=reply.kind,
        expect="preserve" if reply.keep else reply.expect,
        goal=reply.goal,
        keep=reply.keep and local,
        box=reply.box.box() if reply.box and local else None,
    )
