from collections.abc import Sequence
from uuid import UUID

from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.storage import StoredFile


async def counts(conn: Connection, owner: UUID) -> dict[str, int]:
    rows = await conn.fetch(
        "SELECT folder, count(*) FROM materials WHERE owner_id = $1 GROUP BY folder", owner
    )
    return {row["folder"]: row["count"] for row in rows}


async def move(conn: Connection, owner: UUID, materials: Sequence[UUID], old: str, new: str) -> int:
    """Returns the length of the longest path that it made."""
    longest: int | None = await conn.fetchval(
        """WITH moved AS (
               UPDATE materials SET folder = ltrim($4 || substr(folder, length($3) + 1), '/')
               WHERE owner_id = $1 AND id = ANY($2) RETURNING folder)
           SELECT max(length(folder)) FROM moved""",
        *(owner, materials, old, new),
    )
    return longest or 0


async def lock_source(conn: Connection, owner: UUID, path: str) -> tuple[UUID, str | None] | None:
    row = await conn.fetchrow(
        "SELECT id, source_sha256 FROM materials WHERE owner_id = $1 AND source_path = $2 FOR UPDATE",
        owner,
        path,
    )
    return (row["id"], row["source_sha256"]) if row else None


async def set_source(conn: Connection, owner: UUID, material: UUID, path: str, sha256: str | None) -> None:
    await conn.execute(
        """UPDATE materials SET source_path = $3, source_sha256 = $4, source_is_gone = false
           WHERE owner_id = $1 AND id = $2""",
        *(owner, material, path, sha256),
    )


async def lock_sources(conn: Connection, owner: UUID, root: str) -> list[Row]:
    """`failure` is why the file could not be read. That of an edit or a replacement made here is not its."""
    return await conn.fetch(
        """SELECT id, title, folder, source_path, source_sha256, source_is_gone,
                  (SELECT error FROM versions WHERE status = 'FAILED' AND material_id = id
                   AND number = newest_version AND sha256 = source_sha256) AS failure
           FROM materials WHERE owner_id = $1 AND starts_with(source_path, $2 || '/')
           ORDER BY id FOR UPDATE""",
        *(owner, root),
    )


async def mark_gone(conn: Connection, owner: UUID, root: str, gone: Sequence[UUID]) -> None:
    """And the root's other files as present."""
    await conn.execute(
        """UPDATE materials SET source_is_gone = NOT source_is_gone
           WHERE owner_id = $1 AND starts_with(source_path, $2 || '/')
             AND source_is_gone <> (id = ANY($3))""",
        *(owner, root, gone),
    )


async def roots(conn: Connection, owner: UUID) -> list[Row]:
    """Inner folders first. One that has no material left is free again."""
    return await conn.fetch(
        """SELECT name, disk_path, is_whole FROM roots WHERE owner_id = $1 AND name IN (
               SELECT split_part(source_path, '/', 1) FROM materials WHERE owner_id = $1)
           ORDER BY length(disk_path) DESC, name""",
        owner,
    )


async def set_root(conn: Connection, owner: UUID, name: str, disk_path: bytes, is_whole: bool) -> None:
    await conn.execute(
        """INSERT INTO roots VALUES ($1, $2, $3, $4)
           ON CONFLICT (owner_id, name) DO UPDATE SET disk_path = $3, is_whole = $4""",
        *(owner, name, disk_path, is_whole),
    )


async def attachments(conn: Queryable, owner: UUID, root: str) -> dict[str, Row]:
    rows = await conn.fetch(
        "SELECT * FROM attachments WHERE owner_id = $1 AND starts_with(path, $2 || '/')", owner, root
    )
    return {row["path"]: row for row in rows}


async def insert_attachment(conn: Connection, owner: UUID, path: str, file: StoredFile) -> None:
    await conn.execute("INSERT INTO attachments VALUES ($1, $2, $3, $4)", owner, path, file.key, file.sha256)


async def delete_attachments(conn: Connection, owner: UUID, paths: Sequence[str]) -> list[str]:
    """Like the next, returns the keys of their files."""
    rows = await conn.fetch(
        "DELETE FROM attachments WHERE owner_id = $1 AND path = ANY($2) RETURNING file_key", owner, paths
    )
    return [row["file_key"] for row in rows]


async def delete_unused_attachments(conn: Connection, owner: UUID) -> list[str]:
    """Those of folders that have no material left."""
    rows = await conn.fetch(
        """DELETE FROM attachments WHERE owner_id = $1 AND split_part(path, '/', 1) NOT IN (
               SELECT split_part(source_path, '/', 1) FROM materials
               WHERE owner_id = $1 AND source_path IS NOT NULL)
           RETURNING file_key""",
        owner,
    )
    return [row["file_key"] for row in rows]
