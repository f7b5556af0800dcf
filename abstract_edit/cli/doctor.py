"""`abstract-edit doctor`"""

import argparse

from abstract_edit.cli import options


def register(commands: options.Commands) -> None:
    pass
