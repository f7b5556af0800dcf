"""What a VLM planner must answer with, and the plans that each answer stands for."""

from collections.abc import Collection, Sequence

from pydantic import BaseModel, ConfigDict, FiniteFloat

from abstract_edit.core.critique import Action
from abstract_edit.core.plan import WHOLE_FRAME, EntityEdit, Plan
from abstract_edit.core.protocols import Control

NO_TEXT = "Add no text, captions or logos."


class EditReply(BaseModel):
    entity: str
    action: Action
    instruction: str


class WordedPlan(BaseModel):
    idea: str
    edits: list[EditReply]
    general: str
    placements: list[str]
    leave: list[str]

    def plan(self, asks_for_text: bool) -> Plan:
        general = self.general if asks_for_text else f"{self.general} {NO_TEXT}".strip()
        return Plan.model_validate(self.model_dump() | {"general": general})


class WordsReply(BaseModel):
    model_config = ConfigDict(title="PlanReply")

    out_of_reach: list[str]
    asks_for_text: bool
    plans: list[WordedPlan]


class Slider(BaseModel):
    control: str
    value: FiniteFloat


class Adjustment(BaseModel):
    entity: str
    purpose: str
    sliders: list[Slider]


class SliderPlan(BaseModel):
    idea: str
    adjustments: list[Adjustment]

    def plan(self, controls: Sequence[Control], masks: Collection[str]) -> Plan:
        """Values are held to their ranges. A slider or a mask that the editor does not have is left out."""
        regions = {name.casefold(): name for name in [*masks, WHOLE_FRAME]}
        known = {control.name: control for control in controls}
        settings: dict[str, dict[str, float]] = {}
        purposes: dict[str, str] = {}
        for adjustment in self.adjustments:
            region = regions.get(adjustment.entity.strip().casefold())
            for slider in adjustment.sliders:
                control = known.get(slider.control.strip().casefold())
                if region and control and slider.value and (region == WHOLE_FRAME or not control.whole_frame_only):
                    settings.setdefault(region, {})[control.name] = min(max(slider.value, control.low), control.high)
                    purposes[region] = adjustment.purpose
        general = purposes.pop(WHOLE_FRAME, "")
        edits = [EntityEdit(entity=n, action="lighting", instruction=f"{n}: {words}") for n, words in purposes.items()]
        return Plan(idea=self.idea, general=general, edits=edits, controls=settings)


class SlidersReply(BaseModel):
    model_config = ConfigDict(title="PlanReply")

    out_of_reach: list[str]
    plans: list[SliderPlan]
