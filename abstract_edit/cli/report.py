"""`abstract-edit report`"""

import argparse

from abstract_edit.cli import options
from abstract_edit.cli.terminal import plain


def register(commands: options.Commands) -> None:
    about = "Write one HTML file that shows a run or a comparison. It works offline, and names no local path."
    parser = commands.add_parser("report", help="write a page to look at and to send", description=about)
    parser.add_argument("run_dir", metavar="RUN_DIR", help="the folder of a run, a comparison or a batch")
    parser.add_argument("-o", "--output", metavar="FILE", help="default: report.html in that folder")
    parser.set_defaults(command=report)


def report(arguments: argparse.Namespace) -> int:
    from abstract_edit.api import reporting

    print(plain(str(reporting.report(arguments.run_dir, arguments.output))))
    return 0
