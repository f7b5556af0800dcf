"""Any set of editors on a file of cases, before one judge."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from abstract_edit.api.batch.folder import OutputFolder
from abstract_edit.api.cases import Case, read_cases
from abstract_edit.api.estimate import Estimate, PlannedCalls
from abstract_edit.api.options import EditOptions, StudioOptions
from abstract_edit.api.runner import run_each, stops_all
from abstract_edit.api.specs import CriticChoice, EditorChoice, services
from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import digest, on_the_books
from abstract_edit.bench.curate import Progress, silent
from abstract_edit.bench.tasks import Instruction, Task, perform, stored_trials
from abstract_edit.core.errors import AbstractEditError, InputError
from abstract_edit.core.protocols import abilities, about
from abstract_edit.core.trial import Wording
from abstract_edit.imaging.opening import PHOTO_SUFFIXES

GIVEN = "given"
"""The editor's name for the pictures in a cases file's `edited` column."""


@dataclass
class Benchmark:
    """A rerun in the same folder pays only for what is new, so editors and cases can be added."""

    cases: Path
    folder: Path
    editors: Sequence[EditorChoice] = ()
    """With none, the default editor runs, unless there are pictures made elsewhere to judge."""
    judge: "CriticChoice | None" = None
    """`None` is the first editor's critic."""
    outputs: Mapping[str, Path] = field(default_factory=dict)
    """Folders of pictures made elsewhere, by their editor's name."""
    split: str | None = None
    backends: StudioOptions = field(default_factory=StudioOptions)
    options: EditOptions = field(default_factory=EditOptions)

    def __post_init__(self) -> None:
        self._place = OutputFolder(self.folder)
        self._place.check()
        self.studios = [Studio(**(self.backends | {"editor": each})) for each in self.editors] or [
            Studio(**self.backends)
        ]
        self.judging = self.studios[0].with_judge(self.judge)
        self._judge = about(self.judging.crew.critic)
        self._judged_by = self.judge or self.judging.crew.critic
        if other := {trial.judge for trial in stored_trials(self.folder)} - {self._judge.name}:
            raise InputError(f"{self.folder} was judged by {other.pop()}: name that judge, or choose another folder.")
        cases = read_cases(self.cases, ["image", "request"], ["image", "edited"])
        cases = [case for case in cases if self.split in (None, (case.get("split") or "").lower())]
        if not cases:
            raise InputError(f"{self.cases} has no case in the split {self.split!r}: check its split column.")
        if twins := [name for name, count in Counter(map(_id, cases)).items() if count > 1]:
            raise InputError(f"{self.cases} has the case {twins[0]!r} twice: give each row an id of its own.")
        asked = [(case, each) for case in cases for each in _instructions(case)]
        self._given = [self._task(each, given) for case, each in asked for given in self._made_elsewhere(case, each)]
        self._tasks = [self._task(each) for _, each in asked]
        if self._given and not self.editors:
            self.studios = []
        if not self._judge.judges_content and any(abilities(each.crew.editor).generative for each in self.studios):
            raise InputError(f"{self._judge.name} cannot judge a generative editor: name a VLM with --judge.")

    @property
    def services(self) -> list[str]:
        return list(
            dict.fromkeys([*(s for each in self.studios for s in each.services), *services(self.judging.crew.critic)])
        )

    def estimate(self) -> Estimate:
        edits = [call for each in self.studios for call in each.estimate(**self.options).times(len(self._tasks)).calls]
        runs, judge = len(self._tasks) * len(self.studios), {"backend": self._judge.name, "price": self._judge.price}
        rubrics, pictures = len(self._tasks) if runs else len(self._given), runs + len(self._given)
        second = 0 if self.options.get("rounds") == 1 else runs
        judging = [
            PlannedCalls.model_validate({"step": "rubric", "fewest": rubrics, "most": rubrics, **judge}),
            PlannedCalls.model_validate({"step": "critique", "fewest": pictures, "most": pictures + second, **judge}),
        ]
        return Estimate.of([*edits, *judging])

    def run(
        self, workers: int | None = None, cluster: str | None = None, progress: Progress = silent
    ) -> list[AbstractEditError | None]:
        """Each task's error, or `None`. One editor goes through every case before the next loads."""
        jobs = [(about(each.crew.editor).name, each, self._tasks) for each in self.studios]
        errors: list[AbstractEditError | None] = []
        with self._place.locked():
            for title, studio, tasks in [*jobs, ("Pictures made elsewhere", self.judging, self._given)]:
                if not tasks or any(map(stops_all, errors)):
                    continue
                with progress(title, len(tasks)) as advance:
                    booked = on_the_books(studio, self._place.path)
                    for done in run_each(perform, tasks, booked, workers=workers, cluster=cluster):
                        advance(done)
                        errors.append(done.error)
        return errors

    def _task(self, instruction: Instruction, given: tuple[str, Path] | None = None) -> Task:
        return Task(instruction, self._place.path, self._judged_by, self.options, given)

    def _made_elsewhere(self, case: Case, asked: Instruction) -> Iterator[tuple[str, Path]]:
        """`ID.png` answers the abstract instruction, and `ID-explicit.png` the other. Only the first must be there."""
        if asked.wording == "abstract" and case.get("edited"):
            yield GIVEN, case.path("edited")
        for name, folder in self.outputs.items():
            if not folder.is_dir():
                raise InputError(f"{folder} is not a folder: give --outputs as NAME=FOLDER.")
            stem = Path(asked.case).name + "-explicit" * (asked.wording == "explicit")
            endings = [ending for suffix in sorted(PHOTO_SUFFIXES) for ending in (suffix, suffix.upper())]
            found = next((path for ending in endings if (path := folder.absolute() / f"{stem}{ending}").exists()), None)
            if found or asked.wording == "abstract":
                yield name, found or folder.absolute() / f"{stem}.png"


def _id(case: Case) -> str:
    return case.get("id") or digest(case["image"], case["request"])


def _instructions(case: Case) -> Iterator[Instruction]:
    wordings: dict[Wording, str | None] = {"abstract": case["request"], "explicit": case.get("explicit")}
    for wording, request in wordings.items():
        if request:
            yield Instruction(_id(case), case.path("image"), wording, request, case.get("domain"), case.get("category"))
