"""One budget for an output folder, whose total outlives the process and the run folders."""

import threading
from contextlib import suppress
from pathlib import Path

from abstract_edit.core.errors import InputError
from abstract_edit.files import WriteError
from abstract_edit.ledger import Budget


class JournalledBudget(Budget):
    """Each call adds a line with its worst case before it is made, and one with the refund after.

    So a call that was in flight when the process was killed counts at its worst.
    """

    def __init__(self, limit: float | None, journal: Path) -> None:
        try:
            spent = sum(map(float, journal.read_bytes().split())) if journal.exists() else 0
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot read what was spent so far: delete {journal} to count from zero.") from error
        super().__init__(limit, max(spent, 0))
        self._journal = journal
        self._writing = threading.Lock()

    def reserve(self, worst: float | None) -> None:
        super().reserve(worst)
        try:
            self._enter(worst or 0)
        except BaseException:
            super().settle(worst, 0)
            raise

    def settle(self, worst: float | None, cost: float | None) -> None:
        super().settle(worst, cost)
        with suppress(WriteError):  # the reply is paid for, and must not be lost for want of a refund
            self._enter((cost or 0) - (worst or 0))

    def _enter(self, dollars: float) -> None:
        if not dollars:
            return
        try:
            self._journal.parent.mkdir(parents=True, exist_ok=True)
            with self._writing, self._journal.open("a", encoding="ascii") as journal:
                journal.write(f"{dollars:.9f}\n")
        except OSError as error:
            raise WriteError(f"Cannot write {self._journal}: {error.strerror}. Free some space.") from error
