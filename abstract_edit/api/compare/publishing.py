"""The files that the command makes of a comparison: its report and, for one photo, the side-by-side picture."""

from pathlib import Path

from abstract_edit.api.compare.contest import Compared
from abstract_edit.api.reporting import report
from abstract_edit.core.contest import Contest
from abstract_edit.core.settings import Export
from abstract_edit.files import check_writable, write_new
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import encode, format_for
from abstract_edit.store import FolderStore


def check_sheet(path: Path) -> None:
    format_for(path)
    check_writable(path)


def publish(compared: Compared, sheet: Path | None) -> Contest:
    """The record, with paths that open from anywhere. No existing file is replaced."""
    assert isinstance(compared.store, FolderStore)
    folder, record = compared.store.folder, compared.record
    written = {"folder": ".", "report": str(report(folder))}
    if len(record.matches) == 1:
        path = sheet or folder / "side-by-side.jpg"
        file = encode(Photo.from_srgb(compared.side_by_side()), Export(format=format_for(path)), generated=False)
        written["side_by_side"] = str(write_new(path.absolute(), file.data))
    return record.model_copy(update=written).with_paths(lambda key: str((folder / key).resolve()))
