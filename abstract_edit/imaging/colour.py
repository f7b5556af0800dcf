"""Colour spaces: between a photo's own numbers and linear sRGB, without clipping a wide gamut."""

import io
import struct
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from abstract_edit.core.pixels import Floats

SRGB_TO_XYZ = np.array([[0.43607, 0.38515, 0.14307], [0.22249, 0.71687, 0.06061], [0.01392, 0.09708, 0.71410]])
"""Adapted to D50, as the primaries of every ICC profile are."""

_STEPS = 65535
_RAMP = np.linspace(0, 1, _STEPS + 1)
_CHANNEL_STARTS = np.arange(3, dtype=np.int32) * (_STEPS + 1)


def decode_srgb(encoded: Floats) -> Floats:
    """The sRGB curve, carried on past both ends: straight below 0, and as a power above 1."""
    curved = ((np.maximum(encoded, 0.04045) + 0.055) / 1.055) ** 2.4
    return np.where(encoded > 0.04045, curved, encoded / 12.92).astype(np.float32, copy=False)


def encode_srgb(linear: Floats) -> Floats:
    """The inverse of `decode_srgb`. Unlike `SRGB.from_linear`, it clips nothing."""
    curved = 1.055 * np.maximum(linear, 0.0031308) ** (1 / 2.4) - 0.055
    return np.where(linear > 0.0031308, curved, linear * 12.92).astype(np.float32, copy=False)


class Srgb:
    """The space of untagged photos, and of everything that a model sees."""

    def to_linear(self, encoded: Floats) -> Floats:
        return decode_srgb(encoded)

    def from_linear(self, linear: Floats) -> Floats:
        return encode_srgb(np.clip(linear, 0, 1))

    def __reduce__(self) -> str:
        """A copied or pickled photo still has `space is SRGB`."""
        return "SRGB"


SRGB = Srgb()


@dataclass(frozen=True, eq=False)
class MatrixSpace:
    """Three tone curves and three primaries: Display P3, Adobe RGB, ProPhoto and most screens."""

    decoding: Floats = field(repr=False)
    """For each channel, the linear value at even steps of the encoded one."""
    encoding: Floats = field(repr=False)
    """For each channel, the encoded value at even steps of the linear one's square root, so shadows stay fine."""
    to_srgb: NDArray[np.float64]

    def to_linear(self, encoded: Floats) -> Floats:
        return _mixed(_looked_up(self.decoding, np.clip(encoded, 0, 1)), self.to_srgb)

    def from_linear(self, linear: Floats) -> Floats:
        return _looked_up(self.encoding, np.sqrt(np.clip(_mixed(linear, np.linalg.inv(self.to_srgb)), 0, 1)))


def _looked_up(tables: Floats, values: Floats) -> Floats:
    steps = (values * _STEPS + 0.5).astype(np.int32)
    steps += _CHANNEL_STARTS
    return tables.take(steps, mode="clip")


def _mixed(colours: Floats, matrix: NDArray[np.floating]) -> Floats:
    return (colours.reshape(-1, 3) @ matrix.T.astype(np.float32)).reshape(colours.shape)


@lru_cache(maxsize=8)
def space_of(profile: bytes) -> Srgb | MatrixSpace | None:
    """The space that an ICC profile describes, or `None` if it takes more than curves and primaries to describe."""
    (count,) = struct.unpack_from(">I", profile, 128)
    table = struct.iter_unpack(">4sII", profile[132 : 132 + 12 * count])
    tags = {name: profile[start : start + length] for name, start, length in table}
    if profile[16:20] != b"RGB " or b"rTRC" not in tags:
        return None
    curves = np.stack([_tone_curve(tags[name]) for name in (b"rTRC", b"gTRC", b"bTRC")])
    primaries = np.stack([_fixed_point(tags[name][8:20]) for name in (b"rXYZ", b"gXYZ", b"bXYZ")], axis=1)
    to_srgb = np.linalg.solve(SRGB_TO_XYZ, primaries)
    if min(abs(np.linalg.det(to_srgb)), *to_srgb.sum(axis=1), *(curves[:, -1] - curves[:, 0])) < 1e-3:
        raise ValueError("The profile's primaries or curves span no colours.")
    to_srgb /= to_srgb.sum(axis=1, keepdims=True)
    if np.allclose(to_srgb, np.eye(3), atol=2e-3) and np.allclose(
        curves, decode_srgb(_RAMP.astype(np.float32)), atol=5e-4
    ):
        return SRGB
    encoding = np.stack([np.interp(_RAMP**2, curve, _RAMP) for curve in curves])
    return MatrixSpace(curves.astype(np.float32), encoding.astype(np.float32), to_srgb)


def _fixed_point(data: bytes) -> NDArray[np.float64]:
    return np.frombuffer(data, ">i4").astype(np.float64) / 65536


def _tone_curve(tag: bytes) -> NDArray[np.float64]:
    """An ICC `curv` or `para` tag, sampled along the ramp."""
    if tag[:4] == b"curv":
        points = np.frombuffer(tag, ">u2", count=int.from_bytes(tag[8:12]), offset=12)
        if len(points) > 1:
            return np.asarray(np.interp(_RAMP, np.linspace(0, 1, len(points)), points / 65535))
        return _RAMP ** (float(points[0]) / 256 if len(points) else 1.0)
    kind = int.from_bytes(tag[8:10])
    count = (1, 3, 4, 5, 7)[kind]
    gamma, a, b, c, d, e, f = np.append(_fixed_point(tag[12 : 12 + 4 * count]), (1, 1, 0, 0, 0, 0, 0)[count:])
    power = np.maximum(a * _RAMP + b, 0) ** gamma
    curve: NDArray[np.float64] = power + c if kind < 3 else np.where(d <= _RAMP, power + e, c * _RAMP + f)
    return curve


def converted_to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """An 8-bit grey, RGB or CMYK picture in sRGB, as a colour-managed viewer shows it."""
    converted = ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
    assert converted is not None
    return converted
