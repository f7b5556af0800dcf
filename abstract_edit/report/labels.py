"""An entity's label on the overlay, and finding room for it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from abstract_edit.report.lettering import BACKDROP, font_of, shortened
from abstract_edit.report.ranks import SHADES

_FINE = 3
"""Pillow draws shapes with hard edges, so a label is drawn this many times too large."""
_STROKES = {
    "✓": [[(0, 0.55), (0.35, 0.9), (1, 0.1)]],
    "✕": [[(0.1, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.9)]],
    "~": [[(0, 0.65), (0.3, 0.35), (0.7, 0.65), (1, 0.35)]],
}


class Spot(NamedTuple):
    """A rectangle, in pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


def label(name: str, rank: int | None, size: int, widest: int) -> Image.Image:
    """A symbol and the rank on the rank's colour, then the name. `size` is the type's."""
    shade, em = SHADES[rank], size * _FINE
    font, mark = font_of(em), f"{rank}/5" if rank else shade.symbol
    height, pad, icon = round(em * 1.6), em * 0.45, em * 0.62
    mark_left = pad + (icon + em * 0.32 if rank else 0)
    badge = mark_left + font.getlength(mark) + pad
    name = shortened(name, font, widest * _FINE - badge - 2 * pad)
    width = round(badge + font.getlength(name) + 2 * pad)

    picture = Image.new("RGBA", (width, height))
    draw, whole, radius = ImageDraw.Draw(picture), (0, 0, width - 1, height - 1), em * 0.35
    draw.rounded_rectangle(whole, radius, BACKDROP)
    draw.rounded_rectangle((0, 0, badge, height - 1), radius, shade.fill, corners=(True, False, False, True))
    draw.rounded_rectangle(whole, radius, outline=shade.fill, width=_FINE)
    for stroke in _STROKES.get(shade.symbol, []):
        points = [(pad + x * icon, (height - icon) / 2 + y * icon) for x, y in stroke]
        draw.line(points, shade.ink, round(em * 0.14), joint="curve")
    draw.text((mark_left, height / 2), mark, shade.ink, font, "lm", stroke_width=em / 60)
    draw.text((badge + pad, height / 2), name, "white", font, "lm")
    return picture.reduce(_FINE)


def free_spot(
    size: tuple[int, int], aim: tuple[int, int], frame: tuple[int, int], taken: Sequence[Spot], gap: int
) -> Spot | None:
    """The place nearest to `aim` that is inside `frame` and clear of `taken`, if there is one."""
    width, height = size
    lefts, tops = np.meshgrid(
        np.arange(gap, frame[0] - width - gap + 1, gap), np.arange(gap, frame[1] - height - gap + 1, gap)
    )
    free = np.ones(lefts.shape, bool)
    for other in taken:
        beside = (lefts >= other.right + gap) | (lefts + width + gap <= other.left)
        free &= beside | (tops >= other.bottom + gap) | (tops + height + gap <= other.top)
    if not free.any():
        return None
    lefts, tops = lefts[free], tops[free]
    nearest = np.argmin(np.hypot(lefts + width / 2 - aim[0], tops + height / 2 - aim[1]))
    left, top = int(lefts[nearest]), int(tops[nearest])
    return Spot(left, top, left + width, top + height)


def in_rows(sizes: Sequence[tuple[int, int]], width: int, gap: int) -> list[Spot]:
    """Laid out like words on a page, `gap` apart and `gap` from the edges."""
    spots, left, top = [], gap, gap
    for across, down in sizes:
        if left > gap and left + across + gap > width:
            left, top = gap, top + down + gap
        spots.append(Spot(left, top, left + across, top + down))
        left += across + gap
    return spots
