"""`abstract-edit run`"""

import argparse

from abstract_edit.cli import options
from abstract_edit.cli.terminal import print_json


def register(commands: options.Commands) -> None:
    parser = commands.add_parser("run", help="edit one photo", description="Edit one photo by intent.")
    parser.add_argument("image", type=options.image, metavar="IMAGE")
    parser.add_argument("request", metavar="REQUEST", help='what you want, such as "make it cozier"')
    add_options(parser)
    parser.set_defaults(command=run)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="default: NAME-edited here, under a free name")
    parser.add_argument("--run-dir", metavar="DIR", help="default: a new folder in ./abstract-edit-runs")
    options.add_json(parser)
    options.add_backends(parser)
    options.add_loop(parser)


def run(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.places import fresh_run_dir
    from abstract_edit.api.studio import Studio
    from abstract_edit.cli.progress import announce, watching
    from abstract_edit.cli.summary import conclude, show_estimate

    studio, chosen = Studio(**options.studio_options(arguments)), options.edit_options(arguments)
    chosen["output"] = arguments.output or "."
    chosen["run_dir"] = arguments.run_dir or fresh_run_dir(arguments.image)
    order = studio.order(arguments.image, arguments.request, **chosen)
    if arguments.dry_run:
        estimate = studio.estimate(**chosen)
        print_json(estimate) if arguments.json else show_estimate(estimate, studio.services)
        return 0
    announce(studio.services, chosen=bool(arguments.editor or arguments.critic))
    with watching(order.folder) as on_event:
        result = studio.fulfil(order, {"on_event": on_event})
    return conclude(result.record, arguments.json, arguments.min_score)
