"""From a cue and its direction to wishes: which look, how strongly, and for what."""

import itertools

from abstract_edit.core.rubric import Wish
from abstract_edit.looks.language.clauses import Clause, is_object
from abstract_edit.looks.language.vocabulary import relations
from abstract_edit.looks.language.words import Cue, Word


def degree(clause: Clause) -> float:
    if clause.says("slightly"):
        return 0.5
    return 1.5 if clause.says("very") and not clause.says("not") else 1.0


def targets_of(clause: Clause) -> list[str]:
    """What its wishes apply to, which is not every thing that it names."""
    known = relations()
    named: set[str | None] = set()
    for before, word in itertools.pairwise([Word(), *clause.literal]):
        if word.does("beside") or (word.does("at") and named and not before.does("and")):
            break  # "the cat on the sofa"
        if word.does("it") and (before.does("state") or word.does("state")):
            named.clear()  # "the bulbs made it yellow"
        elif word.does("it"):
            named -= {"person"}  # "my sister wants it warmer"
        elif is_object(word.thing):
            named.add(word.thing)
    return [thing for thing in clause.objects if thing in named - known.luminaries]


def wishes_for(clause: Clause, cue: Cue, more: bool, target: str | None, strength: float) -> list[Wish]:
    """The wish for more or less of what `cue` describes, or none if that is no matter of light and colour."""
    if cue.form == "hue":
        look, more = _hue_look(clause, cue.name, more, target)
    elif more and target in relations().living and cue.name not in relations().becoming | relations().corrections:
        look = None
    else:
        look, more = cue.name, more != (cue.form == "fault")
    return [_wish(clause, look, more, target, strength)] if look else []


def _hue_look(clause: Clause, name: str, more: bool, target: str | None) -> tuple[str | None, bool]:
    hue = relations().hues[name]
    suited = hue.suits.get(target or "")
    if suited in ("bluer", "greener") or (more and suited):
        return suited, more
    if not more:
        return hue.less, True
    if clause.says("tone") or "light" in clause.things:
        return hue.tint or hue.more, True
    return None if target else hue.more, True


def _wish(clause: Clause, look: str, more: bool, target: str | None, strength: float) -> Wish:
    known = relations()
    if not more and look in known.opposites:
        look, more = known.opposites[look], True
    for thing in [*(thing for thing in clause.things if thing in known.sides), target or ""]:
        look = known.narrowed.get(thing, {}).get(look, look)
    return Wish(
        look=look,
        strength=round(strength if more else -strength, 2),
        target=None if look in known.untargeted else target,
        words=clause.text,
    )
