"""Runs pip, npm and the like, with their output in a log and its latest line on the terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_REFRESH_SECONDS = 0.2
_REASON_LINES = 15


class Tool:
    def __init__(self, log: Path, lock: int) -> None:
        self._log = log
        self._lock = lock

    def run(self, *command: str | Path) -> None:
        """Raises CalledProcessError, whose output is the end of the log."""
        with self._log.open("wb") as log:
            process = subprocess.Popen(
                command,
                env=os.environ | {"PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # So that it can be stopped along with all that it starts.
                # A tool that outlives a killed run.py then keeps the next one waiting until it is done.
                pass_fds=() if sys.platform == "win32" else (self._lock,),
            )
        try:
            self._show_until_done(process)
        except KeyboardInterrupt:
            if sys.platform != "win32":  # There, the console has told them all.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            raise
        finally:
            _show_status("")
        if process.returncode != 0:
            # Node's stack frames would push the reason out of sight.
            lines = [line for line in self._lines() if not line.startswith("    at ")]
            raise subprocess.CalledProcessError(
                process.returncode, command, "\n".join(lines[-_REASON_LINES:])
            )

    def _show_until_done(self, process: subprocess.Popen[bytes]) -> None:
        started = time.monotonic()
        while process.returncode is None:
            latest = "".join(self._lines()[-1:]).strip()
            _show_status(f"  {time.monotonic() - started:3.0f} s  {latest}")
            with suppress(subprocess.TimeoutExpired):
                process.wait(_REFRESH_SECONDS)

    def _lines(self) -> list[str]:
        return [line for line in self._log.read_text("utf-8", "replace").splitlines() if line.strip()]


def _show_status(text: str) -> None:
    """Overwrites one line without escape codes, which older Windows consoles would print."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        one_column_each = re.sub(r"[^ -~]+", " ", text)
        print(f"\r{one_column_each:{width}.{width}}\r", end="", file=sys.stderr, flush=True)
