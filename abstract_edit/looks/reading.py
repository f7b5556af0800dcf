"""From a request in the user's words to wishes for looks."""

import re
from collections.abc import Sequence

import yaml

from abstract_edit.core.rubric import RequestKind, Wish
from abstract_edit.core.value import Value
from abstract_edit.perception.sentences import embed_sentences
from abstract_edit.prompts import FOLDER


class Reading(Value):
    """A request, as the local vocabulary understands it. Without wishes, no part of it is in reach."""

    wishes: list[Wish] = []
    keep: list[str] = []
    """English names of the things to leave untouched."""
    unmet: list[str] = []
    """The user's own words for what needs new content, or was not understood."""
    kind: RequestKind = "abstract"


def read_request(request: str, feedback: Sequence[str] = ()) -> Reading:
    """Read a request, and then each piece of feedback as an amendment to it."""
    looks = list(yaml.safe_load((FOLDER / "wordings.yaml").read_text(encoding="utf-8")))
    known = embed_sentences([f"make it {look.replace('_', ' ')}" for look in looks])
    clauses = [part.strip() for text in (request, *feedback) for part in re.split(r",|\band\b", text) if part.strip()]
    wishes, unmet = [], []
    for clause, likeness in zip(clauses, embed_sentences(clauses) @ known.T, strict=True):
        if likeness.max() < 0.6:
            unmet.append(clause)
        else:
            wishes.append(Wish(look=looks[likeness.argmax()], words=clause))
    return Reading(wishes=wishes, unmet=unmet)
