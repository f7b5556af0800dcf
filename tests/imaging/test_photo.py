import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.imaging.opening import open_photo
from abstract_edit.imaging.photo import LOST_TRANSPARENCY, Photo
from tests.imaging.made_files import PROFILES, as_viewed, cat, cut_out, difference, reopened, saved


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(1, 9000), st.integers(1, 900), st.booleans())
def test_the_working_copy_is_small_and_keeps_the_shape(long, short, tall):
    width, height = (short, long) if tall else (long, short)
    copy = Photo(np.zeros((height, width, 3), np.uint8)).working_copy()
    assert copy.width <= min(width, 2048) and copy.height <= min(height, 2048)
    assert copy.width * copy.height < 1.06e6
    assert abs(copy.width * height - copy.height * width) <= width + height


def test_models_see_srgb_and_no_metadata():
    file = saved(cat(), "png", icc_profile=PROFILES["swapped"], dpi=(300, 300))
    copy = open_photo(file).working_copy()
    assert (copy.mode, copy.info) == ("RGB", {})
    assert difference(copy, as_viewed(reopened(file))).max() <= 1


@pytest.mark.parametrize("size", [(96, 64), (3000, 700)])
def test_models_never_see_hidden_colours(size):
    pixels = np.array(cat(size))
    alpha = np.full(pixels.shape[:2], 255, np.uint8)
    alpha[11:41, 7:51] = 0
    secret = np.where(alpha[..., None] == 0, 255 - pixels, pixels)
    assert Photo(pixels, alpha=alpha).working_copy() == Photo(secret, alpha=alpha).working_copy()


def test_new_pixels_keep_the_transparency_only_in_the_same_frame():
    photo = open_photo(cut_out())
    assert np.array_equal(photo.with_pixels(255 - photo.pixels).to_image().getchannel("A"), photo.alpha)
    cropped = photo.with_pixels(photo.pixels[:10])
    assert cropped.alpha is None and cropped.notes == (LOST_TRANSPARENCY,)
