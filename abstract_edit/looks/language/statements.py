"""What one clause says. Its cues name the look, and its grammar says which way and how far."""

import itertools
import math
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from abstract_edit.core.rubric import Wish
from abstract_edit.looks.language.clauses import Clause, is_object
from abstract_edit.looks.language.meanings import Topics, guess_cue, guess_topics
from abstract_edit.looks.language.vocabulary import relations
from abstract_edit.looks.language.words import Cue, Word

Stance: TypeAlias = Literal["request", "complaint", "limit", "remark"]

# How likely the encoder must find it that a clause is about content, or about a look. Set on the development wordings.
_CONTENT_AGAINST_CUE = 0.8
_CONTENT_AFTER_ADD = 0.45
_LOOK_WITHOUT_CUE = 0.5


@dataclass(frozen=True)
class Statement:
    wishes: list[Wish] = field(default_factory=list)
    stance: Stance = "request"
    keep: list[str] = field(default_factory=list)
    unmet: bool = False
    scale: float = 1.0
    """What it does to the strength of the wishes before it: "too much", "keep it natural"."""
    focus: list[str] = field(default_factory=list)
    """The things that it confines the wishes before it to: "only the sky"."""


def interpret(clause: Clause, implied: list[str]) -> Statement:
    """`implied` is what it is about if it names nothing itself."""
    if clause.says("told") and not clause.says("want", "too") and not _cues(clause, "fault"):
        return _wishing(clause, _plain_cues(clause), [])
    if _protects(clause):
        named = bool(clause.objects) or clause.known
        return Statement(keep=clause.objects, unmet=not named and not clause.things)
    if clause.says("natural") and not clause.says("too") and not _plain_cues(clause):
        return _restraint(clause)
    if (start := _content_start(clause)) is not None:
        if clause.says("not") and clause.says("add", "remove", "content", "want") and clause.words[0].does("not"):
            return Statement()
        lead = replace(clause, words=clause.words[:start])
        return replace(interpret(lead, implied) if _cues(lead, "ask", "quality") else Statement(), unmet=True)
    targets = clause.objects if clause.things else implied
    if clause.known:
        return _wishing(clause, _plain_cues(clause) or _weak_cues(clause), targets)
    return _by_meaning(clause, guess_topics(clause.text), targets)


def _by_meaning(clause: Clause, topics: Topics, targets: list[str]) -> Statement:
    requested = clause.says("want", "add", "remove", "more", "less", "too") or bool(_cues(clause, "ask"))
    if cues := _plain_cues(clause):
        doubtful = clause.says("add", "remove") or all(cue.form == "hue" for cue in cues)
        doubtful |= not any(word.known for word in clause.words if word.cue) and len(clause.words) > 1
        if topics.content + topics.nonsense > (_CONTENT_AFTER_ADD if doubtful else _CONTENT_AGAINST_CUE):
            if len(clause.words) > 1 and not _cues(clause, "ask"):
                return Statement(unmet=True)
        statement = _wishing(clause, cues, targets)
        idle = topics.chatter > topics.look and not requested and statement.stance == "request"
        return replace(statement, stance="remark") if idle else statement
    if topics.look >= _LOOK_WITHOUT_CUE:
        cue = guess_cue(clause.without("too", "less", "not", "lacks", "remove") or clause.text)
        if cue.form == "fault":
            return Statement(_wishes(clause, cue.name, targets, _strength(clause)), "complaint")
        statement = _wishing(clause, [cue], targets)
        return replace(statement, stance="remark") if statement.stance == "request" and not requested else statement
    if _cues(clause, "hint") and topics.content + topics.nonsense < _CONTENT_AFTER_ADD and requested:
        return _wishing(clause, _weak_cues(clause), targets)
    return Statement(unmet=topics.chatter < max(topics.content, topics.nonsense, topics.look))


def _cues(clause: Clause, *forms: str) -> list[Cue]:
    return [word.cue for word in clause.words if word.cue and word.cue.form in forms]


def _plain_cues(clause: Clause) -> list[Cue]:
    """The cues that say what is wanted, which "dark" does not in "make this dark room cheerful"."""
    words = clause.words
    found = {index: word.cue for index, word in enumerate(words) if word.cue and word.cue.form != "hint"}
    telling = {index: cue for index, cue in found.items() if not _describes(words, index)}
    if not telling and _cues(clause, "hint"):
        return [cue for cue in found.values() if cue.form == "fault"]
    cues = list(dict.fromkeys((telling or found).values()))
    asked = {relations().opposites.get(cue.name) for cue in cues if cue.form == "ask"}
    cues = [cue for cue in cues if not (cue.form == "quality" and cue.name in asked)]
    if any(cue.form != "hue" for cue in cues) and (clause.objects or len(clause.literal) < len(words)):
        return [cue for cue in cues if cue.form != "hue" or _suits(cue, clause.objects)]
    return cues


def _suits(hue: Cue, things: list[str]) -> bool:
    return any(thing in relations().hues[hue.name].suits for thing in things)


def _describes(words: tuple[Word, ...], index: int) -> bool:
    before = next((word for word in reversed(words[:index]) if not word.cue), Word())
    after = next((word for word in words[index + 1 :] if not word.cue), Word())
    return (before.does("from") and after.does("at")) or (before.does("the") and after.thing is not None)


def _weak_cues(clause: Clause) -> list[Cue]:
    """Hints, or else the side of the picture that there is to be more or less of."""
    sides = [relations().sides[thing] for thing in clause.things if thing in relations().sides]
    if sides and clause.says("more", "less", "down", "too", "lacks", "add", "remove", "not"):
        return [Cue("ask" if sides[0] == "lift_shadows" else "quality", sides[0])]
    hints = _cues(clause, "hint")
    return [cue for cue in hints if cue.name != "enhance"][:1] or hints[:1]


def _protects(clause: Clause) -> bool:
    if clause.says("keep"):
        return not clause.says("natural") and (bool(clause.objects) or not clause.has_cue) and not clause.says("too")
    forbidden = clause.says("not") and not clause.says("state", "too", "lacks", "content", "add", "remove", "natural")
    named = clause.says("the") or clause.joint == "but"
    spared = bool(_cues(clause, "ask")) or (not clause.has_cue and named and clause.known and not clause.says("want"))
    return forbidden and spared and bool(clause.objects)


def _restraint(clause: Clause) -> Statement:
    if clause.says("keep", "not") or clause.joint == "but":
        return Statement(scale=1.0 if clause.objects else 0.75)
    return Statement(_wishes(clause, "neutral", clause.objects, 1.0), "remark")


def _content_start(clause: Clause) -> int | None:
    """Where the words begin that need something drawn or erased, if grammar alone can tell."""
    words = clause.words
    for index, word in enumerate(words):
        if word.does("content"):
            return index if _joined_on(words, index) and index else 0
    counted = not clause.has_cue and set(clause.things).isdisjoint(relations().sides)
    if counted and clause.objects and clause.says("add", "remove"):
        return 0 if clause.known or not clause.says("at", "from") else None
    literal = clause.literal
    for index, word in enumerate(literal):
        if word.does("a", "add", "remove") or (counted and word.does("more", "less", "not")):
            phrase = list(itertools.takewhile(_within_phrase, literal[index + 1 :]))
            head = next((place for place, later in enumerate(phrase) if is_object(later.thing)), None)
            ambient = head is not None and phrase[head].thing in relations().ambient and not counted
            if head is not None and not ambient and not any(later.does("tone") for later in phrase):
                return index if not word.does("a") or _joined_on(words, index) else 0
    return None


def _joined_on(words: tuple[Word, ...], index: int) -> bool:
    """Whether a whole request stands before `index`: "make it sunny with a dog"."""
    return any(word.cue for word in words[:index]) and words[index - 1].does("at", "a")


def _within_phrase(word: Word) -> bool:
    return not word.does("at", "from", "it", "like", "and", "want") and word.thing not in ("whole", "light", "colours")


def _wishing(clause: Clause, cues: list[Cue], targets: list[str]) -> Statement:
    if not cues:
        return _amendment(clause)
    strength = _strength(clause) / math.sqrt(len({cue.name for cue in cues}))
    wishes: list[Wish] = []
    stances: list[Stance] = []
    unmet = clause.says("partly")
    for cue in cues:
        more, stance = _direction(clause, cue)
        if cue.form == "hue":
            found = _hue_wishes(clause, cue.name, more, targets, strength)
        elif more and cue.name in relations().feelings and not relations().living.isdisjoint(targets):
            found = []
        else:
            found = _wishes(clause, cue.name, targets, strength if more != (cue.form == "fault") else -strength)
        unmet |= not found and stance != "remark"
        wishes += found
        stances.append(stance)
    return Statement(wishes, next((stance for stance in stances if stance != "remark"), "remark"), unmet=unmet)


def _direction(clause: Clause, cue: Cue) -> tuple[bool, Stance]:
    """Whether more is wanted of what the cue describes, and how that was put."""
    wanted = clause.says("want", "add", "more")
    stated = not clause.says("want") and (clause.says("state", "told") or _precedes_cue(clause, "seems"))
    negated = clause.says("not")
    if clause.says("lacks"):
        return cue.form != "fault", "complaint"
    if cue.form == "ask" and not clause.says("too"):
        return not negated, "limit" if negated else "request"
    if clause.says("too"):
        return False, "limit" if negated else "complaint"
    if clause.says("less", "remove") or (clause.says("down") and not _is_verb(clause)):
        return negated, "limit" if negated else "complaint"
    if negated:
        return (cue.form != "fault", "complaint") if stated else (False, "limit")
    if clause.says("keep"):
        return cue.form != "fault", "limit"
    if cue.form == "fault":
        meant = wanted and not stated and not _is_attribute(clause, cue)
        return meant, "request" if meant else "complaint"
    unwelcome = cue.form == "hue" or cue.name in relations().unwelcome
    hedged = not wanted and (clause.says("hedge") or _precedes_cue(clause, None))
    if stated and not clause.says("more"):
        griping = unwelcome or (clause.says("hedge", "very") and cue.name in ("brighter", "warmer", "vivid"))
        return not griping, "complaint" if griping else "remark"
    if hedged and unwelcome and len(clause.literal) == len(clause.words):
        return False, "complaint"
    return True, "remark" if cue.form == "hint" and not wanted else "request"


def _precedes_cue(clause: Clause, role: Literal["seems"] | None) -> bool:
    """Whether a word of that role, or else the photo itself, comes before the first cue."""
    lead = list(itertools.takewhile(lambda word: not word.cue, clause.words))
    if role:
        return len(lead) < len(clause.words) and any(word.does(role) for word in lead[1:])
    return any(word.thing == "whole" for word in lead) and not any(word.does("at") for word in lead)


def _is_verb(clause: Clause) -> bool:
    """Whether the cue is used as a verb, as in "cool the sky down"."""
    return any(word.cue and after.does("the", "it") for word, after in itertools.pairwise(clause.words))


def _is_attribute(clause: Clause, cue: Cue) -> bool:
    """Whether the cue is about the photo as it is now: "this dull photo", "the dullness"."""
    return any(word.does("the") and after.cue == cue for word, after in itertools.pairwise(clause.words))


def _strength(clause: Clause) -> float:
    if clause.says("slightly"):
        return 0.5
    return 1.5 if clause.says("very") and not clause.says("not") else 1.0


def _hue_wishes(clause: Clause, name: str, more: bool, targets: list[str], strength: float) -> list[Wish]:
    hue = relations().hues[name]
    wishes = []
    for target in targets or [""]:
        place = [target] if target else []
        if hue.suits.get(target) in ("bluer", "greener") or (more and target in hue.suits):
            wishes += _wishes(clause, hue.suits[target], place, strength if more else -strength)
        elif not more:
            wishes += _wishes(clause, hue.less, place, strength)
        elif hue.more and (not target or clause.says("tone") or "light" in clause.things):
            tinted = hue.more == "greener" and clause.says("tone")
            wishes += _wishes(clause, "less_magenta" if tinted else hue.more, place, strength)
    return wishes


def _wishes(clause: Clause, look: str, targets: list[str], strength: float) -> list[Wish]:
    known = relations()
    if strength < 0 and look in known.opposites:
        look, strength = known.opposites[look], -strength
    for side in clause.things:
        look = known.narrowed.get(side, {}).get(look, look) if side in known.sides else look
    wishes = []
    for target in targets or [""]:
        narrowed = known.narrowed.get(target, {}).get(look, look)
        aimed = target if target and narrowed not in known.untargeted else None
        wishes.append(Wish(look=narrowed, strength=strength, target=aimed, words=clause.text))
    return wishes


def _amendment(clause: Clause) -> Statement:
    """A clause without a look of its own: "more", "too much", "only the sky"."""
    if clause.objects:
        if clause.says("only"):
            return Statement(focus=clause.objects)
        return Statement(unmet=clause.says("want", "too", "less", "more") and not clause.says("told"))
    step = {0.5: 1.2, 1.0: 1.5, 1.5: 1.8}[_strength(clause)]
    if clause.says("lacks"):
        return Statement(scale=step)
    if clause.says("too", "less", "down") or (clause.says("not") and clause.says("very")):
        return Statement(scale=1 / step)
    if clause.says("more"):
        return Statement(scale=step)
    return Statement(scale=0.6 if clause.says("slightly") else 1.0)
