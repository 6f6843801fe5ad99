"""Turns every way of being told to stop into one KeyboardInterrupt, so that `with` blocks clean up."""

import signal
import sys
import threading


def interrupt_on_stop_signals() -> None:
    """Call once, from the main thread."""
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        stops.append(signal.SIGBREAK)
        _interrupt_when_console_closes()
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup means what it says.
        stops.append(signal.SIGHUP)

    def interrupt(*_: object) -> None:
        # A closing terminal sends two, and the second must not cut the clean-up short.
        for stop in stops:
            signal.signal(stop, lambda *_: None)
        raise KeyboardInterrupt

    for stop in stops:
        signal.signal(stop, interrupt)


if sys.platform == "win32":
    import _thread
    import ctypes
    from ctypes import wintypes

    _CTRL_CLOSE_EVENT = 2

    def _on_console_event(event: int) -> bool:
        if event != _CTRL_CLOSE_EVENT:
            return False
        _thread.interrupt_main()
        # Windows ends the process when this returns, or after five seconds.
        threading.main_thread().join()
        return True

    # Kept here because Windows holds only a pointer to it.
    _HANDLER = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(_on_console_event)

    def _interrupt_when_console_closes() -> None:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_HANDLER, True)
