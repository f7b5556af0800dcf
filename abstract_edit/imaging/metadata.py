"""What a result says about itself. Only the fields listed here are carried over from the input.

A list of what to remove could never be whole: makers hide places and serial numbers in fields of their own.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any, Self, TypeAlias
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

from PIL import ExifTags, Image
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import IFDRational

from abstract_edit.imaging.profiles import png_gamma

ExifValue: TypeAlias = str | bytes | int | IFDRational

EDITED_WITH_AI = "http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia"

_IMAGE_TAGS = dict.fromkeys((Tag.Make, Tag.Model, Tag.DateTime, Tag.Artist, Tag.Copyright), str)
_CAMERA_TAGS: dict[Tag, type] = {
    **dict.fromkeys((Tag.DateTimeOriginal, Tag.DateTimeDigitized, Tag.SubsecTimeOriginal), str),
    **dict.fromkeys((Tag.OffsetTime, Tag.OffsetTimeOriginal, Tag.OffsetTimeDigitized), str),
    **dict.fromkeys((Tag.LensMake, Tag.LensModel), str),
    **dict.fromkeys((Tag.ExposureTime, Tag.FNumber, Tag.FocalLength), IFDRational),
    **dict.fromkeys((Tag.ISOSpeedRatings, Tag.FocalLengthIn35mmFilm), int),
}
_CREDITS = {Tag.Artist: ("Author", (2, 80)), Tag.Copyright: ("Copyright", (2, 116))}
"""Where else a credit may stand: a PNG's text, or an IPTC record."""

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_XMP_FIELDS = {
    "dc": ("http://purl.org/dc/elements/1.1/", "creator rights"),
    "xmp": ("http://ns.adobe.com/xap/1.0/", "CreateDate"),
    "xmpRights": ("http://ns.adobe.com/xap/1.0/rights/", "Marked Owner UsageTerms WebStatement"),
    "photoshop": ("http://ns.adobe.com/photoshop/1.0/", "Credit DateCreated"),
    "tiff": ("http://ns.adobe.com/tiff/1.0/", "Make Model"),
    "exif": ("http://ns.adobe.com/exif/1.0/", "DateTimeOriginal"),
    "Iptc4xmpExt": ("http://iptc.org/std/Iptc4xmpExt/2008-02-29/", "DigitalSourceType"),
    "GPano": (
        "http://ns.google.com/photos/1.0/panorama/",
        "ProjectionType UsePanoramaViewer FullPanoWidthPixels FullPanoHeightPixels CroppedAreaLeftPixels "
        "CroppedAreaTopPixels CroppedAreaImageWidthPixels CroppedAreaImageHeightPixels",
    ),
}
_XMP_NAMES = {
    f"{{{uri}}}{name}": f"{prefix}:{name}" for prefix, (uri, names) in _XMP_FIELDS.items() for name in names.split()
}
_LONGEST_FIELD = 2900
"""In bytes. All the fields together then fit the 64 kB that a JPEG has for them."""


@dataclass(frozen=True)
class Metadata:
    image_tags: Mapping[int, ExifValue] = field(default_factory=dict)
    camera_tags: Mapping[int, ExifValue] = field(default_factory=dict)
    xmp_fields: Mapping[str, str] = field(default_factory=dict)
    """From a name such as `dc:rights` to its content, as XML."""
    dpi: tuple[float, float] | None = None
    png_gamma: float | None = None
    alpha_channel: bool = False
    """The file had one, even if it hid nothing."""

    def marked_as_generated(self) -> Self:
        return replace(self, xmp_fields={**self.xmp_fields, "Iptc4xmpExt:DigitalSourceType": EDITED_WITH_AI})

    def exif(self) -> Image.Exif:
        exif = Image.Exif()
        exif.update(self.image_tags)
        if self.camera_tags:
            exif[ExifTags.IFD.Exif] = {Tag.ExifVersion: b"0232", **self.camera_tags}
        return exif

    def xmp(self) -> bytes:
        if not self.xmp_fields:
            return b""
        prefixes = sorted({name.partition(":")[0] for name in self.xmp_fields})
        namespaces = "".join(f' xmlns:{prefix}="{_XMP_FIELDS[prefix][0]}"' for prefix in prefixes)
        body = "".join(f"<{name}>{content}</{name}>" for name, content in self.xmp_fields.items())
        return (
            '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>'
            f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{_RDF}">'
            f'<rdf:Description rdf:about=""{namespaces}>{body}</rdf:Description>'
            '</rdf:RDF></x:xmpmeta><?xpacket end="w"?>'
        ).encode()


def kept_metadata(image: Image.Image, exif: Mapping[int, Any], iptc: Mapping[tuple[int, int], Any]) -> Metadata:
    """The allowed fields of a file. One that is malformed is left out, and does not cost the others."""
    info = image.info
    credits = {tag: info.get(text) or iptc.get(record) for tag, (text, record) in _CREDITS.items()}
    return Metadata(
        _allowed(credits, _IMAGE_TAGS) | _allowed(exif, _IMAGE_TAGS),
        _allowed(exif, _CAMERA_TAGS),
        {name: content for name, content in _xmp_fields(xmp_of(info)) if 0 < len(content.encode()) <= _LONGEST_FIELD},
        _dpi(info.get("dpi")),
        png_gamma(info),
        image.has_transparency_data,
    )


def xmp_of(info: Mapping[Any, Any]) -> bytes:
    packet = info.get("xmp")
    return packet.encode() if isinstance(packet, str) else packet if isinstance(packet, bytes) else b""


def _allowed(tags: Mapping[Any, Any], kinds: Mapping[Tag, type]) -> dict[int, ExifValue]:
    values = {int(tag): _valid(tags.get(tag), kind) for tag, kind in kinds.items()}
    return {tag: value for tag, value in values.items() if value}


def _valid(value: object, kind: type) -> ExifValue | None:
    if kind is str and isinstance(value, str | bytes):
        text = (value if isinstance(value, bytes) else _as_stored(value)).strip(b"\0 ")[:_LONGEST_FIELD]
        return text.decode() if text.isascii() else text
    if kind is not str and isinstance(value, Real) and 0 < float(value) < 2**16:
        return int(float(value)) if kind is int else IFDRational(float(value))
    return None


def _as_stored(text: str) -> bytes:
    """Pillow reads EXIF text as Latin-1 and would write it as ASCII, which turns a © into question marks."""
    with suppress(UnicodeError):
        text = text.encode("latin-1").decode()
    return text.encode(errors="replace")


def _dpi(stated: object) -> tuple[float, float] | None:
    if not isinstance(stated, tuple) or len(stated) != 2:
        return None
    across, down = map(float, stated)
    return (across, down) if 1 < across < 2**16 and 1 < down < 2**16 else None


def _xmp_fields(packet: bytes) -> Iterator[tuple[str, str]]:
    if b"<!DOCTYPE" in packet:
        return
    try:
        root = ElementTree.fromstring(packet[: packet.rfind(b">") + 1].lstrip())
    except (ElementTree.ParseError, LookupError, ValueError):
        return
    for description in (each for rdf in root.iter(f"{{{_RDF}}}RDF") for each in rdf):
        yield from ((_XMP_NAMES[name], escape(text)) for name, text in description.items() if name in _XMP_NAMES)
        yield from ((_XMP_NAMES[each.tag], _content(each)) for each in description if each.tag in _XMP_NAMES)


def _content(element: ElementTree.Element) -> str:
    """Text or a list of texts, written afresh so that nothing nested in it comes along."""
    for kind in ("Alt", "Bag", "Seq"):
        if items := element.findall(f"{{{_RDF}}}{kind}/{{{_RDF}}}li"):
            return f"<rdf:{kind}>{''.join(map(_item, items))}</rdf:{kind}>"
    return escape((element.text or element.get(f"{{{_RDF}}}resource", "")).strip())


def _item(item: ElementTree.Element) -> str:
    language = item.get("{http://www.w3.org/XML/1998/namespace}lang")
    attribute = f" xml:lang={quoteattr(language)}" if language else ""
    return f"<rdf:li{attribute}>{escape(item.text or '')}</rdf:li>"
