"""From a request in the user's words to wishes for looks."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from abstract_edit.core.rubric import RequestKind, Wish
from abstract_edit.core.value import Value
from abstract_edit.looks.language.clauses import Clause, find_clauses
from abstract_edit.looks.language.cues import Stance, is_stated
from abstract_edit.looks.language.statements import Statement, interpret
from abstract_edit.looks.language.vocabulary import relations

_STRONGEST = 2.0
_LIMIT = 0.3
"""The strength of the counter-wish in "cosier, but not too dark"."""
_TOUCH_UP = 0.6
"""A complaint about a result needs less than the same complaint about the original."""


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
    draft = _Draft()
    for text in (request, *feedback):
        draft.hear(text)
    return draft.reading(request)


@lru_cache(maxsize=256)
def _statements(text: str) -> tuple[tuple[Clause, Statement], ...]:
    said: list[tuple[Clause, Statement]] = []
    for clause in find_clauses(unicodedata.normalize("NFC", text.encode(errors="replace").decode())):
        said.append((clause, interpret(clause, _implied(clause, *said[-1]) if said else [])))
    return tuple(said)


def _implied(clause: Clause, before: Clause, statement: Statement) -> list[str]:
    """What a clause that names nothing is about: "make the sky darker and moodier", "the sky is dull, fix it"."""
    asks_anew = clause.says("tone") or any(word.cue and word.cue.name == "contrast" for word in clause.words)
    continues = clause.bare and clause.joint in ("and", "but") and not asks_anew
    answers = statement.stance == "complaint" and before.says("state") and not clause.says("state")
    return [wish.target for wish in statement.wishes if wish.target] if continues or answers else []


@dataclass
class _Draft:
    wishes: list[Wish] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    unmet: list[str] = field(default_factory=list)
    complained: bool = False
    earlier: set[tuple[str, str | None]] = field(default_factory=set)
    """The looks and targets that were wished for before the text now being heard."""

    def hear(self, text: str) -> None:
        said = _statements(text)
        stances = {statement.stance for _, statement in said if statement.wishes}
        if stances and any(clause.says("instead") for clause, _ in said):
            self.wishes = []
        self.earlier = {(wish.look, wish.target) for wish in self.wishes}
        # What is said in passing counts only if nothing else is asked. So does "not too dark", at more than a limit.
        crowded = bool(stances & {"request", "complaint"}) or any(statement.unmet for _, statement in said)
        limit = _LIMIT if self.earlier or stances != {"limit"} else 2 * _LIMIT
        asked = any(each.wishes and each.stance == "request" and not each.guessed for _, each in said)
        for clause, statement in said:
            if asked and statement.guessed and is_stated(clause):  # a reason: "her eyesight is poor"
                continue
            self.keep += statement.keep
            self.unmet += [clause.text] if statement.unmet else []
            self.complained |= statement.stance == "complaint"
            self.wishes = self._amended(statement)
            if statement.stance == "remark" and (crowded or (self.earlier and (is_stated(clause) or clause.known))):
                continue
            for wish in statement.wishes:
                self._add(_scaled(wish, limit) if statement.stance == "limit" else wish, statement.stance, clause)

    def _amended(self, statement: Statement) -> list[Wish]:
        aimed: dict[tuple[str, str | None], Wish] = {}
        for wish in self.wishes:
            targets: Sequence[str | None] = statement.focus or [wish.target]
            aimed |= {(wish.look, target): _scaled(wish, statement.scale) for target in targets}
        return [wish.model_copy(update={"target": target}) for (_, target), wish in aimed.items()]

    def _add(self, wish: Wish, stance: Stance, clause: Clause) -> None:
        if self.earlier and stance != "limit":
            self.keep = [thing for thing in self.keep if thing != wish.target]
        for index, old in enumerate(self.wishes):
            agreement = _agreement(old, wish)
            is_feedback = (old.look, old.target) in self.earlier
            if agreement > 0 and wish.target == old.target:
                total = abs(old.strength) + abs(wish.strength) / 2 if is_feedback else abs(wish.strength)
                self.wishes[index] = _scaled(old, max(total / abs(old.strength), 1))
                return
            if agreement < 0 and (wish.target == old.target or (is_feedback and not wish.target)):
                self.wishes[index : index + 1] = _overruled(old, wish, stance, clause, is_feedback)
                return
        self.wishes.append(_scaled(wish, _TOUCH_UP) if self.earlier and stance == "complaint" else wish)

    def reading(self, request: str) -> Reading:
        wishes = [wish for wish in self.wishes if wish.target not in self.keep]
        if any(wish.look not in relations().corrections for wish in wishes) or not wishes:
            kind: RequestKind = "abstract"
        elif self.complained or any(wish.look in ("enhance", "neutral") for wish in wishes):
            kind = "implicit"
        else:
            kind = "explicit"
        unmet = self.unmet if self.unmet or wishes else [request.strip()]
        return Reading(wishes=wishes, keep=list(dict.fromkeys(self.keep)), unmet=list(dict.fromkeys(unmet)), kind=kind)


def _overruled(old: Wish, wish: Wish, stance: Stance, clause: Clause, is_feedback: bool) -> list[Wish]:
    """What is left of `old` once `wish` pulls against it."""
    if is_feedback and clause.says("remove", "not") and not clause.says("too"):
        return []
    if stance == "limit":
        return [_scaled(old, 1 - _LIMIT)]
    if is_feedback and stance == "complaint":
        return [_scaled(old, 0.7 if clause.says("slightly") else 0.5)]
    return [wish.model_copy(update={"target": old.target})]


def _agreement(one: Wish, other: Wish) -> float:
    """Positive if the two pull the same way, negative if against each other, and zero if they are unrelated."""
    opposites = relations().opposites
    opposed = opposites.get(one.look) == other.look or opposites.get(other.look) == one.look
    return one.strength * other.strength * ((one.look == other.look) - opposed)


def _scaled(wish: Wish, factor: float) -> Wish:
    strength = min(max(abs(wish.strength) * factor, 0.1), _STRONGEST)
    return wish.model_copy(update={"strength": round(strength if wish.strength > 0 else -strength, 2)})
