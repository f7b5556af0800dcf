"""The vocabulary's files, as types."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, TypeVar

import yaml
from pydantic import BeforeValidator

from abstract_edit.core.value import Value
from abstract_edit.prompts import FOLDER

WORDINGS = FOLDER / "wordings"

Role: TypeAlias = Literal[
    "want", "state", "seems", "hedge", "told",
    "too", "less", "down", "more", "not", "lacks", "slightly", "very",
    "add", "remove", "take", "away", "cure", "content", "partly",
    "keep", "except", "excepted", "only", "instead", "natural",
    "like", "alike", "from", "the", "a", "it", "at", "beside", "tone", "mood", "filler",
    "than", "aside", "and", "but", "opens", "comma", "stop",
]  # fmt: skip
Phrases: TypeAlias = Annotated[list[str], BeforeValidator(lambda text: [part.strip() for part in text.split(",")])]


class Language(Value):
    """The phrases of one language, by what they do in a request."""

    grammar: dict[Role, Phrases]
    asks: dict[str, Phrases] = {}
    """Verbs and comparatives, which ask for a look wherever they stand: "brighten", "cosier"."""
    qualities: dict[str, Phrases] = {}
    """What a photo with the look is, which may be wanted or complained of: "dark", "winter"."""
    faults: dict[str, Phrases] = {}
    """What the look cures: "underexposed"."""
    hints: dict[str, Phrases] = {}
    """Qualities that count only when nothing plainer is said: "nice", "morning"."""
    hues: dict[str, Phrases] = {}
    things: dict[str, Phrases] = {}


class Hue(Value):
    less: str
    more: str | None = None
    tint: str | None = None
    suits: dict[str, str] = {}


class Relations(Value):
    """See the comments in `relations.yaml`."""

    opposites: dict[str, str]
    corrections: frozenset[str]
    unwelcome: frozenset[str]
    overdone: frozenset[str]
    untargeted: frozenset[str]
    vague: frozenset[str]
    outdoors: frozenset[str]
    becoming: frozenset[str]
    living: frozenset[str]
    luminaries: frozenset[str]
    ambient: frozenset[str]
    hues: dict[str, Hue]
    narrowed: dict[str, dict[str, str]]
    sides: dict[str, str]


class Examples(Value):
    """See the comments in `examples.yaml`."""

    looks: dict[str, list[str]]
    complaints: dict[str, list[str]]
    content: list[str]
    chatter: list[str]
    nonsense: list[str]
    things: list[str]
    abstractions: list[str]


_V = TypeVar("_V", bound=Value)


def _load(kind: type[_V], path: Path) -> _V:
    # The base loader leaves "no" and "on" as words.
    return kind.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))


@cache
def languages() -> dict[str, Language]:
    """Every language, by its two-letter code."""
    return {path.stem: _load(Language, path) for path in sorted((WORDINGS / "languages").glob("*.yaml"))}


@cache
def relations() -> Relations:
    return _load(Relations, WORDINGS / "relations.yaml")


def examples() -> Examples:
    return _load(Examples, WORDINGS / "examples.yaml")
