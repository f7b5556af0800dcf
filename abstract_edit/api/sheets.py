"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence


def csv_file(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """With the byte-order mark that Excel needs to read it as UTF-8."""
    text = io.StringIO()
    table = csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC)
    table.writeheader()
    table.writerows({column: _inert(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
    return re.sub(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@])", r"\1'", cell)
