"""A batch's output folder, and its memory of what it wrote there."""

import hashlib
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from abstract_edit.api.places import RUNS
from abstract_edit.core.errors import BusyError, InputError
from abstract_edit.core.record import Run
from abstract_edit.core.value import Value
from abstract_edit.files import check_writable, numbered, write_atomic
from abstract_edit.store import FolderStore

Kept = TypeVar("Kept", bound=Value)

_STATE = ".abstract-edit"


class Receipt(Value):
    """What was written for one photo, or for one summary."""

    files: dict[str, list[str]] = {}
    """For each name ever written, the digests of what we may have left there. The latest name is last."""
    run: str | None = None
    """The name of the run folder whose result the latest file is."""
    record: Run | None = None
    """A copy of that run's record, so that run folders can be deleted."""


class OutputFolder:
    """Only the thread that holds the lock writes here. Workers write only in their run folders."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.runs = self.path / RUNS
        self.state = FolderStore(self.path / _STATE)

    def check(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path} is a file: name a folder for the results.")
        check_writable(self.state.path("lock"))

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.state.put(".gitignore", b"*\n")
        try:
            held = FileLock(self.state.path("lock"), blocking=False).acquire()
        except Timeout:
            raise BusyError(
                f"Another batch is writing to {self.path}: wait for it, or choose another folder."
            ) from None
        with held:
            yield

    def recall(self, key: str, kind: type[Kept]) -> Kept | None:
        """`None` if it is missing or damaged. Forgetting is safe, since an unknown file is never replaced."""
        try:
            return self.state.value(key, kind) if key in self.state else None
        except ValidationError:
            return None

    def receipt(self, owner: str) -> Receipt:
        return self.recall(_key(owner), Receipt) or Receipt()

    def latest(self, receipt: Receipt) -> Path | None:
        """The file that was last written, if it is still there, edited or not."""
        path = self.path / next(reversed(receipt.files), "")
        return path if path.is_file() else None

    def written(self) -> set[Path]:
        """Every file that a batch wrote here, even if it was edited since."""
        receipts = (self.recall(key, Receipt) for key in self.state.keys("receipts"))
        return {self.path / name for receipt in receipts if receipt for name in receipt.files}

    def place(self, owner: str, wanted: str, data: bytes, spared: Collection[Path]) -> Path:
        """Write over the owner's earlier file if it is still as we left it, and otherwise under a free name.

        The receipt is written first, so that a kill between the two leaves no file that a rerun would not know.
        """
        files, digest = self.receipt(owner).files, hashlib.sha256(data).hexdigest()
        earlier = [self.path / name for name in reversed(files) if name.endswith(Path(wanted).suffix)]
        for path in chain(filter(self._holds, earlier), numbered(self.path / wanted)):
            name = path.relative_to(self.path).as_posix()
            there = digest_of(path) if path.is_file() and not path.is_symlink() else None
            if path not in spared and (not os.path.lexists(path) or there in (digest, *files.get(name, ()))):
                break
        others = {each: digests for each, digests in files.items() if each != name}
        self.state.put_value(_key(owner), Receipt(files=others | {name: [digest, there or digest]}))
        if there != digest:
            write_atomic(path, data)
        return path

    def sign(self, owner: str, run: str, record: Run) -> None:
        """Note which run's result the owner's latest file is."""
        self.state.put_value(_key(owner), Receipt(files=self.receipt(owner).files, run=run, record=record))

    def _holds(self, path: Path) -> bool:
        """A receipt is a file that anyone may have written, so it may not lead out of the folder."""
        return path.is_relative_to(self.path) and ".." not in path.parts


def digest_of(path: Path) -> str | None:
    """`None` for a file that cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _key(owner: str) -> str:
    return f"receipts/{hashlib.sha256(os.fsencode(owner)).hexdigest()[:24]}.json"
