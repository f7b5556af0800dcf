"""From a rough mask to one that follows the photo's edges."""

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats, Mask


def follow_edges(rough: Mask, photo: Floats, radius: int = 12) -> Mask:
    size = photo.shape[1::-1]
    rough, guide = cv2.resize(rough, size), photo.mean(-1)

    def mean(values: Floats) -> Floats:
        return np.asarray(cv2.blur(values, (2 * radius + 1,) * 2))

    slope = (mean(guide * rough) - mean(guide) * mean(rough)) / (mean(guide * guide) - mean(guide) ** 2 + 1e-3)
    fitted = mean(slope) * guide + mean(mean(rough) - slope * mean(guide))
    return np.clip((fitted - 0.2) / 0.6, 0, 1).astype(np.float32)
