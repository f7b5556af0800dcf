from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from skimage import color, data

from abstract_edit import batch
from abstract_edit.core.errors import AccessError
from abstract_edit.testing import FakeCritic
from tests.api.batch.albums import PaidEditor, edited, pictures

LIGHTS = {"a": (0.6, 0.7, 0.9), "b": (1, 1, 1), "c": (1.4, 1.4, 1.3), "d": (1.2, 1, 0.85), "e": (0.85, 0.8, 0.75)}


def lit(name, powers):
    Path("in").mkdir(exist_ok=True)
    scene = np.asarray(Image.fromarray(data.chelsea()).resize((120, 80))) / 255
    Image.fromarray(np.uint8(255 * scene**powers)).save(f"in/{name}.png")


def mean_lab(path):
    return color.rgb2lab(Image.open(path)).mean(axis=(0, 1))


@pytest.fixture(autouse=True)
def uneven_set():
    for name, powers in LIGHTS.items():
        lit(name, powers)


def test_the_spread_of_brightness_and_of_each_cast_is_at_most_half():
    apart, together = (
        np.std([mean_lab(photo.output) for photo in edited(output=str(on), consistent=on).photos], axis=0)
        for on in (False, True)
    )
    assert (together <= apart / 2).all()


def test_the_critic_sees_what_the_user_gets_and_kept_pixels_stay_exact():
    class Watching(FakeCritic):
        seen = []

        def critique(self, scene, rubric, edited, evidence):
            self.seen.append((np.asarray(scene.image, float), np.asarray(edited, float)))
            return super().critique(scene, rubric, edited, evidence)

    mask = np.zeros((80, 120), bool)
    mask[20:50, 30:70] = True
    for photo in edited(consistent=True, critic=Watching(), keep_mask=Image.fromarray(mask)).photos:
        original, result = (np.asarray(Image.open(path)) for path in (photo.input, photo.output))
        assert (result[mask] == original[mask]).all()
        before, after = min(Watching.seen, key=lambda pair: np.abs(pair[1] - result).mean())
        assert np.abs(after - result).mean() < 1.5
        assert (before[mask] == original[mask]).all()


def test_a_rerun_is_stable_and_later_photos_join_the_same_set():
    editor = PaidEditor()
    first = edited(consistent=True, editor=editor)
    for name in "fgh":
        lit(name, (1.7, 1.6, 1.5))
    again = edited(consistent=True, editor=editor)
    assert [photo.skipped for photo in again.photos] == [True] * 5 + [False] * 3
    assert (len(editor.requests), len(pictures())) == (8, 8)
    assert again.photos[-1].record.settings.set_look == first.photos[0].record.settings.set_look


def test_a_vlm_is_told_how_the_request_was_read_for_the_lead_photo(service):
    batch("in", "cozier", output="out", editor="gemini", rounds=1, consistent=True)
    told = ["A warmer, more intimate scene." in request.text for request in service.of_kind("RubricReply")]
    assert told == [False] + [True] * 4


def test_a_broken_photo_is_never_the_lead_and_a_bad_key_ends_it_at_the_lead(service):
    Path("in/0.png").write_bytes(b"broken")
    assert [photo.name for photo in edited(consistent=True).failed] == ["0.png"]
    service.inject("bad_key")
    with pytest.raises(AccessError):
        batch("in", "cozier", output="out", editor="gemini", rounds=1, consistent=True)
    assert len(service.requests) <= 2
