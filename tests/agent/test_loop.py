import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from abstract_edit import Studio
from abstract_edit.backend import Abilities, AccessError, BackendError
from abstract_edit.core.errors import BudgetError
from abstract_edit.core.settings import Settings
from benchmarks.selection import World, measure
from tests.agent.scripted import PHOTO, Scripted, number_of


def run(script, budget=None, **options):
    return Studio(script, script, budget=budget).edit(PHOTO, "make it redder", **options)


def script_of(*answers):
    return st.lists(st.sampled_from(answers), min_size=1, max_size=12)


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    scores=script_of(*range(1, 11), 5, 6, 7, "error", "bug", "halt"),
    edits=script_of(*["ok"] * 10, "black", "same", "error", "bug", "halt"),
    sides=script_of("newer", "newer", "newer", "older", "first", "second", "tie", "error", "halt"),
    plans=script_of(*["ok"] * 6, "repeat", "none", "error"),
    rubric=st.sampled_from([*["ok"] * 9, "error"]),
    rounds=st.integers(1, 5),
    candidates=st.integers(1, 3),
    budget=st.none() | st.floats(0, 0.4),
)
def test_whatever_happens_it_ends_within_its_limits_and_never_below_the_single_pass(
    scores, edits, sides, plans, rubric, rounds, candidates, budget
):
    script = Scripted(scores, edits, sides, plans, rubric)
    try:
        result = run(script, budget, rounds=rounds, candidates=candidates)
    except BackendError as error:
        assert edits[0] != "ok" or isinstance(error, BudgetError), "a good single pass is never thrown away"
        result = None
    assert script.count("edit") <= 1 + (rounds - 1) * candidates
    assert budget is None or 0.01 * len(script.calls) <= budget + 1e-9
    if result is None:
        return
    record, first = result.record, result.attempts[0]
    assert record.stop_reason and record.attempts[-1].round <= rounds
    assert record.usage.editor_calls + record.usage.model_calls == len(script.calls)
    for attempt in record.attempts:
        given_score = scores[min(attempt.id, len(scores)) - 1]
        assert attempt.score == 1 if attempt.dud else attempt.score in (None, given_score)
    assert record.score == record.winner.score and record.winner.dud != "blank"
    if not record.winner.dud:
        assert number_of(result.image) == record.best
    if first.image and not first.dud and record.best != first.id:
        assert (record.score or 0) >= (first.score or 0)
        own = [each.outcome for each in record.comparisons if each.challenger == record.best]
        assert own == ["won", "won"]


@pytest.mark.parametrize(
    ("script", "reason", "best", "rounds"),
    [
        (Scripted(scores=[9]), "target_reached", 1, 1),
        (Scripted(scores=[5, 6, 9]), "target_reached", 3, 2),
        (Scripted(scores=[5, 8], sides=["older"]), "converged", 1, 3),
        (Scripted(scores=[5, 8], sides=["first"]), "converged", 1, 3),
        (Scripted(scores=[5, 8], sides=["tie"]), "converged", 1, 3),
        (Scripted(scores=[5, 8], sides=["error"]), "converged", 1, 3),
        (Scripted(scores=[7, 6]), "converged", 1, 3),
        (Scripted(scores=[5, 7, 6, 4]), "converged", 2, 4),
        (Scripted(scores=[5]), "round_limit", 8, 5),
        (Scripted(plans=["repeat"]), "no_new_plan", 1, 1),
        (Scripted(edits=["ok", "error"]), "backend_failed", 1, 3),
        (Scripted(edits=["ok", "ok", "halt"]), "backend_failed", 2, 2),
    ],
)
def test_it_records_why_it_stopped_and_returns_the_best(script, reason, best, rounds):
    record = run(script, rounds=5).record
    assert (record.stop_reason, record.best, record.attempts[-1].round) == (reason, best, rounds)


def test_round_one_is_the_request_as_typed_made_while_the_rubric_is_written():
    together = threading.Barrier(2, timeout=30)

    class Meeting(Scripted):
        def _next(self, step, script, number):
            if step in ("edit", "rubric"):
                together.wait()
            return super()._next(step, script, number)

    result = run(Meeting(), rounds=1)
    assert (result.attempts[0].prompt, result.score) == ("make it redder", 5)


def test_a_failed_critique_is_null_with_its_cause():
    result = run(Scripted(scores=["error"]), rounds=1)
    assert (result.score, result.status, result.attempts[0].unscored) == (None, "unscored", "The critique failed.")


def test_an_unchanged_picture_costs_no_critique_and_is_a_failure():
    script = Scripted(edits=["same"])
    result = run(script)
    assert (result.status, result.record.method) == ("failed", "measured")
    assert script.count("critique") == script.count("compare") == 0


def test_a_black_picture_is_never_delivered():
    with pytest.raises(BackendError, match="blank"):
        run(Scripted(edits=["black"]))


def test_with_no_picture_the_failure_itself_is_raised():
    with pytest.raises(AccessError, match="The edit failed"):
        run(Scripted(edits=["halt"]))


def test_a_short_budget_buys_fewer_candidates_and_judges_each():
    result = run(Scripted(), budget=0.095)
    assert [attempt.score for attempt in result.attempts] == [5, 5]
    assert result.record.stop_reason == "budget"


def test_back_ends_that_share_a_card_take_turns():
    held = set()

    class OnCard(Scripted):
        abilities = Abilities(shares_gpu=True)

        def _next(self, step, script, number):
            assert held <= {self}
            held.add(self)
            return super()._next(step, script, number)

        def release(self):
            held.discard(self)

    result = Studio(OnCard(), OnCard()).edit(PHOTO, "make it redder")
    assert [attempt.score for attempt in result.attempts] == [5] * 5


def test_in_simulation_it_regresses_half_as_often_as_the_highest_score():
    ours, highest = (measure(World(), Settings(), policy, 1500) for policy in ("ours", "highest"))
    assert ours[0] <= highest[0] / 2
    assert ours[1] >= 0.8 * highest[1]
