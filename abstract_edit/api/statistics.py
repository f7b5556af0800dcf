"""Figures with their uncertainty."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from abstract_edit.core.contest import Interval

FEWEST_CASES = 5
"""A bootstrap of fewer says little but that they are few."""
RESAMPLES = 2000
_UNDEFINED = 1e100
"""Marks a resample on which the statistic has no value, to be left out. SciPy would print a warning of a NaN."""


def interval(statistic: Callable[..., float], *samples: Sequence[float], paired: bool = True) -> Interval | None:
    """`statistic(*samples)` with its 95% percentile bootstrap interval, which is the same on every call.

    `None` when there is no data, or the statistic is undefined on it. There are no bounds when the cases are too few,
    or when resampling them shows no spread: that is ignorance, and not certainty.
    """
    arrays = [np.asarray(sample, dtype=np.float64) for sample in samples]
    fewest = min(map(len, arrays), default=0)
    if not fewest or not np.isfinite(value := float(statistic(*arrays))):
        return None
    if fewest < FEWEST_CASES:
        return Interval(value=value)
    draws = stats.bootstrap(
        arrays,
        lambda *resample: np.nan_to_num(statistic(*resample), nan=_UNDEFINED),
        paired=paired,
        vectorized=False,
        n_resamples=RESAMPLES,
        batch=100,
        method="percentile",
        random_state=np.random.default_rng(0),
    ).bootstrap_distribution
    low, high = np.percentile(draws[draws < _UNDEFINED], [2.5, 97.5])
    return Interval(value=value) if np.isclose(low, high) else Interval(value=value, low=low, high=high)


def spearman(first: Sequence[float], second: Sequence[float]) -> Interval | None:
    """The rank correlation of paired figures. `None` when either side never varies."""
    return interval(rank_correlation, first, second)


def rank_correlation(first: NDArray[np.float64], second: NDArray[np.float64]) -> float:
    """Not a number when either side never varies."""
    if np.ptp(first) == 0 or np.ptp(second) == 0:
        return float("nan")
    return float(np.corrcoef(stats.rankdata(first), stats.rankdata(second))[0, 1])


def clustered(statistic: Callable[..., float], rows: Sequence[tuple[Any, ...]]) -> Interval | None:
    """`statistic` of the columns after the first, which names each row's group. Whole groups are resampled."""
    grouped: dict[object, list[tuple[float, ...]]] = {}
    for group, *values in rows:
        grouped.setdefault(group, []).append(tuple(values))
    groups = [np.array(values, np.float64) for values in grouped.values()]
    return interval(lambda drawn: statistic(*np.vstack([groups[int(index)] for index in drawn]).T), range(len(groups)))
