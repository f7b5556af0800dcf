import numpy as np
import pytest
from scipy import stats

from abstract_edit.api.statistics import interval, spearman
from abstract_edit.core.contest import Interval


def test_the_interval_of_a_mean_is_the_textbook_one_and_never_moves():
    sample = np.random.default_rng(1).normal(5, 2, 200)
    found, margin = interval(np.mean, sample), 1.96 * stats.sem(sample)
    assert (found.low, found.high) == pytest.approx((sample.mean() - margin, sample.mean() + margin), abs=0.04)
    assert interval(np.mean, sample) == found


def test_pairing_finds_a_small_steady_gain_that_independent_samples_hide():
    random = np.random.default_rng(2)
    before = random.normal(5, 3, 30)
    after = before + random.normal(0.3, 0.1, 30)

    def gain(first, second):
        return second.mean() - first.mean()

    assert interval(gain, before, after).low > 0 > interval(gain, before, after, paired=False).low


@pytest.mark.filterwarnings("error")
def test_too_little_data_gives_no_figure_or_no_bounds():
    assert interval(np.mean, []) is None
    assert interval(np.mean, [1, 3]) == Interval(value=2)
    assert interval(np.mean, [4] * 20) == Interval(value=4)
    assert spearman([1, 2, 3, 4, 5], [7] * 5) is None


@pytest.mark.filterwarnings("error")
def test_spearman_handles_ties_and_resamples_that_do_not_vary():
    people, scores = [1, 2, 2, 5, 4, 9], [3, 3, 3, 3, 3, 8]
    found = spearman(people, scores)
    assert found.value == pytest.approx(stats.spearmanr(people, scores).statistic)
    assert -1 <= found.low <= found.value <= found.high <= 1
