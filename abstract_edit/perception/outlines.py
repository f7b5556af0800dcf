"""The outline of whatever a box holds, by SAM 2."""

import numpy as np
import torch
from PIL import Image
from scipy import ndimage

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import Flags, resized, size_of
from abstract_edit.perception import boxes, networks


class Outliner:
    """Encodes the photo once. Each box then costs little."""

    @torch.inference_mode()
    def __init__(self, image: Image.Image) -> None:
        pixels = networks.batch(image, (networks.SAM_SIDE,) * 2, networks.IMAGENET)
        with networks.reduced_precision():
            self._features = [level.float() for level in networks.sam().get_image_embeddings(pixels)]

    @torch.inference_mode()
    def __call__(self, box: Box, hint: Mask | None = None) -> Floats:
        """Log-odds on a small square grid. `hint` is where the thing seems to be, and settles SAM's doubts."""
        corners = torch.tensor([[[box.left, box.top, box.right, box.bottom]]]) * networks.SAM_SIDE
        output = networks.sam()(image_embeddings=self._features, input_boxes=corners)
        guesses, quality = output.pred_masks[0, 0].numpy(), output.iou_scores[0, 0].numpy()
        size = size_of(guesses[0])
        inside = boxes.as_mask(boxes.widened(box, 0.015), size) > 0
        # SAM offers a whole and two parts. A box is drawn around the whole, so filling it counts in a guess's favour.
        odds = guesses[np.argmax(quality + 0.5 * (guesses[:, inside] > 0).mean(1))]
        if hint is not None:
            odds = odds + 3 * resized(hint, size)
        return _tidied(np.where(inside, odds, np.minimum(odds, -4)))

    @torch.inference_mode()
    def redrawn(self, rough: Mask) -> Floats | None:
        """Log-odds for the region that a rough mask lies on, or `None` if SAM sees no region like it."""
        size = (networks.SAM_SIDE // 4,) * 2
        region = resized(rough, size) > 0.5
        if not region.any():
            return None
        points = torch.tensor([[_scattered(region)]]) * 4.0 + 2
        guesses = networks.sam()(image_embeddings=self._features, input_points=points).pred_masks[0, 0].numpy()
        agreement = ((guesses > 0) & region).sum((1, 2)) / ((guesses > 0) | region).sum((1, 2))
        return _tidied(guesses[agreement.argmax()]) if agreement.max() > 0.6 else None


def _scattered(region: Flags, count: int = 6) -> list[tuple[int, int]]:
    """Points deep inside a region and far from each other, as column and row."""
    depth = ndimage.distance_transform_edt(np.pad(region, 1))[1:-1, 1:-1]
    rows, columns = np.nonzero(depth >= min(depth.max() / 2, 4))
    chosen, gaps = [depth[rows, columns].argmax()], np.inf
    for _ in range(count - 1):
        gaps = np.minimum(gaps, np.hypot(rows - rows[chosen[-1]], columns - columns[chosen[-1]]))
        chosen.append((gaps * depth[rows, columns] ** 0.5).argmax())
    return [(int(columns[index]), int(rows[index])) for index in chosen]


def _tidied(odds: Floats) -> Floats:
    """Without the specks and pinholes that a patterned surface leaves."""
    smallest = 0.01 * (odds > 0).sum()
    for sign in (1, -1):
        pieces, _ = ndimage.label(sign * odds > 0)
        specks = (np.bincount(pieces.ravel()) < smallest)[pieces] & (pieces > 0)
        odds = np.where(ndimage.binary_dilation(specks), -sign * np.maximum(-sign * odds, 4), odds)
    return odds
