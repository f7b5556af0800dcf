"""What the words outside the vocabulary mean, by their likeness to examples.

`python -m abstract_edit.looks.language.training` makes the file that this reads.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from abstract_edit.looks.language.vocabulary import WORDINGS
from abstract_edit.looks.language.words import Cue, Word
from abstract_edit.perception.sentences import embed_sentences

MEANINGS = WORDINGS / "meanings.npz"

# The least cosine at which a word is taken for some concrete noun, or for the translation of one.
_IS_A_THING = 0.35
_TRANSLATES = 0.8


class Topics(NamedTuple):
    """How likely a clause is to be about each of these."""

    look: float
    content: float
    chatter: float
    nonsense: float


@dataclass(frozen=True)
class Meanings:
    examples: NDArray[np.float32]
    topic_weights: NDArray[np.float32]
    """Turn a text's likeness to each example into a score for each topic."""
    cue_weights: NDArray[np.float32]
    """Turn a text's vector, with a one after it, into a score for each cue."""
    cues: list[Cue]
    nouns: NDArray[np.float32]
    things: list[str]
    """The name of each noun, or nothing for one that is not a thing."""


def likeness(vectors: NDArray[np.float32], examples: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.exp(2 * (vectors @ examples.T - 1)))


def guess_topics(text: str) -> Topics:
    meanings = _meanings()
    scores = (likeness(embed_sentences([text.lower()]), meanings.examples) @ meanings.topic_weights)[0].clip(1e-6)
    return Topics(*(scores / scores.sum()).tolist())


def guess_cue(text: str) -> Cue:
    """The look that `text` describes, or the one that would cure what it complains of."""
    meanings = _meanings()
    scores = np.append(embed_sentences([text.lower()]), 1) @ meanings.cue_weights
    return meanings.cues[int(scores.argmax())]


def name_things(text: str, words: Sequence[Word], language: str) -> list[Word]:
    """`words`, with an English name on each unknown one that follows "the" and stands for a thing."""
    named = list(words)
    articles = {index: article for index in range(len(words)) if (article := _article(words, index))}
    if not articles:
        return named
    meanings = _meanings()
    nouns = {index: text[words[index].start : words[index].end].lower() for index in articles}
    phrases = [f"{text[article.start : article.end].lower()} {nouns[index]}" for index, article in articles.items()]
    for index, cosines in zip(articles, embed_sentences(phrases) @ meanings.nouns.T, strict=True):
        thing = meanings.things[cosines.argmax()]
        if thing and cosines.max() >= (_IS_A_THING if language == "en" else _TRANSLATES):
            compound = f"{named[index - 1].thing} " if index - 1 in nouns and named[index - 1].thing else ""
            named[index] = replace(words[index], thing=compound + nouns[index] if language == "en" else thing)
    return named


def _article(words: Sequence[Word], index: int) -> Word | None:
    """The "the" that an unknown word follows, perhaps across adjectives."""
    if words[index].known or words[index].cue or words[index + 1].does("tone", "like"):
        return None
    lead = itertools.dropwhile(_may_be_adjective, reversed(words[max(index - 3, 0) : index]))
    return next((word for word in itertools.islice(lead, 1) if word.does("the")), None)


def _may_be_adjective(word: Word) -> bool:
    return not word.known or (word.cue is not None and word.cue.form in ("hue", "hint"))


def unit(vectors: NDArray[np.int8]) -> NDArray[np.float32]:
    """Vectors as they are stored, at length one again."""
    floats = vectors.astype(np.float32)
    return np.asarray(floats / np.linalg.norm(floats, axis=1, keepdims=True))


@cache
def _meanings() -> Meanings:
    with np.load(MEANINGS) as stored:
        return Meanings(
            examples=unit(stored["examples"]),
            topic_weights=stored["topic_weights"].astype(np.float32),
            cue_weights=stored["cue_weights"].astype(np.float32),
            cues=[Cue(*cue) for cue in stored["cues"].tolist()],
            nouns=unit(stored["nouns"]),
            things=stored["things"].tolist(),
        )
