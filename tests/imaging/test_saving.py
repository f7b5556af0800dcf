from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Export
from abstract_edit.imaging.opening import open_photo
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import check_export, encode, format_for, suffix_for
from tests.imaging.made_files import FORMATS, PROFILES, cat, cut_out, difference, reopened, saved


def exported(photo, **choices):
    return encode(photo, Export(**choices), generated=False)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_result_has_the_inputs_format_and_is_the_same_each_time(kind):
    photo = open_photo(saved(cat((301, 201)), kind))
    result = exported(photo)
    assert format_for(Path("a" + result.suffix.upper())) == open_photo(result.data).format == kind
    assert difference(reopened(result.data), photo.pixels).mean() < 2
    assert result == exported(photo) and result.notes == ()
    assert suffix_for(photo, Export()) == result.suffix


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("size", [(1, 1), (3, 5), (5000, 2)])
def test_tiny_and_thin_pictures_are_written(kind, size):
    assert open_photo(exported(Photo.from_srgb(cat(size)), format=kind).data).size == size


@pytest.mark.parametrize("kind", FORMATS)
def test_a_wide_gamut_keeps_its_profile_and_its_numbers(kind):
    photo = open_photo(saved(Image.new("RGB", (64, 64), (250, 4, 4)), "png", icc_profile=PROFILES["p3"]))
    result = reopened(exported(photo, format=kind).data)
    assert result.info["icc_profile"] == PROFILES["p3"]
    assert difference(result, photo.pixels).max() <= 2


@pytest.mark.parametrize("kind", FORMATS[1:])
def test_transparency_is_kept_exactly(kind):
    result = reopened(exported(open_photo(cut_out()), format=kind).data)
    assert np.array_equal(result.getchannel("A"), cut_out().getchannel("A"))


def test_an_opaque_alpha_channel_is_kept_but_does_not_rule_out_jpeg():
    photo = open_photo(cat().convert("RGBA"))
    assert [reopened(exported(photo, format=kind).data).mode for kind in ("png", "jpeg")] == ["RGBA", "RGB"]


def test_a_grey_photo_that_was_given_colour_comes_out_in_colour():
    photo = open_photo(saved(cat().convert("L"), "png"))
    assert np.array_equal(reopened(exported(photo.with_pixels(np.array(cat()))).data), cat())


def test_a_file_can_be_made_fit_for_email():
    photo = Photo.from_srgb(cat((900, 600)))
    small = exported(photo, format="jpeg", max_size=300, quality=60)
    assert reopened(small.data).size == (300, 200)
    assert len(small.data) < len(exported(photo, format="jpeg", max_size=300).data) / 2
    assert reopened(exported(photo, max_size=5000).data).size == (900, 600)
    assert "lossless" in exported(photo, quality=60).notes[0]


def test_webp_is_lossless_at_full_quality():
    assert np.array_equal(reopened(exported(Photo.from_srgb(cat()), format="webp", quality=100).data), cat())


def test_the_nearest_format_stands_in_for_one_that_cannot_hold_the_result():
    wide = Photo(np.zeros((2, 17_000, 3), np.uint8), format="webp")
    for photo, suffix in ((wide, ".jpg"), (open_photo(saved(cat(), "gif")), ".png")):
        result = exported(photo)
        assert result.suffix == suffix and photo.format.upper() in result.notes[0]


def test_a_chosen_format_that_cannot_hold_the_photo_is_refused_up_front():
    wide = Photo(np.zeros((2, 17_000, 3), np.uint8))
    with pytest.raises(InputError, match="transparency: choose PNG"):
        check_export(open_photo(cut_out()), Export(format="jpeg"))
    with pytest.raises(InputError, match="--max-size 16383"):
        check_export(wide, Export(format="webp"))
    assert reopened(exported(wide, format="webp", max_size=16_383).data).width == 16_383


@pytest.mark.parametrize("name", ["out.gif", "out", "out.txt"])
def test_a_name_that_says_no_format_is_refused(name):
    with pytest.raises(InputError, match=r"one of \.jpg, \.png"):
        format_for(Path(name))
