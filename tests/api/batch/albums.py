"""Folders of small photos, and back ends that count and charge."""

from pathlib import Path

import numpy as np
from PIL import Image
from skimage import data

from abstract_edit import batch
from abstract_edit.core.protocols import About
from abstract_edit.core.usage import Price
from abstract_edit.testing import FakeCritic, FakeEditor

COFFEE = Image.fromarray(data.coffee()).resize((96, 64))


class PaidEditor(FakeEditor):
    """A dollar an edit."""

    about = About(name="paid-editor", price=Price(typical=1, worst=1))

    def __init__(self):
        self.requests = []

    def edit(self, scene, plan):
        self.requests.append(scene.request)
        return super().edit(scene, plan)


def album(*names, folder="in"):
    """Each name gets a photo of its own."""
    for number, name in enumerate(names):
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.roll(COFFEE, 3 * number, axis=1)).save(path)
    return Path(folder)


def edited(photos="in", request="warmer", **options):
    defaults = {"output": "out", "editor": FakeEditor(), "critic": FakeCritic(), "rounds": 1}
    return batch(photos, request, **(defaults | options))


def pictures(folder="out"):
    """The names of the results in an output folder."""
    found = [path.relative_to(folder) for path in Path(folder).rglob("*-edited*") if path.is_file()]
    return sorted(path.as_posix() for path in found if "abstract-edit-runs" not in path.parts)
