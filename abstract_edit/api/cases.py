"""A file of cases, CSV or JSON Lines, as spreadsheets and people really save them."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import chardet

from abstract_edit.api.options import PathLike
from abstract_edit.core.errors import InputError

MAX_MEGABYTES = 100

_SYNONYMS = {"image": "source", "source": "image", "request": "instruction", "instruction": "request"}
_DELIMITERS = ",;\t|"
_JSON_START = re.compile(r"\s*((```|#|//).*\n\s*)*(\[\s*)?\{")
_REMARKS = ("```", "#", "//")
_NO_NUMBER = ("nan", "na", "n/a", "#n/a", "null", "none")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?")


@dataclass(frozen=True)
class Case:
    """One row. A cell that cannot be used is an error only when it is read, so that a bad row can fail alone."""

    file: Path
    line: int
    cells: Mapping[str, str]
    """By lower-case column name."""

    def __getitem__(self, column: str) -> str:
        if (text := self.get(column)) is None:
            raise InputError(f"{self.where} has no {column}: fill it in, or delete the row.")
        return text

    def get(self, column: str) -> str | None:
        """`None` for an empty cell, and for a column that the file does not have."""
        return self.cells.get(column if column in self.cells else _SYNONYMS.get(column, column)) or None

    def path(self, column: str) -> Path:
        """Absolute. A relative path starts from the file's folder."""
        return self.file.parent / self[column]

    def number(self, column: str) -> float | None:
        """With a decimal point or a decimal comma. `None` for an empty cell, or one such as "n/a"."""
        text = unicodedata.normalize("NFKC", self.get(column) or "")
        if not text or text.lower() in _NO_NUMBER:
            return None
        if not _NUMBER.fullmatch(text):
            raise InputError(f"{self.where} has {text!r} as {column}: write a number such as 7.5, or leave it empty.")
        return float(text.replace(",", "."))

    @property
    def where(self) -> str:
        return f"Line {self.line} of {self.file.name}"


def read_cases(path: PathLike, required: Sequence[str], paths: Sequence[str]) -> list[Case]:
    """The rows of a file that has the `required` columns. The columns in `paths` hold the names of files."""
    file = Path(path).expanduser().absolute()
    text = _text(file)
    rows = (_json_lines if _JSON_START.match(text) else _table)(file, text, required)
    named = {*paths, *(_SYNONYMS.get(column) for column in paths)}
    cases = [
        Case(file, line, {name: _path(cell) if name in named else cell for name, cell in cells.items()})
        for line, cells in rows
        if any(cells.values())
    ]
    if not cases:
        raise InputError(f"{file.name} has no cases: add a row for each, with {_listed(required)}.")
    return cases


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > MAX_MEGABYTES * 2**20:
        raise InputError(f"{file.name} is over {MAX_MEGABYTES} MB: split it.")
    found = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, max_bytes=len(data) + 1
    )
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise InputError(f"{file.name} is not plain text: save it as CSV UTF-8, or as JSON Lines.") from error


def _json_lines(file: Path, text: str, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    columns: set[str] = set()
    for line, words in enumerate(io.StringIO(text, newline=None), start=1):
        if not words.strip() or words.lstrip().startswith(_REMARKS):
            continue
        try:
            row = json.loads(words.strip().removesuffix(","))
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise InputError(f"Line {line} of {file.name} is not a JSON object: put one whole case on each line.")
        names = _names(file, line, row)
        columns.update(names)
        yield line, {name: _cell(value) for name, value in zip(names, row.values(), strict=True)}
    if missing := _missing(columns, required):
        raise InputError(f"No line of {file.name} has {_listed(missing)}: each needs {_listed(required)}.")


def _table(file: Path, text: str, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    delimiter, header_line, header = _header(file, text, required)
    names = _names(file, header_line, header)
    width = max(index for index, name in enumerate(names, start=1) if name)
    for line, row in _rows(file, text, delimiter, after=header_line):
        if extra := next(filter(None, row[width:]), None):
            raise InputError(
                f"Line {line} of {file.name} has {extra!r} beyond its last column: "
                f"put double quotes round a cell that holds {delimiter!r}."
            )
        if [cell.lower() for cell in row[:width]] != [cell.lower() for cell in header[:width]]:
            yield line, {name: cell for name, cell in zip(names, [*row, *[""] * width], strict=False) if name}


def _header(file: Path, text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The first line that names every required column, and the delimiter under which it does."""
    nearest = list(required)
    for line, words in enumerate(io.StringIO(text, newline=None), start=1):
        splits = (
            (each, next(csv.reader([words[: csv.field_size_limit()]], delimiter=each, skipinitialspace=True), []))
            for each in _DELIMITERS
        )
        for delimiter, row in sorted(splits, key=lambda split: -len(split[1])):
            if not (missing := _missing(map(_name, row), required)):
                return delimiter, line, [cell.strip() for cell in row]
            nearest = min(nearest, missing, key=len)
        if line == 100:
            break
    raise InputError(f"{file.name} has no column for {_listed(nearest)}: its header must name {_listed(required)}.")


def _rows(file: Path, text: str, delimiter: str, after: int) -> Iterator[tuple[int, list[str]]]:
    """Each row below a line, with the line on which it starts."""
    lines = io.StringIO(text.rstrip().removesuffix("```"), newline=None).readlines()[after:]
    reader = csv.reader(
        (each.rstrip(" \n") + "\n" for each in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = after + 1
    try:
        for row in reader:
            yield line, [cell.strip() for cell in row]
            line = after + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"Line {line} of {file.name} cannot be read ({error}): close each quote, and double any inside a cell."
        ) from error


def _names(file: Path, line: int, header: Iterable[str]) -> list[str]:
    names = [_name(cell) for cell in header]
    if twice := next((name for index, name in enumerate(names) if name and name in names[:index]), None):
        raise InputError(f"Line {line} of {file.name} has two columns named {twice!r}: rename one.")
    return names


def _name(cell: str) -> str:
    return cell.strip().lower()


def _missing(names: Iterable[str], required: Sequence[str]) -> list[str]:
    present = set(names)
    return [column for column in required if not present & {column, _SYNONYMS.get(column)}]


def _cell(value: object) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value)


def _path(cell: str) -> str:
    return cell.replace("\\", "/")


def _listed(columns: Sequence[str]) -> str:
    return ", ".join(map(repr, columns))
