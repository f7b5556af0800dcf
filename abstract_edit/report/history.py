"""A run's attempts under each version of its rubric. Scores compare within a version, and not across."""

from dataclasses import dataclass

from markupsafe import Markup

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.contest import Interval
from abstract_edit.core.record import Run
from abstract_edit.core.rubric import Rubric
from abstract_edit.core.state import State
from abstract_edit.report import charts
from abstract_edit.report.charts import Cell, Heading, Point
from abstract_edit.report.ranks import SHADES
from abstract_edit.report.wording import figure


@dataclass(frozen=True)
class Chapter:
    rubric: Rubric
    feedback: list[str]
    """What the user said that led to this version."""
    progress: Markup | None
    grid: Markup | None


def chapters(run: Run) -> list[Chapter]:
    rubrics = [*run.earlier_rubrics, *([run.rubric] if run.rubric else [])]
    versions = [rubric.version for rubric in rubrics]
    told = []
    for rubric, before in zip(rubrics, [1, *versions], strict=False):
        attempts = [then for attempt in run.attempts if (then := _judged_under(attempt, rubric.version, versions))]
        state = State(rubrics=[rubric], attempts=attempts, comparisons=run.comparisons)
        side_by_side = run.settings.strategy.side_by_side
        best = run.winner if rubric is run.rubric else state.best(side_by_side)
        told.append(
            Chapter(
                rubric,
                feedback=run.feedback[before - 1 : rubric.version - 1],
                progress=_progress(state, best, side_by_side),
                grid=_grid(rubric, attempts, best),
            )
        )
    return told


def _judged_under(attempt: Attempt, version: int, versions: list[int]) -> Attempt | None:
    if attempt.rubric_version == version:
        return attempt
    earlier = [each for each in versions if each < attempt.rubric_version]
    critique = dict(zip(reversed(earlier), reversed(attempt.earlier_critiques), strict=False)).get(version)
    return attempt.with_critique(critique).model_copy(update={"rubric_version": version}) if critique else None


def _progress(state: State, best: Attempt | None, side_by_side: bool) -> Markup | None:
    scored = [(attempt, attempt.score) for attempt in state.attempts if attempt.score is not None]
    if len(scored) < 2:
        return None
    points = [
        Point(str(attempt.id), attempt.round, Interval(value=score), strong=bool(best and best.id == attempt.id))
        for attempt, score in scored
    ]
    leaders = [
        Point(str(leader.id), round, Interval(value=leader.score))
        for round in sorted({attempt.round for attempt, _ in scored})
        if (leader := state.best(side_by_side, before_round=round + 1)) and leader.score is not None
    ]
    return charts.progress(points, leaders)


def _grid(rubric: Rubric, attempts: list[Attempt], best: Attempt | None) -> Markup | None:
    verdicts = [verdict for attempt in attempts for verdict in attempt.verdicts]
    if not verdicts:
        return None
    expected = {entity.name: "keep" if entity.keep else entity.expect for entity in rubric.entities}
    columns = [
        Heading(f"#{each.id}", figure(each.score), f"attempt-{each.id}", strong=bool(best and best.id == each.id))
        for each in attempts
    ]
    rows = [
        (Heading(name, expected.get(name, "new")), [_cell(attempt, name) for attempt in attempts])
        for name in dict.fromkeys([*expected, *(verdict.entity for verdict in verdicts)])
    ]
    return charts.heat_map("Each entity's rank in each attempt", columns, rows)


def _cell(attempt: Attempt, entity: str) -> Cell | None:
    verdict = next((each for each in attempt.verdicts if each.entity == entity), None)
    if verdict is None:
        return None
    return Cell(f"{SHADES[verdict.rank].symbol} {verdict.rank or ''}", verdict.rank, verdict.observed)
