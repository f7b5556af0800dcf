"""`abstract-edit compare`"""

import argparse
from operator import attrgetter
from pathlib import Path

from abstract_edit.cli import options
from abstract_edit.cli.terminal import print_json, say
from abstract_edit.core.errors import InputError


def register(commands: options.Commands) -> None:
    about = "Was the loop worth it? Run five ways of spending edits, and have a judge score each afresh."
    parser = commands.add_parser("compare", help="one pass against the loop and three rivals", description=about)
    parser.add_argument("image", type=options.image, metavar="IMAGE", nargs="?")
    parser.add_argument("request", metavar="REQUEST", nargs="?")
    parser.add_argument("--cases", metavar="FILE", help="CSV or JSON Lines, with the columns image and request")
    parser.add_argument("--judge", metavar="SPEC", help="as --critic; best a different model (default: the critic)")
    parser.add_argument("-o", "--output", metavar="FILE", help="the side-by-side picture of one photo, or as --run-dir")
    parser.add_argument(
        "--run-dir", metavar="DIR", help="default: a new folder in ./abstract-edit-runs. A rerun goes on"
    )
    options.add_json(parser)
    options.add_backends(parser)
    options.add_loop(parser)
    options.add_workers(parser)
    parser.set_defaults(command=compare)


def compare(arguments: argparse.Namespace) -> int:
    if (arguments.cases is None) == (arguments.image is None) or (arguments.image and arguments.request is None):
        raise InputError("Give IMAGE and REQUEST, or --cases FILE. See `abstract-edit compare --help`.")
    from abstract_edit.api.compare.contest import Comparing
    from abstract_edit.api.compare.publishing import check_sheet, publish
    from abstract_edit.api.estimate import check_budgeted
    from abstract_edit.api.places import fresh_run_dir
    from abstract_edit.api.studio import Studio
    from abstract_edit.cli.bar import progress_bar
    from abstract_edit.cli.progress import announce
    from abstract_edit.cli.standings import show_contest
    from abstract_edit.cli.summary import show_estimate

    sheet = Path(arguments.output) if arguments.image and Path(arguments.output or "").suffix else None
    folder = arguments.run_dir or (not sheet and arguments.output) or fresh_run_dir(arguments.image or arguments.cases)
    studio = Studio(**options.studio_options(arguments))
    comparing = Comparing(studio, arguments.judge, options.edit_options(arguments) | {"run_dir": folder})
    one = comparing.fixture(arguments.image, arguments.request) if arguments.image else None
    fixtures = [one] if one else comparing.fixtures(arguments.cases)
    if sheet:
        check_sheet(sheet)
    if arguments.dry_run:
        estimate = comparing.estimate().times(len(fixtures))
        print_json(estimate) if arguments.json else show_estimate(estimate, comparing.services)
        return 0
    check_budgeted(comparing.estimate().times(len(fixtures)), arguments.budget)
    announce(comparing.services, chosen=bool(arguments.editor or arguments.critic))
    if one:
        say(f"Running five arms, with up to {comparing.edit_budget} edits each.")
        compared = comparing.one(one)
    else:
        with progress_bar("Comparing", len(fixtures), attrgetter("name")) as advance:
            compared = comparing.many(fixtures, arguments.workers, arguments.cluster, on_done=advance)
    record = publish(compared, sheet)
    print_json(record) if arguments.json else show_contest(record)
    if record.judge_is_critic:
        say(f"The judge is the critic ({record.judge}), which flatters the loops: name another with --judge.", "yellow")
    if compared.halted_by:
        say(f"Stopped after {len(record.matches)} of {len(fixtures)} cases. {compared.halted_by}", "red")
    failed = compared.halted_by or any(match.original is None for match in record.matches)
    return 6 if failed else 0
