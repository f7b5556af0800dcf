"""Finds the sliders that meet a photo's targets, by trying them on a small copy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from PIL.Image import Image

from abstract_edit.core.plan import WHOLE_FRAME, Plan
from abstract_edit.core.protocols import Abilities, Edited, Editor, Scene
from abstract_edit.looks.measures import Picture
from abstract_edit.looks.targets import Target, Targets

Controls: TypeAlias = dict[str, dict[str, float]]

_TRIES = 5
_DAMPING = 0.8
_THROUGH_A_MASK = {
    "exposure": 0.45,
    "midtones": 0.38,
    "warmth": 0.35,
    "tint": 0.25,
    "saturation": 0.3,
    "green_hue": 1,
    "light_pool": 0.6,
}
"""The most that a control does to an entity that the user did not name, as more would show its mask's errors."""
_SKY_BEARS = 3
"""The sky's mask is the surest."""
_AT_MOST = {"vibrance": 0.7, "whites": 0.35}
"""What these are aimed at may hardly answer them, while the rest of the photo turns garish or flat."""
_SLIGHTEST = 0.02
_BLUR = "background_blur"
"""It is about the background, but the editor takes it for the whole frame."""


@dataclass
class _Lever:
    """The control that serves one target, and the range that it may move in."""

    target: Target
    name: str
    wanted: float
    low: float
    high: float
    value: float = 0

    def correct(self, moved: float) -> None:
        change = _DAMPING * (self.wanted - moved) / self.target.per_unit
        self.value = min(max(self.value + change, self.low), self.high)

    def ratchet(self) -> None:
        """From now on it may add a little to the look, but not take from it."""
        room = 0.3 * abs(self.value) + 0.06
        if self.wanted * self.target.per_unit > 0:
            self.low, self.high = self.value, min(self.high, self.value + room)
        else:
            self.low, self.high = max(self.low, self.value - room), self.value


class Search:
    """The levers disturb each other's measures, so all are corrected together, a few times over."""

    def __init__(
        self, editor: Editor, abilities: Abilities, scene: Scene, targets: Targets, strength: float = 1
    ) -> None:
        self._editor, self._targets = editor, targets
        self._controls = {control.name: control for control in abilities.controls}
        self._levers = [self._lever(t, t.lever, strength) for t in targets.all if t.lever and t.lever in self._controls]
        # With these two in the scene, the editor does not search the small copy for them.
        absent = dict.fromkeys(("skin", "subject"), np.zeros_like(targets.original.tone))
        self._scene = replace(scene, image=targets.original.small, masks=absent | targets.masks)

    def whole_frame(self) -> Controls:
        return self._solve([place for place in self._targets.places if place == WHOLE_FRAME])

    def with_entities(self) -> Controls:
        frame = self.whole_frame()
        if self._targets.places == [WHOLE_FRAME]:
            return frame
        for lever in self._levers:
            if lever.target.place == WHOLE_FRAME:
                lever.ratchet()
        return self._solve(self._targets.places)

    def _lever(self, target: Target, name: str, strength: float) -> _Lever:
        """A measure that will not move must not drag its slider to the end, so each has a range."""
        wanted = target.step if target.drains else target.step * strength
        usual = wanted / target.per_unit
        sign = 1 if usual >= 0 else -1
        if target.place == WHOLE_FRAME or target.place in self._targets.named:
            ends = (0 if target.drains else -0.3 * usual - 0.08 * sign, 1.7 * usual + 0.15 * sign)
            ends = (ends[0], min(ends[1], _AT_MOST.get(name, math.inf)))
        else:
            limit = _THROUGH_A_MASK.get(name, 0.5) * (_SKY_BEARS if target.place == "sky" else 1) * sign
            ends = (-limit if target.holds else 0, limit)
        return _Lever(target, name, wanted, min(ends), max(ends))

    def _solve(self, places: Sequence[str]) -> Controls:
        levers = [lever for lever in self._levers if lever.target.place in places]
        for _ in range(_TRIES if levers else 0):
            picture = self._try(self._settings(places))
            for lever in levers:
                lever.correct(self._targets.moved(lever.target, picture))
        return self._settings(places)

    def _settings(self, places: Sequence[str]) -> Controls:
        return {place: sliders for place in places if (sliders := self._sliders(place, places))}

    def _sliders(self, place: str, places: Sequence[str]) -> dict[str, float]:
        """The looks' fixed settings plus the levers, as far as this editor has them."""
        wanted = self._targets.sliders(place)
        if place == WHOLE_FRAME and "background" in places and (blur := self._targets.sliders("background").get(_BLUR)):
            wanted[_BLUR] = max(wanted.get(_BLUR, 0), blur)
        for lever in self._levers:
            if lever.target.place == place:
                wanted[lever.name] = wanted.get(lever.name, 0) + lever.value
        usable = {
            name: round(min(max(value, control.low), control.high), 2)
            for name, value in wanted.items()
            if (control := self._controls.get(name)) and (place == WHOLE_FRAME or not control.whole_frame_only)
        }
        return {name: value for name, value in usable.items() if abs(value) >= _SLIGHTEST}

    def _try(self, controls: Controls) -> Picture:
        result = self._editor.edit(self._scene, Plan(controls=controls))
        image = result.image if isinstance(result, Edited) else result
        assert isinstance(image, Image)
        return self._targets.picture(image)
