"""Was the loop worth it? The answer claims no more than the intervals show."""

from dataclasses import dataclass
from typing import Literal

from abstract_edit.core.contest import Arm, Contest, Interval, Standing
from abstract_edit.report.wording import counted, figure, signed

_RIVALS: dict[Arm, str] = {
    "think": "planning once",
    "best_of_n": "best of N",
    "holistic": "the holistic loop",
}


@dataclass(frozen=True)
class Answer:
    tone: Literal["good", "bad", "unsure"]
    headline: str
    sentences: list[str]


def answer(contest: Contest) -> Answer:
    arms = {standing.arm: standing for standing in contest.standings}
    ours, single = arms.get("ours"), arms.get("single_pass")
    if ours is None or single is None or ours.gain is None:
        return Answer("unsure", "There is no telling.", ["No case has a score for both the loop and the single pass."])
    gain, rivals = ours.gain, [arms[arm] for arm in _RIVALS if arm in arms]
    sentences = [f"Against a single pass, the entity loop {_result(gain)}.", *_price(ours, single)]
    if gain.low is None or gain.high is None:
        return _anecdote(len(contest.matches), gain.value, rivals, sentences)
    if gain.high < 0:
        return Answer("bad", "No. It did worse.", sentences)
    if gain.low <= 0:
        return Answer("unsure", "Not proven.", [*sentences, "The interval includes no gain at all."])
    return _qualified_yes(contest, ours, single, rivals, sentences)


def _anecdote(cases: int, gain: float, rivals: list[Standing], sentences: list[str]) -> Answer:
    """What was seen, where there is no interval."""
    where = "On this photo" if cases == 1 else "On these cases"
    seen = "it scored higher" if gain > 0 else "no" if gain < 0 else "it was a tie"
    level = [_RIVALS[each.arm] for each in rivals if each.behind_ours and each.behind_ours.value <= 0]
    if level and gain > 0:
        sentences = [*sentences, f"It did not beat {_listed(level, 'or')}."]
    evidence = "One photo is too little" if cases == 1 else "The cases are too few, or too alike,"
    return Answer("unsure", f"{where}, {seen}.", [*sentences, f"{evidence} to tell skill from luck."])


def _qualified_yes(
    contest: Contest, ours: Standing, single: Standing, rivals: list[Standing], sentences: list[str]
) -> Answer:
    sides = {_RIVALS[each.arm]: _side(each.behind_ours) for each in rivals if each.behind_ours}
    for side, words, joint in ((1, "also beat", "and"), (0, "did not clearly beat", "or"), (-1, "lost to", "and")):
        if names := [name for name in sides if sides[name] == side]:
            sentences = [*sentences, f"It {words} {_listed(names, joint)}."]
    if -1 in sides.values():
        return Answer("unsure", "It beat one pass, but a simpler way did better.", sentences)
    if ours.scored < single.scored:
        return Answer("unsure", "Yes, on the cases that it finished.", sentences)
    if contest.judge_is_critic:
        return Answer("unsure", "Yes, if you trust its own critic.", sentences)
    return Answer("good", "Yes, over a single pass." if 0 in sides.values() else "Yes.", sentences)


def _side(lead: Interval) -> int:
    if lead.low is None or lead.high is None:
        return 0
    return 1 if lead.low > 0 else -1 if lead.high < 0 else 0


def _result(gain: Interval) -> str:
    points = f"{signed(abs(gain.value)).lstrip('+')} point{'s' * (round(abs(gain.value), 1) != 1)} out of 10"
    words = "scored the same" if signed(gain.value) == "0" else f"{'gained' if gain.value > 0 else 'lost'} {points}"
    return words if gain.low is None else f"{words} (95% interval {signed(gain.low)} to {signed(gain.high)})"


def _price(ours: Standing, single: Standing) -> list[str]:
    if ours.edits is None or single.edits is None:
        return []
    return [f"It took {counted(ours.edits, 'edit')} a photo, against {figure(single.edits)}."]


def _listed(names: list[str], joint: str) -> str:
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
