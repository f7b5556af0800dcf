"""A real Dask cluster on the loopback address, with no dashboard, whose workers are processes that can be killed."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from distributed import Client, LocalCluster

ROOT = Path(__file__).parents[2]


@dataclass
class Cluster:
    address: str
    workers: list[subprocess.Popen]
    scratch: Path
    """Holds the workers' logs, and whatever they spill."""


@contextmanager
def loopback_cluster(workers, env=None, threads=2):
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with tempfile.TemporaryDirectory() as scratch, LocalCluster(n_workers=0, **loopback) as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address, "--no-nanny"]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command += ["--nthreads", str(threads), "--local-directory", scratch]
        variables = os.environ | {"PYTHONPATH": str(ROOT)} | (env or {})
        with (Path(scratch) / "workers.log").open("wb") as log:
            started = [subprocess.Popen(command, env=variables, cwd=scratch, stderr=log) for _ in range(workers)]
        try:
            with Client(scheduler, set_as_default=False) as client:
                client.wait_for_workers(workers, timeout=120)
            yield Cluster(scheduler.scheduler_address, started, Path(scratch))
        finally:
            for worker in started:
                worker.kill()
                worker.wait()
