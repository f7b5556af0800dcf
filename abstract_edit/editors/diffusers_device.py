"""Where a pipeline runs: on which device, at what precision, and how much of it waits in main memory."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

GB = 10**9


class Offload(IntEnum):
    """From the fastest to the most frugal."""

    NONE = 0
    MODELS = 1
    """The text encoder, the denoiser and the VAE take turns on the card."""
    LAYERS = 2


@dataclass(frozen=True)
class Hardware:
    device: str
    free_bytes: int | None = None
    """On the card. `None` where there is only main memory, as on a CPU or on Apple silicon."""


def name() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


def detect() -> Hardware:
    import torch

    return Hardware(name(), torch.cuda.mem_get_info()[0] if name() == "cuda" else None)


def choose_dtype(hardware: Hardware, preferred: str) -> str:
    """Most CPUs are many times slower at half precision."""
    return "float32" if hardware.device == "cpu" else preferred


def choose_offload(hardware: Hardware, model_bytes: Sequence[int]) -> Offload:
    """The fastest way that fits the weights, and leaves room to work on a megapixel."""
    room = min(max(sum(model_bytes) / 2, 2 * GB), 5 * GB)
    if hardware.free_bytes is None or sum(model_bytes) + room <= hardware.free_bytes:
        return Offload.NONE
    return Offload.MODELS if max(model_bytes) + room <= hardware.free_bytes else Offload.LAYERS


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has a class for it, but Apple's and the CPU's allocators raise a plain `RuntimeError`."""
    message = str(error).lower()
    return isinstance(error, MemoryError) or "out of memory" in message or "allocate memory" in message


class Placement:
    """Moves one pipeline on and off the card. The caller holds a lock."""

    def __init__(self, pipeline: Any) -> None:
        self.pipeline = pipeline
        self.hardware = detect()
        self.offload: Offload | None = None
        """`None` while the pipeline is parked in main memory."""
        self._at_least = Offload.NONE

    def occupy(self) -> None:
        """Free memory is read at each turn, since the critic may have left more or less of it."""
        if self.offload is not None:
            return
        self.hardware = detect()
        self.offload = max(choose_offload(self.hardware, self._model_bytes()), self._at_least)
        if self.offload is Offload.NONE:
            self.pipeline.to(self.hardware.device)
        elif self.offload is Offload.MODELS:
            self.pipeline.enable_model_cpu_offload(device=self.hardware.device)
        else:
            self.pipeline.enable_sequential_cpu_offload(device=self.hardware.device)

    def vacate(self) -> None:
        import torch

        if self.offload is None:
            return
        self.offload = None
        self.pipeline.remove_all_hooks()
        self.pipeline.to("cpu", silence_dtype_warnings=True)
        if self.hardware.device != "cpu":
            gc.collect()
            torch.get_device_module(self.hardware.device).empty_cache()

    def economise(self) -> bool:
        """After running out of memory: vacate, and offload more from now on. False if there is no more to offload."""
        tried = self.offload
        self.vacate()
        if tried is None or tried is Offload.LAYERS or self.hardware.free_bytes is None:
            return False
        self._at_least = Offload(tried + 1)
        return True

    def _model_bytes(self) -> list[int]:
        import torch

        models = (each for each in self.pipeline.components.values() if isinstance(each, torch.nn.Module))
        return [sum(weights.nbytes for weights in model.parameters()) for model in models]
