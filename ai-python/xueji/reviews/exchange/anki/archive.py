"""Takes the collection, an SQLite file, out of a package."""

import zlib
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

import zstandard

from xueji.reviews.exchange.anki import refusals
from xueji.runtime import limits

# The newest first. Beside a newer one, `collection.anki2` is a decoy whose one card says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_COMPRESSED = _COLLECTIONS[0]


def unpack(package: Path, collection: Path) -> None:
    with package.open("rb") as file:
        signature = file.read(2)
    if signature != b"PK":
        raise refusals.not_a_package() if signature else refusals.empty()
    try:
        with ZipFile(package) as archive:
            name = _collection_in(archive.namelist())
            with archive.open(name) as member:
                is_compressed = name == _COMPRESSED
                _copy(
                    zstandard.ZstdDecompressor().stream_reader(member) if is_compressed else member,
                    collection,
                )
    # zipfile raises RuntimeError for a password or an unknown method, and ValueError for a wrong offset.
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error, zstandard.ZstdError) as error:
        raise refusals.damaged() from error


def _collection_in(names: list[str]) -> str:
    if any(name.startswith("collection.anki") and name not in _COLLECTIONS for name in names):
        raise refusals.too_new()
    for name in _COLLECTIONS:
        if name in names:
            return name
    raise refusals.not_a_package()


def _copy(source: IO[bytes], target: Path) -> None:
    """Counts what comes out, since the size that an archive declares can be anything."""
    with target.open("wb") as file:
        while chunk := source.read(limits.MEGABYTE):
            if file.tell() + len(chunk) > limits.UNPACKED_BYTES:
                raise refusals.too_large()
            file.write(chunk)
