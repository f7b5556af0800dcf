"""Stored runs and comparisons, written directly, so that each test can have just the record it needs."""

from PIL import Image
from skimage import data

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.contest import ARM_WORDS, CONTEST, Contest, Entry, Interval, Match, Standing
from abstract_edit.core.critique import Comparison, Critique, Verdict
from abstract_edit.core.plan import Plan
from abstract_edit.core.record import Backends, Provenance, Run, SinglePass
from abstract_edit.core.rubric import Box, Entity, Rubric
from abstract_edit.core.usage import Call, Usage
from abstract_edit.store import RECORD, FolderStore

BACKENDS = Backends(editor="gemini:painter", critic="gemini:judge", planner="gemini:judge")
COFFEE = Image.fromarray(data.coffee()).resize((240, 160))


def box(left, top, right, bottom):
    return Box(left=left, top=top, right=right, bottom=bottom)


RUBRIC = Rubric(
    reading="A warmer, more intimate scene.",
    entities=[
        Entity(name="light", kind="global", expect="change", goal="Warm and low."),
        Entity(name="cup", kind="thing", expect="change", goal="It glows.", box=box(0.28, 0.04, 0.7, 0.75)),
        Entity(name="spoon", kind="thing", expect="preserve", goal="The same.", box=box(0.53, 0.15, 0.72, 0.83)),
    ],
)


def warmed(image, by):
    return image.point([min(max(level + shift, 0), 255) for shift in (by, 0, -by) for level in range(256)])


def critique(score, words="Warmer, but the cup was passed over."):
    ranks = {"light": min(score // 2 + 1, 5), "cup": max(score - 4, 1), "spoon": 5}
    verdicts = [Verdict(entity=name, observed=words, rank=min(rank, 5)) for name, rank in ranks.items()]
    return Critique(score=score, method="vlm", diagnosis="under_edited", rationale=words, verdicts=verdicts)


def attempt(id, round, judged, **fields):
    plan = Plan(general=f"Warm the light to level {id}.", idea="Repair the cup." if id > 1 else "")
    made = {"plan": plan, "prompt": plan.prompt, "raw": f"{id}.png", "image": f"{id}.png"}
    return Attempt(id=id, round=round, **dict(judged) | made | fields)


def compared(challenger, incumbent, outcome, version=1, reason="It is warmer."):
    pair = {"challenger": challenger, "incumbent": incumbent, "rubric_version": version}
    return [Comparison(**pair, challenger_shown_first=first, outcome=outcome, reason=reason) for first in (True, False)]


def stored_run(folder, photo=COFFEE, **changes):
    """Three attempts, of which the third has the top score and the second wins."""
    calls = [
        Call(step=step, round=1, model="gemini:m", cost_usd=0.04, seconds=4, settled=True) for step in ["edit"] * 3
    ]
    fields = {
        "request": "make it cozier",
        "original": "original.png",
        "backends": BACKENDS,
        "provenance": Provenance(input_sha256="", prompts_sha256="", packages={}),
        "rubric": RUBRIC,
        "attempts": [attempt(1, 1, critique(4)), attempt(2, 2, critique(7)), attempt(3, 2, critique(8))],
        "comparisons": [*compared(2, 1, "won"), *compared(3, 1, "lost")],
        "usage": Usage.of(calls, 31),
        "single_pass": SinglePass(image="1.png", score=4),
        "best": 2,
        "score": 7,
        "method": "vlm",
        "status": "partial",
        "unmet": ["The cup does not glow."],
        "stop_reason": "round_limit",
    }
    run, store = Run(**fields | changes), FolderStore(folder)
    store.put_image(run.original, photo)
    for each in run.attempts:
        if each.image:
            store.put_image(each.image, warmed(photo, 12 * each.id))
    store.put_value(RECORD, run)
    return run, FolderStore(folder)


def after_feedback():
    """The fields of a run that was steered once."""
    again = {"rubric_version": 2}
    return {
        "feedback": ["less orange"],
        "earlier_rubrics": [RUBRIC],
        "rubric": RUBRIC.model_copy(update={"version": 2, "after_round": 2, "reading": "Warm, but not orange."}),
        "attempts": [
            attempt(1, 1, critique(5), earlier_critiques=[critique(4)], **again),
            attempt(2, 2, critique(3), earlier_critiques=[critique(7)], **again),
            attempt(3, 2, critique(8)),
            attempt(4, 3, critique(9), **again),
        ],
        "comparisons": [*compared(2, 1, "won"), *compared(3, 1, "lost"), *compared(4, 1, "won", version=2)],
        "best": 4,
        "score": 9,
        "status": "met",
        "unmet": [],
        "stop_reason": "target_reached",
    }


def interval(value, spread):
    return Interval(value=value) if spread is None else Interval(value=value, low=value - spread, high=value + spread)


def standings(gains, spread=0.5, **ours):
    """`gains` are over a single pass that scores 5, in the order of the other four arms."""
    return [
        Standing(
            **{"arm": arm, "scored": 12, "unscored": 0, "failed": 0} | (ours if arm == "ours" else {}),
            score=interval(5 + gain, spread),
            gain=interval(gain, spread),
            win_rate=interval(0.5 + gain / 8, spread and 0.1),
            behind_ours=interval(gains[-1] - gain, spread),
            under_edited=0.25,
            over_edited=0.1,
            edits=edits,
            model_calls=3 * edits,
            cost_usd=0.04 * edits,
            seconds=9 * edits,
        )
        for arm, gain, edits in zip(ARM_WORDS, [0, *gains], [1, 1, 5, 4.8, 4.4], strict=True)
    ]


def stored_contest(folder, photo=COFFEE, words="make it cozier", **changes):
    """One case is shown, in which the holistic loop failed."""
    store = FolderStore(folder)
    store.put_image("original.png", photo)
    entries = []
    for index, arm in enumerate(ARM_WORDS):
        store.put_image(f"{arm}.png", warmed(photo, 10 * index))
        made = Entry(arm=arm, image=f"{arm}.png", judged=critique(4 + index, words))
        entries.append(Entry(arm=arm, error=f"The editor refused: {words}") if arm == "holistic" else made)
    fields = {
        "backends": BACKENDS,
        "judge": "openai:other",
        "judge_is_critic": False,
        "edit_budget": 5,
        "standings": standings([0.6, 0.9, 1.1, 2]),
        "matches": [Match(name=words, request=words, original="original.png", entries=entries)],
    }
    contest = Contest(**fields | changes)
    store.put_value(CONTEST, contest)
    return contest, FolderStore(folder)
