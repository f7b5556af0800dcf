"""An editor of your own is a class with an `edit` method. This one reads three words of the plan, and uses Pillow.

python demos/custom_editor.py [PHOTO [REQUEST]]

It is judged by a fake critic that likes warmth, so that it runs at once. For a real one, pass critic="gemini".
"""

import sys
from pathlib import Path

from PIL import Image, ImageChops

from abstract_edit import edit
from abstract_edit.backend import FREE, Abilities, About, BackendError, Plan, Scene
from abstract_edit.cli.demo import PHOTO
from abstract_edit.testing import FakeCritic

GELS = {"warm": (255, 240, 215), "cool": (220, 238, 255), "dark": (215, 215, 215)}


class GelEditor:
    """Puts a coloured gel over the lens each time that the plan names one."""

    about = About(name="gels", price=FREE)
    abilities = Abilities(prompt_words=40, parallel=4)

    def edit(self, scene: Scene, plan: Plan) -> Image.Image:
        gels = [colour for word, colour in GELS.items() for _ in range(plan.prompt.lower().count(word))]
        if not gels:
            raise BackendError(f"The plan names no gel: use one of {', '.join(GELS)}.")
        image = scene.image  # every attempt shares it, so it is never changed in place
        for colour in gels:
            image = ImageChops.multiply(image, Image.new("RGB", image.size, colour))
        return image


def main(photo: str | Path = PHOTO, request: str = "make it warmer") -> None:
    result = edit(photo, request, editor=GelEditor(), critic=FakeCritic(), output=".")
    for attempt in result.attempts:
        print(f"Round {attempt.round}, score {attempt.score}: {' '.join(attempt.plan.sentences())}")
    print(f"Saved {result.record.output}")


if __name__ == "__main__":
    main(*sys.argv[1:])
