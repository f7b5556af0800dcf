"""A run before it starts: a new one that passed the free checks, or a stored one opened again."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from abstract_edit import prompts
from abstract_edit.api.options import EditOptions, ResumeOptions, checked, export_of, settings_of
from abstract_edit.api.places import Destination, destination, free_run_dir, paths_among, stem_of
from abstract_edit.api.specs import services
from abstract_edit.core.errors import InputError
from abstract_edit.core.protocols import Crew, about
from abstract_edit.core.record import Backends, Provenance, Run
from abstract_edit.core.request import clean
from abstract_edit.core.settings import Export, Settings
from abstract_edit.files import check_writable
from abstract_edit.imaging.opening import Source, open_mask, open_photo
from abstract_edit.imaging.photo import Photo
from abstract_edit.imaging.saving import check_export, encode
from abstract_edit.store import RECORD, FolderStore, MemoryStore, Store

ORIGINAL = "original.png"
_KEEP_MASK = "keep-mask.png"
_PACKAGES = (
    "abstract-edit",
    "diffusers",
    "langchain-google-genai",
    "langchain-openai",
    "langgraph",
    "numpy",
    "pillow",
    "torch",
    "transformers",
)


@dataclass(frozen=True)
class Order:
    record: Run
    store: Store
    photo: Photo
    keep_mask: NDArray[np.bool_] | None
    output: Destination | None
    inputs: list[Path]
    source: bytes | None = field(default=None, repr=False)
    """The input file, for a new run folder. A stored run has it already."""
    earlier: Run | None = None
    """The record as it stood before this resume."""

    @property
    def folder(self) -> Path | None:
        return self.store.folder if isinstance(self.store, FolderStore) else None

    def lay_out(self) -> None:
        """Store what a resume needs, before the first call."""
        if self.source is not None and self.record.source:
            self.store.put(".gitignore", b"*\n")  # the folder holds a private photo
            self.store.put(self.record.source, self.source)
            if self.keep_mask is not None:
                self.store.put_image(_KEEP_MASK, Image.fromarray(self.keep_mask))
        if ORIGINAL not in self.store:
            self.store.put_image(ORIGINAL, self.photo.working_copy())
        self.store.put_value(RECORD, self.record)


def new_order(image: Source, request: str, options: EditOptions, crew: Crew, budget: float | None) -> Order:
    """Check everything that is free to check. Nothing is written yet."""
    request, settings, export = clean(request), settings_of(options), export_of(options)
    photo = open_photo(image)
    mask = options.get("keep_mask")
    keep_mask = None if mask is None else open_mask(mask, photo.size)
    inputs, place = paths_among(image, mask), None
    check_export(photo, export)
    if (output := options.get("output")) is not None:
        place, export = destination(output, photo, export, stem_of(image), inputs)
    run_dir = options.get("run_dir")
    folder = None if run_dir is None else free_run_dir(run_dir, image)
    data = image if isinstance(image, bytes) else None if isinstance(image, Image.Image) else inputs[0].read_bytes()
    record = Run(
        request=request,
        run_dir=folder and ".",
        source=folder and f"source.{photo.format if data else 'png'}",
        original=ORIGINAL,
        output=stored_path(place.path, folder) if place else None,
        backends=backends_of(crew),
        settings=settings,
        export=export,
        budget_usd=budget,
        provenance=Provenance(
            input_sha256=hashlib.sha256(data or photo.pixels.tobytes()).hexdigest(),
            prompts_sha256=prompts.fingerprint(),
            packages={name: version(name) for name in _PACKAGES},
            folder_sha256=folder and _digest(folder),
        ),
    )
    if folder is None:
        return Order(record, MemoryStore(), photo, keep_mask, place, inputs)
    source = data or encode(photo, Export(format="png"), generated=False).data
    return Order(record, FolderStore(folder), photo, keep_mask, place, inputs, source)


def stored_order(
    store: FolderStore, feedback: Sequence[str], options: ResumeOptions, crew: Crew, budget: float | None
) -> Order:
    earlier = store.record()
    if earlier.source is None:
        raise InputError(f"The run in {store.folder} does not hold its photo, so it cannot go on.")
    photo = open_photo(store.path(earlier.source))
    keep_mask = np.asarray(store.image(_KEEP_MASK)) if _KEEP_MASK in store else None
    inputs, export, place = [store.path(earlier.source)], earlier.export, None
    if (output := options.get("output")) is not None:
        place, export = destination(output, photo, export.model_copy(update={"format": None}), "photo", inputs)
    elif earlier.output:
        moved = earlier.provenance.folder_sha256 != _digest(store.folder)
        place = Destination(Path(Path(earlier.output).name) if moved else (store.folder / earlier.output).resolve())
        check_writable(place.path)
    record = earlier.model_copy(
        update={
            "feedback": [*earlier.feedback, *(clean(words, "feedback") for words in feedback)],
            "settings": checked(
                Settings, {**dict(earlier.settings), "rounds": options.get("rounds") or earlier.settings.rounds}
            ),
            "backends": backends_of(crew),
            "output": stored_path(place.path, store.folder) if place else None,
            "export": export,
            "budget_usd": budget,
            "stop_reason": None,
            "provenance": earlier.provenance.model_copy(update={"folder_sha256": _digest(store.folder)}),
        }
    )
    return Order(record, store, photo, keep_mask, place, inputs, earlier=earlier)


def stored_path(path: Path, folder: Path | None) -> str:
    """A path outside the run folder, as the record holds it: relative, wherever the two share a drive."""
    path = path.parent.resolve() / path.name
    if folder is None or folder.resolve().drive != path.drive:
        return str(path)
    return Path(os.path.relpath(path, folder.resolve())).as_posix()


def backends_of(crew: Crew) -> Backends:
    roles = (crew.editor, crew.critic, crew.planner)
    editor, critic, planner = (about(role).name for role in roles)
    return Backends(editor=editor, critic=critic, planner=planner, services=services(*roles))


def _digest(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()
