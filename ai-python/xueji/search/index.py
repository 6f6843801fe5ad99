"""Writes to a collection. Words are searchable when the caller commits, and vectors follow in a job."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from xueji.inference import embedding
from xueji.runtime.database import Connection
from xueji.runtime.jobs import queue
from xueji.runtime.messages import Message
from xueji.search import store
from xueji.search.jobs import EMBED, Group
from xueji.search.postings import Prepared
from xueji.search.store import Collection


@dataclass(frozen=True)
class Unembedded:
    done: int
    total: int
    error: Message | None


async def replace(conn: Connection, collection: Collection, subject: UUID, prepared: Prepared) -> None:
    """An entry whose text is unchanged keeps its vector, so a small edit costs little."""
    earlier = await store.groups_of(conn, collection, [subject])
    group = await store.insert_group(conn, collection, subject, prepared)
    for old in earlier:  # There is at most one.
        await store.inherit_vectors(conn, collection.owner, group, old)
        await _delete(conn, collection.owner, [old])
    await queue.enqueue(conn, EMBED, Group(group=group), owner=collection.owner, key=group)


async def remove(conn: Connection, collection: Collection, subjects: Sequence[UUID]) -> None:
    await _delete(conn, collection.owner, await store.groups_of(conn, collection, subjects))


async def unembedded(
    conn: Connection, collection: Collection, subjects: Sequence[UUID] | None = None
) -> dict[UUID, Unembedded]:
    model = await embedding.current_id(conn)
    return {
        row["subject_id"]: Unembedded(row["done"], row["entry_count"], Message.stored(row["embed_error"]))
        for row in await store.unembedded_groups(conn, collection, model, subjects)
    }


async def _delete(conn: Connection, owner: UUID, groups: Sequence[int]) -> None:
    await store.delete_groups(conn, owner, groups)
    await queue.cancel(conn, EMBED, owner, groups)
