"""`abstract-edit demo`"""

import argparse
from pathlib import Path

from abstract_edit.cli import options, run
from abstract_edit.cli.terminal import say

PHOTO = Path(__file__).with_name("demo.jpg")
REQUEST = "make it feel like a cozy evening"


def register(commands: options.Commands) -> None:
    parser = commands.add_parser("demo", help="run on a bundled photo", description="Run on a bundled photo.")
    parser.add_argument("request", metavar="REQUEST", nargs="?", default=REQUEST, help=f'default: "{REQUEST}"')
    run.add_options(parser)
    parser.set_defaults(command=demo, image=PHOTO)


def demo(arguments: argparse.Namespace) -> int:
    say(f'Asking "{arguments.request}" of a photo by Rachel Michetti (CC0).')
    return run.run(arguments)
