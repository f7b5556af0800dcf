"""Comparisons and benchmarks, on standard output."""

from pathlib import Path

from rich import box
from rich.table import Table

from abstract_edit.cli.summary import labelled, short
from abstract_edit.cli.terminal import console, dollars, plain
from abstract_edit.core.contest import ARM_WORDS, Contest, Interval
from abstract_edit.core.trial import Analysis

_FORMS = {"score": ".1f", "change": "+.1f", "share": ".0%", "number": ".3f", "count": ".0f"}


def show_contest(contest: Contest) -> None:
    quality = Table("Arm", "Score", "Gain on single pass", "Wins", "Behind entity loop", box=box.SIMPLE_HEAD)
    effort = Table(
        "Arm",
        "Under",
        "Over",
        "Edits",
        "Calls",
        "Cost",
        "Seconds",
        "Unscored",
        "Failed",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    for each in contest.standings:
        figures = [(each.score, ".1f"), (each.gain, "+.1f"), (each.win_rate, ".0%"), (each.behind_ours, "+.1f")]
        quality.add_row(ARM_WORDS[each.arm], *(_interval(*figure) for figure in figures))
        effort.add_row(
            ARM_WORDS[each.arm],
            *(_figure(share, ".0%") for share in (each.under_edited, each.over_edited)),
            *(_figure(count, ".1f") for count in (each.edits, each.model_calls)),
            dollars(each.cost_usd),
            _figure(each.seconds, ".1f"),
            str(each.unscored),
            str(each.failed),
        )
    console().print(quality, effort)
    intervals = "95% paired bootstrap intervals" if len(contest.matches) > 1 else "too few to tell skill from luck"
    labelled("Cases", f"{len(contest.matches)}: {intervals}")
    labelled("Judge", contest.judge)
    labelled("Report", short(contest.report))
    if contest.side_by_side:
        labelled("Picture", short(contest.side_by_side), "bold")


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def _interval(figure: Interval | None, form: str) -> str:
    if figure is None:
        return "-"
    bounds = "" if figure.low is None else f" [{figure.low:{form}}, {figure.high:{form}}]"
    return f"{figure.value:{form}}{bounds}"


def show_analysis(analysis: Analysis, page: Path) -> None:
    for table in analysis.tables:
        shown = Table("", *map(plain, table.columns), title=table.title, title_justify="left", box=box.SIMPLE_HEAD)
        for name, row in table.rows.items():
            forms = (_FORMS[kind] for kind in table.columns.values())
            shown.add_row(plain(name), *map(_interval, (figure.estimate for figure in row), forms))
        console().print(shown)
    labelled("Judge", analysis.judge)
    labelled("Report", str(page), "bold")
