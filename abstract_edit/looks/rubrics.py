"""A rubric from the local vocabulary: what the wishes ask of the entities that this photo has."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from PIL.Image import Image

from abstract_edit.core.pixels import Mask
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.core.protocols import Scene, Segmenter
from abstract_edit.core.rubric import Entity, Kind, Rubric, Wish
from abstract_edit.looks.appraisal import REST
from abstract_edit.looks.reading import read_request
from abstract_edit.looks.recipes import looks
from abstract_edit.looks.targets import Targets, in_words, look_of

_STUFF = {"sky", "skin", "foliage", "water", "wood", "background"}


class Surveyor(Segmenter, Protocol):
    def survey(self, image: Image) -> dict[str, Mask]:
        """A mask for each sort of entity that the photo has."""


def draft_rubric(scene: Scene, segmenter: Surveyor) -> Rubric:
    reading = read_request(scene.request, scene.feedback)
    kept = list(dict.fromkeys([*scene.keep, *reading.keep]))
    wishes = [w if looks()[w.look].takes_target else w.model_copy(update={"target": None}) for w in reading.wishes]
    masks = _masks(scene.image, segmenter, wishes, kept) if wishes else {}
    obstacles = [_obstacle(scene, wish, masks, kept) for wish in wishes]
    wishes = [wish for wish, obstacle in zip(wishes, obstacles, strict=True) if not obstacle]
    unmeasured = list(dict.fromkeys([*reading.unmet, *filter(None, obstacles)]))
    entities = [
        *(Entity(name=name, kind=_kind(name), expect="preserve", goal="Left untouched.", keep=True) for name in kept),
        *_entities(Targets(scene.image, scene.request, wishes, masks, kept), wishes),
        *(Entity(name=f'"{words}"', kind="global", expect="change", goal=words) for words in unmeasured),
    ]
    first_of_each = {entity.name: entity for entity in reversed(entities)}
    return Rubric(
        reading=" ".join(dict.fromkeys(map(_meaning, wishes))) or "Nothing that light and colour can do.",
        entities=[entity for entity in entities if first_of_each[entity.name] is entity],
        kind=reading.kind,
        wishes=wishes,
        unmeasured=unmeasured,
    )


def _masks(image: Image, segmenter: Surveyor, wishes: Sequence[Wish], kept: Sequence[str]) -> dict[str, Mask]:
    masks = segmenter.survey(image)
    names = dict.fromkeys(name for name in [*(wish.target for wish in wishes), *kept] if name and name not in masks)
    named = [Entity(name=name, kind=_kind(name), expect="change", goal="") for name in names]
    return masks | (segmenter.find(image, named) if named else {})


def _obstacle(scene: Scene, wish: Wish, masks: Mapping[str, Mask], kept: Sequence[str]) -> str | None:
    needed = wish.target or look_of(wish)[0].needs
    words = wish.words or wish.look.replace("_", " ")
    if needed and needed not in masks:
        return f"{words} (no distinct {needed} was found in the photo)"
    if needed in kept:
        return f"{words} (the {needed} is to be kept as it is)"
    if needed and all(t.place != needed for t in Targets(scene.image, scene.request, [wish], masks, kept).all):
        return f"{words} (the {needed} has nothing for this to change)"
    return None


def _entities(targets: Targets, wishes: Sequence[Wish]) -> list[Entity]:
    named = targets.named
    entities = []
    for name in dict.fromkeys(target.entity for target in targets.all):
        own = [target for target in targets.all if target.entity == name]
        goal, whole = in_words(own), own[0].place == WHOLE_FRAME
        entities.append(
            Entity(
                name=name,
                kind="global" if whole else _kind(name),
                expect="change" if whole or name in named else "optional" if goal else "preserve",
                goal=f"{goal.capitalize()}." if goal else "Keeps its own light and colour.",
            )
        )
    for name in filter(named.__contains__, targets.masks):
        entities.append(Entity(name=name, kind=_kind(name), expect="optional", goal="Stays clear."))
    if wishes and "skin" in targets.masks:
        entities.append(Entity(name="skin", kind="stuff", expect="preserve", goal="Looks natural."))
    if wishes and WHOLE_FRAME not in targets.places:
        entities.append(Entity(name=REST, kind="global", expect="preserve", goal="Stays as it is."))
    return entities


def _kind(name: str) -> Kind:
    return "stuff" if name in _STUFF else "thing"


def _meaning(wish: Wish) -> str:
    look, strength = look_of(wish)
    degree = "less of this: " if strength < 0 else "a hint of this: " if strength < 0.7 else ""
    sentence = f"{f'for the {wish.target}, ' if wish.target else ''}{degree}{look.means}."
    return sentence[0].upper() + sentence[1:]
