"""How each format is written. The settings favour quality first, then speed, then size."""

import struct
from dataclasses import dataclass
from typing import IO, Any

import pillow_heif
from PIL import Image
from PIL.ExifTags import Base as Tag
from PIL.PngImagePlugin import PngInfo

from abstract_edit.imaging.metadata import Metadata


@dataclass(frozen=True)
class Page:
    """All that goes into a file."""

    image: Image.Image
    metadata: Metadata
    quality: int | None
    """The user's choice. Without one, each format has its own."""

    def labels(self) -> dict[str, Any]:
        """The profile and the metadata, by the names that Pillow's writers take."""
        exif = self.metadata.exif()
        labels = {"exif": exif and exif.tobytes(), "xmp": self.metadata.xmp(), "dpi": self.metadata.dpi}
        labels["icc_profile"] = self.image.info.get("icc_profile")
        return {name: value for name, value in labels.items() if value}

    def with_stored_channels(self) -> Image.Image:
        return self.image.convert("RGBA") if self.metadata.alpha_channel and self.image.mode == "RGB" else self.image


def write_jpeg(page: Page, file: IO[bytes]) -> None:
    quality = page.quality or 95
    page.image.save(file, "JPEG", quality=quality, subsampling="4:4:4" if quality >= 90 else "4:2:0", **page.labels())


def write_png(page: Page, file: IO[bytes]) -> None:
    labels, chunks = page.labels(), PngInfo()
    if xmp := labels.pop("xmp", None):
        chunks.add_itxt("XML:com.adobe.xmp", xmp.decode())
    if gamma := page.metadata.png_gamma:  # stated as the input stated it, so that any viewer shows the two alike
        chunks.add(b"gAMA", struct.pack(">I", round(gamma * 100_000)))
        labels["icc_profile"] = None
    page.with_stored_channels().save(file, "PNG", compress_level=3, pnginfo=chunks, **labels)


def write_webp(page: Page, file: IO[bytes]) -> None:
    lossless = page.quality == 100
    effort = 25
    page.image.save(
        file, "WEBP", quality=effort if lossless else page.quality or 95, lossless=lossless, method=2, **page.labels()
    )


def write_avif(page: Page, file: IO[bytes]) -> None:
    exact_alpha = {"codec": "aom", "advanced": {"alpha:lossless": "1"}}
    page.image.save(file, "AVIF", quality=page.quality or 90, speed=9, **exact_alpha, **page.labels())


def write_heic(page: Page, file: IO[bytes]) -> None:
    """Its transparency is exact only when the whole picture is lossless."""
    lossless = -1
    image = page.image
    quality = page.quality or (lossless if image.mode == "RGBA" else 70)
    pillow_heif.encode(
        image.mode,
        image.size,
        image.tobytes(),
        file,
        quality=quality,
        tile_size=512,
        enc_params={"preset": "ultrafast"},
        **page.labels(),
    )


def write_tiff(page: Page, file: IO[bytes]) -> None:
    """Uncompressed, since Pillow cannot write the camera's EXIF section into a compressed TIFF."""
    labels, tags = page.labels(), dict(page.metadata.exif())
    labels.pop("exif", None)
    if xmp := labels.pop("xmp", None):
        tags[Tag.XMLPacket] = xmp
    page.with_stored_channels().save(file, "TIFF", tiffinfo=tags, **labels)
