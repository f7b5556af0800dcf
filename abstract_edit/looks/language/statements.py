"""What one clause says: that it wants a look, protects a thing, amends earlier wishes, or is out of reach."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from abstract_edit.core.rubric import Wish
from abstract_edit.looks.language.clauses import Clause, is_object
from abstract_edit.looks.language.cues import Stance, direction, hinted_cues, is_stated, plain_cues, side_cues
from abstract_edit.looks.language.meanings import Topics, guess_cue, guess_topics
from abstract_edit.looks.language.vocabulary import relations
from abstract_edit.looks.language.wishes import degree, targets_of, wishes_for
from abstract_edit.looks.language.words import Cue, Word

# The odds of "out of reach" to "a look" that decline a clause, by its other signs. Set on the development wordings.
_ODDS_AGAINST_CUE = 4.0
_ODDS_AGAINST_MOOD = 2.0
_ODDS_UNAIDED = 1.0
_ODDS_WHEN_DOUBTFUL = 0.6
# A clause that gives a wish and still has these odds is listed as unmet too: "haunted, with cobwebs".
_ODDS_OF_A_REST = 1.1
_SURE_OF_A_LOOK = 0.8
_RESTRAINT = 0.75


@dataclass(frozen=True)
class Statement:
    wishes: list[Wish] = field(default_factory=list)
    stance: Stance = "request"
    keep: list[str] = field(default_factory=list)
    unmet: bool = False
    guessed: bool = False
    """No listed phrase names its look."""
    scale: float = 1.0
    """What it does to the strength of the wishes before it: "too much", "keep it natural"."""
    focus: list[str] = field(default_factory=list)
    """The things that it confines the wishes before it to: "only the sky"."""


def interpret(clause: Clause, implied: list[str]) -> Statement:
    """`implied` is what the clause is about if it names nothing itself."""
    if clause.says("told") and not clause.says("want", "too", "add", "remove") and not clause.cues("fault", "ask"):
        return replace(_wishing(clause, plain_cues(clause), []), unmet=False, scale=1.0)
    if clause.words[0].does("away") and clause.words[0].does("not") and clause.says_only_names:
        return Statement(unmet=True)  # "without the chair"
    if _protects(clause):
        return Statement(keep=_kept(clause), unmet=not clause.things and not clause.known)
    if clause.says("natural") and not clause.says("too") and not plain_cues(clause):
        return _restraint(clause)
    if (start := _content_start(clause)) is not None:
        if clause.words[0].does("not") and clause.says("add", "remove", "content"):
            return Statement()
        lead = replace(clause, words=clause.words[:start])
        return replace(interpret(lead, implied) if plain_cues(lead) else Statement(), unmet=True)
    targets = targets_of(clause) if clause.things else implied
    cues = plain_cues(clause)
    if _speaks_for_itself(clause, cues):
        return _wishing(clause, cues or side_cues(clause) or hinted_cues(clause), targets)
    return _by_meaning(clause, cues, targets)


def _speaks_for_itself(clause: Clause, cues: list[Cue]) -> bool:
    """Whether the encoder can be spared. Known words can still name new content: "add a desert", "make him cry"."""
    if not clause.known or len(clause.words) == 1:
        return clause.known
    if clause.says("add", "remove") and not clause.says("tone"):
        return all(cue.form == "hue" or cue.name in relations().corrections for cue in cues) and not clause.cues("hint")
    last = clause.words[-1].cue
    if last and last.name not in relations().corrections and clause.words[-2].does("a") and not clause.has_simile:
        return False
    if not clause.cues() and clause.objects and clause.says("want") and not clause.says("only"):
        return False
    if cues or not clause.has_simile:
        return bool(cues) or all(cue.name in relations().vague for cue in clause.cues())
    simile = clause.words[len(clause.literal) :]  # "like a movie" names a look, and "like nobody is home" a story
    return bool(clause.cues("hint")) and all(word.cue or word.does("like", "a", "filler", "tone") for word in simile)


def _by_meaning(clause: Clause, cues: list[Cue], targets: list[str]) -> Statement:
    """Read a clause that may be content or chatter, whatever its cues."""
    topics = guess_topics(clause.text)
    requested = clause.says("want", "add", "remove", "more", "less", "too", "lacks", "cure") or bool(clause.cues("ask"))
    idle = not requested and not clause.words[0].does("like") and 1.5 * topics.chatter > max(topics)
    if _out_of_reach(clause, cues, topics) or (idle and not cues):
        return Statement(unmet=not idle and (requested or not is_stated(clause)))
    hints = [cue for cue in hinted_cues(clause) if cue.name != "enhance"]
    sure = cues or hints or (side_cues(clause) if clause.says("less", "down", "remove", "lacks") else [])
    if sure:
        statement = _wishing(clause, sure, targets)
    elif clause.says("remove") and topics.look < _SURE_OF_A_LOOK:
        return Statement(unmet=True)  # less of a look that was only guessed is no answer to "remove the bin"
    else:
        guess = guess_cue(clause.without("too", "less", "down", "not", "lacks", "remove", "cure") or clause.text)
        statement = _cure(clause, guess, targets) if guess.form == "fault" else _wishing(clause, [guess], targets)
        statement = replace(statement, guessed=True)
    settled = clause.cues("ask", "fault") or (clause.known and clause.has_simile and not clause.objects)
    if topics.content > (_ODDS_AGAINST_MOOD if settled else _ODDS_OF_A_REST) * (topics.look + topics.chatter):
        statement = replace(statement, unmet=True)
    passing = not requested and not clause.has_simile and (idle or not sure)
    return replace(statement, stance="remark") if passing and statement.stance == "request" else statement


def _out_of_reach(clause: Clause, cues: list[Cue], topics: Topics) -> bool:
    if clause.cues("ask") and not clause.says("add"):
        return False
    if clause.says("add", "remove") and not (cues and (clause.says("tone") or not _qualifies_a_thing(clause))):
        odds = _ODDS_WHEN_DOUBTFUL
    elif any(cue.form != "hue" for cue in cues) or (cues and clause.says("too", "less", "tone", "state")):
        odds = _ODDS_AGAINST_CUE
    elif cues or (clause.objects and not clause.says("too")):
        odds = _ODDS_WHEN_DOUBTFUL
    elif (
        clause.says("tone", "mood")
        or (clause.known and clause.has_simile)
        or not set(clause.things).isdisjoint(relations().sides)
    ):
        odds = _ODDS_AGAINST_MOOD
    else:
        odds = _ODDS_UNAIDED
    return topics.content + topics.nonsense > odds * (topics.look + (topics.chatter if cues else 0))


def _qualifies_a_thing(clause: Clause) -> bool:
    """Whether a cue may name or describe a thing: "add a desert", "add a glowing sword"."""
    pairs = itertools.pairwise(word for word in clause.words if not word.does("filler"))
    beside_unknown = any((one.cue or other.cue) and not (one.known and other.known) for one, other in pairs)
    return beside_unknown or clause.known or bool(clause.objects)


def _protects(clause: Clause) -> bool:
    if clause.says("keep"):
        return not clause.says("natural", "too") and (bool(clause.objects) or not clause.cues())
    if not clause.says("not") or clause.says("state", "too", "lacks", "content", "add", "remove", "natural"):
        return False
    named = clause.bare and not clause.cues() and (clause.says("the") or clause.joint == "but")
    return bool(clause.objects) and (bool(clause.cues("ask")) or (named and clause.says_only_names))


def _kept(clause: Clause) -> list[str]:
    """Its objects, less those that only say where another is: "the cat on the sofa"."""
    kept: list[str] = []
    locating = False
    for word in clause.literal:
        locating = not word.does("and") and (locating or (bool(kept) and word.does("at")))
        if word.thing and word.thing in clause.objects and not locating:
            kept.append(word.thing)
    return kept


def _restraint(clause: Clause) -> Statement:
    if clause.says("keep", "not") or clause.joint == "but":
        return Statement(scale=1.0 if clause.objects else _RESTRAINT)
    return replace(_wishing(clause, [Cue("ask", "neutral")], clause.objects), stance="remark")


def _content_start(clause: Clause) -> int | None:
    """Where the words begin that need something drawn or erased, if grammar alone can tell."""
    if (index := next((index for index, word in enumerate(clause.words) if word.does("content")), None)) is not None:
        return index if _follows_a_wish(clause.words, index) else 0
    counted = not clause.cues() and set(clause.things).isdisjoint(relations().sides)
    if counted and clause.objects and clause.says("add", "remove"):
        return 0 if clause.known or not clause.says("at", "from") else None
    words = clause.literal
    if _endows(words):
        return 0
    for index, word in enumerate(words):
        if word.does("a", "add", "remove") or (counted and clause.known and word.does("more", "less", "not")):
            phrase = list(itertools.takewhile(_within_phrase, words[index + 1 :]))
            things = {later.thing for later in phrase if is_object(later.thing)}
            if (things if counted else things - relations().ambient) and not any(
                w.does("tone", "seems") for w in phrase
            ):
                return index if not word.does("a") or _follows_a_wish(words, index) else 0
    return None


def _endows(words: Sequence[Word]) -> bool:
    """Whether a living thing is to have something new: "give the man grey hair"."""
    return any(word.does("want") for word in words) and any(
        owner.thing in relations().living and quality.cue and quality.cue.form != "ask" and is_object(feature.thing)
        for owner, quality, feature in zip(words, words[1:], words[2:], strict=False)
    )


def _follows_a_wish(words: Sequence[Word], index: int) -> bool:
    """Whether a whole request stands before `index`: "make it sunny with a dog"."""
    return any(word.cue for word in words[:index]) and words[index - 1].does("at", "a")


def _within_phrase(word: Word) -> bool:
    return not word.does("at", "from", "it", "like", "and", "want") and (word.thing is None or is_object(word.thing))


def _wishing(clause: Clause, cues: list[Cue], targets: list[str]) -> Statement:
    if not cues:
        return _amendment(clause)
    strength = degree(clause) / math.sqrt(len({cue.name for cue in cues}))
    wishes: list[Wish] = []
    stances: list[Stance] = []
    unmet = clause.says("partly")
    for cue, target in itertools.product(cues, _or_whole(targets)):
        more, stance = direction(clause, cue)
        found = wishes_for(clause, cue, more, target, strength)
        unmet |= not found and stance != "remark"
        wishes += found
        stances.append(stance)
    return Statement(wishes, next((stance for stance in stances if stance != "remark"), "remark"), unmet=unmet)


def _cure(clause: Clause, fault: Cue, targets: list[str]) -> Statement:
    """The encoder has already weighed the clause's "too" or "not" in finding the fault."""
    wishes = (wishes_for(clause, fault, False, target, degree(clause)) for target in _or_whole(targets))
    return Statement(list(itertools.chain(*wishes)), "complaint")


def _or_whole(targets: Sequence[str]) -> Sequence[str | None]:
    return targets or [None]


def _amendment(clause: Clause) -> Statement:
    """A clause without a look of its own: "more", "too much", "only the sky"."""
    if clause.objects and clause.says("only"):
        return Statement(focus=clause.objects)
    if clause.objects:
        return Statement(unmet=not is_stated(clause) or clause.says("too"))
    step = {0.5: 1.25, 1.0: 1.5, 1.5: 1.8}[degree(clause)]
    weaker = clause.says("too", "less", "down") or (clause.says("not") and clause.says("very"))
    if clause.says("lacks") or (clause.says("more") and not weaker):
        return Statement(scale=step)
    return Statement(scale=1 / step if weaker else 0.6 if clause.says("slightly") else 1.0)
