"""Works out what was asked for, sets up what that needs, and hands over to it."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from launcher.checkout import Checkout
from launcher.recipe import prepare
from xueji.cli import console
from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import Message

_INTERRUPTED = 130


def main(arguments: list[str]) -> NoReturn:
    console.set_up()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _run(Checkout(Path(__file__).resolve().parents[2]), arguments)
    except XuejiError as error:
        console.complain(error.message)
        sys.exit(1)
    except KeyboardInterrupt:
        console.complain(Message("Stopped. The next start goes on from here.", "已停止，下次启动时会继续。"))
        sys.exit(_INTERRUPTED)


def _run(checkout: Checkout, arguments: list[str]) -> NoReturn:
    match arguments:
        case ["test", *pytest_arguments]:
            prepare(checkout, for_tests=True)
            os.chdir(checkout.root)
            _hand_over(checkout, "pytest", pytest_arguments)
        case ["bench", *rest]:
            module = _benchmark(checkout, rest[0] if rest else "")
            prepare(checkout, for_tests=True)
            os.environ["PYTHONPATH"] = str(checkout.root)  # Not chdir: the arguments may be relative paths.
            _hand_over(checkout, module, rest[1:])
        case _:
            prepare(checkout, for_tests=False)
            _hand_over(checkout, "xueji", arguments)


def _benchmark(checkout: Checkout, name: str) -> str:
    modules = sorted(file.stem for file in checkout.root.glob("tests/benchmarks/*.py"))
    names = [module for module in modules if not module.startswith(("_", "test_", "conftest"))]
    if name not in names:
        raise XuejiError(
            "UNKNOWN_BENCHMARK",
            f"Name one of these benchmarks: {', '.join(names)}",
            f"请指定以下基准测试之一：{', '.join(names)}",
        )
    return f"tests.benchmarks.{name}"


def _hand_over(checkout: Checkout, module: str, arguments: list[str]) -> NoReturn:
    # -P keeps a stray `random.py` in the working directory from being imported.
    command = [str(checkout.python), "-P", "-m", module, *arguments]
    if sys.platform == "win32":
        # There, exec starts a new process and gives the prompt back. So we stay, and leave Ctrl+C and
        # Ctrl+Break to the child, to which the console sends them too.
        for stop in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(stop, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)
