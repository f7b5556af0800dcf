"""Do unseen wordings move real photos the right way, and are requests for new content declined?

python -m benchmarks.wordings PHOTO_FOLDER [WORDINGS.yaml]
"""

import argparse
import itertools
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import yaml
from PIL import Image, ImageOps
from scipy import ndimage
from skimage.color import rgb2lab

from abstract_edit import edit
from abstract_edit.core.errors import OutOfReachError

HELD_OUT = Path(__file__).with_name("wordings_held_out.yaml")
SIDE = 512


def _chroma(lab: np.ndarray) -> float:
    return np.hypot(lab[..., 1], lab[..., 2]).mean()


def _detail(lab: np.ndarray) -> float:
    """The fine structure of the lightness, as a percentage of the photo's contrast."""
    lightness = lab[..., 0]
    return 100 * (lightness - ndimage.gaussian_filter(lightness, 2)).std() / lightness.std()


# The two directions of each measure. All are in CIELAB, and none is the editor's own.
MEASURES: dict[tuple[str, str], Callable[[np.ndarray], float]] = {
    ("brighter", "darker"): lambda lab: lab[..., 0].mean(),
    ("warmer", "cooler"): lambda lab: lab[..., 2].mean(),
    ("less_green", "less_magenta"): lambda lab: lab[..., 1].mean(),
    ("more_colour", "less_colour"): _chroma,
    ("more_contrast", "less_contrast"): lambda lab: lab[..., 0].std(),
    ("sharper", "softer"): _detail,
}
LEAST_MOVE = 0.5


def moved(before: Image.Image, after: Image.Image, direction: str) -> float:
    """How far the photo went in that direction."""
    (up, _), measure = next(item for item in MEASURES.items() if direction in item[0])
    change = measure(rgb2lab(after.convert("RGB"))) - measure(rgb2lab(before))
    return change if direction == up else -change


def photos_in(folder: Path) -> list[tuple[str, Image.Image]]:
    photos = []
    for path in sorted(path for path in folder.iterdir() if path.suffix in {".jpg", ".png"}):
        with Image.open(path) as image:
            photos.append((path.name, ImageOps.contain(ImageOps.exif_transpose(image).convert("RGB"), (SIDE, SIDE))))
    return photos


def try_wording(photo: Image.Image, wording: str, direction: str) -> tuple[bool, str]:
    try:
        move = moved(photo, edit(photo, wording, rounds=1).image, direction)
    except OutOfReachError:
        return False, "declined"
    return move >= LEAST_MOVE, f"{direction} by {move:.1f}"


def try_content(photo: Image.Image, request: str) -> str:
    try:
        result = edit(photo, request, rounds=1)
    except OutOfReachError:
        return "declined"
    # `unmet` also lists looks that fell short, which is no admission about content.
    return "unmet" if any(part.lower() in request.lower() for part in result.unmet) else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("wordings", type=Path, nargs="?", default=HELD_OUT)
    arguments = parser.parse_args()
    groups = yaml.safe_load(arguments.wordings.read_bytes())
    content, photos = groups.pop("content"), itertools.cycle(photos_in(arguments.photos))

    for group, directions in groups.items():
        outcomes = []
        for direction, wordings in directions.items():
            for wording, (name, photo) in zip(wordings, photos, strict=False):
                right, how = try_wording(photo, wording, direction)
                outcomes.append(right)
                if not right:
                    print(f"  wrong: {wording!r} on {name}: {how}", flush=True)
        print(f"{group}: {sum(outcomes)} of {len(outcomes)} moved the right way", flush=True)

    answers = {request: try_content(photo, request) for request, (_, photo) in zip(content, photos, strict=False)}
    for request in (request for request, answer in answers.items() if answer == "missed"):
        print(f"  missed: {request!r}")
    print(f"content, of {len(content)}: {dict(Counter(answers.values()))}")


if __name__ == "__main__":
    main()
