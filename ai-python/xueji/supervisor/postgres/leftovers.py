"""Ends what a killed server or supervisor left running on a cluster."""

import time
from contextlib import suppress
from pathlib import Path

import psutil


def end_leftovers(data: Path) -> None:
    """Kills every PostgreSQL process of `data`. The next start recovers from the write-ahead log.

    The pid file is no guide: its number may be another program's by now, and it does not list a busy
    backend, which outlives its server and blocks the next one.
    """
    while leftovers := [process for process in psutil.process_iter() if _serves(process, data)]:
        for process in leftovers:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        time.sleep(0.05)


def _serves(process: psutil.Process, data: Path) -> bool:
    try:
        if process.name() not in ("postgres", "postgres.exe"):
            return False
        # Only the server has the folder among its arguments, but all of its processes work in it.
        return data in map(Path, process.cmdline()) or Path(process.cwd()) == data
    except psutil.Error:
        return False
