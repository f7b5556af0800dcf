"""What does the command do when a service fails? Every fault, at every kind of call, through the real clients.

    python -m benchmarks.faults [FAULT...]

The service is the loopback stand-in, so no key or data is needed. It prints a table of exit statuses and messages,
then anything that was lost.
"""

import argparse
import logging
import re
import sys
import tempfile
from pathlib import Path

from tests.standins.drill import EDITORS, MOMENTS, WORDS, drill, possible


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help=f"any of: {', '.join(WORDS)}")
    logging.disable(logging.WARNING)
    print(f"| fault | {' | '.join(MOMENTS)} | message |\n{'|---' * (len(MOMENTS) + 2)}|")
    runs, losses = 0, []
    for fault in parser.parse_args().faults or WORDS:
        cells, messages = [], []
        for moment in MOMENTS:
            statuses = set()
            for vendor in (vendor for vendor in EDITORS if possible(fault, vendor, moment)):
                with tempfile.TemporaryDirectory() as folder:
                    outcome = drill(Path(folder), fault, vendor, moment)
                runs += 1
                statuses.add(str(outcome.status))
                messages.append(outcome.message.replace(f"{folder}/", ""))
                losses += [f"{fault} at the {moment} on {vendor}: {loss}" for loss in outcome.losses]
            cells.append("/".join(sorted(statuses)) or "-")
        print(f"| {fault} | {' | '.join(cells)} | {shorten(messages[0])} |", flush=True)
    print(f"\n{runs} runs, each resumed. Losses: {len(losses)}", *losses, sep="\n")
    return bool(losses)


def shorten(message: str) -> str:
    """Without the stand-in's port, and the command's own framing."""
    return re.sub(
        r"^(Error: |Note: |Stopped early.*?\. )|Attempt [\d, ]+: | at 127[\d.:]+| To go on later.*", "", message
    )


if __name__ == "__main__":
    sys.exit(main())
