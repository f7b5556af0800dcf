"""What the hosted editors share: fitting a photo to a shape that the service draws, and taking it out again."""

import io
import math
from dataclasses import dataclass
from typing import Any

from PIL import Image, ImageFilter

from abstract_edit.core.protocols import Abilities, Edited
from abstract_edit.models.failures import BROKEN_IMAGE
from abstract_edit.models.service import Service

HOSTED = Abilities(prompt_words=200, parallel=8)
SHORTEST_LONG_SIDE = 768
BLEED = 16
SAME_SHAPE = 0.015
"""Ratios this close need no padding: putting an attempt back into the frame absorbs the difference."""
NEAR_SHAPE = 0.05
"""A service's pixel sizes only come near the ratios that it names."""


def shape_gap(ratio: float, other: float) -> float:
    return abs(math.log(ratio / other))


@dataclass(frozen=True)
class Mount:
    """A photo as it is sent. Left to itself, a service crops or stretches a photo to the shape that it draws."""

    image: Image.Image
    window: tuple[int, int, int, int]
    """Where the photo lies in `image`."""

    @classmethod
    def of(cls, photo: Image.Image, ratio: float) -> "Mount":
        scale = max(SHORTEST_LONG_SIDE / max(photo.size), 1)
        width, height = round(photo.width * scale), round(photo.height * scale)
        photo = photo.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
        if shape_gap(width / height, ratio) <= SAME_SHAPE:
            return cls(photo, (0, 0, width, height))
        across, down = max(round(height * ratio) - width, 0), max(round(width / ratio) - height, 0)
        left, top = across // 2, down // 2
        # The photo's mean colour does not pull the exposure as black would, and the bleed hides a small shift.
        image = photo.resize((1, 1), Image.Resampling.BOX).resize((width + across, height + down))
        image.paste(photo.resize((width + 2 * BLEED, height + 2 * BLEED)), (left - BLEED, top - BLEED))
        image = image.filter(ImageFilter.BoxBlur(BLEED))
        image.paste(photo, (left, top))
        return cls(image, (left, top, left + width, top + height))

    def cropped(self, picture: Image.Image) -> Image.Image:
        """The part of an editor's picture, of any size, where the photo lay."""
        scales = (picture.width / self.image.width, picture.height / self.image.height) * 2
        left, top, right, bottom = (round(edge * scale) for edge, scale in zip(self.window, scales, strict=True))
        return picture.crop((left, top, max(right, left + 1), max(bottom, top + 1))).convert("RGB")

    def take_out(self, data: bytes, service: Service[Any]) -> Edited:
        """The edited photo in the service's picture. A picture that needs no cropping stays byte for byte."""
        try:
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            picture.load()
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            raise service.error(BROKEN_IMAGE) from None
        if self.window == (0, 0, *self.image.size):
            return Edited(data)
        if shape_gap(picture.width / picture.height, self.image.width / self.image.height) > NEAR_SHAPE:
            return Edited(data, notes=["The editor drew another shape than it was asked for, so it was not cropped."])
        file = io.BytesIO()
        self.cropped(picture).save(file, "PNG", compress_level=1)
        return Edited(file.getvalue())
