"""Keeps a request to stop from being lost.

An interrupt is raised wherever the program happens to be, where a finalizer can drop it or a clean-up can
replace it, and later ones are ignored. A loop that runs for days and survives errors has to ask again.
"""

import signal
from collections.abc import Callable
from functools import partial
from types import FrameType


class StopRequest:
    def __init__(self) -> None:
        self._was_made = False
        for number in signal.valid_signals():
            if callable(handler := signal.getsignal(number)):  # We handle no signal that is not a stop.
                signal.signal(number, partial(self._note, handler))

    def check(self) -> None:
        if self._was_made:
            raise KeyboardInterrupt

    def _note(
        self, handler: Callable[[int, FrameType | None], object], number: int, frame: FrameType | None
    ) -> None:
        self._was_made = True
        handler(number, frame)
