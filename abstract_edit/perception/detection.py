"""Boxes around the eighty everyday things that DETR knows."""

from dataclasses import dataclass

import torch
from PIL import Image

from abstract_edit.core.rubric import Box
from abstract_edit.perception import networks
from abstract_edit.perception.edges import grid

CELLS = 300
FAINTEST = 0.1
UNTRAINED = {"N/A", "street sign", "hat", "shoe", "eye glasses", "plate", "mirror", "window", "desk", "door", "blender"}
"""Labels that COCO lists and never annotated."""


@dataclass(frozen=True)
class Detection:
    concept: str
    score: float
    box: Box


def detectable() -> set[str]:
    return set(networks.detr().config.id2label.values()) - UNTRAINED


@torch.inference_mode()
def detect(image: Image.Image) -> list[Detection]:
    """Every guess, the surest first. One box may come with several concepts."""
    detr = networks.detr()
    columns, rows = grid(image.size, CELLS)
    output = detr(networks.batch(image, (columns * 32, rows * 32), networks.IMAGENET))
    scores, (centres, sizes) = output.logits[0].softmax(-1)[:, :-1], output.pred_boxes[0].chunk(2, -1)
    corners = torch.cat([centres - sizes / 2, centres + sizes / 2], -1).clamp(0, 1).tolist()
    boxes = [Box(left=left, top=top, right=right, bottom=bottom) for left, top, right, bottom in corners]
    guesses = [
        Detection(detr.config.id2label[label], float(scores[query, label]), boxes[query])
        for query, label in (scores > FAINTEST).nonzero().tolist()
    ]
    return sorted(guesses, key=lambda guess: -guess.score)
