"""Images that came with a folder. A note's reference is looked up among them, and never on a disk."""

from typing import BinaryIO
from uuid import UUID

from xueji.library import files
from xueji.library.folders import store
from xueji.library.materials import store as materials
from xueji.library.paths import ending_of, resolve, root_of
from xueji.runtime.context import Runtime
from xueji.runtime.database import Queryable, Row, lock
from xueji.runtime.errors import NotFound, Unsupported

ENDINGS = (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


def is_attachment(path: str) -> bool:
    return ending_of(path) in ENDINGS


async def put(runtime: Runtime, owner: UUID, path: str, content: BinaryIO) -> None:
    if not is_attachment(path):
        endings = ", ".join(ENDINGS)
        raise Unsupported(
            "NOT_AN_IMAGE", f"An attachment is one of: {endings}.", f"附件只能是这些格式：{endings}。"
        )
    async with files.storing(runtime, owner, content) as (conn, file):
        await lock(conn, f"attachment:{owner}:{path}")
        await files.discard(conn, owner, await store.delete_attachments(conn, owner, [path]))
        await store.insert_attachment(conn, owner, path, file)


async def find(conn: Queryable, owner: UUID, material: UUID, reference: str) -> Row:
    source = (await materials.get(conn, owner, material))["source_path"]
    stored = await store.attachments(conn, owner, root_of(source)) if source else {}
    if path := resolve(reference, source or "", stored):
        return stored[path]
    raise NotFound(
        "NO_SUCH_IMAGE",
        "This image is not in the library. Add the whole folder that holds the note and its images.",
        "资料库中没有这张图片。请添加包含笔记和图片的整个文件夹。",
    )
