"""The user's words, before any model reads them."""

import re
import unicodedata

from abstract_edit.core.errors import InputError

MAX_CHARACTERS = 4000

_KEEPING = re.compile(
    r"\b(keep|leav|except|untouched|preserv|but not|don.?t (touch|change|alter)|do not|without (touch|chang|alter)"
    r"|dej|mant|conserv|salvo|sin (tocar|cambiar)|laiss|gard|sauf|sans (touch|chang|modifi)|lass|außer|behalt|deix"
    r"|exceto|lasci|tranne|behalve|остав|кроме|не трога)|保持|保留|除了|不要|そのまま|以外|그대로|제외",
    re.IGNORECASE,
)


def clean(text: str, what: str = "request") -> str:
    """The text with its outer white space removed. Refuses what no editor could use."""
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()
    if not any(unicodedata.category(character)[0] in "LNS" for character in text):
        raise InputError(f'The {what} is empty: say what you want in words, such as "make it cozier".')
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The {what} has {len(text)} characters: shorten it to {MAX_CHARACTERS}.")
    if any(unicodedata.category(character) == "Cs" for character in text):
        raise InputError(f"The {what} is not valid text: set your terminal's encoding to UTF-8.")
    return text


def may_keep(request: str) -> bool:
    """Whether the request might name something to leave untouched.

    This only decides that the rubric is written before the first edit is paid for. The rubric has the last word.
    """
    return _KEEPING.search(request) is not None
