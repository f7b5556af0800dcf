"""One try at the request."""

from abstract_edit.core.critique import Critique
from abstract_edit.core.plan import Plan


class Attempt(Critique):
    """A plan, the picture made from it, and that picture's critique. The steps of a round fill it in."""

    id: int
    round: int
    plan: Plan
    prompt: str
    """What the editor was sent."""
    rubric_version: int = 1
    raw: str | None = None
    """The editor's own output."""
    image: str | None = None
    """What the critic saw: the output in the original's frame, at working size."""
    in_frame: bool = True
    error: str | None = None
    """Why the editor gave no picture."""
    notes: list[str] = []
    earlier_critiques: list[Critique] = []
    """Under the rubric versions that feedback replaced."""

    def with_critique(self, critique: Critique) -> "Attempt":
        return self.model_copy(update={name: getattr(critique, name) for name in Critique.model_fields})
