"""The Gemini and OpenAI editors, through their real clients."""

import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from abstract_edit.core.errors import BackendError, HaltError
from abstract_edit.editors.hosted import Mount, shape_gap
from abstract_edit.editors.openai import OpenAIEditor, size_for
from abstract_edit.models.endpoint import Endpoint
from tests.standins import wire
from tests.standins.calls import PatientMeter, build, use
from tests.standins.faults import EDITS


def opened(edited):
    return Image.open(io.BytesIO(edited.image))


@pytest.mark.parametrize("route", EDITS)
def test_the_prompt_goes_as_it_is_and_the_picture_comes_back_byte_for_byte(route, service):
    data = wire.encoded(Image.new("RGB", (300, 200), "teal"), "JPEG")
    service.paint = lambda request: wire.image_reply(request, data)
    assert use(build(route), text="もっと居心地よく {x}\n<b>").image == data
    assert service.requests[0].text == "もっと居心地よく {x}\n<b>"


@pytest.mark.parametrize(
    ("full_size", "ratio", "size"),
    [((960, 640), "3:2", "1K"), ((3024, 4032), "3:4", "2K"), ((8000, 1000), "21:9", "2K")],
)
def test_gemini_is_asked_for_the_photos_shape_and_size_and_no_sampling(full_size, ratio, size, service):
    use(build("gemini edit"), photo=Image.new("RGB", [side // 8 for side in full_size]), full_size=full_size)
    config = service.requests[0].body["generationConfig"]
    assert config["imageConfig"] == {"aspectRatio": ratio, "imageSize": size}
    assert not {"temperature", "seed"} & config.keys()


@pytest.mark.parametrize("size", [(1200, 150), (150, 1200), (700, 500), (12, 9)])
@pytest.mark.parametrize("route", EDITS)
def test_a_photo_of_any_shape_comes_back_in_its_own_frame(route, size, service):
    tiles = np.random.default_rng(0).integers(0, 256, (6, 6, 3), dtype=np.uint8)
    photo = Image.fromarray(tiles).resize(size, Image.Resampling.BICUBIC)
    service.paint = lambda request: request.images[0].resize(request.size)
    result = opened(use(build(route), photo=photo))
    assert shape_gap(result.width / result.height, size[0] / size[1]) < 0.03
    assert np.abs(np.asarray(result.resize(size, Image.Resampling.LANCZOS), float) - np.asarray(photo)).mean() < 4


@pytest.mark.parametrize("size", [(1, 1), (1, 1500), (1500, 1)])
@pytest.mark.parametrize("route", EDITS)
def test_a_sliver_still_gives_a_picture(route, size, service):
    assert min(opened(use(build(route), photo=Image.new("RGB", size, "grey"))).size) >= 1


def test_a_picture_of_another_shape_is_not_cropped_blindly(service):
    service.paint = lambda request: Image.new("RGB", (512, 512))
    edited = use(build("gemini edit"), photo=Image.new("RGB", (800, 100)))
    assert opened(edited).size == (512, 512)
    assert "not cropped" in edited.notes[0]


def test_openai_is_told_not_to_keep_the_edit(service):
    use(OpenAIEditor("gpt-image-2.6-sunburst", Endpoint()))
    assert service.requests[0].body["store"] == "false"


def test_drafts_are_neither_returned_nor_billed_as_pictures(service):
    service.inject("drafts_around_image")
    meter = PatientMeter()
    assert opened(use(build("gemini edit"), meter)).size == (1264, 848)
    assert meter.costs[0] < 0.04


def test_a_picture_in_an_unfinished_reply_is_not_trusted(service):
    service.paint = lambda request: wire.gemini_reply(
        request, [wire.image_part(wire.encoded(request.images[0], "JPEG"))], "IMAGE_OTHER"
    )
    with pytest.raises(BackendError, match="IMAGE_OTHER"):
        use(build("gemini edit"))


def test_an_answer_in_words_is_quoted_and_the_run_may_go_on(service):
    service.inject("text_only")
    with pytest.raises(BackendError, match="Which room do you mean") as caught:
        use(build("gemini edit"))
    assert not isinstance(caught.value, HaltError)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(1, 20_000), st.integers(1, 20_000))
def test_openai_is_only_asked_for_sizes_that_it_draws(width, height):
    across, down = size_for((width, height))
    assert across % 16 == down % 16 == 0
    assert max(across, down) <= min(3840, 3 * min(across, down))
    assert 655_360 <= across * down <= 2560 * 1440
    assert shape_gap(across / down, min(max(width / height, 1 / 3), 3)) < 0.015


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(1, 1200), st.integers(1, 1200), st.floats(1 / 3, 3))
def test_a_mount_has_the_shape_asked_for_and_holds_the_whole_photo(width, height, ratio):
    mount = Mount.of(Image.new("RGB", (width, height)), ratio)
    left, top, right, bottom = mount.window
    assert shape_gap(mount.image.width / mount.image.height, ratio) <= 0.015
    assert 0 <= left <= right - width <= mount.image.width - width
    assert 0 <= top <= bottom - height <= mount.image.height - height
