"""Entity-Rubrics on a file of befores and afters, and how well it agrees with people."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from abstract_edit.api.cases import Case, read_cases
from abstract_edit.api.options import PathLike
from abstract_edit.api.runner import Done, pixels_in, run_each
from abstract_edit.api.statistics import spearman
from abstract_edit.api.studio import Studio
from abstract_edit.core.contest import Interval
from abstract_edit.core.critique import Method
from abstract_edit.core.record import Scored


@dataclass(frozen=True)
class Agreement:
    """Between people's ratings and the scores of one method."""

    spearman: Interval | None
    """`None` when there are too few cases, or one side never varies."""
    method: Method | None
    cases: int
    other_method: int
    """Left out, since the two methods' scores are on scales of their own."""
    unscored: int
    unrated: int


def read_pairs(file: PathLike) -> list[Case]:
    """A rating that is not a number is refused here, before any call is paid for."""
    cases = read_cases(file, required=("source", "edited", "instruction"), paths=("source", "edited"))
    for case in cases:
        case.number("human")
    return cases


def score_cases(
    studio: Studio,
    cases: Sequence[Case],
    *,
    workers: int | None = None,
    cluster: str | None = None,
    cancel: threading.Event | None = None,
) -> Iterator[Done[Case, Scored]]:
    """Each case's score, as it ends."""
    return run_each(_score, cases, studio, workers=workers, cluster=cluster, cancel=cancel, pixels=_pixels)


def agreement(scored: Sequence[Done[Case, Scored]]) -> Agreement | None:
    """`None` when no case has a `human` rating. A VLM's scores are used if there are any, and else the measured."""
    ordered = sorted(scored, key=lambda done: done.index)
    rated = [(rating, done.answer) for done in ordered if (rating := done.item.number("human")) is not None]
    if not rated:
        return None
    pairs = [(rating, each.score, each.method) for rating, each in rated if each and each.score is not None]
    methods = Counter(method for _, _, method in pairs)
    chosen: Method | None = "vlm" if methods["vlm"] else next(iter(methods), None)
    used = [(rating, score) for rating, score, method in pairs if method == chosen]
    return Agreement(
        spearman=spearman([rating for rating, _ in used], [score for _, score in used]) if len(used) > 2 else None,
        method=chosen,
        cases=len(used),
        other_method=len(pairs) - len(used),
        unscored=len(rated) - len(pairs),
        unrated=len(scored) - len(rated),
    )


def _score(studio: Studio, case: Case) -> Scored:
    scored = studio.score(case.path("source"), case.path("edited"), case["instruction"])
    if scored.error:
        raise scored.error
    return scored.record


def _pixels(case: Case) -> int:
    return pixels_in(case.path("source") if case.get("source") else None)
