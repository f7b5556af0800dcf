import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from skimage import data

from abstract_edit.imaging.keep import keep_pixels
from abstract_edit.imaging.planes import distance_from

PHOTO = data.coffee()


def test_with_no_mask_the_edit_stands():
    assert np.array_equal(keep_pixels(PHOTO, 255 - PHOTO, None, None), 255 - PHOTO)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(1, 600), st.integers(1, 300), st.integers(0, 99), st.booleans())
def test_masked_pixels_are_the_originals(width, height, seed, deep):
    random = np.random.default_rng(seed)
    original, edited = random.integers(0, 256, (2, height, width, 3), np.uint8)
    soft, exact = random.random((5, 7), np.float32), random.random((height, width)) > 0.99
    result = keep_pixels(original.astype(np.uint16) * 257 if deep else original, edited, soft, exact)
    inside = exact | (cv2.resize(soft, (width, height)) > 0.58)
    assert result.dtype == np.uint8
    assert np.array_equal(result[inside], original[inside])


def test_an_exact_masks_feather_is_narrow_and_outside_it():
    exact = np.zeros((1500, 1500), bool)
    exact[256:700, 100:512] = True
    result = keep_pixels(np.full((1500, 1500, 3), 200, np.uint8), np.zeros((1500, 1500, 3), np.uint8), None, exact)
    distance = distance_from(exact)
    assert (result[exact] == 200).all()
    assert 0 < result[distance == 1].min() <= result[distance == 1].max() < 200
    assert not result[distance > 4].any()


@pytest.mark.parametrize("shortfall", [2, 6])
def test_a_rough_mask_finds_the_objects_edge_with_no_halo(shortfall):
    def disc(radius):
        return cv2.circle(np.zeros((800, 800), np.uint8), (400, 400), radius, 1, -1) > 0

    original = np.where(disc(200)[..., None], (200, 60, 40), (230, 230, 230)).astype(np.uint8)
    soft = cv2.GaussianBlur(cv2.resize(disc(200 - shortfall).astype(np.float32), (200, 200)), (0, 0), 3)
    result = keep_pixels(original, np.zeros_like(original), soft, None)
    assert np.array_equal(result[disc(199)], original[disc(199)])
    assert not result[~disc(201)].any()
