from typing import Annotated

from fastapi import Query

from xueji.accounts.dependencies import Owner
from xueji.reviews.cards import browsing, editing, reading, removal
from xueji.reviews.cards.schemas import (
    Card,
    CardChange,
    CardEdit,
    CardEdits,
    CardSelection,
    CardState,
    NewCard,
    NewCards,
    Suspension,
)
from xueji.reviews.folders.dependencies import AnyDecks
from xueji.runtime.http.dependencies import PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Count, Ok, Page, Text

router = api_router("/api/reviews/cards", "reviews")


@router.get("")
async def list_cards(
    owner: Owner,
    conn: Transaction,
    scope: AnyDecks,
    paging: PageRequest,
    q: Annotated[Text, Query(max_length=300, description="Words of the question, answer or hint.")] = "",
    state: CardState | None = None,
    is_suspended: Annotated[bool | None, Query(alias="isSuspended")] = None,
) -> Ok[Page[Card]]:
    found = await browsing.search(conn, owner, scope, paging, words=q, state=state, is_suspended=is_suspended)
    return Ok(data=found)


@router.post("")
async def add_card(owner: Owner, conn: Transaction, card: NewCard) -> Ok[Card]:
    return Ok(data=(await editing.add(conn, owner, [card]))[0])


@router.post("/batch")
async def add_cards(owner: Owner, conn: Transaction, batch: NewCards) -> Ok[list[Card]]:
    return Ok(data=await editing.add(conn, owner, batch.cards))


@router.patch("")
async def edit_cards(owner: Owner, conn: Transaction, batch: CardEdits) -> Ok[list[Card]]:
    return Ok(data=await editing.edit(conn, owner, batch.cards))


@router.post("/suspend")
async def suspend_cards(owner: Owner, conn: Transaction, change: Suspension) -> Ok[Count]:
    """Their repeats in other decks follow, and are counted."""
    return Ok(data=Count(count=await removal.suspend(conn, owner, change.card_ids, change.is_suspended)))


@router.post("/delete")
async def delete_cards(owner: Owner, conn: Transaction, selection: CardSelection) -> Ok[Count]:
    return Ok(data=Count(count=await removal.delete(conn, owner, selection.card_ids)))


@router.get("/{id}")
async def get_card(owner: Owner, conn: Transaction, card: PathId) -> Ok[Card]:
    return Ok(data=await reading.get(conn, owner, card))


@router.patch("/{id}")
async def edit_card(owner: Owner, conn: Transaction, card: PathId, change: CardChange) -> Ok[Card]:
    return Ok(data=(await editing.edit(conn, owner, [CardEdit(id=card, **dict(change))]))[0])


@router.delete("/{id}")
async def delete_card(owner: Owner, conn: Transaction, card: PathId) -> Ok[None]:
    if not await removal.delete(conn, owner, [card]):
        raise reading.not_found()
    return Ok(data=None)
