from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin
from PIL.ExifTags import GPS, IFD
from PIL.ExifTags import Base as Tag

from abstract_edit.core.settings import Export
from abstract_edit.imaging.metadata import EDITED_WITH_AI
from abstract_edit.imaging.opening import open_photo
from abstract_edit.imaging.saving import encode
from tests.imaging.made_files import FORMATS, cat, reopened, saved

COPYRIGHT = "© Café 写真".encode()
XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:e="http://ns.adobe.com/exif/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:p="http://ns.adobe.com/photoshop/1.0/" xmlns:t="http://ns.adobe.com/tiff/1.0/"
  e:GPSLatitude="PRIVATE" p:Credit="A &amp; B" t:Orientation="6">
<p:City>PRIVATE</p:City>
<dc:rights><rdf:Alt><rdf:li xml:lang="x-default">All rights kept<p:City>PRIVATE</p:City></rdf:li></rdf:Alt></dc:rights>
</rdf:Description></rdf:RDF></x:xmpmeta>"""


def camera_file():
    exif = Image.Exif()
    exif.update({Tag.Model: "Model 7", Tag.Copyright: COPYRIGHT, Tag.Orientation: 6, Tag.HostComputer: "PRIVATE"})
    exif[IFD.GPSInfo] = {GPS.GPSMapDatum: "PRIVATE"}
    exif[IFD.Exif] = {
        Tag.DateTimeOriginal: "2024:05:06 07:08:09",
        Tag.FNumber: 2.8,
        Tag.BodySerialNumber: "PRIVATE",
        Tag.MakerNote: b"PRIVATE",
    }
    return saved(cat(), "jpeg", exif=exif, xmp=XMP, comment="PRIVATE", dpi=(300, 300))


def passed_through(source, kind="jpeg", generated=False):
    return encode(open_photo(source), Export(format=kind), generated=generated).data


@pytest.mark.parametrize("kind", FORMATS)
def test_camera_date_and_copyright_stay_while_places_and_serials_go(kind):
    file = passed_through(passed_through(camera_file(), kind), kind)
    result = reopened(file)
    exif = result.getexif()
    assert (exif[Tag.Model], result.size) == ("Model 7", (64, 96))
    assert exif.get_ifd(IFD.Exif)[Tag.DateTimeOriginal] == "2024:05:06 07:08:09"
    assert float(exif.get_ifd(IFD.Exif)[Tag.FNumber]) == pytest.approx(2.8)
    assert Tag.Orientation not in exif and IFD.GPSInfo not in exif
    assert COPYRIGHT in file and b"PRIVATE" not in file
    assert {"A & B", "All rights kept"} == set(ElementTree.fromstring(result.info["xmp"]).itertext())


@pytest.mark.parametrize("kind", ["jpeg", "png", "tiff"])
def test_the_print_size_stays(kind):
    assert reopened(passed_through(camera_file(), kind)).info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize("kind", FORMATS)
def test_only_generated_results_are_marked_and_a_later_grade_keeps_the_mark(kind):
    marked = passed_through(cat(), kind, generated=True)
    assert EDITED_WITH_AI.encode() in reopened(marked).info["xmp"]
    assert EDITED_WITH_AI.encode() in passed_through(marked)
    assert EDITED_WITH_AI.encode() not in passed_through(cat(), kind)


def test_a_copyright_outside_exif_stays():
    text = PngImagePlugin.PngInfo()
    text.add_text("Copyright", COPYRIGHT.decode())
    assert COPYRIGHT in passed_through(saved(cat(), "png", pnginfo=text))
    record = b"\x1c\x02\x74" + len(COPYRIGHT).to_bytes(2) + COPYRIGHT
    block = b"Photoshop 3.0\x008BIM\x04\x04\0\0" + len(record).to_bytes(4) + record
    assert COPYRIGHT in passed_through(saved(cat(), "jpeg", extra=b"\xff\xed" + (len(block) + 2).to_bytes(2) + block))


CAMERA_FILE = camera_file()


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(30, CAMERA_FILE.index(b"http://ns.adobe.com/xap") - 5), st.integers(0, 255))
def test_damaged_exif_never_costs_the_picture(place, value):
    file = bytearray(CAMERA_FILE)
    file[place] = value
    assert sorted(reopened(passed_through(bytes(file))).size) == [64, 96]


@pytest.mark.parametrize("packet", [XMP[:200], b"\xff\xfe", b'<!DOCTYPE a [<!ENTITY b "c">]>' + XMP])
def test_damaged_xmp_is_left_out(packet):
    assert "xmp" not in reopened(passed_through(saved(cat(), "jpeg", xmp=packet))).info
