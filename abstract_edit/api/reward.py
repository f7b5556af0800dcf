"""Entity-Rubrics as a reward function, for training or ranking editors."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image

from abstract_edit.api.runner import run_each
from abstract_edit.api.scoring import Judging
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import InputError
from abstract_edit.core.record import Scored
from abstract_edit.imaging.opening import Source, open_photo


@dataclass(frozen=True)
class Reward:
    value: float | None
    """From 0 to 1. `None` when the edit could not be judged: leave it out, and never read it as 0."""
    entities: dict[str, float | None]
    """Each entity's rank, from 0 to 1."""
    unscored: str | None = None
    critique: Scored | None = None


def reward(
    befores: Sequence[Source],
    afters: Sequence[Source],
    requests: Sequence[str],
    studio: Studio | None = None,
    *,
    workers: int | None = None,
) -> list[Reward]:
    """Score a batch concurrently, in its order. Edits of one photo for one request share a rubric, so they compare."""
    if not len(befores) == len(afters) == len(requests):
        raise InputError(f"There are {len(befores)} befores, {len(afters)} afters and {len(requests)} requests.")
    studio = studio or Studio(editor="grade")
    groups = [(_identity(before), request) for before, request in zip(befores, requests, strict=True)]
    judgings: dict[object, Judging] = {}

    def score(studio: Studio, index: int) -> Scored:
        key = groups[index]
        judging = judgings.get(key) or judgings.setdefault(key, studio.judging(befores[index], requests[index]))
        return judging.score(open_photo(afters[index])).record

    rewards, left = {}, Counter(groups)
    for done in run_each(score, range(len(groups)), studio, workers=workers):
        rewards[done.index] = _reward(done.answer) if done.answer else Reward(None, {}, str(done.error))
        left[groups[done.index]] -= 1
        if not left[groups[done.index]]:
            judgings.pop(groups[done.index], None)  # it holds a photo
    return [rewards[index] for index in range(len(groups))]


def _identity(source: Source) -> object:
    return (source.size, hashlib.sha256(source.tobytes()).digest()) if isinstance(source, Image) else source


def _reward(scored: Scored) -> Reward:
    ranks = {verdict.entity: None if verdict.rank is None else (verdict.rank - 1) / 4 for verdict in scored.verdicts}
    return Reward(None if scored.score is None else (scored.score - 1) / 9, ranks, scored.unscored, scored)
