"""Each preset's real pipeline class with tiny random weights, saved as diffusers saves a model. Nothing is downloaded.

    DiffusersEditor(str(save_tiny("klein", tmp_path)))

They draw noise. `klein` is the quickest by far.
"""

import json

import diffusers
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

CHAT = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n"
SPECIAL = [
    "<pad>",
    "<|im_start|>",
    "<|im_end|>",
    "<|vision_start|>",
    "<|vision_end|>",
    "<|image_pad|>",
    "<|video_pad|>",
]
TEXT = {"vocab_size": 270, "hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 1}
DENOISER = {"num_layers": 1, "attention_head_dim": 8, "num_attention_heads": 1}


def save_tiny(name, folder):
    """`name` is a preset's, or `img2img` for a pipeline with no preset, or `text_to_image` for one that cannot edit."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        BUILDERS[name]().save_pretrained(folder)
    if name == "qwen":
        index = json.loads((folder / "model_index.json").read_text())
        index["processor"] = ["transformers", "Qwen2VLProcessor"]
        (folder / "model_index.json").write_text(json.dumps(index))
        transformers.Qwen2VLImageProcessorPil(max_pixels=56 * 56).save_pretrained(folder / "processor")
        tokenizer().save_pretrained(folder / "processor")
        video = {"video_processor_type": "Qwen2VLVideoProcessor"}
        (folder / "processor" / "video_preprocessor_config.json").write_text(json.dumps(video))
    return folder


def tokenizer(limit=100_000, chat=None):
    """One token a byte."""
    vocabulary = {
        token: number for number, token in enumerate([*SPECIAL, *sorted(pre_tokenizers.ByteLevel.alphabet())])
    }
    backend = Tokenizer(models.BPE(vocabulary, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    backend.add_special_tokens(SPECIAL)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, pad_token="<pad>", model_max_length=limit, chat_template=chat
    )


def vae(kind=diffusers.AutoencoderKL, levels=2, latent_channels=1, **more):
    return kind(
        down_block_types=("DownEncoderBlock2D",) * levels,
        up_block_types=("UpDecoderBlock2D",) * levels,
        block_out_channels=(4,) * levels,
        layers_per_block=1,
        latent_channels=latent_channels,
        norm_num_groups=1,
        mid_block_add_attention=False,
        **more,
    )


def clip():
    return transformers.CLIPTextModel(transformers.CLIPTextConfig(**TEXT, bos_token_id=1, eos_token_id=2))


def klein():
    text = transformers.Qwen3Config(**TEXT | {"num_hidden_layers": 28}, num_key_value_heads=2, head_dim=8)
    transformer = diffusers.Flux2Transformer2DModel(
        **DENOISER,
        in_channels=4,
        num_single_layers=1,
        joint_attention_dim=3 * 16,
        timestep_guidance_channels=8,
        axes_dims_rope=(2, 2, 2, 2),
        guidance_embeds=False,
    )
    return diffusers.Flux2KleinPipeline(
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
        vae=vae(diffusers.AutoencoderKLFlux2, levels=3),
        text_encoder=transformers.Qwen3ForCausalLM(text),
        tokenizer=tokenizer(chat=CHAT),
        transformer=transformer,
        is_distilled=True,
    )


def kontext():
    text = transformers.T5Config(vocab_size=270, d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2)
    transformer = diffusers.FluxTransformer2DModel(
        **DENOISER,
        in_channels=4,
        num_single_layers=1,
        joint_attention_dim=16,
        pooled_projection_dim=16,
        axes_dims_rope=(2, 2, 4),
        guidance_embeds=True,
    )
    return diffusers.FluxKontextPipeline(
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
        vae=vae(shift_factor=0.1),
        text_encoder=clip(),
        tokenizer=tokenizer(77),
        text_encoder_2=transformers.T5EncoderModel(text),
        tokenizer_2=tokenizer(512),
        transformer=transformer,
    )


def qwen():
    rope = {"rope_type": "default", "mrope_section": [1, 1, 2], "rope_theta": 10_000.0}
    config = transformers.Qwen2_5_VLConfig(
        text_config={**TEXT, "num_key_value_heads": 2, "rope_parameters": rope, "bos_token_id": 1, "eos_token_id": 2},
        vision_config={"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 16},
        vision_start_token_id=3,
        vision_end_token_id=4,
        image_token_id=5,
        video_token_id=6,
    )
    autoencoder = diffusers.AutoencoderKLQwenImage(
        base_dim=2,
        z_dim=1,
        dim_mult=[1, 1, 1, 1, 1],
        num_res_blocks=1,
        temperal_downsample=[False, False, True, True],
        latents_mean=[0.0],
        latents_std=[1.0],
    )
    return diffusers.QwenImageEditPlusPipeline(
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
        vae=autoencoder,
        text_encoder=transformers.Qwen2_5_VLForConditionalGeneration(config),
        tokenizer=tokenizer(),
        processor=None,  # saved apart, since building one needs torchvision
        transformer=diffusers.QwenImageTransformer2DModel(
            **DENOISER, in_channels=4, out_channels=1, joint_attention_dim=16, axes_dims_rope=(2, 2, 4)
        ),
    )


def stable_diffusion(kind, in_channels, checked=False):
    unet = diffusers.UNet2DConditionModel(
        sample_size=32,
        in_channels=in_channels,
        block_out_channels=(8, 8),
        layers_per_block=1,
        down_block_types=("DownBlock2D", "DownBlock2D"),
        up_block_types=("UpBlock2D", "UpBlock2D"),
        cross_attention_dim=16,
        attention_head_dim=1,
        norm_num_groups=1,
    )
    return kind(
        vae=vae(latent_channels=4),
        text_encoder=clip(),
        tokenizer=tokenizer(77),
        unet=unet,
        scheduler=diffusers.EulerAncestralDiscreteScheduler(steps_offset=1),
        safety_checker=suspicious_checker() if checked else None,
        feature_extractor=transformers.CLIPImageProcessorPil(size=32, crop_size=32) if checked else None,
        requires_safety_checker=False,
    )


def suspicious_checker():
    """It flags every picture."""
    from diffusers.pipelines.stable_diffusion import StableDiffusionSafetyChecker

    vision = {**TEXT, "image_size": 32, "patch_size": 16}
    checker = StableDiffusionSafetyChecker(transformers.CLIPConfig(vision_config=vision, projection_dim=8))
    checker.concept_embeds_weights.data.fill_(-2)
    return checker


BUILDERS = {
    "klein": klein,
    "kontext": kontext,
    "qwen": qwen,
    "pix2pix": lambda: stable_diffusion(diffusers.StableDiffusionInstructPix2PixPipeline, 8),
    "flagging_pix2pix": lambda: stable_diffusion(diffusers.StableDiffusionInstructPix2PixPipeline, 8, checked=True),
    "img2img": lambda: stable_diffusion(diffusers.StableDiffusionImg2ImgPipeline, 4),
    "text_to_image": lambda: stable_diffusion(diffusers.StableDiffusionPipeline, 4),
}
