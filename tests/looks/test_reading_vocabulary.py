import re
from pathlib import Path

import numpy as np
import pytest
import yaml

from abstract_edit.looks.language import training
from abstract_edit.looks.language.meanings import MEANINGS, unit
from abstract_edit.looks.language.vocabulary import examples, languages, relations
from abstract_edit.perception.sentences import embed_sentences
from abstract_edit.prompts import FOLDER

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
LOOKS = set(yaml.safe_load((FOLDER / "looks.yaml").read_bytes())["looks"])


def plain(text):
    return " ".join(re.findall(r"\w+", text.casefold()))


def wordings(name):
    groups = yaml.safe_load((BENCHMARKS / name).read_bytes())
    texts = groups.pop("content") + [text for group in groups.values() for texts in group.values() for text in texts]
    return {plain(text) for text in texts}


def test_every_look_has_english_phrases_and_examples():
    english = languages()["en"]
    by_hue = {look for hue in relations().hues.values() for look in (hue.less, *hue.suits.values())}
    assert {*english.asks, *english.qualities} | by_hue == LOOKS
    assert {*examples().looks, *examples().complaints} | by_hue == LOOKS


@pytest.mark.parametrize("code", languages())
def test_a_language_names_only_known_looks_hues_and_things(code):
    language = languages()[code]
    assert {*language.asks, *language.qualities, *language.faults, *language.hints} <= LOOKS
    assert set(language.hues) <= set(relations().hues)
    assert set(language.things) <= set(languages()["en"].things)


def test_relations_name_only_known_looks():
    known = relations()
    pairs = [known.opposites, *known.narrowed.values()]
    named = {look for table in pairs for pair in table.items() for look in pair} | set(known.sides.values())
    assert named | known.corrections | known.unwelcome | known.untargeted | known.becoming | known.vague <= LOOKS


def test_the_stored_meanings_are_current():
    texts = [text.lower() for text, _ in training.topic_lessons()]
    with np.load(MEANINGS) as stored:
        assert stored["digest"] == training.digest(), "run: python -m abstract_edit.looks.language.training"
        assert ((unit(stored["examples"][::100]) * embed_sentences(texts[::100])).sum(axis=1) > 0.99).all()


def test_held_out_wordings_are_not_in_the_vocabulary_or_the_development_set():
    taught = {plain(text) for text, _ in (*training.topic_lessons(), *training.cue_lessons())}
    for language in languages().values():
        taught |= {plain(p) for section in language.model_dump().values() for each in section.values() for p in each}
    held_out = wordings("wordings_held_out.yaml")
    assert len(held_out) == 150
    assert not held_out & (taught | wordings("wordings_development.yaml"))


def test_sentences_are_unit_vectors_and_close_to_their_translations():
    english, german, other = embed_sentences(["the picture is dark", "das Bild ist dunkel", "seven"])
    assert np.linalg.norm(english) == pytest.approx(1, abs=1e-4)
    assert english @ german > 0.8 > english @ other
    assert embed_sentences([]).shape == (0, len(english))
