"""Keeps each deck in step with its material."""

from xueji.library.events import (
    KindChosen,
    MaterialAdded,
    MaterialIndexed,
    MaterialsDeleted,
    MaterialUnreadable,
)
from xueji.reviews.cards import repeats
from xueji.reviews.decks import store
from xueji.reviews.decks.store import Skip
from xueji.reviews.generation import runs
from xueji.reviews.generation import store as run_store
from xueji.reviews.generation.schemas import GenerationRequest
from xueji.runtime.database import Connection
from xueji.runtime.messages import Message

SKIPS: dict[Skip, Message] = {
    "TURNED_OFF": Message("Cards are not made automatically on this server.", "此服务器已关闭自动生成卡片。"),
    "WORK": Message(
        "It is marked as your own work, not as study material.", "它被标记为你的工作经历，而不是学习资料。"
    ),
    "GENERATED": Message(
        "A model wrote it, so it gets no cards by itself.", "它由模型生成，因此不会自动制卡。"
    ),
    "IMPORTED": Message("Its cards come from an import.", "它的卡片来自导入。"),
}
IS_DELETED = Message("The material has been deleted.", "资料已被删除。")


async def on_added(conn: Connection, event: MaterialAdded) -> None:
    await store.insert(conn, event.owner, event.material, event.title)


async def on_indexed(conn: Connection, event: MaterialIndexed) -> None:
    owner, material = event.owner, event.material
    before = await store.get_locked(conn, owner, material)
    await store.set_indexed(conn, owner, material, event.title, event.version, event.tokens)
    run = await run_store.of_deck(conn, owner, material)
    # A run that adds cards is left to finish, and then sees to the new version itself.
    if before["version"] == event.version or (run and GenerationRequest(**run["request"]).adds):
        return
    if why := _why_not(event, is_wanted=before["is_wanted"]):
        await runs.end(conn, owner, material)
        await store.skip(conn, owner, material, why, SKIPS[why])
    else:
        await runs.start_unasked(conn, event.settings, await store.get_locked(conn, owner, material))


async def on_kind_chosen(conn: Connection, event: KindChosen) -> None:
    """By the rules, since this is often done in bulk. The decks are then on offer for a model."""
    if event.kind == "STUDY":
        for deck in await store.lock_skipped(conn, event.owner, event.materials, "WORK"):
            await runs.start(conn, deck, GenerationRequest(mode="extractive"))


async def on_unreadable(conn: Connection, event: MaterialUnreadable) -> None:
    if (await store.get_locked(conn, event.owner, event.material))["version"] is None:
        await store.set_status(conn, event.owner, event.material, "FAILED", event.reason)


async def on_deleted(conn: Connection, event: MaterialsDeleted) -> None:
    for material in sorted(event.materials):
        await store.get_locked(conn, event.owner, material)
    await repeats.lock(conn, event.owner)
    for material in event.materials:
        await repeats.hand_over(conn, event.owner, await store.orphan(conn, event.owner, material))
        await runs.end(conn, event.owner, material)
        await store.come_to_rest(conn, event.owner, material, if_empty=IS_DELETED)
        await store.delete_if_bare(conn, event.owner, material)


def _why_not(event: MaterialIndexed, *, is_wanted: bool) -> Skip | None:
    if not event.settings.auto_cards:
        return "TURNED_OFF"
    if is_wanted:
        return None
    if event.kind == "WORK":
        return "WORK"
    by_origin: dict[str, Skip] = {"GENERATED": "GENERATED", "IMPORTED": "IMPORTED"}
    return by_origin.get(event.origin)
