"""Cutting a request into clauses, each of which says one thing."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from abstract_edit.looks.language.meanings import name_things
from abstract_edit.looks.language.vocabulary import Role, relations
from abstract_edit.looks.language.words import Cue, Form, Word, find_words

Joint: TypeAlias = Literal["stop", "but", "and", "comma"]

_JOINTS: tuple[Joint, ...] = ("stop", "but", "and", "comma")
_VERBS: tuple[Role, ...] = ("want", "state", "told", "add", "remove", "keep", "content")
_AMOUNTS: tuple[Role, ...] = ("too", "less", "down", "more", "not", "lacks")
_SHARED: tuple[Role, ...] = ("too", "less", "not", "lacks", "state", "hedge", "told", "add", "remove", "keep", "cure")
_LONGEST_LIST = 40


@dataclass(frozen=True)
class Clause:
    source: str
    """The whole text that the words point into."""
    words: tuple[Word, ...]
    joint: Joint
    """What joins it to the clause before."""
    carried: frozenset[Role] = frozenset()
    """What it takes over from the clause before, as "cold" does in "too dark and cold"."""

    @property
    def text(self) -> str:
        return self.source[self.words[0].start : self.words[-1].end]

    @cached_property
    def literal(self) -> tuple[Word, ...]:
        """The words outside any simile: in "like a cabin with no windows", no window is meant."""
        start = max((index for index, word in enumerate(self.words) if word.does("alike")), default=0)
        before = self.words[:start]
        topic = before[:1] if before and before[0].thing in relations().ambient else ()
        return (*topic, *itertools.takewhile(lambda word: not word.does("like"), self.words[start:]))

    @cached_property
    def things(self) -> list[str]:
        """The things that it is about. Of "the dog's face", that is the face."""
        words = [word for word in self.literal if not word.does("filler")]
        heads = (word for word, after in itertools.zip_longest(words, words[1:]) if not _qualifies(word, after))
        return list(dict.fromkeys(word.thing for word in heads if word.thing))

    @property
    def objects(self) -> list[str]:
        """The things that a mask can be found for."""
        return [thing for thing in self.things if is_object(thing)]

    @property
    def has_simile(self) -> bool:
        return len(self.literal) < len(self.words) or self.says("alike")

    @property
    def says_only_names(self) -> bool:
        return bool(self.objects) and not self.cues() and all(word.known or word.thing for word in self.words)

    @property
    def known(self) -> bool:
        return all(word.known for word in self.words)

    @property
    def bare(self) -> bool:
        """It has no verb of its own, so it leans on a neighbour."""
        return not any(word.does(*_VERBS, "it") for word in self.words)

    def cues(self, *forms: Form) -> list[Cue]:
        """Its cues of these forms, or all of them."""
        return [word.cue for word in self.words if word.cue and (not forms or word.cue.form in forms)]

    def says(self, *roles: Role) -> bool:
        return any(word.does(*roles) for word in self.literal) or not self.carried.isdisjoint(roles)

    def without(self, *roles: Role) -> str:
        """Its text, less the words that have these roles."""
        pieces, start = [], self.words[0].start
        for word in self.literal:
            if word.does(*roles):
                pieces.append(self.source[start : word.start])
                start = word.end
        return " ".join("".join([*pieces, self.source[start : self.words[-1].end]]).split())


def is_object(thing: str | None) -> bool:
    return thing is not None and thing != "whole" and thing not in relations().sides


def _qualifies(word: Word, after: Word | None) -> bool:
    return after is not None and is_object(word.thing) and is_object(after.thing) and after.start - word.end < 4


def find_clauses(text: str) -> list[Clause]:
    """The clauses of `text`, in order. An exception ("all but the sky") becomes a clause that keeps."""
    words, language = find_words(text)
    words, excepted = _lift_exceptions(name_things(text, words, language))
    clauses = _join_lists([Clause(text, _resolved(_without_tail(run)), joint) for joint, run in _split(words)])
    for index in range(1, len(clauses)):
        clauses[index] = replace(clauses[index], carried=_carried(clauses[index - 1], clauses[index]))
    return clauses + [Clause(text, tuple(run), "stop", frozenset(["keep"])) for run in excepted]


def _lift_exceptions(words: Sequence[Word]) -> tuple[list[Word], list[list[Word]]]:
    lifted: set[Word] = set()
    exceptions = []
    for index, word in enumerate(words):
        if word.does("except", "excepted"):
            beside = words[index + 1 :] if word.does("except") else words[:index][::-1]
            run = list(itertools.takewhile(_names_a_thing, beside))
            while run and not is_object(run[-1].thing):
                run.pop()
            if run:
                lifted |= {word, *run}
                exceptions.append(sorted(run, key=lambda word: word.start))
    return [word for word in words if word not in lifted], exceptions


def _names_a_thing(word: Word) -> bool:
    is_hue = word.cue is not None and word.cue.form == "hue"
    return is_object(word.thing) or is_hue or word.does("the", "and", "at", "filler") or not (word.known or word.cue)


def _split(words: Sequence[Word]) -> Iterator[tuple[Joint, list[Word]]]:
    joint: Joint = "stop"
    run: list[Word] = []
    for index, word in enumerate(words):
        if found := next((joint for joint in _JOINTS if word.does(joint)), None):
            if run:
                yield joint, run
            joint, run = found if run else min(joint, found, key=_JOINTS.index), []
        elif run and _opens(word, run, words[index + 1 : index + 9]):
            yield joint, run
            joint, run = "comma", [word]
        else:
            run.append(word)
    if run:
        yield joint, run


def _opens(word: Word, run: list[Word], following: Sequence[Word]) -> bool:
    """Whether a new clause starts here without a comma, as in "less yellow more blue"."""
    if word.does("opens"):
        return True
    if not any(earlier.cue for earlier in run) or any(earlier.does("like") for earlier in run):
        return False
    rest = list(itertools.takewhile(lambda later: not later.does(*_JOINTS), following))
    if word.does("keep", "add", "remove"):
        return any(is_object(later.thing) for later in rest)
    settled = any(earlier.does(*_AMOUNTS) for earlier in run)
    if word.does("like"):
        starts = settled
    elif word.does("more"):
        starts = run[-1].cue is not None and settled
    else:
        starts = word.does("too", "less", "not", "want") and (settled or run[-1].cue is not None)
    return starts and not run[-1].does(*_AMOUNTS) and any(later.cue for later in rest)


def _without_tail(run: list[Word]) -> list[Word]:
    """Drop what only explains a wish: "brighter than it is", "warmer so my gran likes it".

    Said of the photo as it is, a comparison is a complaint: "it came out darker than it was".
    """
    for index, word in enumerate(run):
        lead = run[:index]
        if not word.does("than", "aside") or not any(earlier.cue for earlier in lead):
            continue
        if any(later.does("keep", "add", "remove") for later in run[index:]):
            break  # the tail asks for something of its own
        wanted, stated = (any(earlier.does(role) for earlier in lead) for role in ("want", "state"))
        complains = word.does("than") and not wanted and (stated or word.does("too"))
        return [*lead, replace(word, roles=frozenset(["too"]) if complains else word.roles & {"want"})]
    return run


def _resolved(run: list[Word]) -> tuple[Word, ...]:
    """Settle the words whose sense hangs on others: the verbs in "take the yellow out" and "cool it down"."""
    taken_away = any(word.does("away") for word in run)
    words = [replace(word, roles=frozenset(["remove"])) if taken_away and word.does("take") else word for word in run]
    for index, (word, after) in enumerate(itertools.pairwise(words)):
        if word.does("state", "seems", "hedge", "remove", "cure", "too", "less", "down", "lacks", "the", "like"):
            break
        if word.cue and word.cue.form == "quality" and after.does("the", "it") and not word.does("not"):
            words[index] = replace(word, cue=Cue("ask", word.cue.name))
    return tuple(words)


def _join_lists(clauses: list[Clause]) -> list[Clause]:
    """Put "the sky and the grass" back together."""
    joined = clauses[:1]
    for clause in clauses[1:]:
        last = joined[-1]
        if clause.joint in ("and", "comma") and clause.bare and _continues(last, clause):
            link = Word(last.words[-1].end, clause.words[0].start, frozenset(["and"]))
            joined[-1] = replace(last, words=(*last.words, link, *clause.words))
        else:
            joined.append(clause)
    return joined


def _continues(last: Clause, clause: Clause) -> bool:
    if len(last.words) > _LONGEST_LIST:
        return False
    trails = not clause.cues() and not clause.says("only", "a", *_AMOUNTS)
    if last.has_simile:
        return trails and clause.joint == "and"
    leads = last.says_only_names and not last.says("add", "remove", "keep", "content", "told", "state", "not")
    return bool(last.things and clause.things) and (leads or (trails and clause.says_only_names))


def _carried(before: Clause, clause: Clause) -> frozenset[Role]:
    if clause.joint == "stop" or clause.says("state", "told"):
        return frozenset()
    carried: set[Role] = {"want"} if before.says("want") or before.cues("ask") else set()
    if clause.words[0].does("like") and not carried and before.says("too", "state"):
        return frozenset(["told"])
    if clause.joint == "but" or not clause.bare or clause.says(*_AMOUNTS) or clause.cues("ask") or clause.has_simile:
        return frozenset(carried)
    unwelcome = [cue.form == "hue" or cue.name in relations().unwelcome for cue in clause.cues()]
    if clause.joint == "and" or (unwelcome and all(unwelcome)):
        carried |= {role for role in _SHARED if before.says(role)}
    return frozenset(carried)
