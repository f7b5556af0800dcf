"""How a rank looks, in pictures and on pages. Lightness rises with the rank, so the order needs no colour vision."""

from typing import NamedTuple


class Shade(NamedTuple):
    fill: str
    ink: str
    symbol: str
    word: str


_DARK, _LIGHT = "#14161a", "#ffffff"

SHADES: dict[int | None, Shade] = {
    1: Shade("#a3122f", _LIGHT, "✕", "wrong"),
    2: Shade("#c9491d", _LIGHT, "✕", "poor"),
    3: Shade("#e2a32b", _DARK, "~", "partly right"),
    4: Shade("#a8d45f", _DARK, "✓", "good"),
    5: Shade("#7cf0a8", _DARK, "✓", "right"),
    None: Shade("#666d78", _LIGHT, "?", "not judged"),
}
