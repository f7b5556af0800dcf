"""One batch, from its free checks to its summary."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from abstract_edit.api.batch.consistency import set_standard, stored_standard
from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.batch.outcome import BatchResult, Outcome, error_words, summary_csv
from abstract_edit.api.batch.shots import Shot
from abstract_edit.api.batch.spending import JournalledBudget
from abstract_edit.api.batch.tasks import Ended, Task, edit_in_folder, recipe_of, tasks_of
from abstract_edit.api.estimate import check_budgeted
from abstract_edit.api.options import EditOptions, export_of
from abstract_edit.api.order import stored_path
from abstract_edit.api.places import paths_among
from abstract_edit.api.runner import Done, check_workers, pixels_in, run_each, stops_all, without_frames
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import AbstractEditError, InputError
from abstract_edit.core.record import Run
from abstract_edit.report.batch_page import BatchEntry, batch_page
from abstract_edit.store import RECORD, FolderStore


class Batch:
    """Making one writes nothing, and makes no call."""

    def __init__(
        self,
        studio: Studio,
        shots: Sequence[Shot],
        folder: OutputFolder,
        options: EditOptions,
        *,
        consistent: bool = False,
        workers: int | None = None,
        cluster: str | None = None,
        cancel: threading.Event | None = None,
    ) -> None:
        check_workers(workers)
        export_of(options)
        folder.check()
        masks = paths_among(options.get("keep_mask"))
        if masks:
            options = options | {"keep_mask": masks[0].absolute()}  # a worker has its own working directory
        self.estimate = studio.estimate(**options)
        """For one photo."""
        self._studio, self._folder, self._consistent = copy.copy(studio), folder, consistent
        self._run_each = partial(run_each, workers=workers, cluster=cluster, cancel=cancel)
        self._recipe = recipe_of(studio, options)
        inputs = {path.resolve() for path in masks}
        self._tasks = tasks_of([shot for shot in shots if shot.path not in inputs], folder, self._recipe, options)
        self._spared = inputs | {shot.path.resolve() for shot in shots if shot.path}

    def __len__(self) -> int:
        return len(self._tasks)

    def unfinished(self) -> int:
        """How many photos are left to edit."""
        standard = stored_standard(self._folder, self._recipe, self._tasks) if self._consistent else None
        tasks = map(standard.applied, self._tasks) if standard else self._tasks
        undecided = self._consistent and not standard
        return sum(not task.shot.problem and (undecided or not self._is_delivered(task)) for task in tasks)

    def check_cost(self) -> None:
        if self._studio.budget.limit is None and self.estimate.typical_usd:
            check_budgeted(self.estimate.times(self.unfinished()), None)

    def run(self, on_done: Callable[[Done[Shot, Outcome]], None]) -> BatchResult:
        self.check_cost()
        with self._folder.locked():
            budget = JournalledBudget(self._studio.budget.limit, self._folder.state.path("spent.txt"))
            self._studio.budget = budget
            outcomes: dict[int, Outcome] = {}
            for index, outcome, started in self._outcomes(self._in_set() if self._consistent else self._tasks):
                outcomes[index] = outcome
                error = None if outcome.output else outcome.error
                on_done(Done(index, self._tasks[index].shot, outcome, error, started))
            photos = [outcomes[index] for index in sorted(outcomes)]
            stopped_by = next((each.error for each in outcomes.values() if stops_all(each.error)), None)
            return BatchResult(photos, *self._summarise(photos), budget.spent, stopped_by)

    def _in_set(self) -> list[Task]:
        def edit(lead: Task) -> AbstractEditError | None:
            (done,) = self._edit([lead])
            return done.answer.halted_by if done.answer else done.error

        place = (self._folder, self._recipe, self._tasks)
        standard = stored_standard(*place) or set_standard(*place, edit)
        return [standard.applied(task) for task in self._tasks] if standard else self._tasks

    def _edit(self, tasks: Sequence[Task]) -> Iterator[Done[Task, Ended]]:
        return self._run_each(edit_in_folder, tasks, self._studio, pixels=lambda task: pixels_in(task.shot.path))

    def _outcomes(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Outcome, bool]]:
        """Each photo's place in the batch, how it ended, and whether its turn came."""
        waiting = []
        for index, task in enumerate(tasks):
            if self._is_delivered(task):
                yield index, replace(self._outcome(task), skipped=True), True
            else:
                waiting.append(index)
        for done in self._edit([tasks[index] for index in waiting]):
            task, error = done.item, done.error
            if done.answer:
                try:
                    self._deliver(task)
                except InputError as problem:
                    error = without_frames(problem)
                else:
                    yield waiting[done.index], replace(self._outcome(task), error=done.answer.halted_by), True
                    continue
            begun = task.run_dir if (task.run_dir / RECORD).exists() else None
            failure = Outcome(task.shot.name, task.shot.path, task.shot.request, run_dir=begun, error=error)
            yield waiting[done.index], failure, done.started

    def _is_delivered(self, task: Task) -> bool:
        receipt = self._folder.receipt(task.owner)
        finished = receipt.run == task.run_dir.name and receipt.record and task.is_finished_by(receipt.record)
        return bool(finished and self._folder.latest(receipt))

    def _deliver(self, task: Task) -> None:
        store = FolderStore(task.run_dir)
        record = store.record()
        if record.result is None:
            raise InputError(
                record.notes[-1] if record.notes else f"The run in {task.run_dir} has no result: free some space."
            )
        wanted = task.shot.stem + Path(record.result).suffix
        output = self._folder.place(task.owner, wanted, store.get(record.result), self._spared)
        record = record.model_copy(update={"output": stored_path(output, task.run_dir)})
        store.put_value(RECORD, record)
        self._folder.sign(task.owner, task.run_dir.name, record)

    def _outcome(self, task: Task) -> Outcome:
        shot, receipt = task.shot, self._folder.receipt(task.owner)
        assert receipt.record
        output = self._folder.latest(receipt)
        self._spared.add(output or self._folder.path)  # two photos never share a file, even with equal results
        return Outcome(
            shot.name,
            shot.path,
            shot.request,
            output=output,
            run_dir=task.run_dir if task.run_dir.is_dir() else None,
            status=receipt.record.status,
            score=receipt.record.score,
            finished=task.is_finished_by(receipt.record),
            read_record=partial(_record, self._folder, task.owner),
        )

    def _summarise(self, photos: list[Outcome]) -> tuple[Path, Path]:
        folder, requests = self._folder, {photo.request for photo in photos if photo.request}
        summary = folder.place("summary", "summary.csv", summary_csv(photos, folder.path), self._spared)
        title = next(iter(requests)) if len(requests) == 1 else f"{len(photos)} photos"
        entries = [_entry(photo) for photo in photos]
        page = batch_page(title, entries)
        return summary, folder.place("report", "report.html", page.encode(errors="replace"), self._spared)


def _entry(photo: Outcome) -> BatchEntry:
    if photo.output is None:
        return BatchEntry(photo.name, None, error_words(photo))
    return BatchEntry(photo.name, photo.run_dir, None if photo.run_dir else "Edited. Its run folder was deleted since.")


def _record(folder: OutputFolder, owner: str) -> Run | None:
    receipt = folder.receipt(owner)
    run_dir = folder.runs / (receipt.run or "")
    return receipt.record and receipt.record.with_paths(lambda key: str((run_dir / key).resolve()))
