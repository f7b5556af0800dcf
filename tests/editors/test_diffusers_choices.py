import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.editors.diffusers import drawing_size
from abstract_edit.editors.diffusers_device import GB, Hardware, Offload, choose_dtype, choose_offload
from abstract_edit.editors.diffusers_presets import PRESETS, preset_for
from abstract_edit.editors.diffusers_prompt import fit

KLEIN = [8 * GB, 8 * GB, GB // 5]
QWEN = [17 * GB, 41 * GB, GB // 4]


@pytest.mark.parametrize(
    ("free", "models", "expected"),
    [
        (24, KLEIN, Offload.NONE),
        (16, KLEIN, Offload.MODELS),
        (8, KLEIN, Offload.LAYERS),
        (80, QWEN, Offload.NONE),
        (48, QWEN, Offload.MODELS),
        (24, QWEN, Offload.LAYERS),
        (6, [2 * GB, GB], Offload.NONE),
    ],
)
def test_a_card_offloads_no_more_than_it_must(free, models, expected):
    assert choose_offload(Hardware("cuda", free * GB), models) is expected


def test_shared_memory_is_never_offloaded_and_a_cpu_works_at_full_precision():
    assert choose_offload(Hardware("mps"), QWEN) is Offload.NONE
    assert [choose_dtype(Hardware(name), "bfloat16") for name in ("cuda", "cpu")] == ["bfloat16", "float32"]


def test_an_undistilled_klein_keeps_the_pipelines_own_steps():
    assert preset_for({"_class_name": "Flux2KleinPipeline"}).arguments == {}


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 2048), st.integers(1, 2048), st.sampled_from(list(PRESETS.values())))
def test_every_photo_gets_a_size_that_the_model_takes(photo_width, photo_height, preset):
    width, height = drawing_size((photo_width, photo_height), preset, 1024)
    assert width % preset.multiple == height % preset.multiple == 0
    assert min(width, height) >= 64 and max(width / height, height / width) < 8
    assert width * height <= 1024 * 1024


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab 猫", min_size=1), min_size=1), st.integers(1, 40))
def test_what_is_sent_fits_and_the_rest_is_reported(sentences, limit):
    fitted = fit(sentences, lambda text: len(text) <= limit)
    assert 0 < len(fitted.text) <= limit
    assert "".join((fitted.text + fitted.dropped).split()) == "".join("".join(sentences).split())


def test_one_long_request_is_cut_between_words():
    fitted = fit(["make the whole room cozier"], lambda text: len(text) <= 17)
    assert (fitted.text, fitted.dropped) == ("make the whole", "room cozier")
