"""Several pictures of one photo on one labelled sheet."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from abstract_edit.report.lettering import BACKDROP, PAPER, drawable, font_of, shortened

_LONG_SIDE = 768
_LEAST_PANEL = (480, 96)
_TYPE, _GAP, _CAPTION = 36, 16, 64
_SHEET_SHAPE = 1.8
_EMPTY, _FAINT = "#26292f", "#9aa0aa"


def side_by_side(panels: Sequence[tuple[str, Image.Image | None]]) -> Image.Image:
    """Each picture whole under its label, in panels shaped like the first. `None` is an arm that failed."""
    shape = next((image.size for _, image in panels if image), (4, 3))
    scale = _LONG_SIDE / max(shape)
    width, height = (max(round(side * scale), least) for side, least in zip(shape, _LEAST_PANEL, strict=True))
    step = (width + _GAP, height + _CAPTION + _GAP // 2)
    columns = _columns(len(panels), step)
    rows = math.ceil(len(panels) / columns)
    sheet = Image.new("RGB", (columns * step[0] + _GAP, rows * step[1] + _GAP // 2), BACKDROP)
    draw, font = ImageDraw.Draw(sheet), font_of(_TYPE)
    for index, (words, image) in enumerate(panels):
        left, top = _GAP + index % columns * step[0], _CAPTION + index // columns * step[1]
        draw.text((left, top - _CAPTION / 2 + 2), shortened(drawable(words), font, width), PAPER, font, "lm")
        draw.rectangle((left, top, left + width - 1, top + height - 1), _EMPTY)
        if image is None:
            draw.text((left + width / 2, top + height / 2), "No picture", _FAINT, font, "mm")
        else:
            fitted = _fitted(image, width, height)
            sheet.paste(fitted, (left + (width - fitted.width) // 2, top + (height - fitted.height) // 2))
    return sheet


def _columns(count: int, step: tuple[int, int]) -> int:
    """The grid that is nearest a screen's shape, with few empty places."""

    def badness(columns: int) -> float:
        rows = math.ceil(count / columns)
        return abs(math.log(columns * step[0] / (rows * step[1]) / _SHEET_SHAPE)) + (columns * rows - count) * 0.6

    return min(range(1, count + 1), key=badness, default=1)


def _fitted(image: Image.Image, width: int, height: int) -> Image.Image:
    scale = min(width / image.width, height / image.height)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS)
