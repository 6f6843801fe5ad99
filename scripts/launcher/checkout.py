"""Where things are in a copy of the repository."""

import sys
from pathlib import Path


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.web = root / "frontend-react"
        self.venv = root / ".venv"
        self.python = self.venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        # These two are outside .venv, which set-up may have to empty.
        self.lock = root / ".setup" / "lock"
        self.log = root / ".setup" / "log.txt"

    def web_manifests(self) -> list[Path]:
        return [self.web / name for name in ("package.json", "package-lock.json")]

    def web_sources(self) -> list[Path]:
        found = (path for pattern in ("*", "public/**/*", "src/**/*") for path in self.web.glob(pattern))
        return sorted(
            path
            for path in found
            if path.is_file() and not path.name.startswith(".") and ".test." not in path.name
        )
