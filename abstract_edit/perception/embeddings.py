"""Whole pictures and texts as vectors: DINOv2 for how a picture looks, SigLIP for what it shows."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from torch.nn.functional import normalize

from abstract_edit.core.pixels import Floats
from abstract_edit.perception import networks

SQUARE = (224, 224)
"""The size that both encoders see a whole picture at. Nothing is cropped, so an edit near the border counts."""


@torch.inference_mode()
def dino_features(images: Sequence[Image.Image]) -> Floats:
    """A unit vector for each image."""
    width = networks.dino().config.hidden_size
    return np.array([_dino_tokens(image)[0].numpy() for image in images], np.float32).reshape(-1, width)


@torch.inference_mode()
def perceptual_distance(a: Image.Image, b: Image.Image) -> float:
    """The mean cosine distance between patches at the same place: 0 for one picture, near 1 for unrelated ones."""
    return float((_dino_tokens(a)[1:] - _dino_tokens(b)[1:]).square().sum(-1).mean() / 2)


@torch.inference_mode()
def image_text_similarity(image: Image.Image, text: str) -> float:
    """SigLIP's cosine similarity. About 0.1 is a good caption, and 0 or less an unrelated one."""
    picture = networks.siglip_vision()(networks.batch(image, SQUARE, networks.CENTRED)).pooler_output[0]
    return float(normalize(picture, dim=-1).numpy() @ text_features([text])[0])


@torch.inference_mode()
def text_features(texts: Sequence[str]) -> Floats:
    """A SigLIP unit vector for each English text."""
    tokeniser, tower = networks.siglip_text()
    tokens = torch.tensor([tokeniser.encode(text).ids for text in texts])
    return normalize(tower(tokens).pooler_output, dim=-1).numpy()


def is_english(word: str) -> bool:
    """True for the common English words, which SigLIP's tokeniser has whole."""
    return networks.siglip_text()[0].token_to_id(f"▁{word}") is not None


def _dino_tokens(image: Image.Image) -> torch.Tensor:
    """The token for the whole image, then one for each patch."""
    return normalize(networks.dino()(networks.batch(image, SQUARE, networks.IMAGENET)).last_hidden_state[0], dim=-1)
