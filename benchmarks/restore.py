"""How well, and at what cost, an editor's picture goes back onto its original.

    python -m benchmarks.restore DATA [--save FOLDER]

DATA holds `photos/`, with photos of 9 MP or more among them; `formats/`, with a Display P3 file whose name
says so; and `pairs/manifest.jsonl`, whose lines have `id`, `source` and `edited`.
"""

import argparse
import json
import resource
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from skimage.metrics import structural_similarity

from abstract_edit.core.pixels import Bytes, ColourSpace
from abstract_edit.imaging.colour import SRGB
from abstract_edit.imaging.opening import open_photo
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.planes import Size, grey, resized
from abstract_edit.imaging.restore import fit_edit
from benchmarks.simulated_editor import recoloured, returned, with_ball


def at_megapixels(pixels: Bytes, megapixels: float) -> Bytes:
    """Smaller if need be, and otherwise repeated, so that no detail is invented."""
    height, width = pixels.shape[:2]
    scale = (megapixels * 1e6 / (width * height)) ** 0.5
    size: Size = round(width * scale), round(height * scale)
    if scale <= 1:
        return resized(pixels, size)
    return np.pad(pixels, ((0, size[1] - height), (0, size[0] - width), (0, 0)), mode="reflect")


def large_photos(data: Path) -> Iterator[tuple[str, Bytes]]:
    sources = {data / "pairs" / pair["source"] for pair in pairs(data)}
    for path in sorted([*(data / "photos").iterdir(), *sources]):
        if path.suffix not in (".md", ".jsonl") and (photo := open_photo(path)).size[0] * photo.size[1] >= 8.5e6:
            yield path.name, at_megapixels(photo.pixels, 12)


def pairs(data: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in (data / "pairs/manifest.jsonl").read_text("utf-8").splitlines()]


def restored(original: Bytes, raw: Image.Image) -> Bytes:
    photo = Photo(original)
    return fit_edit(photo.working_copy(), raw).render(photo)


def ssim(first: Bytes, second: Bytes) -> float:
    """The mean over the three channels."""
    return float(np.mean([structural_similarity(first[..., channel], second[..., channel]) for channel in range(3)]))


def fidelity(data: Path) -> None:
    print("Simulated editor, 12 MP | SSIM restored | plain upscale | added object present | removed object gone")
    for name, photo in large_photos(data):
        truth = recoloured(photo)
        raw = returned(truth)
        upscaled = np.asarray(raw.resize(photo.shape[1::-1], Image.Resampling.LANCZOS))
        with_object, mask = with_ball(photo, 0.6, 0.55)
        added = share_done(truth, recoloured(with_object), restored(photo, returned(recoloured(with_object))), mask)
        removed = share_done(recoloured(with_object), truth, restored(with_object, raw), mask)
        ours, plain = ssim(restored(photo, raw), truth), ssim(upscaled, truth)
        print(f"{name} | {ours:.3f} | {plain:.3f} | {added:.0%} | {removed:.0%}")


def share_done(start: Bytes, goal: Bytes, result: Bytes, mask: Bytes) -> float:
    """How far the result's lightness has gone from the start towards the goal, inside the mask."""
    first, last, reached = (grey(pixels)[mask > 0].astype(float) for pixels in (start, goal, result))
    return float((reached - first) @ (last - first) / ((last - first) @ (last - first)))


def real_pairs(data: Path, save: Path | None) -> None:
    print("\nReal pair | in frame | editor's pixels | fit and preview, CPU s")
    for pair in pairs(data):
        photo, raw = open_photo(data / "pairs" / pair["source"]), Image.open(data / "pairs" / pair["edited"])
        working, raw = photo.working_copy(), raw.convert("RGB")
        start = time.process_time()
        fit = fit_edit(working, raw)
        fit.preview()
        seconds = time.process_time() - start
        print(f"{pair['id']} | {fit.in_frame} | {fit.blend.new.mean() if fit.blend else 1:.0%} | {seconds:.2f}")
        if save:
            save.mkdir(parents=True, exist_ok=True)
            photo.with_pixels(fit.render(photo)).to_image().save(save / f"{pair['id']}.png", compress_level=1)


def cost(small: Bytes, megapixels: int, space: ColourSpace) -> tuple[float, float]:
    """The CPU seconds of a render, and the peak gigabytes of the process that holds the photo and its result."""
    cv2.setNumThreads(1)
    photo = Photo(at_megapixels(small, megapixels), space)
    working = photo.working_copy()
    fit = fit_edit(working, returned(recoloured(with_ball(np.asarray(working), 0.5, 0.5, 0.2)[0])))
    start = time.process_time()
    fit.render(photo)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def scaling(data: Path) -> None:
    print("\nMP | colour space | render, CPU s | peak memory, GB")
    small = at_megapixels(next(large_photos(data))[1], 3)
    wide = next(
        space for path in sorted((data / "formats").glob("*[pP]3*")) if (space := open_photo(path).space) is not SRGB
    )
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool:
        for megapixels, space in [(12, SRGB), (24, SRGB), (48, SRGB), (12, wide), (48, wide)]:
            seconds, gigabytes = pool.submit(cost, small, megapixels, space).result()
            print(f"{megapixels} | {'Display P3' if space is wide else 'sRGB'} | {seconds:.2f} | {gigabytes:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--save", type=Path, help="a folder for the restored pairs")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    fidelity(arguments.data)
    real_pairs(arguments.data, arguments.save)
    scaling(arguments.data)
