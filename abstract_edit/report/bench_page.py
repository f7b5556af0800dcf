"""The page for `bench analyze`."""

from collections.abc import Callable

from markupsafe import Markup

from abstract_edit.core.contest import Interval
from abstract_edit.core.trial import Analysis, Figure, Table
from abstract_edit.report import charts
from abstract_edit.report.charts import SCORE, Axis, Bar, Cell, Heading, Point
from abstract_edit.report.page import page
from abstract_edit.report.wording import figure, percent, signed

SAYINGS: dict[str, Callable[[float], str]] = {
    "score": figure,
    "change": signed,
    "share": percent,
    "number": "{:.3f}".format,
    "count": "{:.0f}".format,
}


def bench_page(analysis: Analysis) -> str:
    drawings = {table.name: _CHARTS[table.name](table) for table in analysis.tables if table.name in _CHARTS}
    return page("bench", analysis=analysis, drawings=drawings, sayings=SAYINGS)


def _leaderboard(table: Table) -> Markup:
    return charts.bars(SCORE, [Bar(name, row[0].estimate) for name, row in table.rows.items()], base=SCORE.low)


def _wordings(table: Table) -> Markup:
    rows = [Bar(name, row[-1].estimate) for name, row in table.rows.items()]
    axis = Axis.around("Abstract minus explicit", [0, *charts.ends([row.figure for row in rows])], 0.5)
    return charts.bars(axis, rows, say=signed)


def _balance(table: Table) -> Markup | None:
    points = [
        Point(name, 100 * under.estimate.value, Interval(value=100 * over.estimate.value))
        for name, (under, over, _) in table.rows.items()
        if under.estimate and over.estimate
    ]
    return (
        charts.scatter(Axis("Under-edited, %", 0, 100, 25), Axis("Over-edited, %", 0, 100, 25), points)
        if points
        else None
    )


def _heat_map(table: Table) -> Markup:
    def cell(kind: str, each: Figure) -> Cell | None:
        if each.estimate is None:
            return None
        value = each.estimate.value
        goodness = (value - 1) / 9 if kind == "score" else max(1 - value / 0.6, 0)
        return Cell(SAYINGS[kind](value), 1 + round(4 * goodness), f"of {each.count}")

    rows = [(Heading(name), list(map(cell, table.columns.values(), row))) for name, row in table.rows.items()]
    return charts.heat_map(table.title, [Heading(column) for column in table.columns], rows)


_CHARTS: dict[str, Callable[[Table], Markup | None]] = {
    "leaderboard": _leaderboard,
    "domains": _heat_map,
    "actions": _heat_map,
    "balance": _balance,
    "wordings": _wordings,
}
