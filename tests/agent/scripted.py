"""One back end for all three roles, whose every answer is written beforehand."""

from PIL import Image

from abstract_edit.backend import (
    Abilities,
    About,
    AccessError,
    BackendError,
    Critique,
    Entity,
    Plan,
    Preference,
    Price,
    Proposal,
    Rubric,
    Verdict,
)
from abstract_edit.testing.contracts import scene

PHOTO = scene((48, 32)).image
FAILURES = {"error": BackendError, "halt": AccessError, "bug": KeyError}


class Scripted:
    """Each script is a list by attempt (or, for plans, by round), and its last item repeats.

    An attempt's number is its seed plus one, and is written in its red channel, so the critic can read it back.
    """

    about = About(name="scripted", price=Price(typical=0.01, worst=0.01))
    abilities = Abilities(parallel=4)

    def __init__(self, scores=(5,), edits=("ok",), sides=("newer",), plans=("ok",), rubric="ok"):
        self.scores, self.edits, self.sides, self.plans, self.rubric = scores, edits, sides, plans, rubric
        self.calls = []

    def _next(self, step, script, number):
        self.calls.append((step, number))
        answer = script[min(number, len(script)) - 1]
        if answer in FAILURES:
            raise FAILURES[answer](f"The {step} failed.")
        return answer

    def edit(self, scene, plan):
        assert scene.image.tobytes() == PHOTO.tobytes()
        number = scene.seed + 1
        answer = self._next("edit", self.edits, number)
        if answer == "black":
            return Image.new("RGB", scene.image.size)
        if answer == "same":
            return scene.image
        _, green, blue = scene.image.split()
        return Image.merge("RGB", [Image.new("L", scene.image.size, 8 * number), green, blue])

    def render(self, scene, plan, canvas):
        pixels = canvas.pixels.copy()
        pixels[..., 0] = 8 * (scene.seed + 1)
        return pixels

    def write_rubric(self, scene, previous):
        self._next("rubric", [self.rubric], len(scene.feedback) + 1)
        return Rubric(reading="Redder.", entities=[Entity(name="light", kind="global", expect="change", goal="Red.")])

    def critique(self, scene, rubric, edited, evidence):
        score = self._next("critique", self.scores, number_of(edited))
        verdicts = [Verdict(entity="light", observed="Redder.", rank=4)]
        return Critique(score=score, method="vlm", diagnosis="balanced", verdicts=verdicts)

    def compare(self, scene, rubric, first, second):
        answer = self._next("compare", self.sides, max(number_of(first), number_of(second)))
        if answer in ("newer", "older"):
            answer = "first" if (number_of(first) > number_of(second)) == (answer == "newer") else "second"
        return Preference(winner=answer)

    def plan(self, scene, brief):
        round = max((attempt.round for attempt in brief.attempts), default=1)
        answer = self._next("plan", self.plans, round)
        words = {"ok": f"Plan {len(self.calls)}.", "repeat": scene.request}
        suffixes = [" Again." * (index * (answer == "ok")) for index in range(brief.count)]
        return Proposal(plans=[Plan(general=words[answer] + each) for each in suffixes] if answer in words else [])

    def count(self, step):
        return sum(call[0] == step for call in self.calls)


def number_of(image):
    return image.getpixel((0, 0))[0] // 8
