"""Paths inside the library. They are names joined by "/", and never touch a disk."""

import unicodedata

# An index entry in PostgreSQL holds about 2,700 bytes, and a Chinese character takes three.
MAX_PATH_CHARACTERS = 600


def clean_path(path: str) -> str:
    # macOS reports accented names decomposed, so the same file would look new from another system.
    names = [name.strip() for name in unicodedata.normalize("NFC", path).replace("\\", "/").split("/")]
    if ".." in names:
        raise ValueError('a path cannot contain ".."')
    if len(path) > MAX_PATH_CHARACTERS:
        raise ValueError(f"a path can have at most {MAX_PATH_CHARACTERS} characters")
    return "/".join(name for name in names if name not in ("", "."))


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def stem_of(path: str) -> str:
    name = name_of(path)
    return name.rpartition(".")[0] or name
