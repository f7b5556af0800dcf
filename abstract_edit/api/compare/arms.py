"""Each arm is the same graph with other settings. The single pass needs no run: it is round 1 of ours."""

from dataclasses import replace

from abstract_edit.api.options import EditOptions, settings_of
from abstract_edit.api.studio import Studio
from abstract_edit.core.contest import Arm
from abstract_edit.core.errors import InputError
from abstract_edit.core.protocols import Crew, abilities
from abstract_edit.core.settings import MAX_ROUNDS, Strategy
from abstract_edit.critics.holistic import HolisticCritic, WholeFrameCritic
from abstract_edit.critics.vlm import VlmCritic
from abstract_edit.planners.rewriting import RewritingPlanner


def edit_budget(options: EditOptions) -> int:
    """The most edits that our loop makes with these options, and so what its rivals get."""
    settings = settings_of(options)
    edits = 1 + (settings.rounds - 1) * settings.candidates
    if edits > MAX_ROUNDS:
        raise InputError(f"A comparison takes at most {MAX_ROUNDS} edits an arm, not {edits}: lower --rounds.")
    return edits


def arms(studio: Studio, options: EditOptions) -> dict[Arm, tuple[Studio, EditOptions]]:
    edits = edit_budget(options)
    best_of_n = Strategy(opening_candidates=edits, side_by_side=False)
    in_sequence = Strategy(side_by_side=False, patience=edits)
    return {
        "ours": (studio, options),
        "think": (studio, options | {"rounds": 1, "strategy": Strategy(think_first=True)}),
        "best_of_n": (studio, options | {"rounds": 1, "strategy": best_of_n}),
        "holistic": (
            studio.with_crew(_holistic(studio.crew)),
            options | {"rounds": edits, "candidates": 1, "strategy": in_sequence},
        ),
    }


def _holistic(crew: Crew) -> Crew:
    if not isinstance(crew.critic, VlmCritic):
        return replace(crew, critic=WholeFrameCritic(crew.critic))
    sliders = bool(abilities(crew.editor).controls)  # it reads no text, so the planner turns each rewrite into settings
    planner = crew.planner if sliders else RewritingPlanner()
    return replace(crew, critic=HolisticCritic(crew.critic.chat, needs_regions=sliders), planner=planner)
