"""The size of a batch's report, and what it takes to write: `python -m benchmarks.reports PHOTO_FOLDER`."""

import itertools
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from abstract_edit import edit
from abstract_edit.imaging.opening import open_photo
from abstract_edit.report.batch_page import BatchEntry, batch_page
from abstract_edit.testing import FakeCritic, FakeEditor

COUNTS = (40, 200, 1000)
SUFFIXES = {".heif", ".jpg", ".png"}


def stored_run(photo: Path, folder: Path) -> BatchEntry:
    """Every photo is brought to a megapixel, which is the most that a run stores for its report."""
    image = open_photo(photo).working_copy()
    scale = 1024 / (image.width * image.height) ** 0.5
    image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)
    edit(image, "make it cozier", editor=FakeEditor(), critic=FakeCritic(), rounds=1, run_dir=folder / photo.name)
    return BatchEntry(photo.name, folder / photo.name, None)


def main(photos: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        runs = [stored_run(photo, Path(folder)) for photo in sorted(photos.iterdir()) if photo.suffix in SUFFIXES]
        for count in COUNTS:
            started = time.process_time()
            page = batch_page("make it cozier", list(itertools.islice(itertools.cycle(runs), count)))
            print(f"{count} photos: {len(page.encode()) / 1e6:.1f} MB, {time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
