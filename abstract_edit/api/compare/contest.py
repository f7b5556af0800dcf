"""`compare`, for one photo or a file of cases."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from PIL.Image import Image

from abstract_edit.api import background
from abstract_edit.api.calls import AllEditOptions, split
from abstract_edit.api.cases import read_cases
from abstract_edit.api.compare.arms import arms, edit_budget
from abstract_edit.api.compare.match import Fixture, Played, play
from abstract_edit.api.compare.standings import standings
from abstract_edit.api.estimate import Estimate, PlannedCalls
from abstract_edit.api.options import EditOptions, PathLike
from abstract_edit.api.order import backends_of
from abstract_edit.api.places import paths_among
from abstract_edit.api.runner import Done, run_each, stops_all
from abstract_edit.api.specs import CriticChoice, services
from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import on_the_books
from abstract_edit.core.contest import ARM_WORDS, CONTEST, Contest, Entry, Match
from abstract_edit.core.errors import AbstractEditError, InputError
from abstract_edit.core.protocols import abilities, about
from abstract_edit.core.request import clean
from abstract_edit.files import check_writable
from abstract_edit.imaging.opening import Source
from abstract_edit.report.side_by_side import side_by_side
from abstract_edit.store import FolderStore, Store


@dataclass(frozen=True)
class Compared:
    """What `compare` returns."""

    record: Contest
    store: Store
    """Holds the pictures that the record names."""
    halted_by: AbstractEditError | None = None

    def side_by_side(self, match: int = 0) -> Image:
        """The original and each arm's final picture, labelled with the judge's scores."""
        shown = self.record.matches[match]
        panels = [("Original", shown.original), *((_caption(entry), entry.image) for entry in shown.entries)]
        return side_by_side([(words, self.store.image(key) if key else None) for words, key in panels])


class Comparing:
    """The back ends, the judge and the options of one comparison, after the free checks."""

    def __init__(self, studio: Studio, judge: "CriticChoice | None", options: EditOptions) -> None:
        self.studio, self.judge = studio, judge
        self.options: EditOptions = options | {"run_dir": None, "output": None}
        self.folder = Path(run_dir).expanduser().absolute() if (run_dir := options.get("run_dir")) else None
        self.critic = studio.with_judge(judge).crew.critic
        self.edit_budget = edit_budget(options)
        for role in (studio.crew.critic, self.critic) if abilities(studio.crew.editor).generative else ():
            if not about(role).judges_content:
                raise InputError(
                    f"{about(role).name} cannot judge a generative editor: name a VLM as critic and judge."
                )
        if self.folder:
            _check_ours(self.folder)
            self.studio = on_the_books(studio, self.folder)

    @property
    def services(self) -> list[str]:
        return list(dict.fromkeys([*self.studio.services, *services(self.critic)]))

    def estimate(self) -> Estimate:
        """For one case."""
        judge, lineup = about(self.critic), arms(self.studio, self.options).values()
        calls = [each for studio, options in lineup for each in studio.estimate(**options).calls]
        calls.append(PlannedCalls(step="rubric", backend=judge.name, fewest=1, most=1, price=judge.price))
        calls.append(
            PlannedCalls(step="critique", backend=judge.name, fewest=1, most=len(ARM_WORDS), price=judge.price)
        )
        return Estimate.of(calls)

    def fixture(self, image: Source, request: str) -> Fixture:
        self.studio.order(image, request, **self.options)  # the free checks
        name = next((path.name for path in paths_among(image)), "photo")
        return Fixture(name, image, clean(request), self.options, self.judge, self.folder)

    def fixtures(self, cases: PathLike) -> list[Fixture]:
        options: EditOptions = self.options | {"cancel": None, "on_event": None}
        return [
            Fixture(case.path("image").name, case.path("image"), case["request"], options, self.judge, self.folder)
            for case in read_cases(cases, ["image", "request"], ["image"])
        ]

    def one(self, fixture: Fixture) -> Compared:
        played = play(self.studio, fixture)
        return self._concluded([played.match], played.store)

    def many(
        self,
        fixtures: Sequence[Fixture],
        workers: int | None = None,
        cluster: str | None = None,
        cancel: threading.Event | None = None,
        on_done: Callable[[Done[Fixture, Played]], None] = lambda _: None,
    ) -> Compared:
        """A case that fails counts as failed for every arm. Those that a halt kept from ending are left out."""
        if self.folder is None:
            raise InputError("A comparison of many cases needs a folder for its pictures: give run_dir.")
        matches: dict[int, Match] = {}
        halted_by = None
        for done in run_each(play, fixtures, self.studio, workers=workers, cluster=cluster, cancel=cancel):
            on_done(done)
            if done.answer:
                matches[done.index] = done.answer.match
            elif stops_all(done.error) or not done.started:
                halted_by = halted_by or done.error
            else:
                entries = [Entry(arm=arm, error=str(done.error)) for arm in ARM_WORDS]
                matches[done.index] = Match(name=done.item.name, request=done.item.request, entries=entries)
        if halted_by and not matches:
            raise halted_by
        compared = self._concluded([matches[index] for index in sorted(matches)], FolderStore(self.folder))
        return replace(compared, halted_by=halted_by)

    def _concluded(self, matches: list[Match], store: Store) -> Compared:
        record = Contest(
            backends=backends_of(self.studio.crew),
            judge=about(self.critic).name,
            judge_is_critic=about(self.critic).name == about(self.studio.crew.critic).name,
            edit_budget=self.edit_budget,
            standings=standings(matches),
            matches=matches,
        )
        store.put_value(CONTEST, record)
        return Compared(record, store)


def compare(
    image: Source | None = None,
    request: str | None = None,
    *,
    cases: PathLike | None = None,
    judge: "CriticChoice | None" = None,
    **options: Unpack[AllEditOptions],
) -> Compared:
    """Run five ways of spending edits on one photo, or on a file of cases, and have `judge` score each afresh."""
    studio, rest = split(options)
    comparing = Comparing(Studio(**studio), judge, rest)
    if cases is not None and image is None:
        return comparing.many(comparing.fixtures(cases), cancel=options.get("cancel"))
    if cases is not None or image is None or request is None:
        raise InputError("Give a photo and a request, or a file of cases, and not both.")
    return comparing.one(comparing.fixture(image, request))


async def acompare(
    image: Source | None = None,
    request: str | None = None,
    *,
    cases: PathLike | None = None,
    judge: "CriticChoice | None" = None,
    **options: Unpack[AllEditOptions],
) -> Compared:
    cancel = options["cancel"] = options.get("cancel") or threading.Event()
    return await background.awaited(lambda: compare(image, request, cases=cases, judge=judge, **options), cancel)


def _caption(entry: Entry) -> str:
    score = "" if entry.image is None else ": unscored" if entry.judged.score is None else f": {entry.judged.score:g}"
    return ARM_WORDS[entry.arm] + score


def _check_ours(folder: Path) -> None:
    check_writable(folder / CONTEST)
    if (folder / CONTEST).exists():
        try:
            FolderStore(folder).value(CONTEST, Contest)
        except ValueError as error:
            raise InputError(f"{folder / CONTEST} is not a comparison's record: choose another folder.") from error
