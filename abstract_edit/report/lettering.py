"""Text on pictures, in the one font that comes with Pillow."""

import re
import unicodedata

from PIL import ImageFont

BACKDROP = "#17191d"
PAPER = "#f4f2ee"

_LONGEST = 200
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def font_of(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font


def drawable(text: str) -> str:
    """On one line, without accents or any other character that the font lacks."""
    bare = unicodedata.normalize("NFKD", text[:_LONGEST]).translate(_DASHES)
    return " ".join(re.sub(r"[^\s!-~·’]", "", bare).split())


def shortened(text: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    if font.getlength(text) <= width:
        return text
    while text and font.getlength(f"{text}…") > width:
        text = text[:-1].rstrip()
    return f"{text}…"
