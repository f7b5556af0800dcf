"""`abstract-edit score`"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from abstract_edit.cli import options
from abstract_edit.cli.terminal import console, plain, print_json, say, score_text
from abstract_edit.core.errors import InputError

if TYPE_CHECKING:
    from abstract_edit.api.cases import Case
    from abstract_edit.api.runner import Done
    from abstract_edit.api.score_cases import Agreement
    from abstract_edit.api.studio import Studio
    from abstract_edit.core.record import Scored


def register(commands: options.Commands) -> None:
    about = "Judge an edit from anywhere by Entity-Rubrics."
    parser = commands.add_parser("score", help="judge a before and after, or a file of them", description=about)
    parser.add_argument("before", type=options.image, metavar="BEFORE", nargs="?")
    parser.add_argument("after", type=options.image, metavar="AFTER", nargs="?")
    parser.add_argument("request", metavar="REQUEST", nargs="?")
    parser.add_argument(
        "--cases", metavar="FILE", help="CSV or JSON Lines: source, edited, instruction and, to compare with, human"
    )
    parser.add_argument("--overlay", metavar="FILE", help="draw each entity's verdict on the edit, in this new file")
    options.add_json(parser)
    options.add_backends(parser, editor=False)
    options.add_workers(parser)
    parser.set_defaults(command=score)


def score(arguments: argparse.Namespace) -> int:
    many = arguments.cases is not None
    if (arguments.before is not None) if many else (arguments.request is None):
        raise InputError("Give BEFORE, AFTER and REQUEST, or --cases FILE. See `abstract-edit score --help`.")
    if many and arguments.overlay:
        raise InputError("An overlay is of one edit: give BEFORE, AFTER and REQUEST in place of --cases.")
    from abstract_edit.api.studio import Studio

    studio = Studio(**(options.studio_options(arguments) | {"editor": "grade"}))
    return _many(studio, arguments) if many else _one(studio, arguments)


def _one(studio: "Studio", arguments: argparse.Namespace) -> int:
    from abstract_edit.api.score_overlay import check_overlay, save_overlay
    from abstract_edit.cli.progress import announce
    from abstract_edit.cli.summary import show_critique

    drawing = Path(arguments.overlay).expanduser() if arguments.overlay else None
    if drawing:
        check_overlay(drawing, Path(arguments.before), Path(arguments.after))
    announce(studio.services, chosen=True)
    scored = studio.score(arguments.before, arguments.after, arguments.request, masks=bool(drawing))
    print_json(scored.record) if arguments.json else show_critique(scored.record)
    if scored.error:
        raise scored.error
    if drawing:
        say(f"Overlay: {save_overlay(scored, drawing)}")
    return 0


def _many(studio: "Studio", arguments: argparse.Namespace) -> int:
    from abstract_edit.api.runner import exit_status, in_order, stops_all
    from abstract_edit.api.score_cases import agreement, read_pairs, score_cases
    from abstract_edit.cli.bar import progress_bar
    from abstract_edit.cli.progress import announce

    cases, ended = read_pairs(arguments.cases), []
    announce(studio.services, chosen=True)
    show = in_order(_print_line if arguments.json else _print_row)
    with progress_bar("Scoring", len(cases), _name, _words) as advance:
        for done in score_cases(studio, cases, workers=arguments.workers, cluster=arguments.cluster):
            advance(done)
            show(done)
            ended.append(done)
    if found := agreement(ended):
        console(stderr=arguments.json).print(_agreement_words(found), soft_wrap=True)
    if stop := next((done.error for done in ended if stops_all(done.error)), None):
        say(f"Stopped early. {stop}", "yellow")
    return exit_status([done.error for done in ended])


def _name(case: "Case") -> str:
    return f"line {case.line}, {case.get('edited') or 'no picture'}"


def _words(scored: "Scored") -> str:
    return f"{score_text(scored.score)} {scored.unscored or (scored.diagnosis or '').replace('_', '-')}".strip()


def _print_row(done: "Done[Case, Scored]") -> None:
    words = _words(done.answer) if done.answer else f"unscored {done.error}"
    print(plain(f"{_name(done.item)}: {words}"), flush=True)


def _print_line(done: "Done[Case, Scored]") -> None:
    """Every line has the same fields, whether its case was scored or not."""
    from abstract_edit.core.record import Scored

    case, error = done.item, done.error and str(done.error)
    scored = done.answer or Scored(request=case.get("instruction") or "", critic="", unscored=error)
    files = {column: case.get(column) and str(case.path(column)) for column in ("source", "edited")}
    about = {"line": case.line, "id": case.get("id"), **files, "human": case.number("human"), "error": error}
    print(json.dumps(about | scored.model_dump()), flush=True)


def _agreement_words(found: "Agreement") -> str:
    rho = found.spearman
    if rho is None:
        figure = "undefined (it needs 3 cases, and scores and ratings that vary)"
    elif rho.low is None or rho.high is None:
        figure = f"{rho.value:.2f} (too few cases, or too alike, for an interval)"
    else:
        figure = f"{rho.value:.2f} (95% interval {rho.low:.2f} to {rho.high:.2f})"
    reasons = {
        "measured and not judged by the VLM": found.other_method,
        "unscored": found.unscored,
        "unrated": found.unrated,
    }
    left_out = ", ".join(f"{count} {reason}" for reason, count in reasons.items() if count) or "none"
    kind = f" with {found.method} scores" if found.method else ""
    return f"Spearman with the human column: {figure}, over {found.cases} cases{kind}. Left out: {left_out}."
