"""Is the keyless result preferred, blind, to the original and to the single pass?

    python -m benchmarks.preference sheets PHOTO_FOLDER PAIRS.csv OUT
    python -m benchmarks.preference tally OUT ANSWERS.csv

PAIRS.csv has the columns image and request. Give the judge OUT/sheets and nothing else: OUT/key.json says which
picture is which.
"""

import argparse
import csv
import random
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw, ImageOps
from pydantic import BaseModel, TypeAdapter

import abstract_edit
from abstract_edit.core.errors import OutOfReachError
from abstract_edit.imaging.opening import open_photo

RIVALS = ("original", "single pass")
SIDE = (640, 480)
CAPTION = 26
ROWS = 2
INSTRUCTIONS = """\
Each numbered row shows two versions of one photo, under what its owner asked for. Write a CSV file with the header
number,better,artefact and one line for each row:

better    left or right: the one that the owner would rather have. same: you cannot see a difference.
          tie: they differ, and neither is better.
artefact  left, right, both or none: a visible fault of editing, such as a halo, a blotch, banding or unnatural skin.
"""


class Trial(BaseModel):
    """The result beside one rival."""

    image: str
    request: str
    rival: Literal["original", "single pass"]
    result_side: Literal["left", "right"]
    number: int | None = None
    """`None` when the two are one picture, so there was nothing to show."""


class Answer(BaseModel):
    number: int
    better: Literal["left", "right", "same", "tie"]
    artefact: Literal["left", "right", "both", "none"]


KEY = TypeAdapter(list[Trial])


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, skipinitialspace=True))


def side_by_side(trial: Trial, result: Image.Image, rival: Image.Image) -> Image.Image:
    row = Image.new("RGB", (2 * SIDE[0] + 8, SIDE[1]), "#303030")
    for index, picture in enumerate((result, rival) if trial.result_side == "left" else (rival, result)):
        row.paste(ImageOps.pad(picture, SIDE, Image.Resampling.LANCZOS, "#303030"), (index * (SIDE[0] + 8), 0))
    return row


def make_sheets(photos: Path, pairs: Path, out: Path, seed: int) -> None:
    chance = random.Random(seed)
    trials, shown = [], []
    for pair in rows_of(pairs):
        try:
            run = abstract_edit.edit(photos / pair["image"], pair["request"])
        except OutOfReachError as error:
            print(f"Counted as not preferred: {error}")
            trials += [Trial.model_validate({**pair, "rival": name, "result_side": "left"}) for name in RIVALS]
            continue
        assert run.single_pass
        result = run.best.photo.working_copy()
        rivals = {
            "original": open_photo(photos / pair["image"]).working_copy(),
            "single pass": run.single_pass.photo.working_copy(),
        }
        for name, rival in rivals.items():
            trial = Trial.model_validate({**pair, "rival": name, "result_side": chance.choice(["left", "right"])})
            trials.append(trial)
            if rival.tobytes() != result.tobytes():
                shown.append((trial, side_by_side(trial, result, rival)))
    chance.shuffle(shown)
    folder = out / "sheets"
    folder.mkdir(parents=True)
    for start in range(0, len(shown), ROWS):
        sheet = Image.new("RGB", (2 * SIDE[0] + 8, ROWS * (SIDE[1] + CAPTION)))
        for place, (trial, row) in enumerate(shown[start : start + ROWS]):
            trial.number, top = start + place + 1, place * (SIDE[1] + CAPTION)
            ImageDraw.Draw(sheet).text((4, top + 2), f"{trial.number}. {trial.request}", font_size=19)
            sheet.paste(row, (0, top + CAPTION))
        sheet.save(folder / f"{start // ROWS + 1:02}.jpg", quality=94, subsampling=0)
    (folder / "instructions.txt").write_text(INSTRUCTIONS, encoding="utf-8")
    (out / "key.json").write_bytes(KEY.dump_json(trials, indent=1))
    print(f"{len(shown)} rows in {folder}")


def tally(out: Path, answers: Path) -> None:
    trials = KEY.validate_json((out / "key.json").read_bytes())
    given = {answer.number: answer for answer in map(Answer.model_validate, rows_of(answers))}
    if unanswered := [trial.number for trial in trials if trial.number and trial.number not in given]:
        raise SystemExit(f"No answer for rows {sorted(unanswered)}.")
    judged = [(trial, given[trial.number]) for trial in trials if trial.number]
    pairs = len(trials) // 2
    wins = [trial.rival for trial, answer in judged if answer.better == trial.result_side]
    differ = sum(trial.rival == "single pass" and answer.better != "same" for trial, answer in judged)
    flawed = {(t.image, t.request) for t, answer in judged if answer.artefact in (t.result_side, "both")}
    for name, count, total in [
        ("preferred to the original", wins.count("original"), pairs),
        ("visibly differs from the single pass", differ, pairs),
        ("preferred to the single pass, of those", wins.count("single pass"), differ),
        ("has a visible artefact", len(flawed), pairs),
    ]:
        print(f"{name}: {count} of {total} ({count / max(total, 1):.0%})")
    for trial, answer in judged:
        if answer.better != trial.result_side and (trial.rival == "original" or answer.better != "same"):
            print(f"not preferred to the {trial.rival}: row {trial.number}, {trial.image}, {trial.request}")
    for image, request in sorted(flawed):
        print(f"artefact: {image}, {request}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for name, run, paths in [("sheets", make_sheets, ["photos", "pairs", "out"]), ("tally", tally, ["out", "answers"])]:
        command = commands.add_parser(name)
        command.set_defaults(run=run)
        for path in paths:
            command.add_argument(path, type=Path)
    commands.choices["sheets"].add_argument("--seed", type=int, default=0)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
