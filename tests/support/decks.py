"""A material's deck, as a test sees it through the API."""

BANK = """# Broker questions

## What is a partition?

A partition is an ordered log that one leader writes to.

## How long are messages kept?

Messages are kept for 7 days unless the topic overrides it.
"""

FACTS = """# Storage

Compaction keeps the newest value of each key.

Segments are closed when they reach 512 megabytes.

Tombstones are records that mark a key as deleted.
"""


class Deck:
    def __init__(self, user, material):
        self.user, self.id = user, material
        self.route, self.material = f"/reviews/materials/{material}", f"/rag/materials/{material}"

    async def get(self):
        return await self.user.get(self.route)

    async def cards(self):
        return await self.user.items("/reviews/cards", materialId=self.id, limit=100)

    async def answers(self):
        return [card["answer"] for card in await self.cards()]

    async def act(self, action, /, **body):
        """Returns the deck once the work that it started is done."""
        await self.user.post(f"{self.route}/{action}", **body)
        await self.user.stack.work()
        return await self.get()

    async def edit(self, content):
        await self.user.put(f"{self.material}/content", content=content)
        await self.user.stack.work()


async def add_deck(user, content, title="Broker", **fields):
    return Deck(user, (await user.add(title, content, **fields)).rpartition("/")[2])
