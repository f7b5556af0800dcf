"""Do real files come back the right way up, in the right colours and without private metadata? And how fast?

    python -m benchmarks.formats DATA_FOLDER

The folder holds `formats/` and `photos/`. ImageMagick is the colour-managed viewer and ExifTool reads the metadata:
neither shares code with Pillow's readers, and both must be on the path. Memory is read as Linux reports it.
"""

import argparse
import io
import json
import os
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from abstract_edit.core.settings import Export
from abstract_edit.imaging.opening import PHOTO_SUFFIXES, open_photo
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import FORMATS, encode

KEPT = ("Make", "Model", "DateTimeOriginal", "Copyright", "Artist")
PRIVATE = ("GPS", "Serial", "Thumbnail", "MakerNotes", "City", "Location")


def viewed(path: Path, srgb: Path) -> NDArray[np.float64]:
    """The first frame as ImageMagick shows it: upright, in sRGB and over white."""
    steps = ["-auto-orient", "-profile", str(srgb), "-background", "white", "-alpha", "remove", "-depth", "8"]
    shown = subprocess.run(["convert", f"{path}[0]", *steps, "ppm:-"], capture_output=True, check=True).stdout
    return np.asarray(Image.open(io.BytesIO(shown)), float)


def tags(path: Path) -> dict[str, object]:
    listed = subprocess.run(["exiftool", "-json", "-a", "-G", str(path)], capture_output=True, check=True).stdout
    return dict(json.loads(listed)[0])


def distance(first: NDArray[np.float64], second: NDArray[np.float64]) -> float:
    return float(np.abs(first - second).mean()) if first.shape == second.shape else float("inf")


def check_files(folder: Path, scratch: Path) -> None:
    srgb = scratch / "srgb.icc"
    srgb.write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    print(f"{'file':28} {'out':6} {'difference':>10}  alpha  lost tags, private tags")
    for path in sorted(each for each in folder.iterdir() if each.suffix in PHOTO_SUFFIXES):
        photo = open_photo(path)
        encoded = encode(photo, Export(), generated=False)
        output = scratch / (path.stem + encoded.suffix)
        output.write_bytes(encoded.data)
        before, after = tags(path), tags(output)
        lost = [name for name in KEPT if str(before.get(f"EXIF:{name}", "")).strip() and f"EXIF:{name}" not in after]
        private = [name for name in after if any(word in name for word in PRIVATE)]
        alpha = "-" if photo.alpha is None else str(np.array_equal(photo.alpha, _alpha(output)))
        difference = distance(viewed(path, srgb), viewed(output, srgb))
        print(f"{path.name:28} {encoded.suffix:6} {difference:10.2f}  {alpha:6} {lost} {private}")
    upright = [open_photo(path).pixels.astype(float) for path in sorted(folder.glob("orientation-*"))]
    largest = max(distance(upright[0], each) for each in upright)
    print(f"Eight orientations, largest difference from the first: {largest:.2f}")


def _alpha(path: Path) -> NDArray[np.uint8]:
    return np.asarray(Image.open(path).getchannel("A"))


def timed(path: Path) -> str:
    """Runs in a process of its own, so that the peak of memory is this file's."""
    start = cpu_seconds()
    photo = open_photo(path)
    opened = cpu_seconds()
    photo.working_copy()
    shrunk = cpu_seconds()
    encode(photo, Export(), generated=True)
    seconds = f"open {opened - start:5.2f}  working copy {shrunk - opened:4.2f}  encode {cpu_seconds() - shrunk:5.2f}"
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return f"{seconds}  {peak:5.0f} MB"


def cpu_seconds() -> float:
    """Of this process and its children."""
    return sum(os.times()[:4])


def time_formats(source: Path, scratch: Path) -> None:
    print("CPU seconds and peak memory")
    tile = open_photo(source).pixels
    for megapixels, (width, height) in {12: (4000, 3000), 48: (8000, 6000)}.items():
        photo = Photo(np.tile(tile, (height // len(tile) + 1, width // tile.shape[1] + 1, 1))[:height, :width].copy())
        for each in FORMATS.values():
            path = scratch / f"large{each.suffixes[0]}"
            path.write_bytes(encode(photo, Export(format=each.name), generated=False).data)
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                print(f"{megapixels} MP {each.label:5} {process.submit(timed, path).result()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        check_files(data / "formats", Path(scratch))
        time_formats(max((data / "photos").glob("*.jpg"), key=lambda path: path.stat().st_size), Path(scratch))


if __name__ == "__main__":
    main()
