"""`abstract-edit resume`"""

import argparse
from pathlib import Path

from abstract_edit.cli import options


def register(commands: options.Commands) -> None:
    about = "Go on with a stored run, or steer it. No finished call is paid for again."
    parser = commands.add_parser("resume", help="go on with a run, or steer it with feedback", description=about)
    parser.add_argument("run_dir", metavar="RUN_DIR")
    parser.add_argument("--feedback", metavar="TEXT", help='such as "less orange, leave the cat"')
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="default: beside the run's last output, under a free name"
    )
    parser.add_argument("--rounds", type=int, metavar="N", help="a new limit, counted from the latest feedback")
    options.add_min_score(parser)
    options.add_json(parser)
    options.add_backends(parser)
    parser.set_defaults(command=resume)


def resume(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.calls import studio_for
    from abstract_edit.cli.progress import announce, watching
    from abstract_edit.cli.summary import conclude

    studio = studio_for(arguments.run_dir, **options.studio_options(arguments))
    announce(studio.services, chosen=True)
    with watching(Path(arguments.run_dir)) as on_event:
        result = studio.resume(
            arguments.run_dir, arguments.feedback, rounds=arguments.rounds, output=arguments.output, on_event=on_event
        )
    return conclude(result.record, arguments.json, arguments.min_score)
