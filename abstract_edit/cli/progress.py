"""What standard error shows while a run is going: a live table on a terminal, and plain lines in a pipe."""

import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from abstract_edit.cli.terminal import console, plain, say, score_text
from abstract_edit.core.attempt import Attempt
from abstract_edit.core.errors import BackendError
from abstract_edit.core.events import AttemptJudged, AttemptMade, Event, RoundDecided, RoundPlanned, RubricWritten
from abstract_edit.store import RECORD

_KEYS = {"GOOGLE_API_KEY": "gemini", "GEMINI_API_KEY": "gemini", "OPENAI_API_KEY": "openai"}


def announce(services: Sequence[str], chosen: bool) -> None:
    """Say where the photo goes or, to someone with an unused key, how to use it."""
    chosen = chosen or any(os.environ.get(f"ABSTRACT_EDIT_{role}") for role in ("EDITOR", "CRITIC"))
    key = next((name for name in _KEYS if os.environ.get(name)), None)
    if services:
        say(f"Your photo goes to {' and '.join(services)}, without its metadata.", "yellow")
    elif key and not chosen:
        say(f"Working locally. To use your {key} for generative edits, add --editor {_KEYS[key]}.", "dim")


@contextmanager
def watching(folder: Path | None) -> Iterator[Callable[[Event], None]]:
    rounds = _Rounds()
    try:
        yield rounds.update
    except BackendError as error:
        if folder and (folder / RECORD).exists():
            error.add_note(f"To go on later: abstract-edit resume {shlex.quote(plain(str(folder)))}")
        raise
    finally:
        rounds.live.stop()


class _Rounds:
    def __init__(self) -> None:
        self.attempts: dict[int, Attempt] = {}
        self.best: int | None = None
        self.spinners = (Spinner("line", "editing"), Spinner("line", "judging"))
        self.live = Live(console=console(stderr=True), redirect_stdout=False, get_renderable=self._table)

    def update(self, event: Event) -> None:
        line = None
        match event:
            case RubricWritten(rubric):
                self.live.console.print(f"Read as: {plain(rubric.reading)}", style="dim")
            case RoundPlanned(round, attempts):
                self.attempts |= {attempt.id: attempt for attempt in attempts}
                line = f"Round {round}: making {len(attempts)} attempt{'s' * (len(attempts) > 1)}"
            case AttemptMade(attempt) | AttemptJudged(attempt):
                self.attempts[attempt.id] = attempt
                line = f"  attempt {attempt.id}: {_standing(attempt)}" if attempt.judged or attempt.error else None
            case RoundDecided(_, best):
                self.best = best.id if best else None
        if self.live.console.is_terminal:
            self.live.start()  # not before the first event, so that a model's download bar has the screen
        elif line:
            say(line)

    def _table(self) -> RenderableType:
        table = Table("Round", "Attempt", "Score", "Plan", box=None, header_style="dim")
        table.columns[3].no_wrap, table.columns[3].max_width = True, max(console(stderr=True).width - 46, 10)
        for attempt in list(self.attempts.values()):
            busy = not (attempt.judged or attempt.error)
            table.add_row(
                str(attempt.round),
                f"{attempt.id}{' best' * (attempt.id == self.best)}",
                self.spinners[bool(attempt.image)] if busy else Text(_standing(attempt)[:22]),
                Text(plain(attempt.plan.idea or attempt.prompt)),
                style="bold" if attempt.id == self.best else None,
            )
        return table


def _standing(attempt: Attempt) -> str:
    if attempt.error:
        return "failed"
    return f"{score_text(attempt.score)} {(attempt.dud or attempt.diagnosis or '').replace('_', '-')}".strip()
