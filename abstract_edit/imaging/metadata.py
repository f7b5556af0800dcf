"""What a result says about itself. Only the fields listed here are carried over from the input."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Metadata:
    exif: bytes = b""
    xmp: bytes = b""
