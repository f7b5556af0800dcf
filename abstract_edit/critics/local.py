"""The keyless critic. It measures light, colour and texture, and says so when a goal is beyond that."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from abstract_edit.core.critique import Audit, Change, Critique, Diagnosis, Preference, Verdict
from abstract_edit.core.pixels import Mask
from abstract_edit.core.protocols import About, Scene
from abstract_edit.core.rubric import Entity, Rubric
from abstract_edit.core.usage import FREE
from abstract_edit.looks.appraisal import REST, Appraisal, Outcome, merit_of
from abstract_edit.looks.rubrics import Surveyor, draft_rubric
from abstract_edit.looks.targets import Targets, listed
from abstract_edit.perception.weights import revisions

_CONTENT = "This critic measures light and colour only, so it cannot judge this."
_ANOTHER_PICTURE = 0.3
"""Below this likeness of edges, regions of the two pictures do not correspond."""
_GOOD = 8
"""While an entity still needs repair, points above this count for less than half, so the score stays under 9."""
_TIE = 0.1


class LocalCritic:
    about = About(name="local", price=FREE, judges_content=False)

    def __init__(self, segmenter: Surveyor) -> None:
        self._segmenter = segmenter

    def revisions(self) -> dict[str, str]:
        return revisions()

    def write_rubric(self, scene: Scene, previous: Rubric | None) -> Rubric:
        return draft_rubric(scene, self._segmenter)

    def critique(self, scene: Scene, rubric: Rubric, edited: Image, evidence: Mapping[str, Change]) -> Critique:
        return _critique(rubric, Appraisal(self._targets(scene, rubric), edited))

    def compare(self, scene: Scene, rubric: Rubric, first: Image, second: Image) -> Preference:
        targets = self._targets(scene, rubric)
        one, other = (Appraisal(targets, image) for image in (first, second))
        if _beyond_measure(rubric, one) or _beyond_measure(rubric, other):
            return Preference(winner="tie", reason=_CONTENT)
        lead = _points(one) - _points(other)
        if abs(lead) < _TIE:
            return Preference(winner="tie", reason="They measure about the same.")
        better, worse = (one, other) if lead > 0 else (other, one)
        nearer = [
            a.target.entity for a, b in zip(better.outcomes, worse.outcomes, strict=True) if a.merit > b.merit + 0.1
        ]
        reason = (
            f"It is nearer the goal for {listed(list(dict.fromkeys(nearer)))}." if nearer else "It has fewer faults."
        )
        return Preference(winner="first" if lead > 0 else "second", reason=reason)

    def _targets(self, scene: Scene, rubric: Rubric) -> Targets:
        masks: Mapping[str, Mask] = scene.masks
        if not masks and (regions := [entity for entity in rubric.entities if entity.kind != "global"]):
            masks = self._segmenter.find(scene.image, regions)
        return Targets.of(scene.image, scene.request, rubric, masks)


def _points(appraisal: Appraisal) -> float:
    return 1 + 9 * appraisal.merit - sum(harm.cost for harm in appraisal.harms)


def _beyond_measure(rubric: Rubric, appraisal: Appraisal) -> str | None:
    if not appraisal.outcomes:
        asked = listed([f'"{words}"' for words in rubric.unmeasured]) or "this request"
        return f"The local critic measures light and colour only, and cannot judge {asked}. Use a VLM critic."
    if appraisal.likeness < _ANOTHER_PICTURE:
        return "The picture was reframed or redrawn, which the local critic cannot judge. Use a VLM critic."
    return None


def _critique(rubric: Rubric, appraisal: Appraisal) -> Critique:
    if unscored := _beyond_measure(rubric, appraisal):
        verdicts = [Verdict(entity=entity.name, observed=_CONTENT, rank=None) for entity in rubric.entities]
        return Critique(unscored=unscored, verdicts=verdicts)
    verdicts = [_verdict(entity, rubric, appraisal) for entity in rubric.entities]
    faulty = [verdict for verdict in verdicts if verdict.fault != "none"]
    points = max(_points(appraisal), 1)
    score = round(min(points, _GOOD + 0.45 * (points - _GOOD)) if faulty else points, 1)
    audit = Audit(
        missing=_missing(appraisal.asked),
        over_editing=[f"{v.entity}: {v.observed}" for v in faulty if v.fault in ("too_strong", "unwanted", "artefact")],
        improves=appraisal.progress > 0.2 and score >= 3,
    )
    return Critique(
        score=score,
        method="measured",
        diagnosis=_diagnosis(faulty),
        rationale=_rationale(rubric, verdicts, faulty),
        verdicts=verdicts,
        audit=audit,
    )


def _verdict(entity: Entity, rubric: Rubric, appraisal: Appraisal) -> Verdict:
    name, masks = entity.name, appraisal.targets.masks
    if entity.goal in rubric.unmeasured:
        return Verdict(entity=name, observed=_CONTENT, rank=None)
    if entity.kind != "global" and name not in masks:
        return Verdict(entity=name, observed="It was not found in the photo.", rank=None)
    outcomes = [outcome for outcome in appraisal.outcomes if outcome.target.entity == name]
    if harm := next((harm for harm in appraisal.harms if harm.entity == name), None):
        rank = 3 if harm.cost < 1 else 2 if harm.cost < 2.5 else 1
        return Verdict(
            entity=name, observed=f"{harm.words.capitalize()}.", action="colour", rank=rank, fault=harm.fault
        )
    if not outcomes:
        return Verdict(entity=name, observed="As it was." if entity.keep or name == REST else "Unharmed.", rank=5)
    worst = min(outcomes, key=lambda outcome: (outcome.merit, -outcome.weight))
    rank = 1 + round(3 * merit_of(outcomes) + worst.merit)
    return Verdict(
        entity=name,
        observed=_observed(outcomes, worst),
        action=worst.target.measure.action,
        rank=rank,
        fault=worst.fault if rank < 5 else "none",
    )


def _observed(outcomes: Sequence[Outcome], worst: Outcome) -> str:
    seen = [o.target.words(o.moved) for o in outcomes if abs(o.moved) >= 0.5 * o.target.measure.noticeable]
    observed = f"{listed(seen[:3]).capitalize() or 'Much as it was'}."
    if worst.fault == "none":
        return observed
    measure = worst.target.measure
    return f"{observed} It should be {measure.more if worst.moved < worst.target.step else measure.less} than this."


def _missing(asked: Sequence[Outcome]) -> list[str]:
    """The wishes, in the user's words, that got less than half of the way."""
    wishes = sorted({words for outcome in asked for words in outcome.target.wishes})
    short = {words: [o for o in asked if words in o.target.wishes] for words in wishes}
    return [words for words, own in short.items() if merit_of(own) < 0.4 and any(o.miss < 0 for o in own)]


def _diagnosis(faulty: Sequence[Verdict]) -> Diagnosis:
    under = any(verdict.fault in ("missing", "too_weak", "wrong") for verdict in faulty)
    over = any(verdict.fault in ("too_strong", "unwanted", "artefact") for verdict in faulty)
    return "both" if under and over else "under_edited" if under else "over_edited" if over else "balanced"


def _rationale(rubric: Rubric, verdicts: Sequence[Verdict], faulty: Sequence[Verdict]) -> str:
    right = listed([verdict.entity for verdict in verdicts if verdict.rank and verdict.fault == "none"])
    sentences = [
        f"On target: {right}." if right else "",
        *(f"{verdict.entity.capitalize()}: {verdict.observed[0].lower()}{verdict.observed[1:]}" for verdict in faulty),
        f"Not judged: {listed(rubric.unmeasured)}." if rubric.unmeasured else "",
        "Only light, colour and texture were measured.",
    ]
    return " ".join(filter(None, sentences))
