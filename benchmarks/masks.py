"""Does `keep=[name]` protect the right pixels, and does it refuse a name that is not in the photo?

    python -m benchmarks.masks DATA_FOLDER [--half tune]

The folder holds `masks/`: COCO photos, a mask for each class in them, and a `manifest.jsonl`. In the order of their
file names, the photos go in turn to the half for tuning and to the half that is reported.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image
from pydantic import BaseModel

from abstract_edit.core.pixels import Mask
from abstract_edit.core.rubric import Box, Entity, Kind
from abstract_edit.imaging.planes import Flags
from abstract_edit.perception.boxes import around
from abstract_edit.perception.segmenter import LocalSegmenter


class Label(BaseModel):
    file: str
    mask: str
    class_name: str
    kind: Kind
    source_path: str
    label_map: str | None = None
    """Only a photo with a map has every pixel labelled, so only there is a class known to be absent."""


def find(image: Image.Image, name: str, box: Box | None = None) -> Mask | None:
    entity = Entity(name=name, kind="thing", expect="preserve", goal="", box=box, keep=True)
    return LocalSegmenter().find(image, [entity]).get(name)


def iou(mask: Mask | None, truth: Flags) -> float:
    """Of the protected pixels. A name that was not found scores 0."""
    return 0 if mask is None else ((mask > 0.5) & truth).sum() / ((mask > 0.5) | truth).sum()


def rough_box(truth: Flags, random: np.random.Generator) -> Box:
    """A simulation of a VLM's box: the true one, with each side off by up to a tenth of its size."""
    box = around(truth)
    sides = np.array([box.left, box.top, box.right, box.bottom])
    left, top, right, bottom = np.clip(sides + random.uniform(-0.1, 0.1, 4) * np.tile(sides[2:] - sides[:2], 2), 0, 1)
    return Box(left=left, top=top, right=right, bottom=bottom)


def measure(folder: Path, half: str) -> dict[str, list[float]]:
    labels = [Label.model_validate_json(line) for line in (folder / "manifest.jsonl").read_bytes().splitlines()]
    classes = json.loads((folder / "labels.json").read_bytes())
    kinds = {label.class_name: label.kind for label in labels}
    random = np.random.default_rng(0)
    figures: dict[str, list[float]] = defaultdict(list)
    for file in sorted({label.file for label in labels})[half == "report" :: 2]:
        image, own = Image.open(folder / file).convert("RGB"), [label for label in labels if label.file == file]
        started = time.process_time()
        LocalSegmenter().survey(image)
        figures["survey, CPU seconds"].append(time.process_time() - started)
        for label in own:
            truth, mask = np.asarray(Image.open(folder / label.mask)) > 127, find(image, label.class_name)
            groups = ["all", label.kind, *({label.class_name} & {"person", "sky"})]
            if label.kind == "thing" and "val" in label.source_path:
                groups.append("thing, in photos that DETR was not trained on")
            for group in groups:
                figures[f"IoU, {group}"].append(iou(mask, truth))
            figures["IoU, with a rough box"].append(iou(find(image, label.class_name, rough_box(truth, random)), truth))
            figures["present and not found"].append(mask is None)
        if own[0].label_map:
            present = {classes.get(str(value)) for value in np.unique(Image.open(folder / own[0].label_map))}
            for name in sorted(kinds.keys() - present):
                figures[f"absent and found, {kinds[name]}"].append(find(image, name) is not None)
    del figures["survey, CPU seconds"][0]  # it loaded the models
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["report", "tune"], default="report")
    arguments = parser.parse_args()
    for name, values in sorted(measure(arguments.data / "masks", arguments.half).items()):
        print(f"{name:52} {np.mean(values):.3f}  (n = {len(values)})")


if __name__ == "__main__":
    main()
