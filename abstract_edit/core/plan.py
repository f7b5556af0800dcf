"""What an editor is told to do."""

from abstract_edit.core.critique import Action
from abstract_edit.core.value import Value

WHOLE_FRAME = "whole frame"
"""The key in `Plan.controls` for settings that no mask limits."""


class EntityEdit(Value):
    """One explicit instruction about one entity, as a sentence that stands alone."""

    entity: str
    action: Action
    instruction: str


class Plan(Value):
    """The paper's three parts, and what to leave alone. The request as typed is a plan with only `general`."""

    edits: list[EntityEdit] = []
    """Most important first."""
    general: str = ""
    placements: list[str] = []
    """Insertions and removals, each with its place."""
    leave: list[str] = []
    controls: dict[str, dict[str, float]] = {}
    """For an editor with controls: an entity's name or `WHOLE_FRAME`, then a control's name, then its value."""
    idea: str = ""
    """Why this plan should do better. For people: it is never sent to the editor."""

    def sentences(self) -> list[str]:
        """The prompt in pieces, most important first, so that an editor short of room drops from the end."""
        leave = [f"Leave unchanged: {', '.join(self.leave)}."] if self.leave else []
        pieces = [*(edit.instruction for edit in self.edits), *self.placements, self.general, *leave]
        return [piece for piece in pieces if piece]

    @property
    def prompt(self) -> str:
        return "\n".join(self.sentences())


class Proposal(Value):
    """A planner's answer. No plans means that it has nothing new, or that the editor can do none of the request."""

    plans: list[Plan]
    unmet: list[str] = []
    """The parts of the request that this editor cannot do, in plain words."""
