"""A run's images and paid replies, in memory or in a folder. A key is a relative path with forward slashes."""

import io
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image
from pydantic import BaseModel, ValidationError

from abstract_edit.core.errors import InputError
from abstract_edit.core.pixels import Mask
from abstract_edit.core.record import FORMAT_VERSION, Run
from abstract_edit.files import write_atomic

RECORD = "run.json"

Model = TypeVar("Model", bound=BaseModel)


class Store(ABC):
    """Safe to share between threads, as long as no two write one key."""

    def __init__(self) -> None:
        self._images: dict[str, Image.Image] = {}

    @abstractmethod
    def put(self, key: str, data: bytes) -> None: ...

    @abstractmethod
    def get(self, key: str) -> bytes: ...

    @abstractmethod
    def __contains__(self, key: str) -> bool: ...

    @abstractmethod
    def keys(self, folder: str) -> list[str]:
        """The keys directly under `folder`, sorted."""

    def put_image(self, key: str, image: Image.Image) -> None:
        self._images[key] = image

    def image(self, key: str) -> Image.Image:
        """The stored image itself: copy it before drawing on it."""
        if key not in self._images:
            image = Image.open(io.BytesIO(self.get(key)))
            image.load()
            self._images[key] = image
        return self._images[key]

    def put_mask(self, key: str, mask: Mask) -> None:
        self.put_image(key, Image.fromarray((mask * 255).round().astype(np.uint8)))

    def mask(self, key: str) -> Mask:
        return np.asarray(self.image(key), dtype=np.float32) / np.float32(255)

    def put_value(self, key: str, value: BaseModel) -> None:
        self.put(key, value.model_dump_json(indent=1).encode())

    def value(self, key: str, kind: type[Model]) -> Model:
        return kind.model_validate_json(self.get(key))

    def once(self, name: str, kind: type[Model], ask: Callable[[], Model]) -> Model:
        """The reply stored under `name`, asked for only if there is none: a resumed run never pays twice."""
        key = f"replies/{name}.json"
        if key not in self:
            self.put_value(key, ask())
        return self.value(key, kind)


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__()
        self._files: dict[str, bytes] = {}

    def put(self, key: str, data: bytes) -> None:
        self._files[key] = data

    def get(self, key: str) -> bytes:
        return self._files[key]

    def __contains__(self, key: str) -> bool:
        return key in self._files or key in self._images

    def keys(self, folder: str) -> list[str]:
        return sorted(key for key in [*self._files, *self._images] if key.rpartition("/")[0] == folder)


class _Stamp(BaseModel):
    format_version: int


class FolderStore(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def path(self, key: str) -> Path:
        """Keys come from a record that anyone may have written, so none may lead out of the folder."""
        path = self.folder / key
        if not path.resolve().is_relative_to(self.folder.resolve()):
            raise InputError(f"The run in {self.folder} names a file outside its folder: {key}")
        return path

    def put(self, key: str, data: bytes) -> None:
        write_atomic(self.path(key), data)

    def get(self, key: str) -> bytes:
        try:
            return self.path(key).read_bytes()
        except OSError as error:
            raise InputError(f"The run in {self.folder} is not whole: {key}: {error.strerror}.") from error

    def __contains__(self, key: str) -> bool:
        return self.path(key).is_file()

    def keys(self, folder: str) -> list[str]:
        return sorted(f"{folder}/{path.name}" for path in self.path(folder).glob("[!.]*"))

    def put_image(self, key: str, image: Image.Image) -> None:
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        self.put(key, file.getvalue())
        super().put_image(key, image)

    def record(self) -> Run:
        """The stored run record, with its paths as stored."""
        if RECORD not in self:
            raise InputError(f"{self.folder} is not a run folder: it has no {RECORD}.")
        try:
            if (version := self.value(RECORD, _Stamp).format_version) > FORMAT_VERSION:
                raise InputError(f"The run in {self.folder} has format {version}: upgrade abstract-edit to open it.")
            return self.value(RECORD, Run)
        except ValidationError as error:
            raise InputError(f"{self.path(RECORD)} is damaged: {error.errors()[0]['msg']}.") from error
