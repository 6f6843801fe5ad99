"""Folders have no rows of their own. One exists as long as a material is in it."""

from collections import Counter
from uuid import UUID

from xueji.library.folders import store
from xueji.library.materials import service as materials
from xueji.library.materials import store as material_store
from xueji.library.paths import MAX_PATH_CHARACTERS, folder_of
from xueji.library.schemas import Folder, FolderChange, MetadataFilter
from xueji.runtime.database import Connection
from xueji.runtime.errors import Invalid, NotFound


async def list_folders(conn: Connection, owner: UUID) -> list[Folder]:
    """Each folder comes straight before those inside it."""
    totals: Counter[str] = Counter()
    for path, count in (await store.counts(conn, owner)).items():
        while path:
            totals[path] += count
            path = folder_of(path)
    ordered = sorted(totals, key=lambda path: [(name.casefold(), name) for name in path.split("/")])
    return [Folder(path=path, material_count=totals[path]) for path in ordered]


async def change(conn: Connection, owner: UUID, wanted: FolderChange) -> int:
    inside = await _lock_contents(conn, owner, wanted.path)
    if wanted.kind:
        await material_store.update(conn, owner, inside, kind=wanted.kind, folder=None)
    if wanted.new_path is not None:
        longest = await store.move(conn, owner, inside, wanted.path, wanted.new_path)
        if longest > MAX_PATH_CHARACTERS:
            raise Invalid(
                "PATH_TOO_LONG",
                f"A folder's path can have at most {MAX_PATH_CHARACTERS} characters.",
                f"文件夹路径最多 {MAX_PATH_CHARACTERS} 个字符。",
            )
    return len(inside)


async def delete(conn: Connection, owner: UUID, path: str) -> int:
    return await materials.delete(conn, owner, await _lock_contents(conn, owner, path))


async def _lock_contents(conn: Connection, owner: UUID, path: str) -> list[UUID]:
    # The empty path is the whole library, which no slip of the hand should reach.
    inside = await material_store.matching(conn, owner, MetadataFilter(folder=path)) if path else []
    if not inside:
        raise NotFound("NO_SUCH_FOLDER", "There is no such folder.", "找不到这个文件夹。")
    return await material_store.lock(conn, owner, inside)
