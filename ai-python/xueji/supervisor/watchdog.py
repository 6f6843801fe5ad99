"""Restarts whatever dies."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import Protocol

from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import Message

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.2
_FIRST_DELAY_SECONDS = 0.5
_LONGEST_DELAY_SECONDS = 30.0
_STEADY_SECONDS = 10.0


class Service(Protocol):
    name: str

    def start(self) -> None: ...
    def alive(self) -> bool: ...
    def stop(self) -> None: ...


def next_delay(last_delay: float, seconds_lived: float) -> float:
    """Doubles while a service keeps dying young, and starts over once it has run steadily."""
    if seconds_lived >= _STEADY_SECONDS:
        return _FIRST_DELAY_SECONDS
    return min(max(last_delay * 2, _FIRST_DELAY_SECONDS), _LONGEST_DELAY_SECONDS)


@contextmanager
def kept_alive(service: Service) -> Iterator[None]:
    """Watches a service that has been started. Stopping it afterwards is up to the caller."""
    done = threading.Event()
    # The copied context carries the reader's language into the thread.
    watcher = threading.Thread(target=copy_context().run, args=(_watch, service, done), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _watch(service: Service, done: threading.Event) -> None:
    delay, started = 0.0, time.monotonic()
    while not done.wait(_POLL_SECONDS):
        # Only death counts. Silence does not, since after a laptop's sleep everything has been silent.
        if service.alive():
            continue
        service.stop()  # For the processes that it left behind.
        delay = next_delay(delay, time.monotonic() - started)
        log.warning(
            Message(
                f"{service.name} stopped unexpectedly. Restarting it in {delay:g} s.",
                f"{service.name} 意外停止，将在 {delay:g} 秒后重启。",
            )
        )
        if done.wait(delay):
            return
        try:
            service.start()
        except (XuejiError, OSError) as error:
            log.error(error)
        started = time.monotonic()
