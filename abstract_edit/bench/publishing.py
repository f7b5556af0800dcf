"""An analysis as files: a page, and a spreadsheet for each table."""

from pathlib import Path

from abstract_edit.api.sheets import csv_file
from abstract_edit.bench.analysis import analyse
from abstract_edit.bench.tasks import stored_trials
from abstract_edit.core.errors import InputError
from abstract_edit.core.trial import Analysis, Table
from abstract_edit.files import write_new
from abstract_edit.report.bench_page import bench_page
from abstract_edit.report.page import REPORT, save_page


def analyse_folder(folder: Path) -> tuple[Analysis, Path]:
    """The analysis of what `bench run` stored, and its page. A table that has changed takes a new name."""
    trials = stored_trials(folder)
    if not trials:
        raise InputError(f"{folder} holds no trials: name a folder that `bench run` wrote.")
    analysis = analyse(trials)
    for table in analysis.tables:
        write_new(folder / "tables" / f"{table.name}.csv", _sheet(table))
    return analysis, save_page(folder / REPORT, bench_page(analysis))


def _sheet(table: Table) -> bytes:
    """A line for each cell, which is the form that plotting libraries want."""
    lines = [
        {"row": row, "column": column, **(dict(figure.estimate) if figure.estimate else {}), "count": figure.count}
        for row, figures in table.rows.items()
        for column, figure in zip(table.columns, figures, strict=True)
    ]
    return csv_file(["row", "column", "value", "low", "high", "count"], lines)
