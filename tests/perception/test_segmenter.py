import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image, ImageOps
from skimage import data

from abstract_edit.core.rubric import Box, Entity
from abstract_edit.perception import segmenter
from abstract_edit.perception.segmenter import LocalSegmenter

ASTRONAUT, CAT, COFFEE, ROCKET = map(Image.fromarray, [data.astronaut(), data.chelsea(), data.coffee(), data.rocket()])
CHEEK, SUIT, FLAG = (0.47, 0.26), (0.35, 0.62), (0.08, 0.2)


def find(image, name, box=None):
    return (
        LocalSegmenter().find(image, [Entity(name=name, kind="thing", expect="preserve", goal="", box=box)]).get(name)
    )


def at(mask, place):
    return mask[int(place[1] * mask.shape[0]), int(place[0] * mask.shape[1])]


def test_a_person_is_whole_and_the_backdrop_is_left_out():
    person = find(ASTRONAUT, "my wife")
    assert min(at(person, CHEEK), at(person, SUIT)) > 0.95
    assert at(person, FLAG) < 0.05
    assert ((person > 0.1) & (person < 0.9)).any()


def test_half_of_the_frame_fades_across_the_middle():
    left = find(CAT, "the left half")
    assert (at(left, (0.3, 0.5)), at(left, (0.7, 0.5))) == (1, 0)
    assert at(left, (0.5, 0.5)) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("name", ["her face", "skin"])
def test_a_face_is_told_from_clothes(name):
    mask = find(ASTRONAUT, name)
    assert at(mask, CHEEK) > 0.8
    assert max(at(mask, SUIT), at(mask, FLAG)) < 0.2


def test_the_background_is_all_but_the_subject():
    masks = LocalSegmenter().survey(ASTRONAUT)
    assert at(masks["subject"], SUIT) > 0.95
    assert np.allclose(masks["subject"] + masks["background"], 1, atol=0.01)
    assert not masks.keys() & {"sky", "water", "food", "foliage"}


@pytest.mark.parametrize("name", ["the dog", "pizza", "tractor", "sky", "xqzzy", "", "?!"])
def test_what_is_not_there_is_left_out(name):
    assert find(ASTRONAUT, name) is None


def test_the_sky_is_found_around_the_rocket():
    sky = LocalSegmenter().survey(ROCKET)["sky"]
    assert min(at(sky, (0.4, 0.2)), at(sky, (0.6, 0.3))) > 0.95
    assert at(sky, (0.502, 0.7)) < 0.3


@pytest.mark.parametrize("name", ["el gato", "tabby"])
def test_a_name_outside_the_vocabulary_is_found(name):
    assert at(find(CAT, name), (0.5, 0.4)) > 0.9


def test_a_side_or_a_box_chooses_one_of_two():
    pair = Image.fromarray(np.hstack([ASTRONAUT, ImageOps.mirror(ASTRONAUT)]))
    left, right = (SUIT[0] / 2, SUIT[1]), (1 - SUIT[0] / 2, SUIT[1])
    for name, box, wanted in [
        ("people", None, [True, True]),
        ("the woman on the left", None, [True, False]),
        ("woman", Box(left=0.6, top=0.05, right=0.97, bottom=0.95), [False, True]),
    ]:
        mask = find(pair, name, box)
        assert [at(mask, left) > 0.5, at(mask, right) > 0.5] == wanted


def test_a_rough_box_is_sharpened_to_what_it_holds_whatever_the_name():
    cup = find(COFFEE, "thingamajig", Box(left=0.27, top=0.03, right=0.7, bottom=0.76))
    assert at(cup, (0.48, 0.3)) > 0.9
    assert at(cup, (0.28, 0.04)) < 0.1


@pytest.mark.parametrize("name", ["dog", "sky", "subject"])
@pytest.mark.parametrize("sides", [(0, 0, 1, 1), (0.8, 0.1, 0.9, 0.2), (1, 1, 1, 1), (0.6, 0.6, 0.4, 0.4)])
def test_a_box_always_gives_a_mask(name, sides):
    box = Box(**dict(zip(Box.model_fields, sides, strict=True)))
    mask = find(COFFEE, name, box)
    assert mask[box.slices(*mask.shape)].max() > 0.5


@pytest.mark.parametrize("image", [Image.new("L", (1, 1)), ROCKET.resize((3000, 12))], ids=["dot", "strip"])
def test_masks_fit_any_shape_of_photo(image):
    masks = [*LocalSegmenter().survey(image).values(), find(image, "wall", Box(left=0, top=0, right=1, bottom=1))]
    for mask in masks:
        assert (mask.shape[::-1], mask.dtype) == (image.size, np.float32)
        assert 0 <= mask.min() <= mask.max() <= 1


def test_threads_and_order_do_not_change_a_mask():
    names = ["cup", "spoon", "table", "cup"]
    alone = [find(COFFEE, name) for name in names]
    segmenter._remembered.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda name: find(COFFEE.copy(), name), reversed(names)))
    assert all(map(np.array_equal, alone, reversed(together)))


def test_writing_on_a_mask_does_not_spoil_the_next():
    find(COFFEE, "cup")[:] = 0
    assert find(COFFEE, "cup").max() == 1


def test_a_segmenter_costs_no_torch_until_it_is_used():
    code = f"import sys, {segmenter.__name__} as s; s.LocalSegmenter(); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
