"""The open editors that have a short name, and how each one is called."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Preset:
    """The defaults are for a pipeline that has no preset."""

    repo: str = ""
    pipeline_class: str = ""
    arguments: Mapping[str, object] = field(default_factory=dict)
    dtype: str = "bfloat16"
    prompt_words: int = 120
    reads_any_length: bool = False
    multiple: int = 32
    """Both sides of the picture are a multiple of this."""
    least_area: float = 1
    """The smallest picture that it is given, as a share of the area that it was trained at."""
    widest: float = 3
    """A longer or taller photo is padded to this ratio."""


PRESETS = {
    "klein": Preset(
        "black-forest-labs/FLUX.2-klein-4B",
        "Flux2KleinPipeline",
        {"num_inference_steps": 4, "guidance_scale": 1.0},
        prompt_words=200,
        multiple=16,
        least_area=0.25,
        widest=4,
    ),
    "kontext": Preset(
        "black-forest-labs/FLUX.1-Kontext-dev",
        "FluxKontextPipeline",
        # Left on, `_auto_resize` stretches the photo to another shape than the one that is drawn.
        {"num_inference_steps": 28, "guidance_scale": 2.5, "_auto_resize": False},
        prompt_words=200,
        multiple=16,
        widest=7 / 3,
    ),
    "qwen": Preset(
        "Qwen/Qwen-Image-Edit-2511",
        "QwenImageEditPlusPipeline",
        # With no size it draws at the very size that it reads the photo at, so nothing shifts.
        {"num_inference_steps": 40, "true_cfg_scale": 4.0, "height": None, "width": None},
        prompt_words=200,
        reads_any_length=True,
    ),
    "pix2pix": Preset(
        "timbrooks/instruct-pix2pix",
        "StableDiffusionInstructPix2PixPipeline",
        {"num_inference_steps": 100, "guidance_scale": 7.5, "image_guidance_scale": 1.5},
        dtype="float16",
        prompt_words=45,
        multiple=8,
        widest=2,
    ),
}
DEFAULT = "klein"


def preset_for(index: Mapping[str, object]) -> Preset:
    """The preset that suits the contents of a `model_index.json`."""
    preset = next((each for each in PRESETS.values() if each.pipeline_class == index.get("_class_name")), Preset())
    if preset is PRESETS["klein"] and not index.get("is_distilled"):
        return replace(preset, arguments={})  # a base model needs the pipeline's own 50 guided steps
    return preset
