"""One look for a whole set: its most typical photo is edited first, and its result sets the standard for the rest."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.batch.tasks import Task, short_digest
from abstract_edit.api.runner import stops_all
from abstract_edit.core.errors import AbstractEditError, BackendError, CancelledError, InputError
from abstract_edit.core.settings import Balance, SetLook
from abstract_edit.core.value import Value
from abstract_edit.imaging.balance import balance_of
from abstract_edit.imaging.opening import open_photo
from abstract_edit.store import FolderStore

SAMPLED_PHOTOS = 24
LEADS_TRIED = 3
_VISIBLE_STEPS = np.array([4, 1, 1.5])
"""Differences of lightness, tint and warmth that are about as easy to see."""


class Standard(Value):
    """Kept in the output folder, so that photos which come later join the same set, and finished ones stay so."""

    lead: str
    """The name of the lead photo's run folder."""
    request: str
    look: SetLook

    def applied(self, task: Task) -> Task:
        if task.run_dir.name == self.lead:
            return task
        return task.in_set(
            self.look if task.shot.request == self.request else self.look.model_copy(update={"reading": ""})
        )


def stored_standard(folder: OutputFolder, recipe: str, tasks: Sequence[Task]) -> Standard | None:
    stored = (folder.recall(_key(recipe, request), Standard) for request in _requests(tasks))
    return next(filter(None, stored), None)


def set_standard(
    folder: OutputFolder, recipe: str, tasks: Sequence[Task], edit: Callable[[Task], AbstractEditError | None]
) -> Standard | None:
    """`edit` runs one task, and gives what went wrong. There is no standard when no photo can be opened."""
    request, failure = next(iter(_requests(tasks)), ""), None
    for lead in _most_typical([task for task in tasks if task.shot.request == request])[:LEADS_TRIED]:
        failure = edit(lead)
        if failure is None:
            store = FolderStore(lead.run_dir)
            record = store.record()
            if record.winner and record.winner.image and record.status != "failed":
                before, after = (balance_of(store.image(key)) for key in (record.original, record.winner.image))
                look = SetLook(reading=record.rubric.reading if record.rubric else "", before=before, after=after)
                standard = Standard(lead=lead.run_dir.name, request=request, look=look)
                folder.state.put_value(_key(recipe, request), standard)
                return standard
            failure = BackendError(
                "No edit improved the set's typical photos: reword the request, or leave out --consistent."
            )
        if stops_all(failure) or isinstance(failure, CancelledError):
            break
    if failure:
        raise failure
    return None


def _requests(tasks: Sequence[Task]) -> list[str]:
    """The commonest first."""
    return [request for request, _ in Counter(task.shot.request for task in tasks if task.shot.path).most_common()]


def _most_typical(tasks: Sequence[Task]) -> list[Task]:
    """Of an even sample of the photos, those nearest its median brightness and colour come first."""
    measured: list[tuple[Task, Balance]] = []
    step = max(len(tasks) // SAMPLED_PHOTOS, 1)
    for task in (task for start in range(step) for task in tasks[start::step]):
        if len(measured) < SAMPLED_PHOTOS and task.shot.path and task.shot.path.is_file():
            with suppress(InputError):  # it fails in its own turn
                measured.append((task, balance_of(open_photo(task.shot.path).working_copy())))
    if not measured:
        return []
    points = np.array([[each.lightness, each.tint, each.warmth] for _, each in measured]) / _VISIBLE_STEPS
    distances = np.linalg.norm(points - np.median(points, axis=0), axis=1)
    return [measured[index][0] for index in np.argsort(distances, kind="stable")]


def _key(recipe: str, request: str) -> str:
    return f"looks/{short_digest(recipe + request)}.json"
