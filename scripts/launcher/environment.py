"""The virtual environment, and what is installed into it."""

import json
import os
import shutil
import subprocess
import sys
import venv
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from launcher.checkout import Checkout
from launcher.tools import Tool

_DESCRIBE = """
import json, sys, sysconfig
if sys.version_info < (3, 11): sys.exit(1)
print(json.dumps([sys.implementation.cache_tag, sysconfig.get_path("purelib")]))
"""


@dataclass(frozen=True)
class Environment:
    checkout: Checkout
    python_version: str
    site_packages: Path

    @classmethod
    def find(cls, checkout: Checkout) -> Self | None:
        """None unless its Python runs: the one that it was made from may have been removed since."""
        if not checkout.python.exists():
            return None
        answer = subprocess.run([checkout.python, "-I", "-c", _DESCRIBE], capture_output=True)
        if answer.returncode != 0:
            return None
        python_version, site_packages = json.loads(answer.stdout)
        return cls(checkout, python_version, Path(site_packages))

    @classmethod
    def create(cls, checkout: Checkout) -> Self:
        venv.create(checkout.venv, clear=True, symlinks=sys.platform != "win32")
        environment = cls.find(checkout)
        if not environment:
            raise OSError(f"{checkout.python} does not run")
        return environment

    def install_pip(self, tool: Tool) -> None:
        self._forget_unfinished_packages()
        tool.run(self.checkout.python, "-m", "ensurepip")

    def install_pins(self, pins: Path, tool: Tool) -> None:
        self._pip_install(tool, "--only-binary=:all:", "--requirement", pins)

    def install_xueji(self, tool: Tool) -> None:
        self._pip_install(tool, "--no-build-isolation", "--editable", self.checkout.root)
        # The link is written in UTF-8, which Python 3.11 reads as GBK on a Chinese Windows, and so it would
        # fail below a Chinese folder name. A relative path is ASCII.
        [link] = self.site_packages.glob("*xueji.pth")
        link.write_text(os.path.relpath(self.checkout.root / "ai-python", self.site_packages), "ascii")

    def _pip_install(self, tool: Tool, *arguments: str | Path) -> None:
        """pip, though uv is faster, because it is pip's configuration that names the user's mirror."""
        self._forget_unfinished_packages()
        options = ("--no-deps", "--no-input", "--disable-pip-version-check")
        tool.run(self.checkout.python, "-m", "pip", "install", *options, *arguments)

    def _forget_unfinished_packages(self) -> None:
        """pip takes a package that it was killed in the middle of for installed. It writes INSTALLER late."""
        for record in self.site_packages.glob("*.dist-info"):
            if not (record / "INSTALLER").exists():
                shutil.rmtree(record)
