import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.bench.analysis import analyse, vendi
from abstract_edit.core.critique import Audit, Critique, Verdict
from abstract_edit.core.trial import Baselines, Trial
from abstract_edit.report.bench_page import bench_page


def trial(case, editor="a", score=7, wording="abstract", features=(1, 0), domain="social", **judged):
    critique = Critique(score=score, method="vlm", **judged) if score else Critique(unscored="No reply.")
    return Trial(
        case=str(case),
        photo=str(case),
        domain=domain,
        wording=wording,
        request="",
        editor=editor,
        mode="given",
        judge="judge",
        image="-",
        judged=critique,
        baselines=Baselines(similarity_change=(score or 0) / 100, distance=1 / (score or 1), features=features),
    )


def values(trials, name):
    table = next(table for table in analyse(trials).tables if table.name == name)
    return {
        row: [each.estimate and round(each.estimate.value, 6) for each in cells] for row, cells in table.rows.items()
    }


@pytest.mark.parametrize("count", [1, 2, 7])
def test_vendi_is_one_for_identical_features_and_n_for_orthogonal_ones(count):
    assert vendi([[0.3, -2, 5]] * count) == pytest.approx(1)
    assert vendi(3 * np.eye(9)[:count]) == pytest.approx(count)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(1, 8), st.integers(0, 1000))
def test_vendi_lies_between_one_and_n_and_ignores_repeating_everything(count, seed):
    features = np.random.default_rng(seed).normal(size=(count, 6))
    assert 1 - 1e-9 <= vendi(features) <= count + 1e-9
    assert vendi(np.vstack([features, features])) == pytest.approx(vendi(features))


def test_planted_failure_rates_come_back():
    def verdicts(case, fails_counting):
        ranks = {"object_count": 1 if case < fails_counting else 5, "style": 2 if case < 1 else 3, "none": 1}
        return [Verdict(entity=action, observed="", action=action, rank=rank) for action, rank in ranks.items()]

    trials = [trial(case, name, verdicts=verdicts(case, n)) for name, n in (("a", 7), ("b", 2)) for case in range(20)]
    assert values(trials, "actions") == {"object count": [0.35, 0.1], "style": [0.05, 0.05]}


def test_unscored_and_failed_cases_are_counted_and_in_no_mean():
    failed = trial(3).model_copy(update={"image": None, "error": "It broke.", "judged": Critique()})
    unchanged = trial(4).model_copy(update={"judged": Critique.of_dud("unchanged", None)})
    trials = [trial(0, score=6), trial(1, score=8), trial(2, score=None), failed, unchanged, trial(0, "b", 9)]
    assert list(values([*trials, trial(0, "c", None)], "leaderboard").items()) == [
        ("b", [9, 1, 0, 0]),
        ("a", [7, 2, 1, 2]),
        ("c", [None, 0, 1, 0]),
    ]


def test_domains_diagnoses_and_added_text():
    trials = [
        trial(0, score=4, domain="logical", diagnosis="under_edited"),
        trial(1, score=6, domain="logical", diagnosis="both"),
        trial(2, score=9, diagnosis="balanced", audit=Audit(text_added=True)),
        trial(3, score=7, diagnosis="under_edited"),
    ]
    assert values(trials, "domains") == {"a": [5, 8]}
    assert values(trials, "balance") == {"a": [0.75, 0.25, 0.25]}
    assert values(trials, "baselines")["Spearman with the rubric score"] == [None, 1, -1]


def test_abstract_is_set_against_explicit_on_the_same_cases():
    trials = [trial(0, "a", 8), trial(0, "b", 5, features=(0, 1)), trial(1, "a", 2)]
    trials += [trial(0, "a", 6, "explicit"), trial(0, "b", 6, "explicit")]
    assert values(trials, "wordings") == {"a": [8, 6, 2], "b": [5, 6, -1]}
    assert values(trials, "diversity") == {"Abstract": [2], "Explicit": [1]}


def test_names_stay_text_on_the_page():
    page = bench_page(analyse([trial(0, "<script>a</script>", domain="<img src=x>")]))
    assert page.count("<script>") == 1 and "<img src=x>" not in page
