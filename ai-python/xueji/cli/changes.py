"""Notices changes on disk, by polling.

The system's own events miss network drives and a folder that is replaced. Polling sees exactly what a sync
would, so a hidden file never causes one.
"""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from xueji.cli.disk import Stamp, stamp_of, survey

_LEAST_PAUSE_SECONDS = 1.0
# So that looking takes at most a fiftieth of the time, however large the folder.
_PAUSE_PER_SECOND_LOOKING = 50
_MOST_LOOKS_TO_SETTLE = 5

# None stands for what cannot be read.
State = dict[Path, Stamp | None]


class Changes:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._next_look = 0.0
        self._taken = self._latest = self._look()
        self._looks_since_change = 0
        self._are_ready = False

    def are_ready(self) -> bool:
        """True once something has changed and then held still, so that a file being copied comes whole."""
        if not self._are_ready and time.monotonic() >= self._next_look:
            previous, self._latest = self._latest, self._look()
            self._looks_since_change = 0 if self._latest == self._taken else self._looks_since_change + 1
            self._are_ready = self._latest != self._taken and (
                self._latest == previous or self._looks_since_change >= _MOST_LOOKS_TO_SETTLE
            )
        return self._are_ready

    def take(self) -> None:
        """Call it before a sync, so that what changes during the sync causes another."""
        self._taken = self._latest = self._look()
        self._looks_since_change, self._are_ready = 0, False

    def _look(self) -> State:
        started = time.thread_time()
        state: State = {}
        for path in self._paths:
            if os.path.isdir(path):  # noqa: PTH112 (Path's own test raises when permission is denied.)
                found = survey(path)
                state |= {**found.files, **dict.fromkeys(found.unreadable)}
                continue
            try:
                state[path] = stamp_of(path.stat())
            except OSError:
                state[path] = None
        pause = max(_LEAST_PAUSE_SECONDS, (time.thread_time() - started) * _PAUSE_PER_SECOND_LOOKING)
        self._next_look = time.monotonic() + pause
        return state
