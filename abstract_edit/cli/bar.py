"""What standard error shows during a job of many items: a bar on a terminal, and a line for each in a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from abstract_edit.api.runner import Answer, Done, Item
from abstract_edit.cli.terminal import console, plain


@contextmanager
def progress_bar(
    title: str, total: int, name: Callable[[Item], str] = str, outcome: Callable[[Answer], str] = lambda _: "done"
) -> Iterator[Callable[[Done[Item, Answer]], None]]:
    """Gives the function to call with each `Done`. A failure is always a line, and an item that never began is none."""
    screen = console(stderr=True)
    columns: list[Any] = [TextColumn(title, markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()]
    bar = Progress(
        *columns,
        TimeRemainingColumn(),
        console=screen,
        redirect_stdout=False,
        disable=not screen.is_terminal,
        transient=True,
    )
    task = bar.add_task(title, total=total)

    def advance(done: Done[Item, Answer]) -> None:
        if not done.started:
            return
        bar.advance(task)
        words = f"failed. {done.error}" if done.error else "done" if done.answer is None else outcome(done.answer)
        if done.error or not screen.is_terminal:
            line = f"[{bar.tasks[0].completed:.0f}/{total}] {name(done.item)}: {words}"
            screen.print(plain(line), style="red" if done.error else "", soft_wrap=True)

    if not screen.is_terminal:
        yield advance
        return
    with bar:
        yield advance
