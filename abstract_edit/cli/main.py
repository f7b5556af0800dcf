"""The `abstract-edit` command: parse, hand over to one command, and turn failure into a line and an exit status.

A command's module imports nothing heavy until it runs, so that `--help` and usage errors are instant.
"""

import argparse
import gc
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from abstract_edit.cli import batch, bench, compare, demo, doctor, mcp, report, resume, run, score
from abstract_edit.cli.terminal import plain
from abstract_edit.core.errors import AbstractEditError, InputError

COMMANDS = (run, score, compare, batch, resume, report, bench, mcp, doctor, demo)
_TRACING = ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}. See `{self.prog} --help`.")


def parser() -> argparse.ArgumentParser:
    root = _Parser(
        prog="abstract-edit",
        description='Edit a photo by intent: abstract-edit run room.jpg "make it cozier"',
        epilog="Set ABSTRACT_EDIT_DEBUG=1 to see the traceback of an error.",
    )
    commands = root.add_subparsers(metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(commands)
    return root


def execute(argv: Sequence[str] | None = None) -> int:
    """Run a command in this process, and return its exit status."""
    try:
        arguments = parser().parse_args(argv)
        status: int = arguments.command(arguments)
        return status
    except Exception as error:
        if os.environ.get("ABSTRACT_EDIT_DEBUG"):
            raise
        if isinstance(error, BrokenPipeError):
            return 0
        known = isinstance(error, AbstractEditError)
        unexpected = f"Unexpected {type(error).__name__}: {error}. Set ABSTRACT_EDIT_DEBUG=1 to see where."
        advice = [note for note in getattr(error, "__notes__", ()) if not note.startswith("During task")]  # LangGraph's
        print("Error:", plain(str(error) if known else unexpected), *advice, file=sys.stderr)
        return error.exit_status if isinstance(error, AbstractEditError) else 3


def main() -> NoReturn:
    for name in _TRACING:  # a trace holds the photo, and a variable left for another program is no consent
        os.environ.pop(name, None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logging.getLogger().addHandler(logging.NullHandler())  # the clients' warnings are said in our own words
    signal.signal(signal.SIGINT, _interrupted)
    # Torch and transformers leave many lasting objects. Sifting them for garbage takes seconds, mostly at exit.
    gc.set_threshold(50_000)
    status = execute()
    gc.freeze()
    sys.exit(status)


def _interrupted(*_: object) -> NoReturn:
    """Leave at once, without waiting for calls in flight. Every write is atomic, so nothing needs tidying."""
    show_cursor = b"\x1b[?25h" if os.isatty(2) else b""
    os.write(
        2, show_cursor + b"\nInterrupted. Finished calls are kept: `resume` the run folder, or run a batch again.\n"
    )
    os._exit(130)
