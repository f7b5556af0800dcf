"""The holistic loop's planner. Its critic has done the work already."""

from abstract_edit.core.plan import Plan, Proposal
from abstract_edit.core.protocols import About, Brief, Scene
from abstract_edit.core.usage import FREE


class RewritingPlanner:
    about = About(name="rewrite", price=FREE, meters_itself=True)

    def plan(self, scene: Scene, brief: Brief) -> Proposal:
        """The latest rewrite. After a picture that came back unchanged or blank there is none, so it insists."""
        rewrites = [attempt.rewrite for attempt in brief.attempts if attempt.rewrite]
        words = rewrites[-1] if rewrites else scene.request
        if brief.attempts and not brief.attempts[-1].rewrite:
            words = f"{brief.attempts[-1].prompt} Make the change plainly visible."
        return Proposal(plans=[Plan(general=words)])
