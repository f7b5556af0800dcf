"""`abstract-edit mcp`"""

import argparse
from importlib.util import find_spec

from abstract_edit.cli import options
from abstract_edit.cli.terminal import say
from abstract_edit.core.errors import InputError


def register(commands: options.Commands) -> None:
    about = "Serve edit and score to an assistant, over MCP on standard input and output. One budget covers all calls."
    parser = commands.add_parser("mcp", help="serve edit and score to an assistant", description=about)
    parser.add_argument(
        "folders", nargs="+", metavar="FOLDER", help="where it may read and write; run folders go in the first"
    )
    parser.add_argument("--rounds", type=int, metavar="N", help="at most this many in each edit, as for `run`")
    parser.add_argument("--candidates", type=int, metavar="K", help="attempts in each later round, as for `run`")
    options.add_backends(parser)
    parser.set_defaults(command=mcp)


def mcp(arguments: argparse.Namespace) -> int:
    if not find_spec("mcp") or not find_spec("mcp.server.mcpserver"):
        raise InputError('This command needs version 2 of the MCP SDK: pip install "abstract-edit[mcp]".')
    from abstract_edit.api.confinement import Confinement
    from abstract_edit.api.mcp_server import PhotoServer
    from abstract_edit.api.studio import Studio
    from abstract_edit.cli.progress import announce

    allowed, studio = Confinement(arguments.folders), Studio(**options.studio_options(arguments))
    server = PhotoServer(studio, allowed, options.edit_options(arguments))
    say(f"Serving edit and score over MCP, for the photos in {allowed}.")
    announce(studio.services, chosen=True)
    if arguments.budget is None and studio.estimate(**options.edit_options(arguments)).high_usd != 0:
        say("Nothing limits what the assistant may spend: add --budget.", "yellow")
    server.run()
    return 0
