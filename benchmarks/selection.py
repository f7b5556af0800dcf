"""A seeded simulation of selection and stopping alone, run through the loop's own rules. No picture is made.

python -m benchmarks.selection [--trials N]
"""

import argparse
import math
from dataclasses import dataclass

import numpy as np

from abstract_edit.agent.stop import stop_reason
from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Comparison
from abstract_edit.core.plan import Plan
from abstract_edit.core.settings import Settings, Strategy
from abstract_edit.core.state import State

# Two noisy readings order a pair rightly with chance 1 - atan(noise / spread) / pi. EditAgent's judge did so 71.6% of
# the time scoring alone and 73.6% side by side, which fixes the ratio of the two noises.
SIDE_BY_SIDE_NOISE = math.tan((1 - 0.736) * math.pi) / math.tan((1 - 0.716) * math.pi)
PLAN = Plan()


@dataclass(frozen=True)
class World:
    """True quality is 6 on average, and varies by a point between photos and by `spread` between attempts."""

    lift: float = 0.5
    """What a planned attempt gains on the single pass, on average."""
    spread: float = 1.0
    shared: float = 0.0
    """The share of the judge's error, in variance, that sticks to a picture however often it is shown."""


def trial(world, settings, policy, seed):
    """The true gain over the single pass, and the edits spent. Every policy draws the same attempts and scores."""
    random = np.random.default_rng(seed)
    count = 1 + (settings.rounds - 1) * settings.candidates
    truth = (random.normal(6, 1) + random.normal(0, world.spread, count) + world.lift * (np.arange(count) > 0)).clip(
        1, 10
    )
    bias, fresh = random.normal(0, math.sqrt(world.shared), count), math.sqrt(1 - world.shared)
    scores = (truth + bias + random.normal(0, fresh, count)).round().clip(1, 10)
    if policy in ("last", "highest"):
        strategy = Strategy(side_by_side=False, patience=settings.rounds, target=settings.strategy.target)
        settings = settings.model_copy(update={"strategy": strategy})
    side_by_side, state = settings.strategy.side_by_side, State()
    while not stop_reason(state, settings):
        best, made, round = state.best(side_by_side), len(state.attempts), state.round + 1
        for id in range(made, made + (settings.candidates if made else 1)):
            state.attempts.append(
                Attempt(id=id, round=round, plan=PLAN, prompt="", raw="-", image="-", score=scores[id])
            )
            if best and side_by_side:
                errors = bias[id] - bias[best.id] + random.normal(0, fresh * math.sqrt(2), 2)
                wins = truth[id] - truth[best.id] + SIDE_BY_SIDE_NOISE * errors > 0
                state.comparisons += _comparisons(id, best.id, [wins[0]] * 2 if policy == "one order" else wins)
    chosen = state.attempts[-1] if policy == "last" else state.best(side_by_side)
    return truth[chosen.id] - truth[0], len(state.attempts)


def _comparisons(challenger, incumbent, wins):
    pair = {"challenger": challenger, "incumbent": incumbent, "rubric_version": 1}
    return [
        Comparison(**pair, challenger_shown_first=first, outcome="won" if won else "lost")
        for first, won in zip((True, False), wins, strict=True)
    ]


def measure(world, settings, policy, trials):
    """How often the result is truly worse than the single pass, its mean true gain, and the mean edits."""
    gains, edits = np.array([trial(world, settings, policy, seed) for seed in range(trials)]).T
    return (gains < 0).mean(), gains.mean(), edits.mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10_000)
    trials = parser.parse_args().trials
    policies = ("last", "highest", "one order", "ours")
    print("Worse than the single pass, and mean true gain, at the default settings\n")
    print("| lift | spread | shared error |", " | ".join(policies), "|\n" + "|---" * 7 + "|")
    for world in (World(), World(lift=0), World(lift=1), World(spread=0.6), World(shared=0.5)):
        cells = ("{:.1%}, {:+.2f}".format(*measure(world, Settings(), policy, trials)) for policy in policies)
        print(f"| {world.lift:g} | {world.spread:g} | {world.shared:.0%} |", " | ".join(cells), "|")
    print("\n| rounds | candidates | patience | target | worse | gain | edits |\n" + "|---" * 7 + "|")
    limits = [(2, 2, 2, 9), (2, 4, 2, 9), (3, 1, 2, 9), (3, 2, 2, 9), (3, 3, 2, 9), (5, 1, 2, 9), (5, 2, 2, 9)]
    for rounds, candidates, patience, target in [*limits, (3, 2, 1, 9), (3, 2, 2, 8), (3, 2, 2, 10)]:
        settings = Settings(rounds=rounds, candidates=candidates, strategy=Strategy(patience=patience, target=target))
        worse, gain, edits = measure(World(), settings, "ours", trials)
        print(f"| {rounds} | {candidates} | {patience} | {target} | {worse:.1%} | {gain:+.2f} | {edits:.1f} |")


if __name__ == "__main__":
    main()
