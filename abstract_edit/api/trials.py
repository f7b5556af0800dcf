"""What `compare` and the benchmark share: runs and judgments, kept in a folder so that a rerun pays for none again."""

import copy
import hashlib
from pathlib import Path

from PIL.Image import Image

from abstract_edit.api.batch.spending import JournalledBudget
from abstract_edit.api.options import EditOptions, settings_of
from abstract_edit.api.order import backends_of
from abstract_edit.api.result import Result
from abstract_edit.api.runner import stops_all, without_frames
from abstract_edit.api.scoring import Judging
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import BackendError, CancelledError
from abstract_edit.core.protocols import about
from abstract_edit.core.record import Scored
from abstract_edit.imaging.opening import Source
from abstract_edit.imaging.photo import Photo
from abstract_edit.store import RECORD, FolderStore, MemoryStore, Store


def digest(*parts: object) -> str:
    """A short name for some pictures and values."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(part.tobytes() if isinstance(part, Image) else repr(part).encode())
    return whole.hexdigest()[:12]


def recipe(studio: Studio, options: EditOptions) -> object:
    """All that decides a run, besides its photo and request."""
    return backends_of(studio.crew).model_dump(exclude={"services"}), settings_of(options), options.get("keep_mask")


def on_the_books(studio: Studio, folder: Path) -> Studio:
    """The same studio, with a budget that counts what earlier sittings in this folder spent."""
    booked = copy.copy(studio)
    booked.budget = JournalledBudget(studio.budget.limit, folder / "spent.txt")
    return booked


def run_to_the_end(
    studio: Studio, image: Source, request: str, options: EditOptions, run_dir: Path | None
) -> Result | BackendError:
    """A run that money or access cut short would be judged unfairly, so that is raised. Its own failure is returned."""
    try:
        if run_dir and (run_dir / RECORD).exists():
            result = studio.resume(run_dir, cancel=options.get("cancel"))
        else:
            result = studio.edit(image, request, **(options | {"run_dir": run_dir}))
    except BackendError as error:
        if _cuts_short(error):
            raise
        return without_frames(error)  # type: ignore[return-value]
    if result.halted_by and _cuts_short(result.halted_by):
        raise result.halted_by
    return result


class BlindJudge:
    """Sees the original, the request and one picture at a time, and is never told what made it.

    Equal pictures share one judgment, so that noise cannot part them.
    """

    def __init__(self, judge: Studio, original: Image, request: str, folder: Path | None) -> None:
        home = digest(about(judge.crew.critic).name, original, request)
        self._store: Store = FolderStore(folder / "judged" / home) if folder else MemoryStore()
        self._judging = Judging(Photo.from_srgb(original), request, judge.crew, judge.budget, store=self._store)

    def score(self, picture: Image) -> Scored:
        key = f"{digest(picture)}.json"
        if key in self._store:
            return self._store.value(key, Scored)
        score = self._judging.score(Photo.from_srgb(picture))
        if score.error is None:
            self._store.put_value(key, score.record)
        return score.record


def _cuts_short(error: Exception) -> bool:
    return stops_all(error) or isinstance(error, CancelledError)
