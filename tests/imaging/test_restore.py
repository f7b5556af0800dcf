"""Edits come from a simulated editor, so the true full-size result is known."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from skimage import data

from abstract_edit.core.rubric import Box
from abstract_edit.imaging.colour import SRGB, decode_srgb, encode_srgb
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.restore import fit_edit, unframed
from benchmarks.simulated_editor import recoloured, returned, with_ball, with_label

SIZE, EDITOR_SIZE = (1200, 800), (900, 600)
PRINT = "Ingredients: water, barley malt,\nhops and yeast. Best before end\nof May. Brewed in the old town"
LABEL = Box(left=0.18, top=0.17, right=0.45, bottom=0.3)


def as_bytes(levels):
    return np.rint(levels).clip(0, 255).astype(np.uint8)


def noise(sigma, size=SIZE):
    return np.random.default_rng(1).normal(0, sigma, (*size[::-1], 1))


PHOTO = as_bytes(cv2.resize(data.coffee(), SIZE, interpolation=cv2.INTER_CUBIC) + noise(3))
PLAIN = cv2.resize(data.rocket(), SIZE, interpolation=cv2.INTER_CUBIC)


class WideSpace:
    """The sRGB curve on primaries that are further apart."""

    matrix = (1.3 * np.eye(3) - 0.1).astype(np.float32)

    def to_linear(self, encoded):
        return decode_srgb(encoded) @ self.matrix

    def from_linear(self, linear):
        return encode_srgb(np.clip(linear @ np.linalg.inv(self.matrix), 0, 1))


def restored(original, edited, size=EDITOR_SIZE, zoom=1.02, **hints):
    photo = Photo(original)
    fit = fit_edit(photo.working_copy(), returned(edited, size, zoom), **hints)
    assert fit.in_frame
    return fit.render(photo)


def error(result, truth, where=...):
    return np.abs(result.astype(float) - truth)[where].mean()


def test_a_recolouring_lands_on_the_originals_detail_out_to_the_lost_border():
    truth = recoloured(PHOTO)
    result = restored(PHOTO, truth)
    assert error(result, truth) < 1
    assert error(result, truth, np.s_[:, :12]) < 1.5


def test_black_and_white_has_no_colour_left():
    result = restored(PHOTO, np.dstack([cv2.cvtColor(PHOTO, cv2.COLOR_RGB2GRAY)] * 3))
    assert np.ptp(result, axis=2).max() <= 1


def test_local_light_is_carried_over():
    rows, columns = np.indices(SIZE[::-1])
    lamp = 0.4 + 0.6 * np.exp(-((columns - 300) ** 2 + (rows - 300) ** 2) / 200**2)
    truth = as_bytes(PHOTO * lamp[..., None] * [1, 0.9, 0.7])
    assert error(restored(PHOTO, truth), truth) < 1


def test_an_added_object_survives_and_the_rest_keeps_its_detail():
    truth, ball = with_ball(PHOTO, 0.7, 0.4)
    result = restored(PHOTO, truth)
    assert error(result, truth, ball > 0) < 0.2 * error(PHOTO, truth, ball > 0)
    assert error(result, truth, np.s_[:, :600]) < 0.5


@pytest.mark.parametrize("across", [0.3, 0.0])
def test_a_removed_object_stays_gone_even_from_a_lost_border(across):
    original, ball = with_ball(PLAIN, across, 0.1)
    assert np.abs(restored(original, PLAIN).astype(int) - PLAIN)[ball > 0].max() < 40


def test_a_faint_removed_object_leaves_no_outline():
    ball = with_ball(PLAIN, 0.35, 0.15)[1]
    ghost = restored(as_bytes(PLAIN + 7.0 * ball[..., None]), PLAIN).astype(float) - PLAIN
    rim = cv2.dilate(ball, np.ones((3, 3))) - cv2.erode(ball, np.ones((3, 3))) > 0
    assert abs(ghost[rim & (ball > 0)].mean() - ghost[rim & (ball == 0)].mean()) < 0.7


@pytest.mark.parametrize("part", [np.s_[:, :600], np.s_[160:200, 240:400]], ids=["background", "number plate"])
def test_a_blur_is_not_undone(part):
    original = with_label(PHOTO, PRINT, 13)
    truth = original.copy()
    truth[part] = cv2.GaussianBlur(original, (0, 0), 4)[part]
    assert error(restored(original, truth), truth, part) < 0.3 * error(original, truth, part)


def test_grain_is_not_undone():
    truth = as_bytes(PLAIN + noise(7))
    assert error(restored(PLAIN, truth, SIZE, zoom=1), truth) < 0.6 * error(PLAIN, truth)


@pytest.mark.parametrize(
    ("height", "after", "hints"),
    [(32, "Fresh broth 25", {}), (40, "Fresh bread 28", {}), (14, "Fresh broth 25", {"changing": [LABEL]})],
)
def test_changed_lettering_stays_changed(height, after, hints):
    original, truth = with_label(PHOTO, "Fresh bread 25", height), with_label(PHOTO, after, height)
    ink = (original != truth).any(axis=2)
    assert error(restored(original, truth, SIZE, **hints), truth, ink) < 0.3 * error(original, truth, ink)


@pytest.mark.parametrize(("height", "hints"), [(9, {}), (12, {}), (17, {"preserved": [LABEL]})])
def test_garbled_small_print_comes_back(height, hints):
    original, garbled = with_label(PHOTO, PRINT, height), with_label(PHOTO, PRINT, height, garbled=True)
    ink = (original != garbled).any(axis=2)
    assert error(restored(original, garbled, SIZE, **hints), original, ink) < 0.15 * error(garbled, original, ink)


def test_garbled_small_print_in_colour_comes_back():
    original, garbled = (
        np.maximum(with_label(PHOTO, PRINT, 10, spoilt), np.uint8([220, 0, 0])) for spoilt in (False, True)
    )
    ink = (original != garbled).any(axis=2)
    assert error(restored(original, garbled, SIZE), original, ink) < 0.15 * error(garbled, original, ink)


def test_a_change_of_eye_colour_survives():
    original, irises = data.astronaut(), np.zeros((512, 512), np.uint8)
    for centre in [(203, 101), (247, 103)]:
        cv2.circle(irises, centre, 5, 1, -1)
    truth = as_bytes(original + irises[..., None] * [-20, 15, 55])
    assert error(restored(original, truth, (1024, 1024)), truth, irises > 0) < 0.35 * error(original, truth, irises > 0)


def test_a_real_change_in_a_preserved_box_stays_visible():
    truth, ball = with_ball(PHOTO, 0.3, 0.23, 0.03)
    assert error(restored(PHOTO, truth, preserved=[LABEL]), truth, ball > 0) < 0.35 * error(PHOTO, truth, ball > 0)


@pytest.mark.parametrize("shape", ["stretched", "cropped", "padded"])
def test_another_ratio_comes_back_in_frame(shape):
    truth = recoloured(PHOTO)
    square = {
        "stretched": truth,
        "cropped": truth[:, 150:950].copy(),
        "padded": np.pad(truth, ((200, 200), (0, 0), (0, 0))),
    }[shape]
    assert error(restored(PHOTO, square, (1024, 1024), zoom=1), truth) < 1.5


def test_a_restyle_comes_back_whole_at_the_originals_size():
    painted = cv2.resize(cv2.stylization(cv2.resize(PHOTO, (300, 200))), SIZE)
    assert error(restored(PHOTO, painted, zoom=1), painted) < 4


@pytest.mark.parametrize("other", [data.astronaut(), PHOTO[250:550, 400:850].copy(), PHOTO[:, ::-1].copy()])
def test_another_scene_or_framing_stays_as_the_editor_made_it(other):
    fit = fit_edit(Image.fromarray(PHOTO), Image.fromarray(other))
    assert not fit.in_frame
    assert np.array_equal(fit.preview(), other)
    assert np.array_equal(fit.render(Photo(PHOTO)), other)


def test_force_frames_even_another_scene():
    other = cv2.resize(data.astronaut(), SIZE, interpolation=cv2.INTER_CUBIC)
    assert error(restored(PHOTO, other, zoom=1, force=True), other) < 3


def test_a_change_is_not_mirrored_into_a_wide_lost_border():
    cropped = Image.fromarray(with_ball(PHOTO, 0.2, 0.5, 0.3)[0][:, 200:1000])
    assert not fit_edit(Image.fromarray(PHOTO), cropped).in_frame
    assert fit_edit(Image.fromarray(PHOTO), cropped, force=True).preview().size == SIZE


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.sampled_from([1, 2, 16, 47, 48, 300]), st.sampled_from([1, 3, 16, 49, 200]), st.booleans())
def test_tiny_thin_and_flat_pictures_take_the_edit(width, height, flat):
    original = (
        np.full((height, width, 3), 150, np.uint8) if flat else cv2.resize(PHOTO, (width, height), interpolation=3)
    )
    result = restored(original, recoloured(original), (256, 256), zoom=1)
    assert result.shape == original.shape
    assert error(result, recoloured(original)) < 4


def test_a_panorama_longer_than_opencv_can_warp_is_restored():
    original = cv2.resize(PHOTO, (33_000, 120), interpolation=cv2.INTER_AREA)
    assert error(restored(original, recoloured(original), (1536, 672), zoom=1), recoloured(original)) < 4


def test_a_wide_gamut_outlives_a_small_edit_but_not_black_and_white():
    photo = Photo(PHOTO, WideSpace())
    working = photo.working_copy()
    kept = fit_edit(working, returned(with_ball(np.asarray(working), 0.9, 0.2)[0], SIZE)).render(photo)
    assert error(kept, PHOTO, np.s_[:, :900]) < 0.3 * error(unframed(working, photo.space), PHOTO, np.s_[:, :900])
    assert np.ptp(fit_edit(working, working.convert("L")).render(photo), axis=2).max() <= 2


def test_lifted_shadows_of_a_16_bit_photo_do_not_band():
    dark = Photo(np.rint(cv2.GaussianBlur(PHOTO.astype(np.float32), (0, 0), 1) * 257 / 4).astype(np.uint16))
    lifted = fit_edit(dark.working_copy(), Image.fromarray(as_bytes(dark.pixels / 257 * 4))).render(dark)
    assert error(lifted, dark.pixels / 257 * 4) < 0.6


def test_the_editors_picture_is_converted_to_the_photos_space():
    raw = Image.fromarray(data.chelsea())
    assert np.array_equal(unframed(raw, SRGB), raw)
    assert error(np.asarray(Photo(unframed(raw, WideSpace()), WideSpace()).working_copy()), np.asarray(raw)) < 0.5


def test_threads_get_the_same_pixels_as_the_preview():
    original, raw = Image.fromarray(PHOTO), returned(recoloured(with_ball(PHOTO, 0.5, 0.5)[0]))
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: fit_edit(original, raw).render(Photo(PHOTO)), range(3)))
    preview = fit_edit(original, raw).preview()
    assert all(np.array_equal(result, preview) for result in results)
