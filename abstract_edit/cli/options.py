"""The options that several commands share, and the keyword arguments that they become."""

import argparse
import math
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from abstract_edit.files import reading

if TYPE_CHECKING:
    from abstract_edit.api.options import EditOptions, StudioOptions

Commands: TypeAlias = "argparse._SubParsersAction[Any]"

_LOOP = ("rounds", "candidates", "seed", "keep", "keep_mask", "format", "max_size", "quality")


def add_backends(parser: argparse.ArgumentParser, editor: bool = True) -> None:
    group = parser.add_argument_group("back ends")
    if editor:
        group.add_argument(
            "--editor", metavar="SPEC", help="grade (default), gemini, openai or diffusers, each [:MODEL]"
        )
    group.add_argument(
        "--critic", metavar="SPEC", help="local (default), gemini[:MODEL], openai[:MODEL] or ollama:MODEL"
    )
    if editor:
        group.add_argument("--planner", metavar="SPEC", help="as --critic, which it follows by default")
    group.add_argument("--budget", type=float, metavar="USD", help="never spend more than this")
    group.add_argument(
        "--price",
        type=_price,
        action="append",
        metavar="MODEL=IN,OUT[,IMAGE_OUT]",
        help="dollars per million tokens, for a model of unknown price",
    )
    group.add_argument("--timeout", type=float, metavar="SECONDS", help="for each call (default 120)")


def add_loop(parser: argparse.ArgumentParser) -> None:
    loop = parser.add_argument_group("the loop")
    add_rounds(loop)
    loop.add_argument("--keep", action="append", metavar="TEXT", help='leave this untouched, such as "the dog"')
    loop.add_argument("--keep-mask", metavar="FILE", help="leave exactly the pixels that are white in this image")
    add_dry_run(loop)
    add_min_score(loop)
    export = parser.add_argument_group("the result")
    export.add_argument("--format", help="jpeg, png, webp, avif, heic or tiff (default: the input's)")
    export.add_argument("--max-size", type=int, metavar="PIXELS", help="shrink it to this long side")
    export.add_argument("--quality", type=int, metavar="1-100", help="for the lossy formats")


def add_rounds(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--rounds", type=int, metavar="N", help="at most this many; 1 is a single pass (default 3)")
    parser.add_argument("--candidates", type=int, metavar="K", help="attempts in each later round (default 2)")
    parser.add_argument("--seed", type=int, metavar="N", help="default 0")


def add_dry_run(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--dry-run", action="store_true", help="print the calls and their cost, and make none")


def add_workers(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("many cases")
    group.add_argument("--workers", type=int, metavar="N", help="how many at once (default: to suit the back ends)")
    group.add_argument("--cluster", metavar="ADDRESS", help="run on the workers of this Dask scheduler")


def add_min_score(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--min-score", type=_score, metavar="N", help="exit with status 5 under this score")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the record, and nothing else, on standard output")


def studio_options(arguments: argparse.Namespace) -> "StudioOptions":
    from abstract_edit.models.endpoint import Rates

    options = _given(arguments, ("editor", "critic", "planner", "budget", "timeout"))
    if arguments.price:
        options["prices"] = {model: Rates(*rates) for model, rates in arguments.price}
    return options  # type: ignore[no-any-return]


def edit_options(arguments: argparse.Namespace) -> "EditOptions":
    return _given(arguments, _LOOP)  # type: ignore[no-any-return]


def image(text: str) -> str:
    """As an argument's type, it reports a mistyped name before anything heavy is imported."""
    with reading(Path(text), text):
        return text


def _given(arguments: argparse.Namespace, names: tuple[str, ...]) -> Any:
    return {name: value for name in names if (value := getattr(arguments, name, None)) is not None}


def _price(text: str) -> tuple[str, list[float]]:
    model, _, figures = text.rpartition("=")
    try:
        rates = [float(figure.strip().lstrip("$")) for figure in figures.split(",")]
    except ValueError:
        rates = []
    if not model or len(rates) not in (2, 3) or not all(0 <= rate < math.inf for rate in rates):
        raise argparse.ArgumentTypeError(f"{text!r} is not MODEL=IN,OUT[,IMAGE_OUT] in dollars per million tokens")
    return model.strip(), rates


def _score(text: str) -> float:
    try:
        score = float(text)
    except ValueError:
        score = math.nan
    if not 0 <= score <= 10:
        raise argparse.ArgumentTypeError(f"{text!r} is not a score from 1 to 10")
    return score
