"""The critic against people, beside a one-call holistic prompt on the same edits.

    python -m benchmarks.agreement DATA --critic SPEC [--holistic SPEC] [--split tune] [--count N]

DATA holds `manifest.jsonl`, with `source`, `edited`, `instruction`, `human` and `sequence` on each line. Edits of one
sequence share pictures, so the split and the bootstrap both go by sequence. Every fourth one is for tuning prompts.
"""

import argparse
import json
import random
from pathlib import Path

from abstract_edit import Studio
from abstract_edit.api.cases import read_cases
from abstract_edit.api.runner import run_each
from abstract_edit.api.statistics import clustered, rank_correlation
from abstract_edit.critics.holistic import HolisticCritic


def sample(folder, split, count):
    cases = read_cases(folder / "manifest.jsonl", ["source", "edited", "instruction", "human"], ["source", "edited"])
    tuning = sorted({case["sequence"] for case in cases})[::4]
    pool = [case for case in cases if (case["sequence"] in tuning) == (split == "tune")]
    random.Random(0).shuffle(pool)
    return pool[:count]


def scores(studio, cases, workers):
    def score(studio, case):
        return studio.score(case.path("source"), case.path("edited"), case["instruction"]).record

    done = sorted(run_each(score, cases, studio, workers=workers), key=lambda each: each.index)
    return [each.answer.score if each.answer and each.answer.method == "vlm" else None for each in done]


def by_sequence(statistic, rows):
    """`statistic(human, entity, holistic)`, with an interval from resampling whole sequences."""
    figure = clustered(statistic, rows)
    return f"{figure.value:.2f} [{figure.low:.2f}, {figure.high:.2f}]"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--critic", required=True)
    parser.add_argument("--holistic", help="default: the same model. Its address is the judge role's")
    parser.add_argument("--split", choices=["tune", "report"], default="report")
    parser.add_argument("--count", type=int, default=90)
    parser.add_argument("--workers", type=int, default=8)
    parser.add_argument("--timeout", type=float, default=120)
    parser.add_argument("--save", type=Path, help="write each edit's scores here, as JSON")
    arguments = parser.parse_args()

    cases = sample(arguments.data, arguments.split, arguments.count)
    studio = Studio("grade", arguments.critic, timeout=arguments.timeout)
    chat = studio.with_judge(arguments.holistic or arguments.critic).crew.critic.chat
    entity = scores(studio, cases, arguments.workers)
    holistic = scores(studio.with_judge(HolisticCritic(chat)), cases, arguments.workers)
    every = [
        (case["sequence"], case.number("human"), *pair) for case, *pair in zip(cases, entity, holistic, strict=True)
    ]
    if arguments.save:
        arguments.save.write_text(json.dumps({case["id"]: row for case, row in zip(cases, every, strict=True)}))
    rows = [row for row in every if None not in row]
    print(f"{len(rows)} of {len(cases)} edits scored by both prompts, from {len({row[0] for row in rows})} sequences")
    print("Entity-Rubrics ", by_sequence(lambda people, ours, _: rank_correlation(people, ours), rows))
    print("Holistic prompt", by_sequence(lambda people, _, plain: rank_correlation(people, plain), rows))
    lead = by_sequence(
        lambda people, ours, plain: rank_correlation(people, ours) - rank_correlation(people, plain), rows
    )
    print("Difference     ", lead)


if __name__ == "__main__":
    main()
