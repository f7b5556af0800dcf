import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.perception.names import read_name, translated
from abstract_edit.perception.vocabulary import embed_caption, stored_vectors, vocabulary


@pytest.mark.parametrize(
    ("name", "covers"),
    [
        ("the dog", {"dog"}),
        ("My Wife", {"person"}),
        ("grey fabric sofa", {"couch"}),
        ("puppies", {"dog"}),
        ("shelves", {"shelf"}),
        ("her face", {"face"}),
        ("hot dog", {"hot dog"}),
        ("the dog's bowl", {"bowl"}),
        ("woman in a red dress", {"person"}),
        ("a small group of people", {"person"}),
        ("cup of coffee", {"cup"}),
        ("black and white cat", {"cat"}),
        ("the dog and the cat", {"dog", "cat"}),
        ("traffic_light (far)", {"traffic light"}),
        ("harpsichord", set()),
    ],
)
def test_a_name_means_its_head_noun(name, covers):
    assert read_name(name).covers == covers


@pytest.mark.parametrize(("name", "side"), [("man on the left", "left"), ("rightmost car", "right"), ("car", None)])
def test_a_name_may_choose_a_side(name, side):
    assert read_name(name).side == side


@given(st.text())
@settings(derandomize=True, deadline=None)
def test_any_text_covers_only_what_the_vocabulary_has(name):
    assert read_name(name).covers <= vocabulary().concepts.keys() | vocabulary().parts.keys()


@pytest.mark.parametrize(("words", "known"), [("el perro", "dog"), ("天空", "sky"), ("barn", None), ("xqzzy", None)])
def test_foreign_names_are_translated_and_english_ones_are_not(words, known):
    assert translated(words) == known


def test_names_and_traits_refer_to_concepts_that_exist():
    words = vocabulary()
    assert set().union(*words.traits.values()) <= words.concepts.keys()
    assert set().union(*words.names.values()) <= words.concepts.keys() | words.parts.keys()


def test_the_stored_caption_vectors_are_current():
    captions = vocabulary().captions
    assert list(stored_vectors()) == captions, "Run python -m abstract_edit.perception.vocabulary"
    for caption in captions[::100]:
        assert np.dot(stored_vectors()[caption], embed_caption(caption)) > 0.999
