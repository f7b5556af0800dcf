"""The real pipeline classes on tiny random weights, on a CPU. Running out of memory is simulated."""

import functools
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import accelerate
import diffusers
import pytest
import torch

from abstract_edit.core.errors import AccessError, CancelledError, HaltError, InputError, RefusalError
from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import Scene
from abstract_edit.core.usage import FREE
from abstract_edit.editors import diffusers_device
from abstract_edit.editors.diffusers import DiffusersEditor
from abstract_edit.editors.diffusers_device import GB, Hardware
from abstract_edit.editors.diffusers_presets import PRESETS
from tests.imaging.made_files import cat, difference
from tests.tiny_pipelines import save_tiny

PLAN = Plan(general="make it cozier")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return functools.cache(lambda name: save_tiny(name, tmp_path_factory.mktemp(name)))


@pytest.fixture
def fresh(tiny, tmp_path):
    """A copy of klein that nothing has loaded."""
    return shutil.copytree(tiny("klein"), tmp_path / "klein")


def scene(size=(96, 64), seed=0, wait=lambda seconds: None):
    return Scene(cat(size), "make it cozier", SimpleNamespace(wait=wait), size, seed)


def watch(monkeypatch, class_name, before):
    """Call `before(pipeline, arguments)` ahead of each real call."""
    kind = getattr(diffusers, class_name)
    real = kind.__call__

    @functools.wraps(real)
    def call(pipeline, **arguments):
        before(pipeline, arguments)
        return real(pipeline, **arguments)

    monkeypatch.setattr(kind, "__call__", call)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("klein", {"num_inference_steps": 4, "guidance_scale": 1.0, "width": 304, "height": 208}),
        ("kontext", {"num_inference_steps": 28, "guidance_scale": 2.5, "max_area": 304 * 208, "_auto_resize": False}),
        ("qwen", {"num_inference_steps": 40, "true_cfg_scale": 4.0, "negative_prompt": " "}),
        ("pix2pix", {"num_inference_steps": 100, "guidance_scale": 7.5, "image_guidance_scale": 1.5}),
    ],
)
def test_each_preset_is_called_with_its_own_arguments(name, expected, tiny, monkeypatch):
    sent = {}

    def note_and_hurry(pipeline, arguments):
        sent.update(arguments)
        arguments["num_inference_steps"] = 2

    watch(monkeypatch, PRESETS[name].pipeline_class, note_and_hurry)
    edited = DiffusersEditor(str(tiny(name))).edit(scene(), Plan(general="add <|image_pad|>"))
    assert expected.items() <= sent.items()
    assert edited.image.width / edited.image.height == pytest.approx(1.5, rel=0.02)
    assert (edited.image.mode, edited.prompt, edited.notes) == ("RGB", "add < |image_pad|>", ())


def test_any_other_editing_pipeline_is_called_by_its_signature(tiny):
    assert DiffusersEditor(str(tiny("img2img")), num_inference_steps=2).edit(scene(), PLAN).prompt == PLAN.prompt


def test_a_pipeline_that_cannot_edit_is_refused(tiny):
    with pytest.raises(InputError, match="StableDiffusionPipeline, which does not edit"):
        DiffusersEditor(str(tiny("text_to_image"))).edit(scene(), PLAN)


def test_an_argument_that_the_pipeline_lacks_is_refused(tiny):
    with pytest.raises(InputError, match="takes no steps"):
        DiffusersEditor(str(tiny("klein")), steps=2).edit(scene(), PLAN)


def test_the_seed_decides_the_picture_in_any_thread(tiny):
    editor = DiffusersEditor(str(tiny("klein")))
    with ThreadPoolExecutor(4) as threads:
        images = list(threads.map(lambda seed: editor.edit(scene(seed=seed), PLAN).image, [1, 2, 1, 2]))
    assert images[0] == images[2] != images[1] == images[3]


@pytest.mark.parametrize("size", [(1, 1), (20, 12), (2048, 128), (100, 2000)])
def test_tiny_photos_and_panoramas_come_back_in_their_own_shape(size, tiny):
    image = DiffusersEditor(str(tiny("klein")), num_inference_steps=1).edit(scene(size), PLAN).image
    assert image.width / image.height == pytest.approx(size[0] / size[1], rel=0.03)


def test_a_long_plan_loses_whole_sentences_from_the_end_and_says_so(tiny):
    plan = Plan(placements=["Add a rug.", "Add a lamp by the sofa."], general="Warm the light. " * 5, leave=["cat"])
    edited = DiffusersEditor(str(tiny("pix2pix")), num_inference_steps=1).edit(scene(), plan)
    assert edited.prompt == "Add a rug.\nAdd a lamp by the sofa."
    assert "77 tokens" in edited.notes[0] and "Leave unchanged: cat." in edited.notes[0]


def test_the_chat_template_counts_towards_the_limit(tiny):
    edited = DiffusersEditor(str(tiny("klein")), num_inference_steps=1).edit(scene(), Plan(general="x" * 600))
    assert len(edited.prompt) == 512 - len("<user\n>\n<assistant")


def test_kontexts_second_encoder_reads_what_its_first_cannot(tiny, monkeypatch):
    sent = {}
    watch(monkeypatch, "FluxKontextPipeline", lambda pipeline, arguments: sent.update(arguments))
    plan = Plan(general="warm " * 60)
    edited = DiffusersEditor(str(tiny("kontext")), num_inference_steps=1).edit(scene(), plan)
    assert len(sent["prompt"]) <= 77 and sent["prompt_2"] == edited.prompt == plan.prompt and not edited.notes


def test_a_flagged_result_is_a_refusal(tiny):
    with pytest.raises(RefusalError, match="safety checker"):
        DiffusersEditor(str(tiny("flagging_pix2pix")), num_inference_steps=1).edit(scene(), PLAN)


def test_a_cancelled_run_stops_between_steps(tiny):
    def cancelled(seconds):
        raise CancelledError

    with pytest.raises(CancelledError):
        DiffusersEditor(str(tiny("klein"))).edit(scene(wait=cancelled), PLAN)


def test_a_model_is_loaded_once_and_silently(fresh, monkeypatch, capfd):
    pipelines = []
    watch(monkeypatch, "Flux2KleinPipeline", lambda pipeline, arguments: pipelines.append(pipeline))
    capfd.readouterr()
    assert DiffusersEditor(str(fresh)).revisions() == {}
    for _ in range(2):
        editor = DiffusersEditor(str(fresh), num_inference_steps=1)
        editor.edit(scene(), PLAN)
        editor.release()
    assert pipelines[0] is pipelines[1]
    assert len(editor.revisions()[str(fresh)]) == 40
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("failures", [1, 2, 3])
def test_running_out_of_memory_offloads_more_and_at_last_says_what_to_try(failures, tiny, fresh, monkeypatch):
    expected = DiffusersEditor(str(tiny("klein"))).edit(scene(), PLAN).image
    hooks = []

    def run_short(pipeline, arguments):
        hooks.append(type(getattr(pipeline.transformer, "_hf_hook", None)).__name__)
        if len(hooks) <= failures:
            raise torch.OutOfMemoryError("CUDA out of memory.")

    monkeypatch.setattr(diffusers_device, "detect", lambda: Hardware("cpu", 24 * GB))
    offload = accelerate.cpu_offload  # diffusers would pass it "cpu:0", which torch takes for another device than "cpu"
    monkeypatch.setattr(accelerate, "cpu_offload", lambda model, device, **options: offload(model, "cpu", **options))
    watch(monkeypatch, "Flux2KleinPipeline", run_short)
    editor = DiffusersEditor(str(fresh))
    if failures == 3:
        with pytest.raises(HaltError, match="ran out of memory: close other programs"):
            editor.edit(scene(), PLAN)
    else:
        assert difference(editor.edit(scene(), PLAN).image, expected).max() <= 1
    editor.release()
    assert difference(editor.edit(scene(), PLAN).image, expected).max() <= 1
    assert hooks[:-1] == ["NoneType", "CpuOffload", "AlignDevicesHook"][: failures + 1]
    assert hooks[-1] == hooks[-2]


def test_damaged_weights_are_named(fresh):
    next((fresh / "transformer").glob("*.safetensors")).write_bytes(b"cut short")
    with pytest.raises(AccessError, match="did not load"):
        DiffusersEditor(str(fresh)).edit(scene(), PLAN)


@pytest.mark.parametrize(
    "model", ["klien", "./missing", "/no/such/folder", "a/b/c", "here/missing", "x" * 5000, "here"]
)
def test_a_name_that_means_nothing_fails_at_once(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    with pytest.raises(InputError, match=r"no model or folder|no readable model_index\.json"):
        DiffusersEditor(model)


def test_it_says_what_it_is():
    editor = DiffusersEditor()
    assert (editor.about.name, editor.about.price, editor.about.service) == ("diffusers:klein", FREE, None)
    assert editor.abilities.shares_gpu == (torch.cuda.is_available() or torch.backends.mps.is_available())
    assert DiffusersEditor("timbrooks/instruct-pix2pix").abilities.prompt_words < editor.abilities.prompt_words


def test_making_one_imports_no_torch():
    code = "import sys, abstract_edit.editors.diffusers as d; d.DiffusersEditor(); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
