"""What the loop adds: the original, the single pass, its verdicts and the loop's best attempt, on one sheet.

python demos/single_pass_against_loop.py [PHOTO [REQUEST]]
"""

import sys
from pathlib import Path
from tempfile import mkdtemp

from abstract_edit import edit
from abstract_edit.cli.demo import PHOTO, REQUEST
from abstract_edit.report.overlay import overlay
from abstract_edit.report.side_by_side import side_by_side


def main(photo: str | Path = PHOTO, request: str = REQUEST) -> Path:
    result = edit(photo, request)

    for attempt in result.attempts:
        print(f"Round {attempt.round}, attempt {attempt.id}, score {attempt.score}: {attempt.rationale}")

    # Round 1 of every run is the single pass, so the baseline costs nothing more.
    first, best = result.attempts[0], result.best.attempt
    panels = [
        ("Original", result.store.image(result.stored.original)),
        (f"Single pass: {first.score}", result.preview(first)),
        ("Its verdicts", overlay(result.preview(first), result.stored.rubric, first.verdicts, result.store)),
        (f"Loop: {best.score}", result.preview(best)),
    ]
    sheet = Path(mkdtemp(prefix="abstract-edit-")) / "side-by-side.jpg"
    side_by_side(panels).save(sheet, quality=90)
    print(f"Saved {sheet}")
    return sheet


if __name__ == "__main__":
    main(*sys.argv[1:])
