import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from skimage import data

from abstract_edit.core.settings import Balance
from abstract_edit.imaging.balance import balance_of, matched
from abstract_edit.imaging.photo import Photo

CAT = data.chelsea()[::4, ::4].copy()
TARGETS = st.builds(Balance, lightness=st.floats(0, 100), tint=st.floats(-40, 40), warmth=st.floats(-60, 60))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(TARGETS)
def test_black_and_white_stay_put_and_no_tone_passes_another(target):
    greys = np.arange(256, dtype=np.uint8).reshape(1, 256, 1).repeat(3, axis=2).repeat(4, axis=0)
    curve = matched(Photo(greys), target)[0].astype(int)
    assert (curve[0] == 0).all() and (curve[-1] == 255).all() and (np.diff(curve, axis=0) >= 0).all()


def test_a_picture_at_its_target_is_left_alone():
    assert np.abs(matched(Photo(CAT), balance_of(Image.fromarray(CAT))).astype(int) - CAT).max() <= 1


def test_a_white_backdrop_is_not_measured():
    framed = np.pad(CAT, ((60, 60), (60, 60), (0, 0)), constant_values=255)
    assert abs(balance_of(Image.fromarray(framed)).lightness - balance_of(Image.fromarray(CAT)).lightness) < 2


def test_sixteen_bits_are_matched_as_eight_are():
    target = Balance(lightness=65, tint=0, warmth=5)
    deep = matched(Photo(CAT.astype(np.uint16) * 257), target)
    assert np.abs(deep.astype(int) - matched(Photo(CAT), target)).max() <= 1
