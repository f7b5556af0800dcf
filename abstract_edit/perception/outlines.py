"""The outline of whatever a box holds, by SAM 2."""

import numpy as np
import torch
from PIL import Image
from scipy import ndimage

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import resized, size_of
from abstract_edit.perception import boxes, networks


class Outliner:
    """Encodes the photo once. Each box then costs little."""

    @torch.inference_mode()
    def __init__(self, image: Image.Image) -> None:
        pixels = networks.batch(image, (networks.SAM_SIDE,) * 2, networks.IMAGENET)
        self._features = networks.sam().get_image_embeddings(pixels)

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


def _tidied(odds: Floats) -> Floats:
    """Without the specks and pinholes that a patterned surface leaves."""
    smallest = 0.01 * (odds > 0).sum()
    for sign in (1, -1):
        pieces, _ = ndimage.label(sign * odds > 0)
        specks = (np.bincount(pieces.ravel()) < smallest)[pieces] & (pieces > 0)
        odds = np.where(ndimage.binary_dilation(specks), -sign * np.maximum(-sign * odds, 4), odds)
    return odds
