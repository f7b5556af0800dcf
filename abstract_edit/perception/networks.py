"""The pretrained networks, each loaded once a process, and the pixels that they expect."""

import json
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

import numpy as np
import torch
from PIL import Image

from abstract_edit.perception.weights import loading, model_folder

SIGLIP = "google/siglip-base-patch16-224"
DINO = "facebook/dinov2-small"
SAM = "facebook/sam2.1-hiera-tiny"
DETR = "facebook/detr-resnet-50"
WEIGHTS = ["config.json", "model.safetensors"]

SAM_SIDE = 512
"""Half the side that it was trained on: a quarter of the work."""

IMAGENET = ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
CENTRED = ((0.5, 0.5, 0.5), (0.5, 0.5, 0.5))

Loaded = TypeVar("Loaded")


def _once(load: Callable[[], Loaded]) -> Callable[[], Loaded]:
    cached = cache(load)

    @wraps(load)
    def guarded() -> Loaded:
        if cached.cache_info().currsize:
            return cached()
        with loading():
            return cached()

    return guarded


def reduced_precision() -> torch.autocast:
    """Where the processor has bfloat16 of its own, the encoders take half the time in it. It holds for one thread."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported(), cache_enabled=False)


def batch(image: Image.Image, size: tuple[int, int], levels: tuple[tuple[float, ...], ...]) -> torch.Tensor:
    """The image at this width and height, standardised by a mean and deviation, as a batch of one."""
    mean, deviation = torch.tensor(levels)
    resized = np.array(image.convert("RGB").resize(size, Image.Resampling.BICUBIC))
    return torch.div(torch.from_numpy(resized) / 255 - mean, deviation).permute(2, 0, 1)[None]


@_once
def siglip_vision() -> Any:
    from transformers import SiglipVisionModel

    return SiglipVisionModel.from_pretrained(model_folder(SIGLIP, WEIGHTS))


@_once
def siglip_text() -> tuple[Any, Any]:
    """The tokeniser and the text tower."""
    from tokenizers import Tokenizer
    from transformers import SiglipTextModel

    folder = model_folder(SIGLIP, [*WEIGHTS, "tokenizer.json"])
    model = SiglipTextModel.from_pretrained(folder)
    tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
    length = model.config.max_position_embeddings
    tokeniser.enable_truncation(length)
    tokeniser.enable_padding(length=length, pad_id=tokeniser.token_to_id("</s>"))
    return tokeniser, model


@_once
def dino() -> Any:
    from transformers import Dinov2Model

    return Dinov2Model.from_pretrained(model_folder(DINO, WEIGHTS))


@_once
def sam() -> Any:
    from transformers import Sam2Config, Sam2Model

    folder = model_folder(SAM, WEIGHTS)
    config = Sam2Config.from_pretrained(folder)
    config.prompt_encoder_config.image_size = SAM_SIDE
    config.vision_config.backbone_feature_sizes = [[SAM_SIDE // stride] * 2 for stride in (4, 8, 16)]
    return Sam2Model.from_pretrained(folder, config=config)


_TIMM_TO_TRANSFORMERS = {
    r"model\.conv1\.": "model.embedder.embedder.convolution.",
    r"model\.bn1\.": "model.embedder.embedder.normalization.",
    **{rf"\.layer{stage + 1}\.": f".encoder.stages.{stage}.layers." for stage in range(4)},
    **{rf"(\d)\.conv{layer + 1}\.": rf"\1.layer.{layer}.convolution." for layer in range(3)},
    **{rf"(\d)\.bn{layer + 1}\.": rf"\1.layer.{layer}.normalization." for layer in range(3)},
    r"downsample\.0\.": "shortcut.convolution.",
    r"downsample\.1\.": "shortcut.normalization.",
}


@_once
def detr() -> Any:
    """The published weights name timm's ResNet. They fit transformers' own, which needs no further library."""
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    folder = model_folder(DETR, WEIGHTS)
    labels = json.loads((folder / "config.json").read_bytes())["id2label"]
    config = DetrConfig(backbone_config=ResNetConfig(out_features=["stage4"]), id2label=labels)
    return DetrForObjectDetection.from_pretrained(folder, config=config, key_mapping=_TIMM_TO_TRANSFORMERS)
