"""Progress in words, for an app that shows it."""

from abstract_edit.core.events import AttemptJudged, AttemptMade, Event, RoundDecided, RoundPlanned, RubricWritten


def describe(event: Event) -> str:
    """One sentence. It may quote a model, so show it as text and never as markup."""
    match event:
        case RubricWritten(rubric):
            return f"Read as: {rubric.reading}"
        case RoundPlanned(round, attempts):
            return f"Round {round}: making {len(attempts)} attempt{'s' * (len(attempts) != 1)}"
        case AttemptMade(attempt):
            return f"Attempt {attempt.id} failed: {attempt.error}" if attempt.error else f"Attempt {attempt.id} is made"
        case AttemptJudged(attempt):
            judged = f"is unscored: {attempt.unscored}" if attempt.score is None else f"scores {attempt.score:.3g}"
            return f"Attempt {attempt.id} {judged}"
        case RoundDecided(round, best):
            return f"Round {round}: {f'attempt {best.id} leads' if best else 'nothing usable yet'}"
