"""What each patch of a photo shows: SigLIP's meaning, spread over the regions that DINOv2 sees as alike."""

from dataclasses import dataclass

import torch
from PIL import Image
from torch.nn.functional import interpolate, linear, normalize

from abstract_edit.core.pixels import Floats
from abstract_edit.imaging.planes import resized
from abstract_edit.perception import networks
from abstract_edit.perception.edges import grid

SIGLIP_PATCHES = 400
DINO_PATCHES = 900
AFFINITY_TEMPERATURE = 0.09
COLOUR_REACH = 14
"""Patches this far apart in CIELAB share a third as much of their meaning."""


@dataclass(frozen=True)
class Patches:
    """Unit vectors that can be compared with SigLIP's text vectors."""

    each: Floats
    """By row and column."""
    whole: Floats


@torch.inference_mode()
def describe(image: Image.Image, lab: Floats) -> Patches:
    """SigLIP's pooling head averages all patches into one vector. Here it averages, for each patch, those like it."""
    siglip = networks.siglip_vision()
    across, down = grid(image.size, SIGLIP_PATCHES)
    with networks.reduced_precision():
        seen = siglip(networks.batch(image, (across * 16, down * 16), networks.CENTRED), interpolate_pos_encoding=True)
    columns, rows = grid(image.size, DINO_PATCHES)
    affinity = _affinity(image, resized(lab, (columns, rows)))

    def pooled(values: torch.Tensor) -> torch.Tensor:
        finer = interpolate(values.reshape(1, down, across, -1).permute(0, 3, 1, 2), (rows, columns), mode="bilinear")
        return affinity @ finer[0].flatten(1).T

    head, tokens = siglip.head, seen.last_hidden_state[0].float()
    projections = zip(head.attention.in_proj_weight.chunk(3), head.attention.in_proj_bias.chunk(3), strict=True)
    query, keys, values = (
        linear(source, *projection).unflatten(-1, (head.attention.num_heads, -1))
        for source, projection in zip((head.probe[0], tokens, tokens), projections, strict=True)
    )
    # SigLIP stores its summary of the scene in empty patches, where the head then looks most. Those count least here.
    trust = (-0.3 * (query * keys).sum(-1, keepdim=True) / keys.shape[-1] ** 0.5).softmax(0)
    means = pooled(values * trust).unflatten(-1, values.shape[1:]) / pooled(trust)[..., None]
    hidden = head.attention.out_proj(means.flatten(1))
    each = normalize(hidden + head.mlp(head.layernorm(hidden)), dim=-1)
    return Patches(each.view(rows, columns, -1).numpy(), normalize(seen.pooler_output[0].float(), dim=-1).numpy())


def _affinity(image: Image.Image, colours: Floats) -> torch.Tensor:
    """How much each patch takes from each other patch."""
    rows, columns = colours.shape[:2]
    with networks.reduced_precision():
        tokens = networks.dino()(networks.batch(image, (columns * 14, rows * 14), networks.IMAGENET)).last_hidden_state
    looks, listed = normalize(tokens[0, 1:].float(), dim=-1), torch.from_numpy(colours).flatten(0, 1)
    return (looks @ looks.T / AFFINITY_TEMPERATURE - torch.cdist(listed, listed) / COLOUR_REACH).softmax(-1)
