"""Open editors, run in this process through diffusers."""

import inspect
import math
import threading
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from abstract_edit.core.errors import BackendError, HaltError, InputError, RefusalError
from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import Abilities, About, Edited, Scene
from abstract_edit.core.usage import FREE
from abstract_edit.editors import diffusers_device as device
from abstract_edit.editors import diffusers_weights as weights
from abstract_edit.editors.diffusers_presets import DEFAULT, PRESETS, Preset, preset_for
from abstract_edit.editors.diffusers_prompt import prompt_for
from abstract_edit.editors.hosted import Mount

LARGEST_SIDE = 1024
"""Of the square whose area no picture exceeds."""


class DiffusersEditor:
    """`model` is a preset's name, a Hugging Face repository or a folder. It is loaded at the first edit.

    `arguments` go to every call of the pipeline, over the preset's own: `num_inference_steps=8`, say.
    """

    def __init__(self, model: str | None = None, **arguments: object) -> None:
        model = str(model or DEFAULT)
        source = weights.locate(model)
        self.about = About(name=f"diffusers:{model}", price=FREE)
        self._arguments = arguments
        if isinstance(source, Path):
            self._expected = preset_for(weights.read_index(source))
            self._model = _shared_model(source, (source / weights.INDEX).stat().st_mtime_ns)
        else:
            self._expected = next((each for each in PRESETS.values() if each.repo == source), Preset())
            self._model = _shared_model(source)

    @cached_property
    def abilities(self) -> Abilities:
        return Abilities(prompt_words=self._expected.prompt_words, parallel=1, shares_gpu=device.name() != "cpu")

    def edit(self, scene: Scene, plan: Plan) -> Edited:
        return self._model.edit(scene, plan, self._arguments)

    def release(self) -> None:
        self._model.release()

    def revisions(self) -> dict[str, str]:
        return dict(self._model.revisions)


class _Model:
    """One set of weights. A pipeline's scheduler counts its steps, so only one thread may use it at a time."""

    def __init__(self, source: Path | str) -> None:
        self.source = source
        self.revisions: dict[str, str] = {}
        self._lock = threading.Lock()
        self._preset = Preset()
        self._placement: device.Placement | None = None

    def edit(self, scene: Scene, plan: Plan, arguments: Mapping[str, object]) -> Edited:
        with self._lock:
            while True:
                try:
                    return self._edit(scene, plan, arguments)
                except (RuntimeError, MemoryError, ValueError) as error:
                    if not device.is_out_of_memory(error):
                        raise BackendError(f"{self.source} failed: {weights.first_line(error)}") from error
                # Past the handler, where the traceback no longer holds the failed call's tensors on the card.
                if not (self._placement and self._placement.economise()):
                    raise HaltError(
                        f"{self.source} ran out of memory: close other programs that use the GPU, "
                        "or try a smaller editor (diffusers:pix2pix) or a hosted one (gemini)."
                    )

    def release(self) -> None:
        with self._lock:
            if self._placement:
                self._placement.vacate()

    def _loaded(self) -> device.Placement:
        if not self._placement:
            folder = weights.fetch(self.source)
            self._preset = preset_for(weights.read_index(folder))
            pipeline = weights.load(folder, device.choose_dtype(device.detect(), self._preset.dtype))
            self.revisions = {str(self.source): weights.revision(self.source, folder)}
            self._placement = device.Placement(pipeline)
        return self._placement

    def _edit(self, scene: Scene, plan: Plan, arguments: Mapping[str, object]) -> Edited:
        placement = self._loaded()
        pipeline, preset = placement.pipeline, self._preset
        accepted = inspect.signature(pipeline.__call__).parameters
        if unknown := sorted(arguments.keys() - accepted.keys()):
            raise InputError(f"{type(pipeline).__name__} takes no {', '.join(unknown)}: leave that out.")
        prompt = prompt_for(pipeline, plan.sentences(), reads_any_length=preset.reads_any_length)
        width, height = size = drawing_size(scene.image.size, preset, _trained_side(pipeline))
        mount = Mount.of(scene.image, width / height)
        offered = {"width": width, "height": height, "max_area": width * height, **_controls(scene)}
        if "true_cfg_scale" in accepted and accepted["true_cfg_scale"].default > 1:
            offered["negative_prompt"] = " "  # without one, Qwen's pipelines turn guidance off
        chosen = {name: value for name, value in offered.items() if name in accepted} | {
            **preset.arguments,
            **arguments,
        }
        placement.occupy()
        output = pipeline(image=mount.image.resize(size, Image.Resampling.LANCZOS), **prompt.arguments | chosen)
        if any(getattr(output, "nsfw_content_detected", None) or ()):
            raise RefusalError(f"The safety checker of {self.source} blocked the result: use another photo or request.")
        return Edited(mount.cropped(output.images[0]), prompt.text, prompt.notes)


@lru_cache(maxsize=1)
def _shared_model(source: Path | str, saved_at: int = 0) -> _Model:
    """The last model named stays loaded, so that a program that edits photo after photo loads it once."""
    return _Model(source)


def drawing_size(photo: tuple[int, int], preset: Preset, trained_side: int) -> tuple[int, int]:
    """The size nearest to the photo's that the model draws well."""
    ratio = min(max(photo[0] / photo[1], 1 / preset.widest), preset.widest)
    padded_area = max(photo[0] ** 2 / ratio, photo[1] ** 2 * ratio)
    area = min(max(padded_area, preset.least_area * trained_side**2), trained_side**2)
    sides = (math.sqrt(area * ratio), math.sqrt(area / ratio))
    width, height = (max(round(side) // preset.multiple, 1) * preset.multiple for side in sides)
    return width, height


def _trained_side(pipeline: Any) -> int:
    unet = getattr(pipeline, "unet", None)
    latent = unet.config.sample_size if unet else getattr(pipeline, "default_sample_size", None)
    if not isinstance(latent, int) or not hasattr(pipeline, "vae_scale_factor"):
        return LARGEST_SIDE
    return min(latent * int(pipeline.vae_scale_factor), LARGEST_SIDE)


def _controls(scene: Scene) -> dict[str, object]:
    """The seed, drawn on the CPU so that every device gets the same noise, and a way to stop between steps."""
    import torch

    def stop_if_cancelled(pipeline: Any, step: int, timestep: int, tensors: dict[str, Any]) -> dict[str, Any]:
        scene.meter.wait(0)
        return tensors

    return {"generator": torch.Generator().manual_seed(scene.seed), "callback_on_step_end": stop_if_cancelled}
