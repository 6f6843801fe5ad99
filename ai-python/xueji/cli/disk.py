"""Looks through a folder on this machine."""

import hashlib
import os
import stat
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from xueji.library.folders.attachments import is_attachment
from xueji.library.paths import ending_of, is_hidden
from xueji.parsing.formats import ENDINGS

Stamp = tuple[int, int, int]


@dataclass
class Survey:
    # Materials and images.
    files: dict[Path, Stamp] = field(default_factory=dict)
    unreadable: dict[Path, OSError] = field(default_factory=dict)
    other_count: int = 0


def survey(folder: Path) -> Survey:
    """Hidden names are not part of a folder, and neither is a link that leads out of it."""
    found = Survey()

    def note(error: OSError) -> None:
        found.unreadable[Path(error.filename)] = error

    for parent, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for name in sorted(name for name in names if not is_hidden(name)):
            if ending_of(name) not in ENDINGS and not is_attachment(name):
                found.other_count += 1
                continue
            file = Path(parent, name)
            try:
                if file.is_symlink() and not Path(os.path.realpath(file)).is_relative_to(folder):
                    continue
                if stat.S_ISREG((status := file.stat()).st_mode):
                    found.files[file] = stamp_of(status)
            except FileNotFoundError:  # Deleted since it was listed, or a link to nothing.
                continue
            except OSError as error:
                found.unreadable[file] = error
    return found


def stamp_of(status: os.stat_result) -> Stamp:
    """The last part tells of a change of permissions, and of a copy that kept its original's time."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=100_000)
def sha256_of(file: Path, stamp: Stamp) -> str:
    """Remembered by its stamp, so that a watcher reads only what has changed."""
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
