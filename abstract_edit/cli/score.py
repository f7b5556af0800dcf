"""`abstract-edit score`"""

import argparse

from abstract_edit.cli import options
from abstract_edit.cli.terminal import print_json


def register(commands: options.Commands) -> None:
    about = "Judge an edit from anywhere by Entity-Rubrics."
    parser = commands.add_parser("score", help="judge a before and after", description=about)
    parser.add_argument("before", metavar="BEFORE")
    parser.add_argument("after", metavar="AFTER")
    parser.add_argument("request", metavar="REQUEST")
    options.add_json(parser)
    options.add_backends(parser, editor=False)
    parser.set_defaults(command=score)


def score(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.studio import Studio
    from abstract_edit.cli.progress import announce
    from abstract_edit.cli.summary import show_critique

    studio = Studio(**(options.studio_options(arguments) | {"editor": "grade"}))
    announce(studio, chosen=True)
    scored = studio.score(arguments.before, arguments.after, arguments.request).record
    print_json(scored) if arguments.json else show_critique(scored)
    return 0
