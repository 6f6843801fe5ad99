"""The pictures that are packed inside a document, for the reader to show."""

import asyncio
import zipfile
from collections.abc import Iterator
from typing import BinaryIO
from uuid import UUID

from xueji.library.materials import store
from xueji.runtime.context import Runtime
from xueji.runtime.errors import NotFound
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.storage.files import file_missing


async def content(
    runtime: Runtime, owner: UUID, material: UUID, version: int | None, name: str
) -> Iterator[bytes]:
    """Only a member that the parser took for a picture."""
    row = await store.pictures(runtime.db, owner, material, version)
    if row is None or all(picture["name"] != name for picture in row["pictures"]):
        raise NotFound("NO_SUCH_PICTURE", "The material has no such picture.", "资料中没有这张图片。")
    try:
        return _unpacked(await asyncio.to_thread(runtime.storage.open, row["file_key"]), name)
    except FileNotFoundError as error:
        raise file_missing() from error


def _unpacked(file: BinaryIO, name: str) -> Iterator[bytes]:
    with file, zipfile.ZipFile(file) as archive, archive.open(name) as member:
        while chunk := member.read(MEGABYTE):
            yield chunk
