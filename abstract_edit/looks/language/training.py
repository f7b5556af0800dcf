"""Makes `meanings.npz` from the examples: `python -m abstract_edit.looks.language.training`."""

import hashlib
import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from abstract_edit.looks.language.clauses import is_object
from abstract_edit.looks.language.meanings import MEANINGS, Topics, likeness, unit
from abstract_edit.looks.language.vocabulary import examples, languages
from abstract_edit.looks.language.words import Cue, Form
from abstract_edit.perception.sentences import REPO, embed_sentences

_RIDGE = 0.2
_SHRINKAGE = 1.0


def topic_lessons() -> list[tuple[str, str]]:
    """Each example, with its topic."""
    known = examples()
    looks = [text for texts in (*known.looks.values(), *known.complaints.values()) for text in texts]
    topics = zip(Topics._fields, (looks, known.content, known.chatter, known.nonsense), strict=True)
    return [(text, topic) for topic, texts in topics for text in texts]


def cue_lessons() -> list[tuple[str, Cue]]:
    """Each example of a look, and each English phrase for one, with its cue."""
    known, english = examples(), languages()["en"]
    sources: list[tuple[Form, str, dict[str, list[str]]]] = [
        ("quality", "{}", known.looks),
        ("quality", "make it {}", english.qualities),
        ("quality", "like {}", english.hints),
        ("fault", "{}", known.complaints),
    ]
    return [
        (frame.format(text), Cue(form, look))
        for form, frame, section in sources
        for look, texts in section.items()
        for text in texts
        if "*" not in text and text.isascii()
    ]


def nouns() -> dict[str, str]:
    """Each noun and the thing that it names, or nothing."""
    known, english = examples(), languages()["en"]
    listed = {phrase: thing for thing, phrases in english.things.items() for phrase in phrases if " " not in phrase}
    named = {phrase: thing if is_object(thing) else "" for phrase, thing in listed.items()}
    return named | {thing: thing for thing in known.things} | dict.fromkeys(known.abstractions, "")


def digest() -> str:
    """A hash of all that the file is made from."""
    sources = (REPO, _RIDGE, _SHRINKAGE, topic_lessons(), cue_lessons(), nouns())
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def train() -> None:
    texts, topics = zip(*topic_lessons(), strict=True)
    phrases, cues = zip(*cue_lessons(), strict=True)
    stored, named, classes = _quantised(texts), nouns(), list(dict.fromkeys(cues))
    np.savez_compressed(
        MEANINGS,
        digest=digest(),
        examples=stored,
        topic_weights=_kernel_ridge(unit(stored), _one_hot(topics, Topics._fields)),
        cue_weights=_discriminants(embed_sentences([text.lower() for text in phrases]), _one_hot(cues, classes)),
        cues=np.array(classes),
        nouns=_quantised([f"the {noun}" for noun in named]),
        things=np.array(list(named.values())),
    )


def _quantised(texts: Sequence[str]) -> NDArray[np.int8]:
    vectors = embed_sentences([text.lower() for text in texts])
    return np.asarray(np.round(vectors / np.abs(vectors).max(axis=1, keepdims=True) * 31), np.int8)


def _one_hot(labels: Sequence[object], classes: Sequence[object]) -> NDArray[np.float64]:
    return np.array([[label == each for each in classes] for label in labels], float)


def _kernel_ridge(vectors: NDArray[np.float32], labels: NDArray[np.float64]) -> NDArray[np.float16]:
    return np.linalg.solve(likeness(vectors, vectors) + _RIDGE * np.eye(len(vectors)), labels).astype(np.float16)


def _discriminants(vectors: NDArray[np.float32], labels: NDArray[np.float64]) -> NDArray[np.float16]:
    """Scores by the cosine to each class's centre, once the ways in which one class varies are played down."""
    mean = vectors.mean(axis=0)
    centres = labels.T @ vectors / labels.sum(axis=0)[:, None] - mean
    spread = np.cov(vectors - labels @ centres, rowvar=False)
    weights = np.linalg.solve(spread + _SHRINKAGE * np.diag(spread).mean() * np.eye(len(spread)), centres.T)
    weights /= np.sqrt((weights * centres.T).sum(axis=0))
    return np.vstack([weights, -mean @ weights]).astype(np.float16)


if __name__ == "__main__":
    train()
