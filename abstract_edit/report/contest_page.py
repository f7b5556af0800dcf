"""The page for `compare`."""

from markupsafe import Markup

from abstract_edit.core.contest import ARM_WORDS, Contest
from abstract_edit.report import charts
from abstract_edit.report.answer import answer
from abstract_edit.report.charts import Axis, Bar, Point
from abstract_edit.report.page import page
from abstract_edit.report.pictures import allowance, stored
from abstract_edit.report.wording import signed
from abstract_edit.store import FolderStore

_ARM_BYTES = 110_000


def contest_page(contest: Contest, store: FolderStore) -> str:
    """`contest` is the record as stored, so that its paths are keys into `store`."""
    keys = [key for match in contest.matches for key in (match.original, *(entry.image for entry in match.entries))]
    limit = min(_ARM_BYTES, allowance(len(keys)))
    return page(
        "contest",
        contest=contest,
        answer=answer(contest),
        gains=_gains(contest),
        plot=_plot(contest),
        methods={entry.judged.method for match in contest.matches for entry in match.entries if not entry.judged.dud},
        pictures={key: stored(store, key, limit) for key in dict.fromkeys(keys)},
    )


def _gains(contest: Contest) -> Markup | None:
    rows = [
        Bar(ARM_WORDS[each.arm], each.gain, strong=each.arm == "ours")
        for each in contest.standings
        if each.arm != "single_pass"
    ]
    values = charts.ends([row.figure for row in rows])
    return charts.bars(Axis.around("Points gained", [0, *values], 0.5), rows, say=signed) if values else None


def _plot(contest: Contest) -> Markup | None:
    points = [
        Point(ARM_WORDS[each.arm], each.edits, each.score, strong=each.arm == "ours")
        for each in contest.standings
        if each.score and each.edits is not None
    ]
    if not points:
        return None
    edits = Axis.around("Edits spent on a photo", [0, contest.edit_budget, *(point.x for point in points)], 1)
    scores = charts.ends([point.y for point in points])
    score = Axis.around("Score", [max(min(scores) - 0.5, 1), min(max(scores) + 0.5, 10)], 1)
    return charts.scatter(edits, score, points)
