"""Takes the collection, an SQLite file, out of a package."""

import zlib
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

import zstandard
from google.protobuf.message import DecodeError

from xueji.reviews.exchange.anki import refusals
from xueji.reviews.exchange.anki.protobuf import fields_of
from xueji.runtime import limits

# The newest first. Beside a newer one, `collection.anki2` is a decoy whose one card says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_COMPRESSED = _COLLECTIONS[0]
# This field of `meta` numbers those formats from 1. The older two need not have it.
_VERSION = 1
_META_BYTES = 4096

# zipfile raises RuntimeError for a password or an unknown method, and ValueError for a wrong offset.
_DAMAGED = (BadZipFile, DecodeError, EOFError, RuntimeError, ValueError, zlib.error, zstandard.ZstdError)


def unpack(package: Path, collection: Path) -> None:
    with package.open("rb") as file:
        signature = file.read(2)
    if signature != b"PK":
        raise refusals.not_a_package() if signature else refusals.empty()
    try:
        with ZipFile(package) as archive:
            name = _collection_in(archive)
            with archive.open(name) as member:
                is_compressed = name == _COMPRESSED
                _copy(
                    zstandard.ZstdDecompressor().stream_reader(member) if is_compressed else member,
                    collection,
                )
    except _DAMAGED as error:
        raise refusals.damaged() from error


def _collection_in(archive: ZipFile) -> str:
    names = archive.namelist()
    if any(name.startswith("collection.anki") and name not in _COLLECTIONS for name in names):
        raise refusals.too_new()
    newest = next((name for name in _COLLECTIONS if name in names), None)
    if newest is None:
        raise refusals.not_a_package()
    if "meta" in names:
        with archive.open("meta") as meta:
            version = fields_of(meta.read(_META_BYTES)).get(_VERSION)
        if isinstance(version, int) and version > len(_COLLECTIONS):
            raise refusals.too_new()
    return newest


def _copy(source: IO[bytes], target: Path) -> None:
    """Counts what comes out, since the size that an archive declares can be anything."""
    with target.open("wb") as file:
        while chunk := source.read(limits.MEGABYTE):
            if file.tell() + len(chunk) > limits.UNPACKED_BYTES:
                raise refusals.too_large()
            file.write(chunk)
