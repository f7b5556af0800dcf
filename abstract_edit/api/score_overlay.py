"""A score's overlay, as a file of its own."""

from pathlib import Path

from abstract_edit.api.scoring import Score
from abstract_edit.core.settings import Export
from abstract_edit.files import check_not_input, check_writable, write_new
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import encode, format_for
from abstract_edit.report.overlay import overlay


def check_overlay(path: Path, *inputs: Path) -> None:
    """Fail before the critic is paid."""
    check_not_input(path, *inputs)
    check_writable(path)
    format_for(path)


def save_overlay(scored: Score, path: Path) -> Path:
    """Under a free name like `path`, which is returned."""
    drawn = overlay(scored.after, scored.record.rubric, scored.verdicts, scored.store)
    return write_new(path, encode(Photo.from_srgb(drawn), Export(format=format_for(path)), generated=False).data)
