"""Finding the vocabulary's phrases in a text, in whichever language it is."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from abstract_edit.looks.language.vocabulary import Language, Role, languages

Form: TypeAlias = Literal["ask", "quality", "fault", "hint", "hue"]

# Chinese, Japanese and Korean are matched a character at a time, since spaces do not part their words.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_MARKS = "\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0966-\u0e7f"
_TOKEN = re.compile(
    rf"""(?P<stop>[.!?;\n。！？；؟।…]+)
    | (?P<comma>[,:()|，、،：—–] | \s-+\s)
    | (?<!\w)[-−](?=\d)  # a minus sign
    | \d+(?:[.,]\d+)?(?:[ ]?% | \* | (?![^\W{_UNSPACED}]))
    | [{_UNSPACED}]
    | (?:[^\W_{_UNSPACED}] | [{_MARKS}])+\*?
    | [&\u2600-\u27bf\U0001f300-\U0001faff]  # emoji
    """,
    re.VERBOSE,
)
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f\u093c]")
_PLAIN_LETTERS = str.maketrans("łıةىँ", "liهيं")
_ARABIC_PREFIX = re.compile("^و?(?:[بك]?ال|لل|[بلك])?")
_TYPO_LIKENESS = 0.82


class Cue(NamedTuple):
    """A sign of a look. The name of a hue's cue is the hue's."""

    form: Form
    name: str


@dataclass(frozen=True)
class Word:
    """A word or set phrase, where it stands in the text, and what it does there."""

    start: int = 0
    end: int = 0
    roles: frozenset[Role] = frozenset()
    cue: Cue | None = None
    thing: str | None = None
    known: bool = True
    """False if the vocabulary lacks it as it is spelt. Any cue or thing is then a guess."""

    def does(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)


class _Token(NamedTuple):
    text: str
    start: int
    end: int


def find_words(text: str) -> tuple[list[Word], str]:
    """The words of `text`, and the code of the language that accounts for most of it."""
    tokens = [*_tokens(text), _Token(".", len(text), len(text))]
    code = max(_candidates(text), key=lambda code: _covered(tokens, _lexicon(code)))
    return list(_words(tokens, code)), code


def _candidates(text: str) -> list[str]:
    """English, which wins a tie, and the languages that are written in a script of the text."""
    scripts = {_script(letter) for letter in set(text) if letter.isalpha()}
    return ["en", *(code for code in languages() if code != "en" and not scripts.isdisjoint(_scripts(code)))]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _scripts(code: str) -> set[str]:
    return {_script(phrase[0]) for phrase in languages()[code].grammar["want"]}


def _covered(tokens: Sequence[_Token], lexicon: "_Lexicon") -> int:
    covered = index = 0
    while index < len(tokens):
        length, word = lexicon.match(tokens, index)
        covered += sum(len(token.text) for token in tokens[index : index + length]) if word else 0
        index += length
    return covered


def _words(tokens: Sequence[_Token], code: str) -> Iterator[Word]:
    index = 0
    while index < len(tokens):
        token = tokens[index]
        length, word = _lexicon(code).match(tokens, index)
        if word is None and (loan := _lexicon("en").match(tokens, index))[1] and loan[1].cue:
            length, word = loan
        word = word or _unlisted(token.text, code)
        yield replace(word, start=token.start, end=tokens[index + length - 1].end)
        index += length


def _unlisted(text: str, code: str) -> Word:
    signs: dict[str, Role] = {".": "stop", "|": "comma", "-": "less", "−": "less"}
    if percent := re.fullmatch(r"([0-9]{1,3}) ?%", text):
        share = int(percent[1])
        return Word(roles=frozenset(["slightly" if share <= 25 else "very" if share >= 75 else "filler"]))
    if not any(letter.isalpha() for letter in text):
        return Word(roles=frozenset([signs.get(text, "filler")]))
    return replace(_lexicon(code).misspelt(text) or Word(), known=False)


def _tokens(text: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text):
        yield _Token("." if match["stop"] else "|" if match["comma"] else _fold(match[0]), *match.span())


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return unicodedata.normalize("NFC", plain).translate(_PLAIN_LETTERS)


def _spellings(token: str) -> list[str]:
    """Every way the vocabulary could list a token, the most exact first."""
    token = token.rstrip("*")[:40]
    forms = dict.fromkeys([token, token.removeprefix("و"), _ARABIC_PREFIX.sub("", token), *_verbs(token)])
    return [*forms, *(f"{form[:length]}*" for form in forms for length in range(len(form), 1, -1))]


def _verbs(token: str) -> list[str]:
    """The English verbs that it may be the gerund of: "dimming", "taking", "deepening"."""
    stem = token.removesuffix("ing")
    if stem == token or len(stem) < 3:
        return []
    return [stem, f"{stem}e", *([stem[:-1]] if stem[-1] == stem[-2] else [])]


class _Lexicon:
    def __init__(self, language: Language) -> None:
        self._words: dict[tuple[str, ...], Word] = defaultdict(Word)
        for role, phrases in language.grammar.items():
            for key in _keys(phrases):
                self._words[key] = replace(self._words[key], roles=self._words[key].roles | {role})
        for thing, phrases in language.things.items():
            for key in _keys(phrases):
                self._words[key] = replace(self._words[key], thing=thing)
        for cue, phrases in _cues(language):
            for key in _keys(phrases):
                self._words[key] = replace(self._words[key], cue=cue)
        self._beginnings = {key[:length] for key in self._words for length in range(1, len(key) + 1)}

    def match(self, tokens: Sequence[_Token], start: int) -> tuple[int, Word | None]:
        """The longest phrase that begins at `start`, and how many tokens to move on by."""
        found: tuple[int, Word | None] = (1, None)
        keys: list[tuple[str, ...]] = [()]
        for index in range(start, len(tokens)):
            longer = ((*key, spelling) for key in keys for spelling in _spellings(tokens[index].text))
            if not (keys := [key for key in longer if key in self._beginnings]):
                break
            found = next(((len(key), self._words[key]) for key in keys if key in self._words), found)
        return found

    def misspelt(self, token: str) -> Word | None:
        """The cue that `token` is one slip of the fingers away from."""
        if not 5 <= len(token) <= 20:
            return None
        spelt = {key[0].rstrip("*"): word for key, word in self._words.items() if len(key) == 1 and word.cue}
        near = [text for text in spelt if _could_slip(text, token)]
        return next((spelt[text] for text in difflib.get_close_matches(token, near, 1, _TYPO_LIKENESS)), None)


def _could_slip(meant: str, typed: str) -> bool:
    """In a short word, a wrong letter usually makes another word: "boring", "boxing"."""
    no_new_letter = set(typed) <= set(meant)
    return meant[0] == typed[0] and abs(len(meant) - len(typed)) < 2 and (no_new_letter or len(typed) > 6)


def _cues(language: Language) -> Iterator[tuple[Cue, list[str]]]:
    """Each cue of a language, with its phrases."""
    sections: dict[Form, dict[str, list[str]]] = {
        "hue": language.hues,
        "hint": language.hints,
        "fault": language.faults,
        "quality": language.qualities,
        "ask": language.asks,
    }
    for form, section in sections.items():
        for name, phrases in section.items():
            yield Cue(form, name), phrases


def _keys(phrases: list[str]) -> set[tuple[str, ...]]:
    spellings = {*phrases, *(phrase.replace("'", "") for phrase in phrases if phrase.endswith(("n't", "'s")))}
    return {tuple(token.text for token in _tokens(spelling)) for spelling in spellings}


@cache
def _lexicon(code: str) -> _Lexicon:
    return _Lexicon(languages()[code])
