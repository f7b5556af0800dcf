"""Files name their colours in several ways. Each becomes an ICC profile, which every output format can carry."""

import struct
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ExifTags

from abstract_edit.imaging.colour import SRGB_TO_XYZ, encode_srgb

Curve: TypeAlias = tuple[float] | tuple[float, float, float, float, float]
"""A plain gamma, or the five numbers of a power curve with a straight toe."""

SRGB_CURVE = (2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
P3_TO_XYZ = np.array([[0.51512, 0.29198, 0.15710], [0.24120, 0.69225, 0.06657], [-0.00105, 0.04189, 0.78407]])
ADOBE_TO_XYZ = np.array([[0.60974, 0.20528, 0.14919], [0.31111, 0.62567, 0.06322], [0.01947, 0.06087, 0.74457]])
REC2020_TO_XYZ = np.array([[0.67348, 0.16566, 0.12505], [0.27904, 0.67534, 0.04562], [-0.00193, 0.02998, 0.79686]])
D50 = (0.9642, 1.0, 0.8249)

_CODED_PRIMARIES = {9: ("Rec. 2020", REC2020_TO_XYZ), 12: ("Display P3", P3_TO_XYZ)}
_PQ, _HLG = 16, 18
_KNEE = 0.6
"""In linear light, where highlights begin to be pressed into the standard range."""


class CodePoints(NamedTuple):
    """How HEIC and AVIF name their colours without a profile, by the numbers of ITU-T H.273."""

    primaries: int = 1
    transfer: int = 13

    @property
    def hdr(self) -> bool:
        return self.transfer in (_PQ, _HLG)

    def profile(self) -> bytes | None:
        if self.primaries not in _CODED_PRIMARIES:
            return None
        return matrix_profile(*_CODED_PRIMARIES[self.primaries], SRGB_CURVE)

    def standard_range(self, pixels: NDArray[Any]) -> NDArray[np.uint16]:
        """HDR samples on the sRGB curve. Tones under the knee keep their place against paper white."""
        signal = np.linspace(0, 1, np.iinfo(pixels.dtype).max + 1)
        if self.transfer == _PQ:
            power = signal ** (1 / 78.84375)
            light = (np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578) / 0.0203
        else:
            scene = np.where(
                signal < 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
            )
            light = (scene / 0.265) ** 1.2
        over = np.maximum(light - _KNEE, 0)
        pressed = np.minimum(light, _KNEE) + (1 - _KNEE) * over / (over + 1 - _KNEE)
        table = np.rint(encode_srgb(pressed.astype(np.float32)) * 65535).astype(np.uint16)
        mapped: NDArray[np.uint16] = table[pixels]
        return mapped


def png_gamma(info: Mapping[Any, Any]) -> float | None:
    """A PNG's `gAMA` value, where nothing overrides it and it is not just a way to say sRGB."""
    gamma = None if "srgb" in info or info.get("icc_profile") else info.get("gamma")
    return gamma if isinstance(gamma, float) and 0.1 < gamma < 10 and abs(gamma - 1 / 2.2) > 0.01 else None


def implied_profile(info: Mapping[Any, Any], exif: Mapping[int, Any]) -> bytes | None:
    """The profile of a file that embeds none: a PNG with its own gamma, or a camera's JPEG in Adobe RGB."""
    if gamma := png_gamma(info):
        return matrix_profile(f"Gamma {1 / gamma:.2f}", SRGB_TO_XYZ, (1 / gamma,))
    if exif.get(ExifTags.Interop.InteropIndex) == "R03":
        return matrix_profile("Compatible with Adobe RGB (1998)", ADOBE_TO_XYZ, (563 / 256,))
    return None


def matrix_profile(name: str, to_xyz: NDArray[np.float64], curve: Curve) -> bytes:
    """A version 4 display profile."""
    tone = b"para" + struct.pack(">4xH2x", 0 if len(curve) == 1 else 3) + _fixed_point(curve)
    tags = {b"desc": _text(name), b"cprt": _text("No copyright"), b"wtpt": _xyz(D50)}
    for channel, primary in zip((b"r", b"g", b"b"), to_xyz.T, strict=True):
        tags |= {channel + b"XYZ": _xyz(primary), channel + b"TRC": tone}
    start = 132 + 12 * len(tags)
    table, body = struct.pack(">I", len(tags)), b""
    for signature, tag in tags.items():
        table += struct.pack(">4sII", signature, start + len(body), len(tag))
        body += tag + bytes(-len(tag) % 4)
    header = struct.pack(">I4xI12s3H6x4s28x", start + len(body), 0x04300000, b"mntrRGB XYZ ", 2026, 1, 1, b"acsp")
    return (header + _fixed_point(D50)).ljust(128, b"\0") + table + body


def _fixed_point(numbers: ArrayLike) -> bytes:
    return bytes(np.rint(np.asarray(numbers) * 65536).astype(">i4").tobytes())


def _xyz(colour: ArrayLike) -> bytes:
    return b"XYZ " + bytes(4) + _fixed_point(colour)


def _text(text: str) -> bytes:
    encoded = text.encode("utf-16-be")
    return b"mluc" + struct.pack(">4xII4sII", 1, 12, b"enUS", len(encoded), 28) + encoded
