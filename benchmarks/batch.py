"""A batch's throughput, memory, recovery from kills and consistency.

    python -m benchmarks.batch throughput|memory|kills|consistency PHOTOS [--sheet FILE]

PHOTOS is a folder: for `consistency`, of ten different rooms. Hosted models are simulated by the tests' stand-in.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from abstract_edit import batch
from abstract_edit.imaging.opening import PHOTO_SUFFIXES, open_photo
from benchmarks.simulated_editor import returned
from tests.standins import replies
from tests.standins.cluster import loopback_cluster
from tests.standins.server import StandIn

COMMAND = [sys.executable, "-c", "from abstract_edit.cli.main import main; main()", "batch"]
DELAYS = {"edit": 10, "RubricReply": 6, "CritiqueReply": 6, "ComparisonReply": 4, "PlanReply": 5}
"""Seconds: assumed, as typical of hosted models."""
REQUESTS = ("make it cozier", "make it bright and airy")


def copies(photos: list[Path], count: int, folder: Path, side: int) -> Path:
    folder.mkdir()
    for number in range(count):
        if number < len(photos):
            image = open_photo(photos[number]).working_copy()
            image.thumbnail((side, side))
            image.save(folder / f"{number:03}.jpg", quality=92)
        else:
            shutil.copy(folder / f"{number % len(photos):03}.jpg", folder / f"{number:03}.jpg")
    return folder


def start(service: StandIn, photos: Path, output: Path, *options: str) -> subprocess.Popen[bytes]:
    arguments = [photos, REQUESTS[0], "-o", output, "--editor", "gemini", "--budget", "500", *options]
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=os.environ | service.env, stdout=subprocess.DEVNULL)


def measured(process: subprocess.Popen[bytes]) -> tuple[float, float, float]:
    """Seconds, seconds of CPU, and the peak of resident memory in MB."""
    began = time.monotonic()
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 0
    return time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def throughput(photos: list[Path], scratch: Path) -> None:
    """Each worker gets three photos. The time is the whole command's, start-up and report included."""
    rates = {}
    with StandIn(replies.answer, delays=DELAYS) as service:
        for workers in (1, 8):
            folder = copies(photos[:3], 3 * workers, scratch / f"in-{workers}", 640)
            seconds, cpu, _ = measured(start(service, folder, scratch / f"out-{workers}", "--workers", str(workers)))
            rates[workers] = 60 * 3 * workers / seconds
            print(f"{workers} workers: {rates[workers]:.2f} photos a minute ({seconds:.0f} s, {cpu:.0f} s of CPU)")
    print(f"ratio {rates[8] / rates[1]:.2f}")


def memory(photos: list[Path], scratch: Path) -> None:
    peaks = {}
    for count in (30, 300):
        with StandIn(lambda request: service.requests.clear() or replies.answer(request)) as service:
            folder = copies(photos[:10], count, scratch / f"in-{count}", 320)
            *_, peaks[count] = measured(start(service, folder, scratch / f"out-{count}", "--rounds", "1"))
        print(f"{count} photos: {peaks[count]:.0f} MB")
    print(f"ratio {peaks[300] / peaks[30]:.2f}")


def kills(photos: list[Path], scratch: Path) -> None:
    folder = copies(photos[:10], 20, scratch / "in", 320)
    for victim in ("nobody", "the batch", "a Dask worker"):
        output, options = scratch / victim, ("--rounds", "2", "--workers", "4")
        with StandIn(replies.answer, delays={"edit": 1}) as service:
            if victim == "a Dask worker":
                with loopback_cluster(2, service.env) as cluster:
                    process = start(service, folder, output, *options, "--cluster", cluster.address)
                    _wait_for_half(output)
                    cluster.workers[0].kill()
                    status = process.wait()
            else:
                if victim == "the batch":
                    process = start(service, folder, output, *options)
                    _wait_for_half(output)
                    process.kill()
                    process.wait()
                status = start(service, folder, output, *options).wait()
            outputs = Counter(path.name[:3] for path in output.glob("*.jpg"))
            edits = len(service.of_kind("edit"))
        print(f"killed {victim}: status {status}, {len(outputs)} of 20 done, {outputs.total()} outputs, {edits} edits")


def _wait_for_half(output: Path) -> None:
    while len(list(output.glob("*.jpg"))) < 10:
        time.sleep(0.05)


def wandering(request: object) -> Image.Image:
    """A simulated generative editor: warmer and brighter, by amounts that differ with every photo and prompt."""
    pixels = np.asarray(request.images[0].convert("RGB"))
    random = np.random.default_rng(zlib.crc32(request.text.encode() + pixels.tobytes()))
    light, warmth, tint = random.normal((0.1, 0.08, 0), (0.12, 0.05, 0.02))
    powers = np.exp(-light - np.array([warmth, tint, -warmth]))
    return returned(
        cv2.LUT(pixels, np.rint(255 * np.linspace(0, 1, 256)[None, :, None] ** powers).astype(np.uint8)), request.size
    )


def spread(images: list[Image.Image]) -> tuple[float, float]:
    """The standard deviation of the pictures' mean L*, and the root mean square distance of their mean a*, b*."""
    means = np.array([cv2.cvtColor(np.float32(image) / 255, cv2.COLOR_RGB2Lab).mean(axis=(0, 1)) for image in images])
    return float(means[:, 0].std()), float(np.sqrt(means[:, 1:].var(axis=0).sum()))


def consistency(photos: list[Path], scratch: Path, sheet: Path | None) -> None:
    rows = [[open_photo(path).working_copy() for path in photos]]
    print("originals: brightness {:.1f}, cast {:.1f}".format(*spread(rows[0])))
    with StandIn(replies.answer, wandering) as service:
        os.environ.update(service.env)
        for editor, request in [*(("grade", request) for request in REQUESTS), ("gemini", REQUESTS[0])]:
            for consistent in (False, True):
                output = scratch / f"{editor} {request} {consistent}"
                done = batch(photos, request, output=output, editor=editor, consistent=consistent, budget=500).photos
                rows.append([open_photo(each.output).working_copy() for each in done])
                light, cast = spread(rows[-1])
                scores = json.dumps([each.score for each in done])
                print(f"{output.name}: brightness {light:.1f}, cast {cast:.1f}, scores {scores}", flush=True)
            print("  ratios {:.2f} and {:.2f}".format(*np.divide(spread(rows[-1]), spread(rows[-2]))))
    if sheet:
        tiles = [np.hstack([image.resize((320, 240)) for image in row]) for row in rows]
        Image.fromarray(np.vstack(tiles)).save(sheet)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["throughput", "memory", "kills", "consistency"])
    parser.add_argument("photos", type=Path)
    parser.add_argument("--sheet", type=Path, help="for consistency: a contact sheet of the results")
    arguments = parser.parse_args()
    photos = sorted(path for path in arguments.photos.iterdir() if path.suffix.lower() in PHOTO_SUFFIXES)
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.figure == "consistency":
            consistency(photos, Path(scratch), arguments.sheet)
        else:
            {"throughput": throughput, "memory": memory, "kills": kills}[arguments.figure](photos, Path(scratch))


if __name__ == "__main__":
    main()
