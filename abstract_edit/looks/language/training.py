"""Makes `meanings.npz` from the examples: `python -m abstract_edit.looks.language.training`."""

import hashlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from abstract_edit.looks.language.meanings import MEANINGS, Topics, likeness, unit
from abstract_edit.looks.language.vocabulary import examples, languages
from abstract_edit.looks.language.words import Cue
from abstract_edit.perception.sentences import REPO, embed_sentences

_RIDGE = 0.1


class Lesson(NamedTuple):
    text: str
    topic: str
    cue: Cue | None = None


def lessons() -> list[Lesson]:
    known = examples()
    taught = [Lesson(text, "look", Cue("quality", look)) for look, texts in known.looks.items() for text in texts]
    taught += [Lesson(text, "look", Cue("fault", look)) for look, texts in known.complaints.items() for text in texts]
    taught += [Lesson(text, "content") for text in known.content]
    taught += [Lesson(text, "chatter") for text in known.chatter]
    return taught + [Lesson(text, "nonsense") for text in known.nonsense]


def nouns() -> dict[str, str]:
    """Each noun and the thing that it names, or nothing."""
    known, english = examples(), languages()["en"]
    listed = {phrase: thing for thing, phrases in english.things.items() for phrase in phrases if " " not in phrase}
    named = {phrase: "" if thing in ("whole", "light", "colours") else thing for phrase, thing in listed.items()}
    return named | {thing: thing for thing in known.things} | dict.fromkeys(known.abstractions, "")


def digest() -> str:
    """A hash of all that the file is made from."""
    return hashlib.sha256(repr((REPO, _RIDGE, lessons(), nouns())).encode()).hexdigest()


def train() -> None:
    taught, named = lessons(), nouns()
    stored = _quantised([lesson.text.lower() for lesson in taught])
    kernel = likeness(unit(stored), unit(stored))
    cues = list(dict.fromkeys(lesson.cue for lesson in taught if lesson.cue))
    np.savez_compressed(
        MEANINGS,
        digest=digest(),
        examples=stored,
        topic_weights=_fit(kernel, np.array([[each.topic == topic for topic in Topics._fields] for each in taught])),
        cue_weights=_fit(kernel, np.array([[each.cue == cue for cue in cues] for each in taught])),
        cues=np.array(cues),
        nouns=_quantised(list(named)),
        things=np.array(list(named.values())),
    )


def _quantised(texts: list[str]) -> NDArray[np.int8]:
    vectors = embed_sentences(texts)
    return np.round(vectors / np.abs(vectors).max(axis=1, keepdims=True) * 63).astype(np.int8)


def _fit(kernel: NDArray[np.float32], labels: NDArray[np.bool_]) -> NDArray[np.float16]:
    """Kernel ridge regression."""
    return np.linalg.solve(kernel + _RIDGE * np.eye(len(kernel)), labels.astype(float)).astype(np.float16)


if __name__ == "__main__":
    train()
