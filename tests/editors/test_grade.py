from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from abstract_edit.core.plan import WHOLE_FRAME, Plan
from abstract_edit.editors.grade import GradeEditor
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.photo import Photo
from tests.looks.studio import KnownMasks, graded, lab, landscape, sample, scene_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

CONTROLS = {control.name: control for control in GradeEditor.abilities.controls}
EDITOR = GradeEditor(KnownMasks())
COFFEE = sample("coffee")
GREYS = Image.fromarray(np.tile(np.arange(256, dtype=np.uint8)[None, :, None], (16, 1, 3)))


def any_of(names):
    return st.fixed_dictionaries({}, optional={n: st.floats(CONTROLS[n].low, CONTROLS[n].high) for n in names})


def whole(**controls):
    return Plan(controls={WHOLE_FRAME: controls})


@pytest.mark.parametrize("value", [0, 1e-9])
def test_controls_at_zero_change_no_pixel(value):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (60, 80, 3), np.uint8))
    names = CONTROLS.keys() - {"background_blur"}
    assert graded(noise, **dict.fromkeys(names, value)).tobytes() == noise.tobytes()


@pytest.mark.parametrize("name", sorted(CONTROLS.keys() - {"background_blur"}))
def test_every_control_does_something(name):
    wheel = np.stack(np.meshgrid(np.arange(256), 170, np.arange(40, 250, 3), indexing="ij"), -1)[:, 0]
    photo = Image.fromarray(wheel.astype(np.uint8), "HSV").convert("RGB")
    photo.paste(COFFEE.resize((35, 256)))
    assert np.abs(lab(graded(photo, **{name: 0.8})) - lab(photo)).max() > 2.5


@pytest.mark.parametrize(
    ("name", "axis"), [("exposure", 0), ("midtones", 0), ("shadows", 0), ("tint", 1), ("warmth", 2)]
)
def test_a_control_goes_the_way_its_name_says(name, axis):
    less, same, more = (lab(graded(COFFEE, **{name: value}))[..., axis].mean() for value in (-0.5, 0, 0.5))
    assert less + 1 < same < more - 1


def test_a_stop_less_halves_the_light():
    grey = Image.new("RGB", (20, 20), (180, 180, 180))
    light = [SRGB.to_linear(np.asarray(image, np.float32) / 255).mean() for image in (grey, graded(grey, exposure=-1))]
    assert light[1] / light[0] == pytest.approx(0.5, abs=0.01)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(any_of(["exposure", "midtones", "contrast", "whites", "blacks"]))
def test_no_tone_curve_turns_back(controls):
    tones = np.asarray(graded(GREYS, **controls), float).mean(axis=(0, 2))
    assert np.diff(tones).min() > -0.6


@settings(derandomize=True, deadline=None, max_examples=60)
@given(any_of(CONTROLS))
def test_no_setting_burns_out_what_had_detail(controls):
    had_detail = np.asarray(COFFEE).max(axis=2) < 245
    assert np.asarray(graded(COFFEE, **controls))[had_detail].max() < 255


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    any_of(CONTROLS), any_of(CONTROLS), st.sampled_from([(1, 1), (2, 3), (700, 1), (1, 300), (900, 7)]), st.booleans()
)
def test_any_plan_works_at_any_shape(frame, own, size, black):
    image = Image.new("RGB", size) if black else COFFEE.resize(size)
    ones = np.ones(size[::-1], np.float32)
    scene = scene_of(image, masks={"cup": ones, "skin": ones, "subject": ones / 1.5})
    plan = Plan(controls={WHOLE_FRAME: frame, "cup": own})
    assert EDITOR.edit(scene, plan).image.size == size
    large = Photo.from_srgb(image.resize((size[0] * 2, size[1] * 3)))
    assert EDITOR.render(scene, plan, large).shape == large.pixels.shape


def test_an_entity_changes_only_inside_its_mask():
    image, masks = landscape()
    result = EDITOR.edit(scene_of(image, masks=masks), Plan(controls={"sky": {"exposure": -1}})).image
    change = lab(image)[..., 0] - lab(result)[..., 0]
    assert change[:48].min() > 10
    assert np.abs(change[53:]).max() < 1


def test_what_cannot_be_done_is_noted():
    image, masks = landscape()
    plan = Plan(controls={"sofa": {"warmth": 1}, "sky": {"sparkle": 1, "vignette": 1}})
    edited = EDITOR.edit(scene_of(image, masks=masks), plan)
    assert edited.image.tobytes() == image.tobytes()
    assert [word in note for word, note in zip(["sofa", "sparkle", "vignette"], edited.notes, strict=True)] == [
        True
    ] * 3


@pytest.mark.parametrize("complexion", [(236, 188, 166), (190, 135, 100), (96, 62, 44)])
@pytest.mark.parametrize("cast", [{"tint": -1}, {"warmth": -1}, {"warmth": 1, "saturation": 1}])
def test_skin_stays_skin_whoever_plans(complexion, cast):
    face = Image.new("RGB", (16, 16), complexion)
    editor = GradeEditor(KnownMasks(skin=np.ones((16, 16), np.float32)))
    _, red, yellow = lab(editor.edit(scene_of(face), whole(**cast)).image).mean(axis=(0, 1))
    assert 5 < np.degrees(np.arctan2(yellow, red)) < 85
    assert np.hypot(red, yellow) < 50


def test_black_and_white_takes_skin_with_it():
    face = Image.new("RGB", (16, 16), (190, 135, 100))
    editor = GradeEditor(KnownMasks(skin=np.ones((16, 16), np.float32)))
    assert np.abs(lab(editor.edit(scene_of(face), whole(saturation=-1)).image)[..., 1:]).max() < 1


@pytest.mark.parametrize("name", ["clarity", "shadows", "highlights"])
def test_a_strong_edge_gets_no_halo(name):
    step = np.full((120, 160, 3), 50, np.uint8)
    step[:, 80:] = 205
    row = np.asarray(graded(Image.fromarray(step), **{name: 0.8}), float).mean(axis=(0, 2))
    assert max(np.ptp(row[:80]), np.ptp(row[80:])) < 3


def test_the_background_blurs_and_the_subject_neither_blurs_nor_bleeds():
    pixels = np.random.default_rng(0).integers(0, 256, (120, 120, 1), np.uint8) * np.array([0, 1, 0], np.uint8)
    subject = np.zeros((120, 120), np.float32)
    pixels[30:, 40:80], subject[30:, 40:80] = (220, 0, 0), 1
    editor = GradeEditor(KnownMasks(subject=subject))
    result = np.asarray(editor.edit(scene_of(Image.fromarray(pixels)), whole(background_blur=1)).image)
    assert (result[30:, 40:80] == pixels[30:, 40:80]).all()
    assert result[:, :38, 1].std() < pixels[:, :38, 1].std() / 2
    assert result[:, :39, 0].max() < 12


def test_grain_follows_the_seed():
    first, again, other = (EDITOR.edit(scene_of(COFFEE, seed=s), whole(grain=0.5)).image.tobytes() for s in (1, 1, 2))
    assert first == again != other


def test_the_full_size_render_matches_the_edit():
    full = sample("coffee", 600)
    small = full.reduce(3)
    left = np.tile(np.linspace(1, 0, small.width, dtype=np.float32), (small.height, 1))
    frame = {"warmth": 0.3, "shadows": 0.4, "clarity": 0.3, "glow": 0.4, "vignette": 0.4, "light_pool": 0.3}
    scene, plan = scene_of(small, masks={"left": left}), Plan(controls={WHOLE_FRAME: frame, "left": {"exposure": -1}})
    rendered = Image.fromarray(EDITOR.render(scene, plan, Photo.from_srgb(full))).reduce(3)
    assert np.linalg.norm(lab(rendered) - lab(EDITOR.edit(scene, plan).image), axis=2).mean() < 1


def test_a_mask_follows_an_edge_that_only_the_full_size_shows():
    rows, columns = np.indices((400, 400))
    above = rows < 0.37 * columns + 100
    full = np.where(above[..., None], [170, 190, 230], [60, 70, 40]).astype(np.uint8)
    mask = above.reshape(50, 8, 50, 8).mean(axis=(1, 3), dtype=np.float32)
    scene = scene_of(Image.fromarray(full).reduce(8), masks={"sky": mask})
    result = EDITOR.render(scene, Plan(controls={"sky": {"exposure": -1}}), Photo(full))[..., 2].astype(int)
    assert np.ptp(result[above]) < 12
    assert np.ptp(result[~above]) < 10


def test_sixteen_bits_are_used_in_full():
    dark = np.tile(np.linspace(2000, 6000, 300).astype(np.uint16)[None, :, None], (8, 1, 3))
    coarse = (dark / 257).round().astype(np.uint8)
    scene, plan = scene_of(Image.fromarray(coarse)), whole(exposure=3, midtones=1)
    fine, stepped = (np.diff(EDITOR.render(scene, plan, Photo(p)).mean(axis=(0, 2))).max() for p in (dark, coarse))
    assert fine < 1.2 < 3 < stepped


@dataclass
class WideSpace:
    """Display P3's primaries."""

    matrix = np.array([[1.2249, -0.2249, 0], [-0.042, 1.042, 0], [-0.0197, -0.0786, 1.0983]], np.float32)

    def to_linear(self, encoded):
        return SRGB.to_linear(encoded) @ self.matrix.T

    def from_linear(self, linear):
        return SRGB.from_linear(linear @ np.linalg.inv(self.matrix).T)


def test_a_colour_beyond_srgb_stays_beyond_it():
    space = WideSpace()
    green = Photo(np.full((12, 12, 3), (10, 220, 20), np.uint8), space)
    result = EDITOR.render(scene_of(Image.new("RGB", (12, 12), (0, 224, 0))), whole(exposure=-0.3), green)
    assert space.to_linear(result / np.float32(255))[..., 0].max() < -0.1
