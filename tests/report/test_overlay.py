from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor
from skimage.color import rgb2lab

from abstract_edit.core.critique import Verdict
from abstract_edit.core.rubric import Entity, Rubric
from abstract_edit.report.labels import free_spot, in_rows, label
from abstract_edit.report.lettering import drawable
from abstract_edit.report.overlay import overlay
from abstract_edit.report.ranks import SHADES
from abstract_edit.report.side_by_side import side_by_side
from abstract_edit.store import MemoryStore
from tests.report.records import RUBRIC, box, critique

GREY = Image.new("RGB", (900, 600), (128, 128, 128))


def drawn(ranks, *entities, store=None, new=()):
    rubric = Rubric(reading="", entities=[Entity(expect="change", goal="", **each) for each in entities])
    verdicts = [Verdict(entity=name, observed="", rank=rank) for name, rank in ranks.items()]
    return overlay(GREY, rubric, [*verdicts, *new], store or MemoryStore())


def greenness(picture, place):
    red, green, _ = picture.getpixel(place)
    return green - red


def test_a_wrong_entity_is_red_a_right_one_green_and_an_unjudged_one_neutral():
    thirds = [{"name": name, "kind": "thing", "box": box(i / 3, 0.5, (i + 1) / 3, 1)} for i, name in enumerate("abc")]
    picture = drawn({"a": 1, "b": 5, "c": None}, *thirds)
    wrong, right, unjudged = (greenness(picture, (x, 560)) for x in (150, 450, 750))
    assert wrong < -25 < -5 < unjudged < 5 < 25 < right
    assert picture.getpixel((450, 40)) == (128, 128, 128)
    assert picture.size == GREY.size


def test_a_mask_is_preferred_to_the_box():
    store, mask = MemoryStore(), np.zeros((60, 90), np.float32)
    mask[:, :45] = 1
    store.put_mask("m.png", mask)
    picture = drawn({"a": 5}, {"name": "a", "kind": "stuff", "box": box(0, 0, 1, 1), "mask": "m.png"}, store=store)
    assert greenness(picture, (100, 560)) > 25
    assert greenness(picture, (800, 560)) == 0


def test_a_new_entity_is_drawn_at_its_verdicts_box():
    added = Verdict(entity="cat", observed="", rank=1, new=True, box=box(0.5, 0.5, 1, 1))
    assert greenness(drawn({}, new=[added]), (800, 560)) < -25


@pytest.mark.parametrize("kind", ["global", "thing"])
def test_an_entity_with_no_place_goes_in_a_strip_under_the_untouched_photo(kind):
    picture = drawn({"a": 2}, {"name": "a", "kind": kind})
    assert picture.crop((0, 0, 900, 600)).tobytes() == GREY.tobytes()
    strip = picture.crop((0, 600, *picture.size))
    assert ImageColor.getrgb(SHADES[2].fill) in {colour for _, colour in strip.getcolors(10**6)}


@pytest.mark.parametrize("size", [(1, 1), (16, 12), (6000, 40), (3, 3000)])
def test_any_shape_has_room_for_every_label(size):
    picture = overlay(Image.new("RGBA", size, "grey"), RUBRIC, critique(6).verdicts, MemoryStore())
    counts = {colour: count for count, colour in picture.getcolors(10**6)}
    assert all(counts[ImageColor.getrgb(SHADES[rank].fill)] > 500 for rank in (2, 4, 5))


def test_lightness_alone_orders_the_ranks():
    lightness = rgb2lab(np.array([ImageColor.getrgb(SHADES[rank].fill) for rank in range(1, 6)]) / 255)[:, 0]
    assert np.diff(lightness).min() > 5


def test_a_label_is_cut_to_fit_and_holds_only_what_the_font_can_draw():
    assert label("a very long name " * 20, 3, size=20, widest=300).width <= 301
    assert drawable("café\n猫 table") == "cafe table"


def apart(one, other):
    return one.right <= other.left or other.right <= one.left or one.bottom <= other.top or other.bottom <= one.top


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.integers(40, 380), st.integers(-50, 450), st.integers(-50, 250)), max_size=25))
def test_labels_never_collide_or_leave_the_frame(wishes):
    placed = []
    for width, x, y in wishes:
        if spot := free_spot((width, 30), (x, y), (400, 200), placed, gap=5):
            placed.append(spot)
    assert bool(placed) == bool(wishes)
    assert all(spot.bottom <= 200 for spot in placed)
    for spots in (placed, in_rows([(width, 30) for width, _, _ in wishes], 400, gap=5)):
        assert all(spot.left >= 0 and spot.top >= 0 and spot.right <= 400 for spot in spots)
        assert all(apart(*pair) for pair in combinations(spots, 2))


def test_a_sheet_shows_each_picture_whole_and_keeps_a_place_for_a_failed_arm():
    wide, tall = Image.new("RGB", (300, 200), "red"), Image.new("RGB", (100, 400), "blue")
    sheet = np.asarray(side_by_side([("Original", wide), ("Failed", None), ("Reframed", tall)]))
    for colour, shape in (((255, 0, 0), 1.5), ((0, 0, 255), 0.25)):
        rows, columns = np.nonzero((sheet == colour).all(axis=2))
        assert np.ptp(columns) / np.ptp(rows) == pytest.approx(shape, rel=0.02)
    assert sheet.size > 1.4 * np.asarray(side_by_side([("Original", wide), ("Reframed", tall)])).size
