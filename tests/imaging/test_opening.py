import io
import struct

import cv2
import numpy as np
import pillow_heif
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageFile, ImageOps

from abstract_edit.core.errors import InputError
from abstract_edit.core.settings import Export
from abstract_edit.imaging import decoding
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.opening import open_mask, open_photo
from abstract_edit.imaging.saving import encode
from tests.imaging.made_files import FORMATS, PROFILES, cat, cut_out, difference, png_chunk, png_claiming, saved

FILES = {kind: saved(cat(), kind) for kind in [*FORMATS, "gif", "bmp"]}
DEEP = np.random.default_rng(0).integers(0, 65536, (20, 30, 3), np.uint16)


def oriented(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


@pytest.mark.parametrize("kind", FILES)
def test_a_file_is_judged_by_its_content(kind, tmp_path):
    path = tmp_path / "猫 été.txt"
    path.write_bytes(FILES[kind])
    photo = open_photo(path)
    assert (photo.format, photo.notes, photo.alpha) == (kind, (), None)
    assert difference(photo.pixels, cat()).mean() < 6


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", FORMATS)
def test_every_orientation_comes_out_upright(kind, orientation):
    stored = cat()
    stored.info["exif"] = oriented(orientation)
    photo = open_photo(saved(stored, kind, exif=oriented(orientation)))
    assert difference(photo.pixels, ImageOps.exif_transpose(stored)).mean() < 6


def test_transparency_turns_with_the_picture():
    photo = open_photo(saved(cut_out(), "png", exif=oriented(6)))
    assert photo.to_image() == cut_out().transpose(Image.Transpose.ROTATE_270)


def test_a_callers_image_is_turned_but_not_changed():
    image = Image.open(io.BytesIO(saved(cat(), "jpeg", exif=oriented(6))))
    assert open_photo(image).size == open_photo(image).size == (64, 96)
    assert image.size == (96, 64)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "PA", "RGBA", "RGBX", "CMYK", "YCbCr", "HSV", "LAB", "I", "F"])
def test_every_pillow_mode_opens(mode):
    image = cat().convert("P").convert(mode) if mode == "PA" else cat().convert(mode)
    assert difference(open_photo(image).working_copy(), image.convert("RGB")).max() <= 1


def test_a_transparent_colour_becomes_alpha():
    image = Image.new("RGB", (4, 4), "red")
    image.putpixel((1, 1), (0, 0, 255))
    assert open_photo(saved(image, "png", transparency=(0, 0, 255))).alpha.sum() == 15 * 255


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("channels", [slice(0, 1), slice(0, 3)])
def test_sixteen_bits_are_kept_and_noted(suffix, channels):
    stored = DEEP[..., channels]
    photo = open_photo(cv2.imencode(suffix, stored[..., ::-1])[1].tobytes())
    assert np.array_equal(photo.pixels, np.broadcast_to(stored, DEEP.shape))
    assert photo.notes == (decoding.DEEP,)
    assert difference(photo.to_image(), photo.pixels / 257).max() <= 0.51


@pytest.mark.parametrize(
    "layout", [{}, {"byteorder": ">"}, {"bigtiff": True}, {"tile": (16, 16), "compression": "zlib"}]
)
def test_sixteen_bit_tiffs_of_any_layout_are_exact(layout):
    file = io.BytesIO()
    tifffile.imwrite(file, DEEP, **layout)
    assert np.array_equal(open_photo(file.getvalue()).pixels, DEEP)


def test_a_ten_bit_avif_is_noted():
    file = cv2.imencode(".avif", DEEP >> 6, [cv2.IMWRITE_AVIF_DEPTH, 10])[1].tobytes()
    assert open_photo(file).notes == (decoding.DEEP,)


def heic_of(level, **codes):
    file = io.BytesIO()
    pillow_heif.encode("RGB;16", (64, 64), np.full((64, 64, 3), level, np.uint16).tobytes(), file, quality=95, **codes)
    return file.getvalue()


@pytest.mark.parametrize(("transfer", "paper_white"), [(16, 0.58), (18, 0.75)])
def test_hdr_is_brought_into_the_standard_range(transfer, paper_white):
    photo = open_photo(heic_of(round(paper_white * 65535), color_primaries=9, transfer_characteristics=transfer))
    assert photo.notes == (decoding.DEEP, decoding.HDR)
    assert 225 < np.mean(photo.working_copy()) < 240


def test_a_gamut_named_by_number_gets_a_profile():
    photo = open_photo(saved(cat(), "heic", color_primaries=12, transfer_characteristics=13))
    assert photo.space.to_linear(np.float32([1, 0, 0]))[0] == pytest.approx(1.2249, abs=1e-3)
    assert photo.profile


def test_a_cameras_untagged_adobe_rgb_is_recognised():
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.ColorSpace: 0xFFFF, ExifTags.IFD.Interop: {1: "R03"}}
    tagged = open_photo(saved(cat(), "jpeg", icc_profile=PROFILES["adobe"]))
    assert open_photo(saved(cat(), "jpeg", exif=exif)).working_copy() == tagged.working_copy()


def test_a_pngs_gamma_is_honoured_and_kept():
    plain = saved(Image.new("L", (4, 4), 55), "png")
    linear = plain[:33] + png_chunk(b"gAMA", struct.pack(">I", 100_000)) + plain[33:]
    photo = open_photo(linear)
    assert photo.working_copy().getpixel((0, 0)) == (128, 128, 128)
    assert Image.open(io.BytesIO(encode(photo, Export(), generated=False).data)).info == {"gamma": 1.0}


@pytest.mark.parametrize("profile", [b"nonsense", PROFILES["p3"][:200], bytes(600)])
def test_a_damaged_profile_is_noted_and_not_passed_on(profile):
    photo = open_photo(saved(cat(), "jpeg", icc_profile=profile))
    assert (photo.space, photo.profile, photo.notes) == (SRGB, None, (decoding.BAD_PROFILE,))


def test_cmyk_is_converted_and_noted():
    photo = open_photo(saved(cat().convert("CMYK"), "jpeg", quality=95))
    assert difference(photo.pixels, cat()).mean() < 3
    assert "CMYK" in photo.notes[0]


@pytest.mark.parametrize("kind", ["gif", "png", "webp", "avif", "tiff"])
def test_an_animation_gives_its_first_frame_and_says_so(kind):
    photo = open_photo(saved(cat(), kind, save_all=True, append_images=[ImageOps.invert(cat())]))
    assert photo.notes == (decoding.FIRST_FRAME,)
    assert difference(photo.pixels, cat()).mean() < 6


def test_a_gain_map_is_noted():
    assert open_photo(saved(cat(), "jpeg", xmp=b'<a hdrgm:Version="1.0"/>')).notes == (decoding.HDR,)


def test_what_is_not_a_photo_is_named_with_its_cause(tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "words.jpg").write_text("not a picture")
    (tmp_path / "raw.tif").write_bytes(saved(cat(), "tiff", tiffinfo={ExifTags.Base.DNGVersion: b"\1\4\0\0"}))
    causes = {"gone.jpg": "does not exist", "empty.jpg": "is empty", "words.jpg": "is not an image", "": "is a folder"}
    for name, cause in (causes | {"raw.tif": "is a camera's raw file", "words.jpg/a": "cannot be read"}).items():
        with pytest.raises(InputError, match=f"{name} {cause}"):
            open_photo(tmp_path / name)
    with pytest.raises(InputError, match="upload is not an image"):
        open_photo(b"words", "upload")
    with pytest.raises(InputError, match="ndarray: pass a path"):
        open_photo(DEEP)


@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
@pytest.mark.parametrize("kind", FILES)
def test_a_truncated_file_is_an_error(kind, share):
    with pytest.raises(InputError, match=r"truncated|not an image"):
        open_photo(FILES[kind][: int(len(FILES[kind]) * share)])


def test_a_truncated_file_is_an_error_even_in_a_lenient_host(monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    with pytest.raises(InputError, match="truncated"):
        open_photo(FILES["jpeg"][:-400])


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(FORMATS), st.integers(0, 700), st.integers(0, 255))
def test_a_flipped_byte_gives_a_photo_or_an_input_error(kind, place, value):
    file = bytearray(FILES[kind])
    file[place] = value
    try:
        assert open_photo(bytes(file)).pixels.shape[2] == 3
    except InputError as error:
        assert str(error).startswith("The image ")


def test_past_200_megapixels_the_header_is_enough_to_refuse():
    jpeg = FILES["jpeg"].replace(struct.pack(">HH", 64, 96), struct.pack(">HH", 15_000, 20_000), 1)
    for file in (png_claiming(20_000, 15_000), jpeg):
        with pytest.raises(InputError, match="20000 x 15000 pixels, over the limit"):
            open_photo(file)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "limit"), [("jpeg", 1000), ("jpeg", 5000), ("webp", 1000), ("avif", 7000)])
def test_a_photo_past_pillows_own_limit_opens_and_leaves_it_alone(kind, limit, monkeypatch):
    expected = open_photo(FILES[kind])
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", limit)
    photo = open_photo(FILES[kind])
    assert np.array_equal(photo.pixels, expected.pixels) and photo.space is SRGB
    assert limit == Image.MAX_IMAGE_PIXELS


KEPT = np.zeros((64, 96), bool)
KEPT[16:48, 8:40] = True
WHITE = Image.fromarray(KEPT).convert("L")
MASKS = {
    "white on black": saved(WHITE, "png"),
    "one bit": saved(Image.fromarray(KEPT), "png"),
    "zeros and ones": saved(Image.fromarray(KEPT.astype(np.uint8)), "png"),
    "sixteen bits": saved(Image.fromarray(KEPT.astype(np.uint16)), "png"),
    "black on nothing": saved(Image.merge("LA", [Image.new("L", WHITE.size), WHITE]), "png"),
    "opaque with alpha": saved(WHITE.convert("RGBA"), "png"),
    "red on black": saved(ImageOps.colorize(WHITE, "black", "red").convert("P"), "png"),
    "jpeg": saved(WHITE, "jpeg", quality=40),
    "turned": saved(WHITE.transpose(Image.Transpose.ROTATE_90), "jpeg", exif=oriented(6)),
    "larger": saved(WHITE.resize((384, 256), Image.Resampling.NEAREST), "png"),
}


@pytest.mark.parametrize("kind", MASKS)
def test_masks_open_as_people_save_them(kind):
    assert np.array_equal(open_mask(MASKS[kind], (96, 64)), KEPT)


def test_a_small_mask_is_enlarged():
    assert open_mask(WHITE, (961, 640)).mean() == pytest.approx(KEPT.mean(), abs=0.005)


def test_a_mask_of_another_shape_or_of_nothing_is_refused():
    with pytest.raises(InputError, match="96 x 64, and the upright photo is 64 x 96"):
        open_mask(WHITE, (64, 96))
    for nothing in (Image.new("L", (96, 64)), Image.new("RGBA", (96, 64), (255, 255, 255, 0))):
        with pytest.raises(InputError, match="The mask is empty"):
            open_mask(nothing, (96, 64))
