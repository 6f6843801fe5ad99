"""All of a user's rows and files, as one ZIP file that is written while it is sent."""

import asyncio
import io
import json
import re
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from xueji.operations import files, tables
from xueji.operations.accounts.naming import paths_for
from xueji.operations.tables import Table, quoted
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, snapshot
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.messages import Message
from xueji.runtime.storage import Storage

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

SECRET_COLUMN = re.compile(r"password|secret|encrypted|(^|_)token(_hash)?$")
README = Message(
    """Everything that Xueji kept for your account.

files/      What you added, in its folders. An older version has a number after its name.
files.json  Where each stored file is in this archive, by the key that the data gives it.
data/       One file for each kind of record, with one JSON object a line. Binary values are hexadecimal.

Left out: your password, tokens and cookies, and the search index, which is built from your materials.
""",
    """这是学迹为你的账号保存的全部内容。

files/      你添加的文件，按文件夹存放。旧版本的文件名后带有编号。
files.json  数据中的每个文件键对应本压缩包中的哪个文件。
data/       每类记录一个文件，每行一个 JSON 对象。二进制值以十六进制表示。

不包含：密码、令牌、Cookie，以及由资料生成的检索索引。
""",
)

# Each holds a connection of the pool while it reads.
_readers = asyncio.Semaphore(2)


async def prepare(runtime: Runtime, owner: UUID, scratch: Path) -> Iterator[bytes]:
    """The rows go to `scratch` first, so that a slow download holds no connection."""
    async with _readers, snapshot(runtime.db) as conn:
        for table in await tables.owned(conn):
            await _write_rows(conn, table, owner, scratch / f"{table.name}.jsonl")
    keys = [file.key for file in await files.listed(runtime.storage, owner)]
    return _archive(runtime.storage, scratch, await paths_for(runtime.db, owner, keys), str(README))


async def _write_rows(conn: Connection, table: Table, owner: UUID, file: Path) -> None:
    columns = ", ".join(quoted(column) for column in table.columns if not SECRET_COLUMN.search(column))
    theirs = f"SELECT {columns} FROM {table.sql} WHERE {table.of_owner}"
    # JSON escapes both characters, so each line is written as it is. COPY's text format doubles backslashes.
    await conn.copy_from_query(
        f"SELECT row_to_json(theirs) FROM ({theirs}) AS theirs",
        owner,
        output=file,
        format="csv",
        quote="\x01",
        delimiter="\x02",
    )


class _Outgoing(io.RawIOBase):
    """It cannot seek, so ZipFile never goes back to what has been sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: "ReadableBuffer") -> int:
        self._written += memoryview(data)
        return memoryview(data).nbytes

    def take(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


def _archive(storage: Storage, scratch: Path, paths: dict[str, str], readme: str) -> Iterator[bytes]:
    outgoing, sent = _Outgoing(), {}

    def add(name: str, source: BinaryIO, compression: int) -> Iterator[bytes]:
        entry = ZipInfo(name, time.localtime()[:6])
        entry.compress_type = compression
        with source, archive.open(entry, "w", force_zip64=True) as target:
            for piece in iter(partial(source.read, MEGABYTE), b""):
                target.write(piece)
                yield outgoing.take()

    with ZipFile(outgoing, "w") as archive:
        yield from add("README.txt", io.BytesIO(readme.encode()), ZIP_DEFLATED)
        for rows in sorted(scratch.iterdir()):
            if rows.stat().st_size:
                yield from add(f"data/{rows.name}", rows.open("rb"), ZIP_DEFLATED)
        for key, path in paths.items():
            try:
                source = storage.open(key)
            except FileNotFoundError:  # Its owner has just deleted it.
                continue
            yield from add(path, source, ZIP_STORED)
            sent[key] = path
        index = json.dumps(sent, ensure_ascii=False, indent=2)
        yield from add("files.json", io.BytesIO(index.encode()), ZIP_DEFLATED)
    yield outgoing.take()
