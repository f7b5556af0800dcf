"""From a folder of photos to a file of cases."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.batch.shots import photos_in
from abstract_edit.api.estimate import Estimate, PlannedCalls
from abstract_edit.api.order import stored_path
from abstract_edit.api.runner import Answer, Done, Item, run_each, stops_all
from abstract_edit.api.sheets import csv_file
from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import digest, on_the_books
from abstract_edit.bench import selection, writing
from abstract_edit.bench.categories import categories, persona
from abstract_edit.bench.writing import Commission, Written
from abstract_edit.core.errors import AbstractEditError, BackendError, InputError
from abstract_edit.files import check_writable, write_new

Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[Done[Any, Any]], None]]]
"""Given a phase's title and its number of items, gives what to call as each ends."""


def silent(title: str, total: int) -> AbstractContextManager[Callable[[Done[Any, Any]], None]]:
    return nullcontext(lambda _: None)


@dataclass(frozen=True)
class Curated:
    file: Path
    by_category: dict[str, int]
    dropped: dict[str, int]
    """How many photos or instructions were left out, by the reason."""
    errors: list[AbstractEditError]


@dataclass
class Curation:
    """Its paid replies are kept in a folder beside the output, named like it with `.work` added."""

    photos: Path
    output: Path
    studio: Studio
    extra_categories: Path | None = None
    per_photo: int = 2
    test_share: float = 0.2
    seed: int = 0
    workers: int | None = None
    _errors: list[AbstractEditError] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        if self.per_photo < 1 or not 0 <= self.test_share <= 1:
            raise InputError("Give --per-photo as 1 or more, and --test-share from 0 to 1.")
        self._writer = writing.writer_of(self.studio).about
        self._categories = categories(self.extra_categories)
        self._work = self.output.with_name(f"{self.output.name}.work")
        self._paths = photos_in(self.photos, OutputFolder(self._work))
        check_writable(self.output)

    def estimate(self) -> Estimate:
        """For each photo, one call for its relevance, then two for each try at an instruction."""
        most = 1 + 2 * self.per_photo * writing.TRIES
        calls = PlannedCalls(
            step="curate", backend=self._writer.name, fewest=1 + 2 * self.per_photo, most=most, price=self._writer.price
        )
        return Estimate.of([calls]).times(len(self._paths))

    def run(self, progress: Progress = silent) -> Curated:
        from abstract_edit.perception.sentences import embed_sentences

        surveyed = self._each(
            "Reading photos", partial(writing.survey, self._work, self._categories), self._paths, progress
        )
        photos = selection.distinct_photos(surveyed)
        commissions = [
            Commission(photo, name, self._categories[name], persona(f"{self.seed} {photo.fingerprint} {name}"))
            for photo, name in selection.assign(photos, self.per_photo)
        ]
        answers = self._each("Writing instructions", partial(writing.write, self._work), commissions, progress)
        written = [each for each in answers if each]
        if not written:
            raise next(iter(self._errors), BackendError("No photo gave an abstract instruction: try a stronger model."))
        items = selection.distinct_instructions(written, embed_sentences([each.pair.abstract for each in written]))
        dropped = {
            "copies of a photo": len(surveyed) - len(photos),
            "photos with no open category": len(photos) - len({each.photo.path for each in commissions}),
            "instructions that were not abstract": len(answers) - len(written),
            "near-duplicate instructions": len(written) - len(items),
        }
        counts = Counter(item.commission.name for item in items)
        return Curated(self._save(items), {name: counts[name] for name in self._categories}, dropped, self._errors)

    def _each(
        self, title: str, work: Callable[[Studio, Item], Answer], items: Sequence[Item], progress: Progress
    ) -> list[Answer]:
        """The answers in the items' order. A spent budget is raised, as half a survey would unbalance the whole."""
        with progress(title, len(items)) as advance:
            ended = []
            for done in run_each(work, items, on_the_books(self.studio, self._work), workers=self.workers):
                advance(done)
                ended.append(done)
        self._errors += [done.error for done in ended if done.error]
        if halt := next(filter(stops_all, self._errors), None):
            halt.add_note("What was paid for is kept: run the same command again to go on.")
            raise halt
        return [done.answer for done in sorted(ended, key=lambda done: done.index) if not done.error]  # type: ignore[misc]

    def _save(self, items: list[Written]) -> Path:
        test = selection.held_out([item.commission.photo.fingerprint for item in items], self.test_share, self.seed)
        rows = [
            {
                "id": digest(item.commission.photo.fingerprint, item.pair.abstract),
                "image": stored_path(item.commission.photo.path, self.output.parent),
                "request": item.pair.abstract,
                "explicit": item.pair.explicit,
                "domain": item.commission.category.domain,
                "category": item.commission.name,
                "edof": item.edof,
                "persona": str(item.commission.persona),
                "split": "test" if item.commission.photo.fingerprint in test else "train",
                "labels": f"model-labelled by {self._writer.name}",
            }
            for item in sorted(items, key=lambda item: (item.commission.photo.path, item.commission.name))
        ]
        if self.output.suffix.lower() == ".csv":
            return write_new(self.output, csv_file(list(rows[0]), rows))
        lines = "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
        return write_new(self.output, lines.encode(errors="replace"))
