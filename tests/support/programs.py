"""Optional programs that tests run."""

import os
import shutil
import subprocess
import time

import pytest


def required(program):
    """Where it is missing the test skips, except in CI."""
    found = shutil.which(program)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return found


def run_and_report(command, progress):
    """For a worker's child, which keeps reporting while it waits, as a parser does."""
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            progress(0, 0)
            time.sleep(0.1)
