"""From judged matches to each arm's figures."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypeAlias

import numpy as np

from abstract_edit.api.statistics import interval
from abstract_edit.core.contest import ARM_WORDS, Arm, Entry, Interval, Match, Standing

_Scores: TypeAlias = dict[int, float | None]
"""By case: `None` where the arm failed, and nothing where the judge did."""


def standings(matches: Sequence[Match]) -> list[Standing]:
    cases = [{entry.arm: entry for entry in match.entries} for match in matches]
    by_vlm = any(entry.judged.method == "vlm" for case in cases for entry in case.values())

    def scores(arm: Arm) -> _Scores:
        """Beside a VLM's scores, a picture that was measured as unchanged or blank counts as failed."""
        entries = {index: case[arm] for index, case in enumerate(cases)}
        return {
            index: entry.judged.score if entry.image and (entry.judged.method == "vlm") == by_vlm else None
            for index, entry in entries.items()
            if not entry.judged.unscored
        }

    return [
        _standing(arm, [case[arm] for case in cases], scores(arm), scores("single_pass"), scores("ours"))
        for arm in ARM_WORDS
    ]


def _standing(arm: Arm, entries: list[Entry], own: _Scores, single: _Scores, ours: _Scores) -> Standing:
    scored = {index: score for index, score in own.items() if score is not None}
    rivalled = {} if arm == "single_pass" else single
    contests = [(own[index], rivalled[index]) for index in own if index in rivalled and (own[index] or rivalled[index])]
    made = [entry.usage for entry in entries if entry.image]
    costs = [usage.cost_usd for usage in made if usage.cost_usd is not None]
    diagnoses = [entries[index].judged.diagnosis for index in scored]
    return Standing(
        arm=arm,
        scored=len(scored),
        unscored=len(entries) - len(own),
        failed=len(own) - len(scored),
        score=_mean_with_interval(list(scored.values())),
        gain=_mean_with_interval(_leads(own, rivalled)),
        win_rate=_mean_with_interval([(np.sign((mine or 0) - (theirs or 0)) + 1) / 2 for mine, theirs in contests]),
        behind_ours=_mean_with_interval([] if arm == "ours" else _leads(ours, own)),
        under_edited=_mean([each in ("under_edited", "both") for each in diagnoses]),
        over_edited=_mean([each in ("over_edited", "both") for each in diagnoses]),
        edits=_mean([usage.editor_calls for usage in made]),
        model_calls=_mean([usage.model_calls for usage in made]),
        cost_usd=_mean(costs) if len(costs) == len(made) else None,
        seconds=_mean([usage.seconds for usage in made]),
    )


def _leads(first: _Scores, second: _Scores) -> list[float]:
    return [one - other for index, one in first.items() if one and (other := second.get(index))]


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _mean_with_interval(values: Sequence[float]) -> Interval | None:
    return interval(np.mean, values)
