"""The vocabulary of looks, read from `prompts/looks.yaml`."""

from functools import cache

import yaml
from pydantic import ConfigDict, model_validator

from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.core.value import Value
from abstract_edit.looks.measures import MEASURES
from abstract_edit.prompts import FOLDER

_COLOURING = ("warmth", "tint", "saturation", "vibrance")


class Aim(Value):
    """How far a measure should move: to the reading `to`, but by a step within `by`. A bare number is a fixed step."""

    model_config = ConfigDict(extra="forbid")

    by: tuple[float, float]
    to: float | None = None
    via: str | None = None
    """The control to use, in place of the measure's own."""
    needs: float | None = None
    """The aim is dropped if the original reads less than this: a sunset is not to be turned blue."""
    unless_over: float | None = None
    """The aim is dropped if the original reads more than this: lamplight is not to be turned grey."""
    hold: bool = False
    """The reading is wanted exactly. Otherwise an entity's aim is a minimum, which the frame's grade may pass."""

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, data: object) -> object:
        return {"by": (data, data)} if isinstance(data, int | float) else data


class Recipe(Value):
    """What a look does to the whole frame, or to one sort of entity."""

    model_config = ConfigDict(extra="forbid")

    aims: dict[str, Aim] = {}
    """By measure. The planner searches until they are met, and the critic checks them."""
    sliders: dict[str, float] = {}
    """The style, as fixed settings of the editor's controls."""
    spares_blank: bool = False
    """It is left out where the entity is burnt to white, as it would look painted on."""

    def without_colour(self) -> "Recipe":
        return Recipe(
            aims={name: aim for name, aim in self.aims.items() if MEASURES[name].aspect != "colour"},
            sliders={name: value for name, value in self.sliders.items() if not name.endswith(_COLOURING)},
        )


class Look(Value):
    model_config = ConfigDict(extra="forbid")

    means: str
    frame: Recipe = Recipe()
    sorts: dict[str, Recipe] = {}
    """An entity's aims count from the original, and its sliders are added to the frame's."""
    opposite: str | None = None
    """What less of this look means. Without one, the recipe is reversed."""
    plain: bool = False
    """It names one correction, which overrules a mood that pulls the other way."""
    needs: str | None = None
    """The sort without which it cannot be done."""
    monochrome: bool = False
    """Unless only a hint is asked for, it is done in full, and no mood puts colour back."""
    takes_target: bool = True
    round_target: Recipe | None = None
    """If given, a named target takes the subject's place, and this is done to the whole frame."""

    def recipes(self, target: str | None) -> dict[str, Recipe]:
        """By place, for the whole photo or for one named part of it."""
        if target is None or (self.round_target and target in self.sorts):
            return {WHOLE_FRAME: self.frame, **self.sorts}
        if self.round_target:
            return {WHOLE_FRAME: self.round_target, target: self.sorts["subject"]}
        return {target: self._for_named(target)}

    def _for_named(self, target: str) -> Recipe:
        """The frame's recipe. Only a sky's own says what the look means there: the others set an entity off from it."""
        # `colour` discounts a region's mean colour as the light's cast, and one entity's mean colour is its own.
        aims = {"saturation" if name == "colour" else name: aim for name, aim in self.frame.aims.items()}
        own = self.sorts.get(target) if target == "sky" else None
        if own is None or (self.plain and not own.aims.keys() & aims.keys()):
            return Recipe(aims=aims, sliders=self.frame.sliders)
        if self.plain and "saturation" in aims:  # more colour is more of its own, and a sunset has no blue
            return Recipe(aims={"saturation": Aim(by=aims["saturation"].by)}, sliders=self.frame.sliders)
        coloured = any(MEASURES[name].aspect == "colour" for name in own.aims)
        aims = {name: aim for name, aim in aims.items() if MEASURES[name].aspect == "colour" and not coloured}
        own_aims = {name: aim.model_copy(update={"needs": None}) for name, aim in own.aims.items()}
        return Recipe(aims=aims | own_aims, sliders=self.frame.sliders | own.sliders)


@cache
def looks() -> dict[str, Look]:
    data = yaml.load((FOLDER / "looks.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    return {name: Look.model_validate(look) for name, look in data["looks"].items()}
