"""Kill a hosted run at random moments, move its folder, resume it, and count the calls that were made twice.

    python -m benchmarks.kills [--kills N]

The real command and the real Gemini client talk to the stand-in, which takes 0.6 s an edit and 0.3 s a VLM call.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from abstract_edit.cli.demo import PHOTO
from tests.standins import replies
from tests.standins.server import StandIn

COMMAND = [str(Path(sys.executable).with_name("abstract-edit"))]
RUN = [*COMMAND, "run", str(PHOTO), "make it cozier", "--editor", "gemini", "--run-dir", "run", "--json"]
DELAYS = {"edit": 0.6} | dict.fromkeys(replies.ANSWERS, 0.3)


def trial(seconds):
    """Kill the run this long after its first request. `None` lets it end."""
    with tempfile.TemporaryDirectory() as scratch, StandIn(replies.answer, delays=DELAYS) as service:
        folder, quiet = Path(scratch), {"cwd": scratch, "env": os.environ | service.env, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(RUN, stdout=subprocess.DEVNULL, **quiet)
        while not service.requests:
            time.sleep(0.01)
        started = time.monotonic()
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            process.kill()
        killed, took = process.wait() != 0, time.monotonic() - started
        begun, stored = (len(list((folder / "run" / name).glob("*.json"))) for name in ("calls", "replies"))
        (folder / "run").rename(folder / "moved")
        resumed = subprocess.run([*COMMAND, "resume", "moved", "--json"], stdout=subprocess.PIPE, check=True, **quiet)
        record = json.loads(resumed.stdout)
        picture = Path(record["output"]).read_bytes()
        return {"killed": killed, "seconds": took, "in flight": begun - stored, "calls": len(service.requests)}, picture


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    kills, dice = parser.parse_args().kills, random.Random(0)
    whole, expected = trial(None)
    totals = Counter()
    while totals["kills"] < kills:
        seen, picture = trial(dice.uniform(0, whole["seconds"]))
        if seen["killed"]:
            repeated = seen["calls"] - whole["calls"]
            print(f"killed after {seen['seconds']:4.1f} s: {seen['in flight']} in flight, {repeated} made again")
            totals.update(kills=1, same=picture == expected, wasteful=repeated > seen["in flight"])
    print(f"{totals['kills']} kills, all resumed; {totals['same']} gave the very file of an unbroken run; ", end="")
    print(f"{totals['wasteful']} repeated a finished call")


if __name__ == "__main__":
    main()
