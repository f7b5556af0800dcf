"""What each patch of a photo shows: SigLIP's meaning, spread over the regions that DINOv2 sees as alike."""

from dataclasses import dataclass

import torch
from PIL import Image
from torch.nn.functional import interpolate, linear, normalize

from abstract_edit.core.pixels import Floats
from abstract_edit.perception import networks

SIGLIP_PATCHES = 500
DINO_PATCHES = 1000
AFFINITY_TEMPERATURE = 0.1


@dataclass(frozen=True)
class Patches:
    """Unit vectors, by row and column."""

    meaning: Floats
    """Comparable with SigLIP's text vectors."""
    appearance: Floats


@torch.inference_mode()
def describe(image: Image.Image) -> Patches:
    columns, rows = grid(image.size, DINO_PATCHES)
    tokens = networks.dino()(networks.batch(image, (columns * 14, rows * 14), networks.IMAGENET)).last_hidden_state
    appearance = normalize(tokens[0, 1:], dim=-1)
    values = interpolate(_siglip_values(image), (rows, columns), mode="bilinear")[0].flatten(1).T
    head = networks.siglip_vision().head
    pooled = head.attention.out_proj((appearance @ appearance.T / AFFINITY_TEMPERATURE).softmax(-1) @ values)
    meaning = normalize(pooled + head.mlp(head.layernorm(pooled)), dim=-1)
    # Every patch also speaks of the whole scene. Taking some of that away is what lets sky and people stand out.
    meaning = normalize(meaning - meaning.mean(0) / 2, dim=-1)
    return Patches(meaning.view(rows, columns, -1).numpy(), appearance.view(rows, columns, -1).numpy())


def grid(size: tuple[int, int], cells: int) -> tuple[int, int]:
    """Columns and rows for about so many cells, square unless the photo is over four times as long as it is wide."""
    aspect = min(max(size[0] / size[1], 1 / 4), 4)
    return round((cells * aspect) ** 0.5), round((cells / aspect) ** 0.5)


def _siglip_values(image: Image.Image) -> torch.Tensor:
    """The vectors that SigLIP's pooling head would average, as a batch of one by channel, row and column."""
    siglip = networks.siglip_vision()
    columns, rows = grid(image.size, SIGLIP_PATCHES)
    pixels = networks.batch(image, (columns * 16, rows * 16), networks.CENTRED)
    tokens = siglip(pixels, interpolate_pos_encoding=True).last_hidden_state[0]
    attention = siglip.head.attention
    values = linear(tokens, attention.in_proj_weight.chunk(3)[2], attention.in_proj_bias.chunk(3)[2])
    return values.T.reshape(1, -1, rows, columns)
