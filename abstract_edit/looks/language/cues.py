"""Which of a clause's cues say what is wanted, and whether more or less is wanted of each."""

import itertools
from collections.abc import Sequence
from typing import Literal, TypeAlias

from abstract_edit.looks.language.clauses import Clause
from abstract_edit.looks.language.vocabulary import relations
from abstract_edit.looks.language.words import Cue, Word

Stance: TypeAlias = Literal["request", "complaint", "limit", "remark"]
"""How a wish was put: "warmer", "too cold", "but not too warm", "it was a warm day"."""


def plain_cues(clause: Clause) -> list[Cue]:
    """The cues that say what is wanted, which "dark" does not in "make this dark room cheerful"."""
    words = clause.words
    found = {index: word.cue for index, word in enumerate(words) if word.cue and word.cue.form != "hint"}
    telling = [cue for index, cue in found.items() if cue.form == "ask" or not _describes(words, index)]
    if not telling and clause.cues("hint") and any(word.thing for word in words):
        return [cue for cue in found.values() if cue.form == "fault"]
    cues = list(dict.fromkeys(telling or found.values()))
    overruled = {relations().opposites.get(cue.name) for cue in cues if cue.form == "ask"}
    if any(cue.name == "cozy" for cue in clause.cues()) and clause.has_simile:
        overruled |= relations().outdoors
    cues = [cue for cue in cues if not (cue.form == "quality" and cue.name in overruled)]
    if clause.cues("ask") and not clause.says("and"):
        cues = [cue for cue in cues if cue.form != "fault"]
    if cues and clause.has_simile:
        cues += [cue for cue in hinted_cues(clause) if cue.name not in relations().vague | overruled]
    if any(cue.form != "hue" for cue in cues) and (clause.objects or clause.has_simile):
        return [cue for cue in cues if cue.form != "hue" or _suits(cue, clause.objects)]
    return cues


def side_cues(clause: Clause) -> list[Cue]:
    """The side of the picture that there is to be more or less of: "more light", "too much colour"."""
    sides = [relations().sides[thing] for thing in clause.things if thing in relations().sides]
    counted = clause.says("more", "less", "down", "too", "lacks", "add", "remove", "not", "a")
    return [Cue("quality", side) for side in sides[:1] if counted]


def hinted_cues(clause: Clause) -> list[Cue]:
    """The most telling hint."""
    return sorted(clause.cues("hint"), key=lambda cue: (cue.name in relations().vague, cue.name == "enhance"))[:1]


def direction(clause: Clause, cue: Cue) -> tuple[bool, Stance]:
    """Whether more is wanted of what the cue describes, and how that was put."""
    negated = clause.says("not")
    if clause.says("lacks"):
        return cue.form != "fault", "complaint"
    if clause.says("too"):
        return False, "limit" if negated else "complaint"
    if cue.form == "ask":
        return not negated, "limit" if negated else "request"
    if clause.says("less", "remove", "down") or (clause.says("cure") and cue.name != "enhance"):
        return negated, "limit" if negated else "complaint"
    if negated:
        return (cue.form != "fault", "complaint") if _denies(clause) else (False, "limit")
    if clause.says("keep"):
        return cue.form != "fault", "limit"
    return _unmarked_direction(clause, cue)


def _unmarked_direction(clause: Clause, cue: Cue) -> tuple[bool, Stance]:
    """With no "too", "less" or "not", it turns on whether the photo is described as it is or as it should be."""
    wanted, stated = clause.says("want", "add", "more"), is_stated(clause)
    if cue.form == "fault":
        present = any(word.does("the") and after.cue == cue for word, after in itertools.pairwise(clause.words))
        meant = wanted and not stated and (not present or clause.says("tone"))
        return meant, "request" if meant else "complaint"
    unwelcome = cue.form == "hue" or cue.name in relations().unwelcome
    if stated and not clause.says("more"):
        excessive = cue.name in relations().overdone and cue.form != "hint" and not clause.says("told")
        griping = (unwelcome or (excessive and clause.says("hedge", "very"))) and not clause.says("told")
        return not (unwelcome or excessive), "complaint" if griping else "remark"
    lead = _before_cue(clause)
    about_photo = any(word.thing == "whole" for word in lead) and not any(word.does("at") for word in lead)
    if unwelcome and not wanted and not clause.has_simile and (clause.says("hedge") or about_photo):
        return False, "complaint"
    return True, "remark" if cue == Cue("hint", "enhance") and not wanted else "request"


def is_stated(clause: Clause) -> bool:
    """Whether the clause describes the photo as it is. "The colours look cold" does, and "a cold look" does not."""
    lead = _before_cue(clause)
    seems = len(lead) < len(clause.words) and any(word.does("seems") for word in lead[1:])
    return not clause.says("want") and (clause.says("state", "told") or seems)


def _denies(clause: Clause) -> bool:
    """Whether its "not" reports a lack, as in "the colours don't pop", and forbids nothing."""
    subject = itertools.takewhile(lambda word: not word.does("not"), clause.words)
    return is_stated(clause) or (not clause.says("want") and any(word.thing for word in subject))


def _before_cue(clause: Clause) -> list[Word]:
    return list(itertools.takewhile(lambda word: not word.cue, clause.words))


def _suits(hue: Cue, things: list[str]) -> bool:
    return any(thing in relations().hues[hue.name].suits for thing in things)


def _describes(words: Sequence[Word], index: int) -> bool:
    before = next((word for word in reversed(words[:index]) if not word.cue), Word())
    after = next((word for word in words[index + 1 :] if not word.cue), Word())
    return (before.does("from") and after.does("at")) or (before.does("the") and not after.does("tone", "seems"))
