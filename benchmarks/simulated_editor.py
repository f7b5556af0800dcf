"""A simulation of what generative editors do to a picture besides the edit, and a few edits to try it with."""

import io

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from abstract_edit.core.pixels import Bytes
from abstract_edit.imaging.planes import Size, size_of, within


def returned(edited: Bytes, size: Size | None = None, zoom: float = 1.02) -> Image.Image:
    """At about a megapixel, zoomed a little off centre, faintly noisy and compressed."""
    width, height = size_of(edited)
    lost = 1 - 1 / zoom
    window = (0.7 * lost * width, 0.4 * lost * height, (1 - 0.3 * lost) * width, (1 - 0.6 * lost) * height)
    small = Image.fromarray(edited).resize(size or within((width, height), 2**20), Image.Resampling.LANCZOS, window)
    noise = np.random.default_rng(0).normal(0, 1, (small.height, small.width, 1))
    file = io.BytesIO()
    Image.fromarray(np.rint(np.asarray(small) + noise).clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=92)
    return Image.open(file).convert("RGB")


def recoloured(pixels: Bytes) -> Bytes:
    """More saturated, with an S-curve, and warmer."""
    levels = np.linspace(0, 1, 256)
    curve = 0.5 * levels + 0.5 * levels**2 * (3 - 2 * levels)
    table = np.rint(255 * np.dstack([curve**0.8, curve**0.95, 0.92 * curve**1.15])).astype(np.uint8)
    return cv2.LUT(cv2.transform(pixels, 1.2 * np.eye(3) - 0.2 / 3), table)


def with_ball(pixels: Bytes, across: float, down: float, radius: float = 0.06) -> tuple[Bytes, Bytes]:
    """The picture with a striped ball on it, and the ball's mask."""
    width, height = size_of(pixels)
    reach = round(radius * min(width, height))
    mask = cv2.circle(np.zeros((height, width), np.uint8), (round(across * width), round(down * height)), reach, 1, -1)
    rows, columns = np.nonzero(mask)
    result = pixels.copy()
    result[rows, columns] = np.array([[40, 90, 200], [240, 220, 80]])[(rows + columns) * 3 // reach % 2]
    return result, mask


def with_label(pixels: Bytes, text: str, height: int, garbled: bool = False) -> Bytes:
    """A pale label in the upper left. Garbling puts random letters where the true ones stand, as editors do."""
    image = Image.fromarray(pixels)
    draw, font, random = ImageDraw.Draw(image), ImageFont.load_default(height), np.random.default_rng(0)
    left, top = image.width // 5, image.height // 5
    draw.rectangle((left - 20, top - 20, left + 18 * height, top + 5 * height), (235, 232, 225))
    for row, line in enumerate(text.splitlines()):
        for column, letter in enumerate(line):
            shown = random.choice(list("acenorstuhk")) if garbled and letter.isalpha() else letter
            draw.text((left + font.getlength(line[:column]), top + 1.3 * row * height), shown, (20, 20, 30), font)
    return np.asarray(image)
