"""Putting other people's words on a terminal."""

import json
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import BaseModel
    from rich.console import Console


def plain(text: str) -> str:
    """On one line, and without the control characters that could drive a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text).strip()


def console(stderr: bool = False) -> "Console":
    """A console that reads no markup into what it prints."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(text: str, style: str = "") -> None:
    """One line of progress, on standard error."""
    console(stderr=True).print(plain(text), style=style, soft_wrap=True)


def print_json(value: "BaseModel") -> None:
    """One line of ASCII, which any console's encoding can carry."""
    print(json.dumps(value.model_dump()), flush=True)


def score_text(score: float | None) -> str:
    return "unscored" if score is None else f"{score:.3g}"


def dollars(cost: float | None) -> str:
    return "cost unknown" if cost is None else f"${cost:.3f}" if cost else "free"
