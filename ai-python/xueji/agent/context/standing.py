"""How things stand, read afresh for each turn so that none of it need ever be remembered."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from xueji.agent.schemas import Item, Viewing
from xueji.career.actions import service as actions
from xueji.career.applications import service as applications
from xueji.career.postings import service as postings
from xueji.library.materials import service as materials
from xueji.resumes import service as resumes
from xueji.reviews.cards import reading as cards
from xueji.reviews.folders import centre
from xueji.reviews.folders.scopes import EVERYWHERE
from xueji.reviews.study import clock
from xueji.reviews.study import settings as review_settings
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, transaction
from xueji.runtime.errors import NotFound
from xueji.runtime.paging import Paging
from xueji.text.cleaning import shortened
from xueji.today.dashboard import service as dashboard

NEXT_ACTIONS = 3
TEXT_CHARACTERS = 200


async def standing(runtime: Runtime, owner: UUID, viewing: Viewing | None) -> dict[str, Any]:
    """Counts and a few titles. Its size does not grow with the library."""
    now = clock.now()
    due_today = (await dashboard.review(runtime, owner, now)).due_count
    async with transaction(runtime.db) as conn:
        library = await materials.overview(conn, runtime, owner)
        review = await centre.overview(conn, owner, EVERYWHERE, now)
        open_actions = await actions.listing(conn, owner, Paging(NEXT_ACTIONS), False)
        return {
            "today": str((await review_settings.calendar(conn, owner)).day_of(now)),
            "materials": library.material_count,
            "cards": review.card_count,
            "cardsDueToday": due_today,
            "nextActionItems": [shortened(action.title, TEXT_CHARACTERS) for action in open_actions.items],
            "page": viewing and viewing.path,
            "lookingAt": viewing and viewing.item and await described(conn, owner, viewing.item),
        }


async def described(conn: Connection, owner: UUID, item: Item) -> dict[str, str] | None:
    """None if it is gone, or is not theirs."""
    with suppress(NotFound):
        if item.kind == "material":
            return {"materialId": str(item.id), "title": (await materials.get(conn, owner, item.id)).title}
        if item.kind == "card":
            card = await cards.get(conn, owner, item.id)
            return {"materialId": str(card.material_id), "card": shortened(card.question, TEXT_CHARACTERS)}
        if item.kind == "posting":
            posting = await postings.get(conn, owner, item.id)
            return {"postingId": str(item.id), "job": f"{posting.company} {posting.title}".strip()}
        if item.kind == "application":
            return {
                "applicationId": str(item.id),
                "job": (await applications.get(conn, owner, item.id)).title,
            }
        if item.kind == "resume":  # Its title often has its owner's name.
            return {"resumeId": str((await resumes.get(conn, owner, item.id)).id)}
        for action in await actions.hold(conn, owner, [item.id]):
            return {"actionId": str(item.id), "title": action.title}
    return None
