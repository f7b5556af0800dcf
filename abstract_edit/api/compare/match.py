"""One case through every arm, and then before the judge."""

import hashlib
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from abstract_edit.api.compare.arms import arms
from abstract_edit.api.options import EditOptions, settings_of
from abstract_edit.api.order import ORIGINAL
from abstract_edit.api.result import Picture, Result
from abstract_edit.api.runner import stops_all, without_frames
from abstract_edit.api.specs import CriticChoice
from abstract_edit.api.studio import Studio
from abstract_edit.core.contest import ARM_WORDS, Arm, Entry, Match
from abstract_edit.core.critique import Critique
from abstract_edit.core.errors import AbstractEditError, BackendError, CancelledError
from abstract_edit.core.protocols import abilities, about
from abstract_edit.core.record import Scored
from abstract_edit.core.usage import Call, Usage
from abstract_edit.imaging.opening import Source, open_photo
from abstract_edit.imaging.photo import Photo
from abstract_edit.ledger import Ledger
from abstract_edit.store import RECORD, FolderStore, MemoryStore, Store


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
    roles = [about(role).name for role in (studio.crew.editor, studio.crew.critic, studio.crew.planner)]
    made_by = [fixture.name, fixture.request, roles, settings_of(fixture.options), fixture.options.get("keep_mask")]
    home = _digest(original.tobytes(), str(made_by).encode())
    store = FolderStore(fixture.folder) if fixture.folder else MemoryStore()

    def run(arm: Arm) -> Result | AbstractEditError:
        return _run(*lineup[arm], fixture, fixture.folder / home / arm if fixture.folder else None)

    lineup = arms(studio, fixture.options)
    runs = {"ours": run("ours")}  # first, so that what no arm could do is found before the others pay
    rivals = [arm for arm in lineup if arm not in runs]
    with ThreadPoolExecutor(
        len(rivals) if studio.services and not abilities(studio.crew.editor).shares_gpu else 1
    ) as pool:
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

    entries, calls = _judged(judge, entries, Photo.from_srgb(original), fixture, store, home)
    judging = Usage.of([*overhead, *calls], sum(call.seconds for call in calls))
    match = Match(
        name=fixture.name, request=fixture.request, original=f"{home}/{ORIGINAL}", entries=entries, judging=judging
    )
    return Played(match, FolderStore(fixture.folder) if fixture.folder else store)


def _run(studio: Studio, options: EditOptions, fixture: Fixture, run_dir: Path | None) -> Result | AbstractEditError:
    """An arm that was cut short by money or access would lose unfairly, so that stops the match."""
    try:
        if run_dir and (run_dir / RECORD).exists():
            result = studio.resume(run_dir, cancel=options.get("cancel"))
        else:
            result = studio.edit(fixture.image, fixture.request, **(options | {"run_dir": run_dir}))
    except BackendError as error:
        if stops_all(error) or isinstance(error, CancelledError):
            raise
        return without_frames(error)
    if result.halted_by and (stops_all(result.halted_by) or isinstance(result.halted_by, CancelledError)):
        raise result.halted_by
    return result


def _usage(arm: Arm, result: Result, has_controls: bool) -> Usage:
    """The two arms that make one edit have no use for a critique, so it is not counted against them."""
    if arm not in ("single_pass", "think"):
        return result.usage
    steps = ("rubric", "plan", "edit") if arm == "think" or has_controls else ("edit",)
    calls = [call for call in result.usage.calls if call.round == 1 and call.step in steps]
    return Usage.of(calls, sum(call.seconds for call in calls))


def _judged(
    judge: Studio, entries: list[Entry], original: Photo, fixture: Fixture, store: Store, home: str
) -> tuple[list[Entry], list[Call]]:
    """Blind: the judge writes its own rubric, and sees one picture at a time, in shuffled order, with no arm's name.

    Arms that made the same picture share one judgment, so that noise cannot part them.
    """
    judging = judge.judging(original.to_image(), fixture.request, cancel=fixture.options.get("cancel"))
    pictures = {entry.arm: store.image(entry.image) for entry in entries if entry.image}
    name = about(judge.crew.critic).name.encode()
    digests = {arm: _digest(name, picture.tobytes()) for arm, picture in pictures.items()}
    order = list({digest: arm for arm, digest in digests.items()}.items())
    random.Random(home).shuffle(order)

    def score(arm: Arm) -> Scored:
        return judging.score(Photo.from_srgb(pictures[arm])).record

    scores = {digest: store.once(f"{home}-{digest}", Scored, partial(score, arm)) for digest, arm in order}
    judged = [
        entry.model_copy(update={"judged": Critique(**scores[digests[entry.arm]].model_dump())})
        if entry.image
        else entry
        for entry in entries
    ]
    return judged, [call for scored in scores.values() for call in scored.usage.calls]


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]
