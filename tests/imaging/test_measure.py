import cv2
import numpy as np
import pytest
from PIL import Image, ImageFilter
from skimage import color, data

from abstract_edit.core.rubric import Box
from abstract_edit.imaging.measure import changes, dud
from benchmarks.simulated_editor import returned, with_ball, with_label

PHOTO = data.coffee()
ORIGINAL = Image.fromarray(PHOTO)
LEFT, RIGHT = Box(left=0, top=0, right=0.45, bottom=1), Box(left=0.55, top=0, right=1, bottom=1)


def shifted(lightness=0, warmth=0):
    return Image.fromarray(
        np.rint(255 * color.lab2rgb(color.rgb2lab(PHOTO) + np.array([lightness, 0, warmth]))).astype("u1")
    )


@pytest.mark.parametrize("size", [(600, 400), (1248, 832), (1024, 1024), (300, 200)])
def test_a_resized_and_compressed_copy_is_unchanged(size):
    assert dud(ORIGINAL, returned(PHOTO, size, zoom=1)) == "unchanged"


@pytest.mark.filterwarnings("ignore:Conversion from CIE-LAB")
def test_a_grade_of_one_unit_is_an_edit():
    assert dud(ORIGINAL, shifted(lightness=1)) is None


def test_one_changed_word_is_an_edit():
    before, after = (Image.fromarray(with_label(PHOTO, text, 12)) for text in ("Fresh bread", "Fresh broth"))
    assert dud(before, after) is None


@pytest.mark.parametrize("change", [ImageFilter.GaussianBlur(2), ImageFilter.UnsharpMask(1, 80, 0)])
def test_a_change_of_sharpness_is_an_edit(change):
    assert dud(ORIGINAL, ORIGINAL.filter(change)) is None


def test_grain_is_an_edit():
    grain = np.random.default_rng(0).normal(0, 4, (*PHOTO.shape[:2], 1))
    assert dud(ORIGINAL, Image.fromarray(np.rint(PHOTO + grain).clip(0, 255).astype("u1"))) is None


@pytest.mark.parametrize("colour", ["black", "white", "teal"])
def test_a_flat_reply_is_blank(colour):
    assert dud(ORIGINAL, Image.new("RGB", (64, 64), colour)) == "blank"


@pytest.mark.parametrize("size", [(1, 1), (40, 30), (900, 2)])
def test_a_flat_original_may_come_back_flat(size):
    grey = Image.new("RGB", size, "grey")
    assert dud(grey, Image.new("RGB", (64, 64), "grey")) == "unchanged"
    assert dud(grey, Image.new("RGB", (64, 64), "red")) is None


def test_a_very_dark_photo_is_not_blank():
    assert dud(ORIGINAL, Image.fromarray(PHOTO // 10)) is None


@pytest.mark.filterwarnings("ignore:Conversion from CIE-LAB")
def test_light_and_colour_are_measured_and_are_not_redrawing():
    whole = changes(ORIGINAL, shifted(lightness=6, warmth=-5), {"all": None})["all"]
    assert (whole.lightness, whole.warmth) == pytest.approx((6, -5), abs=0.5)
    assert whole.difference == pytest.approx(np.hypot(6, 5), abs=0.5)
    assert whole.chroma < -1
    assert whole.redrawn < 0.02


def test_each_region_reports_its_own_change():
    edited, ball = with_ball(PHOTO, 0.2, 0.5, 0.15)
    mask = cv2.resize(ball.astype(np.float32), (150, 100))
    regions = {"left": LEFT, "right": RIGHT, "ball": mask, "nothing": mask * 0}
    found = changes(ORIGINAL, Image.fromarray(edited), regions)
    assert found["ball"].redrawn > 0.8 > found["left"].redrawn > 0.05
    assert found["right"].difference == found["right"].redrawn == found["nothing"].difference == 0
