"""The paper's analyses, from stored trials alone. A trial with no score is counted, and is in no mean."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from abstract_edit.api.statistics import clustered, rank_correlation
from abstract_edit.core.contest import Interval
from abstract_edit.core.trial import Analysis, Figure, Table, Trial

Key = TypeVar("Key", bound=Hashable)


def vendi(features: Sequence[Sequence[float]]) -> float:
    """The effective number of different pictures: 1 when all are alike, and n when their vectors are orthogonal."""
    vectors = np.asarray(features, np.float64)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    weights = np.linalg.svd(vectors, compute_uv=False) ** 2 / len(vectors)
    weights = weights[weights > 1e-12]
    return float(np.exp(-(weights * np.log(weights)).sum()))


def analyse(trials: Sequence[Trial]) -> Analysis:
    # Beside a VLM's scores, the 1 of an unchanged or blank picture is a measurement, and is not pooled with them.
    method = "vlm" if any(trial.judged.method == "vlm" for trial in trials) else "measured"
    scored = [trial for trial in trials if trial.judged.score is not None and trial.judged.method == method]
    everything = _by(lambda trial: trial.system, [trial for trial in trials if trial.wording == "abstract"])
    own = _by(lambda trial: trial.system, [trial for trial in scored if trial.wording == "abstract"])
    ranked = sorted(everything, key=lambda name: (-np.mean([_score(trial) for trial in own[name]] or [0]), name))
    abstract = {name: own[name] for name in ranked}
    tables = [
        _leaderboard(abstract, everything),
        _domains(abstract),
        _actions(abstract),
        _balance(abstract),
        _wordings(ranked, scored),
        _diversity(trials),
        _baselines(abstract),
    ]
    return Analysis(
        judge=trials[0].judge,
        cases=len({trial.case for trial in trials}),
        photos=len({trial.photo for trial in trials}),
        tables=[table for table in tables if table.columns and table.rows],
    )


def _leaderboard(abstract: dict[str, list[Trial]], everything: dict[str, list[Trial]]) -> Table:
    rows = {}
    for name, scored in abstract.items():
        unscored = sum(trial.image is not None and trial.judged.score is None for trial in everything[name])
        failed = len(everything[name]) - len(scored) - unscored
        rows[name] = [_mean(scored, _score), *map(_count, (len(scored), unscored, failed))]
    return Table(
        name="leaderboard",
        title="Leaderboard",
        note="On the abstract instructions. Unscored is the judge's failure. Failed is the editor's: it declined, "
        "broke or, before a VLM judge, gave an unchanged or blank picture. Neither is in the mean.",
        columns={"Score": "score", "Scored": "count", "Unscored": "count", "Failed": "count"},
        rows=rows,
    )


def _domains(abstract: dict[str, list[Trial]]) -> Table:
    domains = sorted({trial.domain for trials in abstract.values() for trial in trials if trial.domain})
    return Table(
        name="domains",
        title="Score by domain",
        note="On the abstract instructions.",
        columns=dict.fromkeys(domains, "score"),
        rows={
            name: [_mean([trial for trial in trials if trial.domain == domain], _score) for domain in domains]
            for name, trials in abstract.items()
        },
    )


def _actions(abstract: dict[str, list[Trial]]) -> Table:
    def failures(trials: list[Trial], action: str) -> Figure:
        verdicts = [(trial.photo, each) for trial in trials for each in trial.judged.verdicts]
        return _figure([(photo, each.failed) for photo, each in verdicts if each.action == action and each.rank])

    seen = {each.action for trials in abstract.values() for trial in trials for each in trial.judged.verdicts}
    return Table(
        name="actions",
        title="Failure rate by action",
        note="Of the entities where this kind of change was made or needed, the share that ranked 1 or 2 of 5.",
        columns=dict.fromkeys(abstract, "share"),
        rows={
            action.replace("_", " "): [failures(trials, action) for trials in abstract.values()]
            for action in sorted(seen - {"none"})
        },
    )


def _balance(abstract: dict[str, list[Trial]]) -> Table:
    shares: dict[str, Callable[[Trial], float]] = {
        "Under-edited": lambda trial: trial.judged.diagnosis in ("under_edited", "both"),
        "Over-edited": lambda trial: trial.judged.diagnosis in ("over_edited", "both"),
        "Text added": lambda trial: trial.judged.audit.text_added,
    }
    return Table(
        name="balance",
        title="Under-editing, over-editing and added text",
        note="Shares of the scored pictures. One picture can be both under- and over-edited. Only a VLM sees text.",
        columns=dict.fromkeys(shares, "share"),
        rows={name: [_mean(trials, share) for share in shares.values()] for name, trials in abstract.items()},
    )


def _wordings(systems: list[str], scored: list[Trial]) -> Table:
    rows = {}
    for name in systems:
        cases = _by(lambda trial: trial.case, [trial for trial in scored if trial.system == name]).values()
        if pairs := [sorted(pair, key=lambda trial: trial.wording) for pair in cases if len(pair) == 2]:
            lead = _figure([(first.photo, _score(first) - _score(second)) for first, second in pairs])
            rows[name] = [*(_mean(side, _score) for side in zip(*pairs, strict=True)), lead]
    return Table(
        name="wordings",
        title="Abstract against explicit",
        note="On the cases where both were scored. Each picture is judged by the instruction that made it.",
        columns={"Abstract": "score", "Explicit": "score", "Abstract minus explicit": "change"},
        rows=rows,
    )


def _diversity(trials: Sequence[Trial]) -> Table:
    found: dict[str, list[tuple[str, float]]] = {"abstract": [], "explicit": []}
    made = [trial for trial in trials if trial.baselines]
    wordings = {trial.wording for trial in made}
    for case in _by(lambda trial: trial.case, made).values():
        complete = [own for own in _by(lambda trial: trial.system, case).values() if len(own) == len(wordings)]
        for wording in wordings if len(complete) > 1 else ():
            features = [t.baselines.features for own in complete for t in own if t.baselines and t.wording == wording]
            found[wording].append((case[0].photo, vendi(features)))
    return Table(
        name="diversity",
        title="Diversity",
        note="The Vendi score on DINOv2 features of all the pictures made for one instruction, averaged over cases. "
        "It is 1 when they are the same. Both rows count the same editors and cases.",
        columns={"Vendi score": "number"},
        rows={wording.capitalize(): [_figure(values)] for wording, values in found.items() if values},
    )


def _baselines(abstract: dict[str, list[Trial]]) -> Table:
    def figures(trial: Trial) -> tuple[str, float, float, float]:
        assert trial.baselines
        return trial.photo, _score(trial), 100 * trial.baselines.similarity_change, trial.baselines.distance

    rows = {name: [figures(trial) for trial in trials if trial.baselines] for name, trials in abstract.items()}
    pooled = [row for own in rows.values() for row in own]
    agreement = [_figure([(row[0], row[1], row[column]) for row in pooled], rank_correlation) for column in (2, 3)]
    means = {
        name: [_figure([(row[0], row[column]) for row in own]) for column in (1, 2, 3)] for name, own in rows.items()
    }
    return Table(
        name="baselines",
        title="Baseline metrics",
        note="Similarity change is SigLIP's cosine with the instruction, after minus before, times 100. Perceptual "
        "distance is from the original, in DINOv2 patch features.",
        columns={"Rubric score": "score", "Similarity change": "number", "Perceptual distance": "number"},
        rows=means | {"Spearman with the rubric score": [_figure([]), *agreement]},
    )


def _by(key: Callable[[Trial], Key], trials: Iterable[Trial]) -> dict[Key, list[Trial]]:
    groups: dict[Key, list[Trial]] = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return groups


def _score(trial: Trial) -> float:
    assert trial.judged.score is not None
    return trial.judged.score


def _mean(trials: Sequence[Trial], value: Callable[[Trial], float]) -> Figure:
    return _figure([(trial.photo, value(trial)) for trial in trials])


def _figure(rows: Sequence[tuple[Any, ...]], statistic: Callable[..., float] = np.mean) -> Figure:
    return Figure(estimate=clustered(statistic, rows), count=len(rows))


def _count(number: int) -> Figure:
    return Figure(estimate=Interval(value=number), count=number)
