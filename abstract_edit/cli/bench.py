"""`abstract-edit bench`"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from abstract_edit.cli import options
from abstract_edit.cli.terminal import print_json, say

if TYPE_CHECKING:
    from abstract_edit.bench.curate import Curation
    from abstract_edit.bench.run import Benchmark


def register(commands: options.Commands) -> None:
    about = "Make a benchmark of abstract edits from your own photos, run editors on it, and analyse their failures."
    steps = commands.add_parser("bench", help="curate, run and analyse a benchmark", description=about).add_subparsers(
        metavar="STEP", required=True
    )

    curating = steps.add_parser("curate", help="write abstract and explicit instructions for a folder of photos")
    curating.add_argument("folder", metavar="FOLDER", type=Path)
    curating.add_argument("-o", "--output", metavar="FILE", type=Path, required=True, help="CSV, or else JSON Lines")
    curating.add_argument("--categories", metavar="FILE", type=Path, help="more categories, as YAML")
    curating.add_argument("--per-photo", type=int, default=2, metavar="N", help="at most this many cases (default 2)")
    curating.add_argument("--test-share", type=float, default=0.2, metavar="SHARE", help="of the photos (default 0.2)")
    curating.add_argument("--seed", type=int, default=0, metavar="N", help="for the personas and the split")
    curating.add_argument("--workers", type=int, metavar="N", help="how many calls at once")
    options.add_dry_run(curating)
    options.add_backends(curating, editor=False)
    curating.set_defaults(command=curate)

    running = steps.add_parser("run", help="run editors on a file of cases, before one judge")
    running.add_argument("--cases", metavar="FILE", type=Path, required=True)
    running.add_argument("-o", "--output", metavar="DIR", type=Path, required=True)
    running.add_argument("--editor", dest="editors", metavar="SPEC", action="append", help="once for each editor")
    running.add_argument("--judge", metavar="SPEC", help="default: the first editor's critic")
    running.add_argument(
        "--outputs", metavar="NAME=FOLDER", action="append", default=[], help="pictures made elsewhere"
    )
    running.add_argument("--split", metavar="NAME", type=str.lower, help="only the cases of this split, such as test")
    options.add_backends(running, editor=False)
    options.add_rounds(running)
    options.add_dry_run(running)
    options.add_workers(running)
    running.set_defaults(command=run)

    analysing = steps.add_parser("analyze", aliases=["analyse"], help="make tables and a page from stored trials")
    analysing.add_argument("folder", metavar="DIR", type=Path)
    options.add_json(analysing)
    analysing.set_defaults(command=analyze)


def curate(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.runner import PART_FAILED
    from abstract_edit.api.studio import Studio
    from abstract_edit.bench.curate import Curation
    from abstract_edit.cli.summary import labelled

    studio = Studio(**(options.studio_options(arguments) | {"editor": "grade"}))
    chosen = (arguments.categories, arguments.per_photo, arguments.test_share, arguments.seed, arguments.workers)
    curation = Curation(arguments.folder, arguments.output, studio, *chosen)
    if not _goes_ahead(curation, studio.services, arguments):
        return 0
    curated = curation.run(_progress)
    labelled("Cases", ", ".join(f"{name} {count}" for name, count in curated.by_category.items()))
    labelled("Dropped", ", ".join(f"{count} {why}" for why, count in curated.dropped.items() if count) or "none")
    labelled("Saved", f"{curated.file}: {sum(curated.by_category.values())} model-labelled cases", "bold")
    return PART_FAILED if curated.errors else 0


def run(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.runner import exit_status, stops_all
    from abstract_edit.bench.run import Benchmark
    from abstract_edit.cli.summary import labelled

    benchmark = Benchmark(
        arguments.cases,
        arguments.output,
        arguments.editors or [],
        arguments.judge,
        {name: Path(folder) for name, _, folder in (each.partition("=") for each in arguments.outputs)},
        arguments.split,
        options.studio_options(arguments),
        options.edit_options(arguments),
    )
    if not _goes_ahead(benchmark, benchmark.services, arguments):
        return 0
    errors = benchmark.run(arguments.workers, arguments.cluster, _progress)
    if halt := next(filter(stops_all, errors), None):
        say(f"Stopped early. {halt} Run the same command again to go on.", "red")
    labelled("Done", f"{errors.count(None)} of {len(errors)}. Next: abstract-edit bench analyze {arguments.output}")
    return exit_status(errors)


def analyze(arguments: argparse.Namespace) -> int:
    from abstract_edit.bench.publishing import analyse_folder
    from abstract_edit.cli.standings import show_analysis

    analysis, page = analyse_folder(arguments.folder)
    print_json(analysis) if arguments.json else show_analysis(analysis, page)
    return 0


def _goes_ahead(job: "Curation | Benchmark", services: list[str], arguments: argparse.Namespace) -> bool:
    from abstract_edit.api.estimate import check_budgeted
    from abstract_edit.cli.progress import announce
    from abstract_edit.cli.summary import show_estimate

    if arguments.dry_run:
        show_estimate(job.estimate(), services)
        return False
    check_budgeted(job.estimate(), arguments.budget)
    announce(services, chosen=True)
    return True


def _progress(title: str, total: int) -> Any:
    from abstract_edit.cli.bar import progress_bar

    return progress_bar(title, total, lambda item: item.name)
