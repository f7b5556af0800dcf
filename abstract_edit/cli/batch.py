"""`abstract-edit batch`"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from abstract_edit.cli import options
from abstract_edit.cli.terminal import console, dollars, plain, say, score_text

if TYPE_CHECKING:
    from abstract_edit.api.batch.job import Batch
    from abstract_edit.api.batch.outcome import BatchResult, Outcome
    from abstract_edit.api.batch.shots import Shot
    from abstract_edit.api.runner import Done


def register(commands: options.Commands) -> None:
    about = "Edit many photos. Run it again to go on: what is finished is skipped, and what changed is done again."
    parser = commands.add_parser("batch", help="edit a folder of photos, or a file of cases", description=about)
    parser.add_argument("folder", metavar="FOLDER", nargs="?", help="with its subfolders")
    parser.add_argument("request", metavar="REQUEST", nargs="?")
    parser.add_argument("--cases", metavar="FILE", help="CSV or JSON Lines, with the columns image and request")
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="for the results and their summary")
    parser.add_argument("--consistent", action="store_true", help="make the photos look like one set")
    options.add_json(parser)
    options.add_backends(parser)
    options.add_loop(parser)
    options.add_workers(parser)
    parser.set_defaults(command=batch)


def batch(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.batch.call import shots_of
    from abstract_edit.api.batch.folder import OutputFolder
    from abstract_edit.api.batch.job import Batch
    from abstract_edit.api.runner import in_order
    from abstract_edit.api.studio import Studio
    from abstract_edit.cli.bar import progress_bar
    from abstract_edit.cli.progress import announce

    folder = OutputFolder(Path(arguments.output))
    shots = shots_of(arguments.folder, arguments.request, arguments.cases, folder)
    studio, chosen = Studio(**options.studio_options(arguments)), options.edit_options(arguments)
    job = Batch(
        studio,
        shots,
        folder,
        chosen,
        consistent=arguments.consistent,
        workers=arguments.workers,
        cluster=arguments.cluster,
    )
    if arguments.dry_run:
        _show_plan(job, studio.services, arguments.json)
        return 0
    job.check_cost()
    announce(studio.services, chosen=bool(arguments.editor or arguments.critic))
    print_line = in_order(_print_line)
    with progress_bar("Editing", len(job), _name, _words) as advance:

        def on_done(done: "Done[Shot, Outcome]") -> None:
            advance(done)
            if arguments.json:
                print_line(done)

        result = job.run(on_done)
    _show_result(result, stderr=arguments.json)
    return _status(result, arguments.min_score)


def _show_plan(job: "Batch", services: list[str], as_json: bool) -> None:
    from abstract_edit.cli.summary import show_estimate

    left = job.unfinished()
    estimate = job.estimate.times(left)
    if as_json:
        print(json.dumps({"photos": len(job), "unfinished": left, **estimate.model_dump()}))
    else:
        console().print(f"{left} of {len(job)} photos to edit")
        show_estimate(estimate, services)


def _name(shot: "Shot") -> str:
    return shot.name


def _words(photo: "Outcome") -> str:
    score = "" if photo.score is None else f", score {score_text(photo.score)}"
    return f"{photo.status}{score}{' (done before)' * photo.skipped}{' (cut short)' * (not photo.finished)}"


def _print_line(done: "Done[Shot, Outcome]") -> None:
    photo = done.answer
    assert photo
    about = {"input": photo.input and str(photo.input), "skipped": photo.skipped}
    if record := photo.record:
        print(json.dumps(about | record.model_dump()), flush=True)
    else:
        run_dir = photo.run_dir and str(photo.run_dir)
        nothing = {"output": None, "status": None, "score": None}
        print(
            json.dumps(about | {"request": photo.request, "run_dir": run_dir, **nothing, "error": str(photo.error)}),
            flush=True,
        )


def _show_result(result: "BatchResult", stderr: bool) -> None:
    from abstract_edit.cli.summary import short

    photos = result.photos
    counts = {
        "edited": sum(photo.finished and not photo.skipped for photo in photos),
        "done before": sum(photo.skipped for photo in photos),
        "cut short": sum(bool(photo.output) and not photo.finished for photo in photos),
        "without a result": len(result.failed),
    }
    lines = [f"{len(photos)} photos: {', '.join(f'{count} {words}' for words, count in counts.items() if count)}."]
    if worse := sum(photo.status == "failed" for photo in photos):
        lines.append(f"{worse} judged no better than the original.")
    if result.spent_usd:
        lines.append(f"Spent in this folder so far: {dollars(result.spent_usd)}.")
    for line in [*lines, f"Summary  {short(str(result.summary))}", f"Report   {short(str(result.report))}"]:
        console(stderr).print(plain(line), soft_wrap=True)
    if result.stopped_by:
        say(f"Stopped early. {result.stopped_by} Then run the same command again.", "yellow")
    elif counts["cut short"]:
        say("Run the same command again to finish those that were cut short.", "yellow")


def _status(result: "BatchResult", min_score: float | None) -> int:
    from abstract_edit.api.runner import exit_status

    if result.failed:
        return exit_status([None if photo.output else photo.error for photo in result.photos])
    return 5 if any((record := photo.record) and record.falls_short(min_score) for photo in result.photos) else 0
