"""`abstract-edit doctor`"""

import argparse
from typing import TYPE_CHECKING

from abstract_edit.cli import options
from abstract_edit.cli.terminal import console, plain, print_json

if TYPE_CHECKING:
    from abstract_edit.api.doctor import Checkup

_STYLES = {"ready": "green", "absent": "dim", "problem": "bold red"}


def register(commands: options.Commands) -> None:
    about = "Show what is usable on this machine, and how to enable the rest. It makes no network request."
    parser = commands.add_parser("doctor", help="show what is usable on this machine", description=about)
    options.add_json(parser)
    parser.set_defaults(command=doctor)


def doctor(arguments: argparse.Namespace) -> int:
    from abstract_edit.api.doctor import check_up

    checkup = check_up()
    print_json(checkup) if arguments.json else _show(checkup)
    return 0


def _show(checkup: "Checkup") -> None:
    from rich.text import Text

    screen = console()
    for title, findings in checkup.sections.items():
        screen.print(title.capitalize(), style="bold")
        for each in findings:
            state = (f"  {each.state:<9}", _STYLES[each.state])
            screen.print(Text.assemble(state, plain(f"{each.name}: {each.detail}")), soft_wrap=True)
            if each.fix:
                screen.print(f"{'':<11}{plain(each.fix)}", style="dim", soft_wrap=True)
    download = f" The local models will first download up to {checkup.download_mb} MB." if checkup.download_mb else ""
    verdict = f"Ready: try `abstract-edit demo`.{download}" if checkup.usable else "Fix each problem above first."
    screen.print(f"\n{verdict}", soft_wrap=True)
