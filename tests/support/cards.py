"""Decks made by hand, and a clock that a test moves."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from xueji.reviews.study import clock


class Clock:
    def __init__(self, monkeypatch):
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC)  # A Monday.
        monkeypatch.setattr(clock, "now", lambda: self.now)

    def advance(self, **time):
        self.now += timedelta(**time)

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).astimezone(UTC)


async def new_deck(user, title="Notes", size=0):
    """Its material is not read, so nothing is generated. Returns its id, and those of its cards."""
    deck = (await user.post("/rag/materials/text", title=title, content=f"{title}."))["id"]
    cards = [{"materialId": deck, "question": f"{title} {n}?", "answer": uuid4().hex} for n in range(size)]
    return deck, ids(await user.post("/reviews/cards/batch", cards=cards))


async def repeated_card(user, *titles):
    """The same card in a new deck for each title. The first is the one that is studied."""
    same = {"question": "What is a mutex?", "answer": "A lock with one owner."}
    return [
        await user.post("/reviews/cards", materialId=(await new_deck(user, title))[0], **same)
        for title in titles
    ]


async def grade(user, card, rating, **fields):
    request = {"rating": rating, "idempotencyKey": uuid4().hex} | fields
    return await user.post(f"/reviews/cards/{card}/grade", **request)


async def due(user, **scope):
    return ids(await user.items("/reviews/due", limit=100, **scope))


async def every_page(user, route, **params):
    page = await user.get(route, limit=2, **params)
    items = page["items"]
    while page["nextCursor"]:
        page = await user.get(route, limit=2, cursor=page["nextCursor"], **params)
        items += page["items"]
    return items


def ids(items):
    return [item["id"] for item in items]
