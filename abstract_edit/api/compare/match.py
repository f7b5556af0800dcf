"""One case through every arm, and then before the judge."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from abstract_edit.api.compare.arms import arms
from abstract_edit.api.options import EditOptions
from abstract_edit.api.order import ORIGINAL
from abstract_edit.api.result import Picture, Result
from abstract_edit.api.specs import CriticChoice
from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import BlindJudge, digest, recipe, run_to_the_end
from abstract_edit.core.contest import ARM_WORDS, Arm, Entry, Match
from abstract_edit.core.errors import AbstractEditError
from abstract_edit.core.protocols import abilities
from abstract_edit.core.usage import Call, Usage
from abstract_edit.imaging.opening import Source, open_photo
from abstract_edit.ledger import Ledger
from abstract_edit.store import FolderStore, MemoryStore, Store


@dataclass(frozen=True)
class Fixture:
    """A match to be played."""

    name: str
    image: Source
    request: str
    options: EditOptions
    judge: "CriticChoice | None"
    folder: Path | None
    """The comparison's own. Each match has a folder in it, which a rerun goes on from."""


@dataclass(frozen=True)
class Played:
    match: Match
    store: Store
    """Holds the pictures that the match names."""


def play(studio: Studio, fixture: Fixture) -> Played:
    original, judge = open_photo(fixture.image).working_copy(), studio.with_judge(fixture.judge)
    home = digest(fixture.name, original, fixture.request, recipe(studio, fixture.options))
    store = FolderStore(fixture.folder) if fixture.folder else MemoryStore()

    def run(arm: Arm) -> Result | AbstractEditError:
        studio, options = lineup[arm]
        run_dir = fixture.folder / home / arm if fixture.folder else None
        return run_to_the_end(studio, fixture.image, fixture.request, options, run_dir)

    lineup = arms(studio, fixture.options)
    runs = {"ours": run("ours")}  # first, so that what no arm could do is found before the others pay
    rivals = [arm for arm in lineup if arm not in runs]
    at_once = studio.services and not abilities(studio.crew.editor).shares_gpu  # local arms would slow each other
    with ThreadPoolExecutor(len(rivals) if at_once else 1) as pool:
        runs |= zip(rivals, pool.map(run, rivals), strict=True)

    entries, overhead = [], []
    for arm in ARM_WORDS:
        source = "ours" if arm == "single_pass" else arm
        outcome, run_dir = runs[source], f"{home}/{source}" if fixture.folder else None
        if isinstance(outcome, AbstractEditError):
            calls = Ledger(FolderStore(fixture.folder / run_dir)).calls if fixture.folder and run_dir else []
            entries.append(Entry(arm=arm, error=str(outcome), usage=Usage.of(calls if arm == source else [], 0)))
            continue
        usage = _usage(arm, outcome, bool(abilities(studio.crew.editor).controls))
        overhead += [call for call in outcome.usage.calls if arm == "think" and call not in usage.calls]
        picture: Picture | None = outcome.single_pass if arm == "single_pass" else outcome.best
        if picture is None:
            entries.append(Entry(arm=arm, error=outcome.attempts[0].error or "The picture was blank.", usage=usage))
            continue
        store.put_image(f"{home}/{arm}.png", picture.photo.working_copy())
        entries.append(Entry(arm=arm, run_dir=run_dir, image=f"{home}/{arm}.png", usage=usage))
    store.put_image(f"{home}/{ORIGINAL}", original)

    entries, calls = _judged(BlindJudge(judge, original, fixture.request, fixture.folder), entries, store, home)
    judging = Usage.of([*overhead, *calls], sum(call.seconds for call in calls))
    match = Match(
        name=fixture.name, request=fixture.request, original=f"{home}/{ORIGINAL}", entries=entries, judging=judging
    )
    return Played(match, FolderStore(fixture.folder) if fixture.folder else store)


def _usage(arm: Arm, result: Result, has_controls: bool) -> Usage:
    """The two arms that make one edit have no use for a critique, so it is not counted against them."""
    if arm not in ("single_pass", "think"):
        return result.usage
    steps = ("rubric", "plan", "edit") if arm == "think" or has_controls else ("edit",)
    calls = [call for call in result.usage.calls if call.round == 1 and call.step in steps]
    return Usage.of(calls, sum(call.seconds for call in calls))


def _judged(judge: BlindJudge, entries: list[Entry], store: Store, seed: str) -> tuple[list[Entry], list[Call]]:
    pictures = {entry.arm: store.image(entry.image) for entry in entries if entry.image}
    different = list({digest(picture): picture for picture in pictures.values()}.items())
    random.Random(seed).shuffle(different)
    scores = {name: judge.score(picture) for name, picture in different}
    judged = [
        entry.model_copy(update={"judged": scores[digest(pictures[entry.arm])].critique}) if entry.image else entry
        for entry in entries
    ]
    return judged, [call for scored in scores.values() for call in scored.usage.calls]
