"""Pictures for a page: pixels alone, within a number of bytes."""

import base64
import io
import math
from dataclasses import dataclass

from markupsafe import Markup
from PIL import Image

from abstract_edit.core.errors import InputError
from abstract_edit.store import FolderStore, Store

_PAGE_BYTES = 6_000_000
"""For all the pictures of a page of many. In base64 they are a third larger."""
_LEAST_BYTES, _MOST_BYTES = 5_000, 400_000
_PIXELS_A_BYTE = 7
"""What WebP makes of an ordinary photo at our quality."""
_QUALITIES = (82, 68, 54)


@dataclass(frozen=True)
class Picture:
    uri: Markup
    width: int
    height: int


def allowance(pictures: int) -> int:
    """The bytes that each of a page's pictures may take."""
    return min(max(_PAGE_BYTES // max(pictures, 1), _LEAST_BYTES), _MOST_BYTES)


def embedded(image: Image.Image, limit: int = _MOST_BYTES) -> Picture:
    """A busy picture gives up some quality, and then size, to stay within `limit` bytes."""
    scale = min(math.sqrt(limit * _PIXELS_A_BYTE / (image.width * image.height)), 4096 / max(image.size), 1)
    image = image.convert("RGB")
    while True:
        size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
        small = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        small.info.clear()
        for quality in _QUALITIES:
            file = io.BytesIO()
            small.save(file, "WEBP", quality=quality, method=2)
            if file.tell() <= limit:
                return Picture(Markup(f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}"), *size)
        scale *= 0.95 * math.sqrt(limit / file.tell())


def stored(store: Store, key: str | None, limit: int = _MOST_BYTES) -> Picture | None:
    """`None` for a picture that was never made, or has been deleted."""
    if key is None or key not in store:
        return None
    forgetful = FolderStore(store.folder) if isinstance(store, FolderStore) else store  # a store keeps what it opens
    try:
        image = forgetful.image(key)
    except OSError as error:
        raise InputError(
            f"The stored picture {key} is damaged: delete it, and the report will leave it out."
        ) from error
    return embedded(image, limit)
