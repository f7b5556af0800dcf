"""A plan's controls as values for each pixel."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from abstract_edit.core.pixels import Mask
from abstract_edit.core.plan import WHOLE_FRAME, Plan
from abstract_edit.editors.grade.controls import CONTROLS
from abstract_edit.looks.shades import NOTHING, Amount

Settings: TypeAlias = dict[str, dict[str, float]]
"""A control's name, then an entity's name or `WHOLE_FRAME`, then a value that is in range and not zero."""

_BY_NAME = {control.name: control for control in CONTROLS}


def read_settings(plan: Plan, masks: Mapping[str, Mask]) -> tuple[Settings, list[str]]:
    """What can be done of a plan, and a note on each part that cannot."""
    settings: Settings = {}
    notes = []
    for place, values in plan.controls.items():
        if place != WHOLE_FRAME and place not in masks:
            notes.append(f"No mask was found for {place}, so its own settings were left out.")
            continue
        for name, value in values.items():
            control = _BY_NAME.get(name)
            if control is None:
                notes.append(f"There is no control called {name}.")
            elif control.whole_frame_only and place != WHOLE_FRAME:
                notes.append(f"{name} works only on the whole frame, so it was left out for {place}.")
            elif value := min(max(value, control.low), control.high):
                settings.setdefault(name, {})[place] = value
    return settings, notes


class Sliders:
    """Each control's value: the whole frame's, plus each entity's as far as its mask reaches."""

    def __init__(self, settings: Settings, mask: Callable[[str], Mask]) -> None:
        self._settings = settings
        self._mask = mask

    def moved(self, *names: str) -> bool:
        return any(name in self._settings for name in names)

    def __getitem__(self, name: str) -> Amount:
        total = NOTHING
        for place, value in self._settings.get(name, {}).items():
            total = total + (value if place == WHOLE_FRAME else value * self._mask(place))
        if len(self._settings.get(name, ())) > 1:
            return total.clip(_BY_NAME[name].low, _BY_NAME[name].high)
        return total
