"""What the MCP tools tell the calling model: a fraction of the record, since every word of it takes up context."""

from abstract_edit.core.critique import Diagnosis, Fault, Method, Verdict
from abstract_edit.core.record import Run, Scored, Status, StopReason
from abstract_edit.core.value import Value


class EntitySummary(Value):
    """What happened to one entity, ranked from 1 (wrong) to 5 (right)."""

    entity: str
    observed: str
    rank: int | None
    fault: Fault

    @classmethod
    def of(cls, verdict: Verdict) -> "EntitySummary":
        return cls.model_validate(verdict, from_attributes=True)


class EditSummary(Value):
    """Scores run from 1 to 10. `unmet` is what was asked and not done, and `error` is what ended the run early."""

    output: str | None
    status: Status
    score: float | None
    single_pass_score: float | None
    method: Method | None
    reading: str | None
    unmet: list[str]
    verdicts: list[EntitySummary]
    stop_reason: StopReason | None
    error: str | None
    notes: list[str]
    cost_usd: float | None
    run_dir: str | None

    @classmethod
    def of(cls, run: Run) -> "EditSummary":
        return cls.model_validate(
            dict(run)
            | {
                "single_pass_score": run.single_pass.score,
                "reading": run.rubric and run.rubric.reading,
                "verdicts": [EntitySummary.of(each) for each in run.winner.verdicts] if run.winner else [],
                "cost_usd": run.usage.cost_usd,
            }
        )


class ScoreSummary(Value):
    """The score runs from 1 to 10. When there is none, `unscored` says why."""

    score: float | None
    method: Method | None
    unscored: str | None
    diagnosis: Diagnosis | None
    rationale: str
    verdicts: list[EntitySummary]
    cost_usd: float | None

    @classmethod
    def of(cls, scored: Scored) -> "ScoreSummary":
        verdicts = [EntitySummary.of(each) for each in scored.verdicts]
        return cls.model_validate(dict(scored) | {"verdicts": verdicts, "cost_usd": scored.usage.cost_usd})
