"""Small charts as inline SVG. Places are per cent across and pixels down, so type keeps its size on a phone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from abstract_edit.core.contest import Interval
from abstract_edit.report.page import fragment
from abstract_edit.report.wording import figure

_HEIGHT = 230
_LINE, _LETTER, _NARROWEST = 17, 8, 250
"""In pixels: a label's height, a letter's width, and a plot's width on a phone."""
_CLUSTER, _LEADER = 22, 5
"""In per cent: how near points are to count as a cluster, and how far from it a label starts."""


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    step: float

    @classmethod
    def around(cls, title: str, values: Sequence[float], least_step: float = 0.1) -> "Axis":
        """The roundest axis of at most six steps that holds every value."""
        low, high = min(values, default=0), max(values, default=1)
        rough = max((high - low) / 5, least_step)
        power = 10 ** math.floor(math.log10(rough))
        step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough)
        start = math.floor(low / step) * step
        return cls(title, start, max(math.ceil(high / step) * step, start + step), step)

    @property
    def ticks(self) -> list[float]:
        """Counted down from the top, so that a scale of 1 to 10 shows its 10."""
        return [self.high - index * self.step for index in range(int((self.high - self.low) / self.step + 1e-6) + 1)]

    def across(self, value: float) -> float:
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 2)

    def down(self, value: float) -> float:
        return round(_HEIGHT * (1 - self.across(value) / 100), 1)


SCORE = Axis("Score", 1, 10, 3)


@dataclass(frozen=True)
class Bar:
    label: str
    figure: Interval | None
    """`None` where nothing was scored."""
    strong: bool = False


@dataclass(frozen=True)
class Point:
    label: str
    x: float
    y: Interval
    strong: bool = False


@dataclass(frozen=True)
class Cell:
    """One square of a heat map."""

    text: str
    level: int | None
    """From 1 (red) to 5 (green). `None` is grey."""
    detail: str = ""


@dataclass(frozen=True)
class Heading:
    """Of a heat map's row or column."""

    label: str
    detail: str = ""
    link: str = ""
    """The `id` of a part of the page."""
    strong: bool = False


@dataclass(frozen=True)
class _Caption:
    point: Point
    leftward: bool
    across: float
    down: float

    @property
    def span(self) -> tuple[float, float]:
        length = 100 * _LETTER * (len(self.point.label) + 1) / _NARROWEST
        return (self.across - length, self.across) if self.leftward else (self.across, self.across + length)

    def shares_columns(self, other: "_Caption") -> bool:
        return self.span[0] < other.span[1] and other.span[0] < self.span[1]


def ends(figures: Sequence[Interval | None]) -> list[float]:
    """Every value that an axis must hold to show these figures."""
    return [end for each in figures if each for end in (each.low, each.value, each.high) if end is not None]


def bars(axis: Axis, rows: Sequence[Bar], base: float = 0, say: Callable[[float], str] = figure) -> Markup:
    """A bar from `base` to each figure, with its interval."""
    return fragment("charts/bars", axis=axis, rows=rows, base=base, say=say)


def scatter(x: Axis, y: Axis, points: Sequence[Point]) -> Markup:
    """Labelled points with their intervals. No two labels overlap."""
    captions = _captions(x, y, points)
    above = max([0, *(-caption.down for caption in captions)])
    return fragment("charts/scatter", x=x, y=y, captions=captions, height=_HEIGHT, above=above)


def progress(points: Sequence[Point], leaders: Sequence[Point]) -> Markup:
    """Each attempt's score by round, and a line through the best so far."""
    rounds = sorted({int(point.x) for point in points})
    x = Axis("Round", rounds[0] - 0.4, rounds[-1] + 0.4, 1)
    dots = [(point, _nudge(point, points)) for point in points]
    return fragment("charts/progress", x=x, y=SCORE, rounds=rounds, dots=dots, leaders=leaders, height=_HEIGHT)


def heat_map(title: str, columns: Sequence[Heading], rows: Sequence[tuple[Heading, Sequence[Cell | None]]]) -> Markup:
    """A table, so that it can be read aloud and scrolled sideways. `None` leaves a square empty."""
    return fragment("charts/heat_map", title=title, columns=columns, rows=rows)


def _nudge(point: Point, points: Sequence[Point]) -> float:
    """Pixels sideways, to part the attempts of one round whose dots would touch."""
    crowd = [each for each in points if each.x == point.x and abs(each.y.value - point.y.value) < 0.9]
    return (crowd.index(point) - (len(crowd) - 1) / 2) * 23


def _captions(x: Axis, y: Axis, points: Sequence[Point]) -> list[_Caption]:
    """Each label beside its cluster of points, moved up until it is clear of the others at the narrowest width."""
    captions: list[_Caption] = []
    for point in sorted(points, key=lambda point: point.y.value):
        own = x.across(point.x)
        cluster = [across for each in points if abs((across := x.across(each.x)) - own) < _CLUSTER]
        across = min(cluster) - _LEADER if own > 50 else max(cluster) + _LEADER
        caption = _Caption(point, own > 50, round(across, 2), y.down(point.y.value))
        below = [each.down - _LINE for each in captions if each.shares_columns(caption)]
        captions.append(replace(caption, down=min([caption.down, *below])))
    return captions
