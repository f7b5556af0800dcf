"""From a name as a person or a VLM writes it to the concepts that it means."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from abstract_edit.core.pixels import Floats
from abstract_edit.perception.embeddings import is_english
from abstract_edit.perception.sentences import embed_sentences
from abstract_edit.perception.vocabulary import vocabulary

SAME_MEANING = 0.82
"""The sentence similarity above which an unknown name is a translation or a synonym of a known one."""

_DETERMINER = re.compile(r"^(?:(?:the|an?|my|our|his|her|their|its|this|that|these|those|all|both|some) )+")
_AMOUNT = re.compile(r"^(?:\w+ )?(?:group|pair|couple|row|pile|stack|bunch|herd|flock|set|slice|piece|patch) of ")
_QUALIFIER = re.compile(
    r" (?:in|on|at|of|with|by|near|behind|under|above|beside|next|to|from|outside|through|that|who|wearing|holding"
    r"|sitting|standing|lying|walking|riding|looking|playing|parked|hanging)\b.*| (?:area|region|surface)s?$"
)
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("", "s"))


@dataclass(frozen=True)
class Meaning:
    words: str
    """The name with no article, place or punctuation: "grey sofa"."""
    covers: frozenset[str]
    """Empty for a name that the vocabulary lacks."""
    side: Literal["left", "right"] | None = None
    """Which one, of several."""


def read_name(name: str) -> Meaning:
    """By its spelling alone. In English the last noun before any preposition says what a thing is."""
    plain = " ".join(re.findall(r"[\w'-]+", name.casefold().replace("_", " ").replace("’", "'")))
    before_aside = " ".join(re.findall(r"[\w'-]+", name.casefold().replace("_", " ").partition("(")[0])) or plain
    whole = _AMOUNT.sub("", _DETERMINER.sub("", before_aside))
    words = _QUALIFIER.sub("", whole)
    listed = [_covered(_QUALIFIER.sub("", each)) for each in words.split(" and ")]
    covers = frozenset().union(*listed) if all(listed) else listed[-1]
    sides = {"left", "right"} & set(re.findall(r"\b(left|right)(?:most)?\b", plain))
    return Meaning(words, covers, "left" if sides == {"left"} else "right" if sides == {"right"} else None)


@lru_cache(maxsize=256)
def translated(words: str) -> str | None:
    """The known name that means the same, in whatever language the words are."""
    if is_english(words.rpartition(" ")[2]):  # a "barn" is no Swedish child
        return None
    names, vectors = _known_names()
    similarity = vectors @ embed_sentences([words])[0]
    return names[similarity.argmax()] if similarity.max() >= SAME_MEANING else None


def _covered(words: str) -> frozenset[str]:
    names, split = vocabulary().names, words.split()
    for start in range(max(len(split) - 3, 0), len(split)):
        noun = " ".join(split[start:])
        for ending, singular in _PLURALS:
            if noun.endswith(ending) and (known := names.get(noun.removesuffix(ending) + singular)):
                return known
    return frozenset()


@cache
def _known_names() -> tuple[list[str], Floats]:
    names = [*vocabulary().names, "subject", "background"]
    return names, embed_sentences([f"the {name}" for name in names])
