import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms

from abstract_edit.imaging.colour import SRGB, decode_srgb, encode_srgb, space_of
from tests.imaging.made_files import PROFILES, as_viewed, difference

COLOURS = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)


@pytest.mark.parametrize("name", PROFILES)
def test_a_profile_shows_the_colours_that_little_cms_shows(name):
    image = Image.fromarray(COLOURS)
    image.info["icc_profile"] = PROFILES[name]
    ours = SRGB.from_linear(space_of(PROFILES[name]).to_linear(COLOURS / np.float32(255))) * 255
    assert difference(ours, as_viewed(image)).max() < 2


@pytest.mark.parametrize("name", PROFILES)
def test_every_colour_comes_back_from_linear_light(name):
    space = space_of(PROFILES[name])
    assert np.array_equal(np.rint(space.from_linear(space.to_linear(COLOURS / np.float32(255))) * 255), COLOURS)


def test_a_wide_gamut_is_not_clipped():
    red = space_of(PROFILES["p3"]).to_linear(np.float32([1, 0, 0]))
    assert red == pytest.approx([1.2249, -0.0421, -0.0196], abs=1e-3)


def test_an_srgb_profile_is_recognised():
    assert space_of(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()) is SRGB
    assert pickle.loads(pickle.dumps(SRGB)) is SRGB


@settings(derandomize=True, deadline=None)
@given(st.floats(-4, 4, width=32))
def test_the_srgb_curve_takes_values_out_of_range(value):
    values = np.float32([value] * 3)
    assert encode_srgb(decode_srgb(values)) == pytest.approx(values, abs=1e-4)
    assert SRGB.from_linear(SRGB.to_linear(values)) == pytest.approx(values.clip(0, 1), abs=1e-4)
    assert SRGB.from_linear(values).dtype == SRGB.to_linear(values).dtype == np.float32
