"""Everything that the author of an editor, a critic or a planner needs to import."""

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Audit, Change, Critique, Preference, Verdict
from abstract_edit.core.errors import AccessError, BackendError, RefusalError
from abstract_edit.core.plan import WHOLE_FRAME, EntityEdit, Plan, Proposal
from abstract_edit.core.protocols import Abilities, About, Brief, Control, Critic, Edited, Editor, Planner, Scene
from abstract_edit.core.rubric import Box, Entity, Rubric
from abstract_edit.core.usage import FREE, Price

__all__ = [
    "FREE", "WHOLE_FRAME", "Abilities", "About", "AccessError", "Attempt", "Audit", "BackendError", "Box", "Brief",
    "Change", "Control", "Critic", "Critique", "Edited", "Editor", "Entity", "EntityEdit", "Plan", "Planner",
    "Preference", "Price", "Proposal", "RefusalError", "Rubric", "Scene", "Verdict",
]  # fmt: skip
