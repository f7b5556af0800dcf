"""The page for a batch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from markupsafe import Markup

from abstract_edit.core.errors import InputError
from abstract_edit.core.record import Outcome
from abstract_edit.core.usage import Usage
from abstract_edit.report.page import fragment, page
from abstract_edit.report.pictures import allowance, stored
from abstract_edit.report.wording import standing
from abstract_edit.store import FolderStore

_DETAILED = 200
"""With more photos than this, a card leaves out its verdicts."""


@dataclass(frozen=True)
class BatchEntry:
    name: str
    run_dir: Path | None
    error: str | None


@dataclass(frozen=True)
class _Card:
    """What is kept of a run once it is closed."""

    html: Markup
    standing: str
    outcome: Outcome | None = None
    single_pass: float | None = None
    usage: Usage | None = None


@dataclass(frozen=True)
class _Means:
    """Over the photos that one method scored."""

    photos: int
    score: float
    gain: float | None


def batch_page(title: str, items: Sequence[BatchEntry]) -> str:
    cards = [_card(item, title, len(items)) for item in items]
    usages = [card.usage for card in cards if card.usage]
    costs = [usage.cost_usd for usage in usages if usage.cost_usd is not None]
    return page(
        "batch",
        title=title,
        cards=cards,
        standings=Counter(card.standing for card in cards),
        means=_means(cards),
        edits=sum(usage.editor_calls for usage in usages),
        model_calls=sum(usage.model_calls for usage in usages),
        cost=sum(costs) if len(costs) == len(usages) else None,
        dense=len(items) > _DETAILED,
    )


def _card(item: BatchEntry, title: str, count: int) -> _Card:
    if item.run_dir is None:
        return _failure(item.name, item.error or "It was not run.")
    store, limit = FolderStore(item.run_dir), allowance(2 * count)
    try:
        run = store.record()
        before = stored(store, run.original, limit)
        after = stored(store, run.winner.image, limit) if run.winner else None
    except InputError as error:
        return _failure(item.name, item.error or str(error))
    state = "error" if item.error and not run.winner else standing(run)
    html = fragment(
        "batch_card",
        name=item.name,
        standing=state,
        error=item.error or run.error,
        run=run,
        request=run.request if run.request not in title else None,
        before=before,
        after=after,
        detailed=count <= _DETAILED,
    )
    outcome = Outcome(score=run.score, method=run.method)
    return _Card(html, state, outcome, run.single_pass.score, run.usage.model_copy(update={"calls": []}))


def _failure(name: str, error: str) -> _Card:
    return _Card(fragment("batch_card", name=name, standing="error", error=error, run=None), "error")


def _means(cards: Sequence[_Card]) -> dict[str, _Means]:
    """A model's scores and measured ones are never pooled."""
    scores: dict[str, list[tuple[float, float | None]]] = {}
    for card in cards:
        if card.outcome and card.outcome.method and card.outcome.score is not None:
            scores.setdefault(card.outcome.method, []).append((card.outcome.score, card.single_pass))
    means = {}
    for method, pairs in scores.items():
        gains = [score - single for score, single in pairs if single is not None]
        means[method] = _Means(len(pairs), fmean(score for score, _ in pairs), fmean(gains) if gains else None)
    return means
