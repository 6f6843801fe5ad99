"""A step of set-up, and the stamp that spares a later start from repeating it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from launcher.tools import Tool
from xueji.runtime.messages import Message


@dataclass(frozen=True)
class Step:
    title: Message
    action: Callable[[Tool], None]
    advice: Message  # For when it fails.
    stamp: Path  # Inside the folder that the step fills, so that deleting the folder undoes the step.
    inputs: str  # A fingerprint of all that the result depends on.

    def is_done(self) -> bool:
        return self.stamp.is_file() and self.stamp.read_bytes() == self.inputs.encode()

    def do(self, tool: Tool) -> None:
        # First, or going back to the old inputs after an interruption would pass half a result as whole.
        self.stamp.unlink(missing_ok=True)
        self.action(tool)
        self.stamp.write_bytes(self.inputs.encode())


def fingerprint(*inputs: str | Path) -> str:
    """A file counts by name and content. Its time does not, since switching branches changes that."""
    digest = hashlib.sha256()
    for item in inputs:
        digest.update(ascii(str(item)).encode())
        if isinstance(item, Path):
            digest.update(item.read_bytes())
    return digest.hexdigest()
