"""The mask that a name and a box ask for."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import blurred, size_of
from abstract_edit.perception import boxes, concepts, people
from abstract_edit.perception.analysis import SURE, Analysis, Instance, regions
from abstract_edit.perception.halves import HALVES, half
from abstract_edit.perception.names import Meaning, read_name, translated
from abstract_edit.perception.sky import sky
from abstract_edit.perception.sorts import DRAFTS
from abstract_edit.perception.vocabulary import vocabulary

LIKELY = 0.65
"""Stuff that someone asked for by name is probably there, so it need not be as sure as in a survey."""
SORT_OF_NOUN = {
    **dict.fromkeys(["subject", "product", "item", "object"], "subject"),
    **dict.fromkeys(["background", "backdrop", "surroundings"], "background"),
    "skin": "skin",
}
SKY_BEHIND = frozenset({"tree", "bush", "building", "mountain", "water", "bridge"})


class Finder:
    """Makes masks at one photo's size. An entity that is not there gets an empty one."""

    def __init__(self, photo: Analysis) -> None:
        self._photo = photo

    def named(self, name: str) -> Mask:
        meaning = read_name(name)
        if meaning.words in HALVES:
            return half(HALVES[meaning.words], self._photo.image.size)
        if not _is_known(meaning) and (known := translated(meaning.words)):
            meaning = replace(read_name(known), side=meaning.side)
        return self._meant(meaning)

    def boxed(self, name: str, box: Box) -> Mask:
        """Never empty. The name's own mask if that fits the box, else whatever the box holds, else a soft box."""
        photo, meaning, size = self._photo, read_name(name), self._photo.image.size
        frame, things = boxes.as_mask(box, size), meaning.covers & vocabulary().things
        if _is_known(meaning) and (things != meaning.covers or _sort(meaning)):
            mask = _within(self._meant(meaning), box)
        elif things:
            mask = photo.finished(photo.outline(_filling(photo.instances(things), box)))
        else:
            mask = np.zeros_like(frame)
        if ((mask > 0.5) * frame).sum() <= 0.05 * frame.sum():
            mask = photo.finished(photo.from_odds(photo.outliner(box)))
        if ((mask > 0.5) * frame).sum() > 0.05 * frame.sum():
            return mask
        return blurred(frame, 0.12 * min(frame.sum(0).max(), frame.sum(1).max()))

    def _meant(self, meaning: Meaning) -> Mask:
        photo, sort = self._photo, _sort(meaning)
        if sort == "sky":
            return self._sky
        if sort == "background":
            subject = self.named("subject")
            return 1 - subject if subject.any() else subject
        draft = DRAFTS[sort](photo) if sort else self._draft(meaning)
        if draft.max() <= 0.5:
            return np.zeros(photo.image.size[::-1], np.float32)
        mask = photo.finished(draft)
        return mask * (1 - self._sky) if meaning.covers & SKY_BEHIND or sort == "lamps" else mask

    def _draft(self, meaning: Meaning) -> Mask:
        photo, words = self._photo, vocabulary()
        if not meaning.covers:
            return self._novel(meaning.words)
        if parts := meaning.covers & words.parts.keys():
            return people.parts(photo, parts, _on_side(photo.instances(["person"]), meaning))
        things = photo.outline(_on_side(photo.instances(meaning.covers & words.things), meaning))
        if meaning.covers <= words.things:
            return things
        return np.maximum(things, photo.stuff(photo.behind.lead(meaning.covers), sure=LIKELY, redraw=True))

    def _novel(self, caption: str) -> Mask:
        """A name outside the vocabulary joins the contest, and must win its patches from the concepts there."""
        photo = self._photo
        priors = {**photo.priors, caption: concepts.handicap(photo.patches, photo.lab, caption)}
        shares = concepts.contest(photo.patches.each, {**vocabulary().concepts, caption: [caption]}, priors)
        lead = shares.through(photo.diffuse).lead([caption])
        largest = sorted(regions(lead, likely=SURE), key=np.count_nonzero)[-8:]
        outlines = [photo.from_odds(photo.outliner(boxes.around(region), lead)) for region in largest]
        return np.asarray(np.max([photo.outline([]), *outlines], axis=0))

    @cached_property
    def _sky(self) -> Mask:
        return sky(self._photo)


def _sort(meaning: Meaning) -> str | None:
    last = meaning.words.rpartition(" ")[2]
    if meaning.covers == vocabulary().names["sky"]:
        return "sky"
    if last in SORT_OF_NOUN:
        return SORT_OF_NOUN[last]
    return meaning.words if meaning.words in DRAFTS else None


def _is_known(meaning: Meaning) -> bool:
    return bool(meaning.covers or _sort(meaning))


def _on_side(instances: list[Instance], meaning: Meaning) -> list[Instance]:
    """The outermost on the side that the name gives, among those that are not dwarfed by another."""
    if not meaning.side or not instances:
        return instances
    largest = max(boxes.area(each.box) for each in instances)
    near = [each for each in instances if boxes.area(each.box) >= largest / 8]
    near.sort(key=lambda each: each.box.left + each.box.right)
    return near[:1] if meaning.side == "left" else near[-1:]


def _filling(instances: list[Instance], box: Box) -> list[Instance]:
    """The one that a rough box was drawn around, or else all that it holds."""
    best = max(instances, key=lambda each: boxes.overlap(each.box, box), default=None)
    if best and boxes.overlap(best.box, box) > 0.55:
        return [best]
    return [each for each in instances if boxes.shared_area(each.box, box) > 0.6 * boxes.area(each.box)]


def _within(mask: Mask, box: Box) -> Mask:
    """Whole if the box holds most of it, since a cut through a sky or a wall would show. Else it fades outside."""
    inside = boxes.as_mask(boxes.widened(box, 0.03), size_of(mask))
    if (mask * inside).sum() >= 0.75 * mask.sum():
        return mask
    return mask * blurred(inside, 0.01 * max(mask.shape))
