"""What standard output shows at the end. It reads only the record."""

import os
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from abstract_edit.api.estimate import Estimate
from abstract_edit.cli.terminal import console, dollars, plain, print_json, say, score_text
from abstract_edit.core.critique import Verdict
from abstract_edit.core.record import STOP_WORDS, Run, Scored
from abstract_edit.core.rubric import Rubric

_RANK_STYLES = {1: "red", 2: "red", 3: "yellow", 4: "green", 5: "green", None: "dim"}
_METHODS = {"vlm": " (judged by a VLM)", "measured": " (measured from the pixels)", None: ""}


def conclude(run: Run, as_json: bool, min_score: float | None) -> int:
    """Show a finished run, and give its exit status."""
    print_json(run) if as_json else _show_run(run)
    for note in run.notes:
        say(f"Note: {note}", "dim")
    if run.error:
        say(f"Stopped early, so this is the best so far. {run.error}", "yellow")
        say(f"To go on later: abstract-edit resume {short(run.run_dir)}", "yellow")
    return 5 if run.falls_short(min_score) else 0


def show_critique(scored: Scored) -> None:
    _show_entities(scored.rubric, scored.verdicts)
    diagnosis = f", {scored.diagnosis.replace('_', '-')}" if scored.diagnosis else ""
    labelled("Score", f"{score_text(scored.score)}{_METHODS[scored.method]}{diagnosis}")
    labelled("Why", scored.rationale or scored.unscored or "")


def show_estimate(estimate: Estimate, services: Sequence[str]) -> None:
    table = Table("Step", "Back end", "Calls", "Each", box=box.SIMPLE_HEAD)
    for calls in estimate.calls:
        count = f"{calls.fewest} to {calls.most}" if calls.most > calls.fewest else str(calls.most)
        table.add_row(
            calls.step, Text(plain(calls.backend)), count, dollars(calls.price.typical if calls.price else None)
        )
    console().print(table)
    if estimate.high_usd is None:
        labelled("Cost", "unknown: give each model's price with --price")
    else:
        usual = f"about ${estimate.typical_usd:.2f} if every round is used"
        labelled("Cost", f"${estimate.low_usd:.2f} to ${estimate.high_usd:.2f}; {usual}")
    labelled("Sent to", " and ".join(services) or "nowhere: all runs on this machine")
    labelled("Dry run", "no call was made")


def short(path: str | None) -> str:
    """Relative to the working directory, for a path inside it."""
    return os.path.relpath(path) if path and Path(path).is_relative_to(Path.cwd()) else str(path)


def _show_run(run: Run) -> None:
    winner, usage = run.winner, run.usage
    _show_entities(run.rubric, winner.verdicts if winner else [])
    scores = f"single pass {score_text(run.single_pass.score)}, final {score_text(run.score)}{_METHODS[run.method]}"
    labelled("Score", f"{scores}: {run.status}" if run.score is not None else scores)
    for words in run.unmet:
        labelled("Not done", words)
    if run.stop_reason:
        labelled("Stopped", f"after round {run.attempts[-1].round}, as {STOP_WORDS[run.stop_reason]}")
    calls = f"edits {usage.editor_calls}, model calls {usage.model_calls}"
    labelled("Used", f"{calls}, {dollars(usage.cost_usd)}, {usage.seconds:.1f} s")
    labelled("Run", short(run.run_dir))
    labelled("Saved", short(run.output or run.result), "bold")


def _show_entities(rubric: Rubric | None, verdicts: Sequence[Verdict]) -> None:
    if not verdicts:
        return
    expected = {each.name: "keep" if each.keep else each.expect for each in rubric.entities} if rubric else {}
    table = Table("Entity", "Expected", "Rank", "What happened", box=box.SIMPLE_HEAD)
    for verdict in verdicts:
        fault = f" ({verdict.fault.replace('_', ' ')})" if verdict.fault != "none" else ""
        table.add_row(
            Text(plain(verdict.entity)),
            expected.get(verdict.entity, "new"),
            Text(f"{verdict.rank}/5" if verdict.rank else "-", style=_RANK_STYLES[verdict.rank]),
            Text(plain(verdict.observed) + fault),
        )
    console().print(table)


def labelled(label: str, text: str, style: str = "") -> None:
    console().print(Text.assemble((f"{label:<9}", "dim"), (plain(text), style)), soft_wrap=True)
