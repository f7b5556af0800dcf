"""Write the report for a folder that `run` or `compare` left."""

import os
from pathlib import Path

from pydantic import ValidationError

from abstract_edit.api.options import PathLike
from abstract_edit.core.contest import CONTEST, Contest
from abstract_edit.core.errors import InputError
from abstract_edit.report.contest_page import contest_page
from abstract_edit.report.page import REPORT, is_our_page, save_page
from abstract_edit.report.run_page import run_page
from abstract_edit.store import RECORD, FolderStore


def report(folder: PathLike, output: PathLike | None = None) -> Path:
    """Write one self-contained page, by default `report.html` in the folder, and return its path.

    An earlier report is replaced, unless it was edited: that, like any other file, is left, and a free name is taken.
    A batch has written its page already, and that page's path is returned.
    """
    store = FolderStore(Path(folder).expanduser())
    if CONTEST in store:
        html = contest_page(_contest(store), store)
    elif RECORD in store:
        html = run_page(store.record(), store)
    elif output is None:
        return _batch_report(store.folder)
    else:
        html = _batch_report(store.folder).read_bytes().decode()
    return save_page(_place(store.folder if output is None else output), html)


def _place(output: PathLike) -> Path:
    path = Path(output).expanduser()
    return path / REPORT if path.is_dir() or os.fspath(output).endswith(("/", os.sep)) else path


def _contest(store: FolderStore) -> Contest:
    try:
        return store.value(CONTEST, Contest)
    except ValidationError as error:
        raise InputError(f"{store.path(CONTEST)} is damaged: {error.errors()[0]['msg']}.") from error


def _batch_report(folder: Path) -> Path:
    pages = [path for path in folder.glob("report*.html") if is_our_page(path)]
    if not pages:
        raise InputError(f"{folder} holds no run, comparison or batch report: name a folder that one of them wrote.")
    return max(pages, key=lambda path: path.stat().st_mtime)
