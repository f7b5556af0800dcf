"""The attempts of a run, told entity by entity."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from abstract_edit.core.attempt import Attempt
from abstract_edit.core.critique import Action, Verdict


@dataclass(frozen=True)
class History:
    entity: str
    verdicts: list[tuple[int, Verdict]]
    """Each with its attempt's id."""

    @property
    def new(self) -> bool:
        return self.verdicts[0][1].new

    @property
    def exhausted(self) -> list[Action]:
        """The actions that were wanted here and failed twice."""
        failures = Counter(v.action for _, v in self.verdicts if v.failed and v.fault != "unwanted" and not v.new)
        return [action for action, count in failures.items() if count >= 2 and action != "none"]


def histories(attempts: Sequence[Attempt]) -> list[History]:
    by_entity: dict[str, list[tuple[int, Verdict]]] = {}
    for attempt in attempts:
        for verdict in attempt.verdicts:
            if verdict.rank is not None:
                by_entity.setdefault(verdict.entity, []).append((attempt.id, verdict))
    return [History(entity, verdicts) for entity, verdicts in by_entity.items()]
