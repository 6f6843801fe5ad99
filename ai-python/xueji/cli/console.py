"""Speaks to the person at the terminal, in their language.

run.py uses this before anything is installed, so it must need only the standard library.
"""

import io
import locale
import os
import sys
from contextlib import suppress

from xueji.runtime.messages import Language, Message, reader_language


def set_up() -> None:
    reader_language.set(_language())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # GBK, for one, lacks many characters that notes hold.


def say(message: Message | str) -> None:
    with suppress(OSError):  # The window may have been closed, and we still have to stop in good order.
        print(message, flush=True)


def complain(message: Message | str) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def _language() -> Language:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not name and sys.platform == "win32":
        name = locale.setlocale(locale.LC_CTYPE)  # Such as "Chinese (Simplified)_China.936".
    return "zh" if name and name.lower().startswith(("zh", "chinese")) else "en"
