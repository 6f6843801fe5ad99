import asyncio
from collections.abc import Sequence
from uuid import UUID

from xueji.library.links import refusals, store
from xueji.library.links.addresses import Address, address_of, lengthened, part_url
from xueji.library.links.jobs import JOB_TYPES, Fetching
from xueji.library.links.schemas import Link, LinkOptions, LinkProgress, LinkReport
from xueji.library.links.sharing import links_in
from xueji.library.materials.precision import check_precision
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, Row, lock, transaction
from xueji.runtime.errors import Conflict, XuejiError
from xueji.runtime.jobs import queue
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page

MOST_LINKS = 100
SHORT_LINKS_AT_ONCE = 10

REPEATED = Message("It is the same as an earlier link in this text.", "与这段文字中前面的链接相同。")
IN_LIBRARY = Message("It is already in your library.", "已经在资料库中。")
ON_ITS_WAY = Message("It was added before, and is still on its way.", "之前已添加，仍在处理中。")


async def add_one(runtime: Runtime, owner: UUID, text: str, options: LinkOptions) -> LinkReport:
    """Raises where `add_all` would report a rejection."""
    (link,) = await _links_of(runtime, text, options, 1)
    address = await _admit(runtime, link, options)
    async with transaction(runtime.db) as conn:
        return await _queue(conn, owner, address, options)


async def add_all(runtime: Runtime, owner: UUID, text: str, options: LinkOptions) -> list[LinkReport]:
    turns = asyncio.Semaphore(SHORT_LINKS_AT_ONCE)

    async def admit(link: str) -> Address | LinkReport:
        try:
            async with turns:
                return await _admit(runtime, link, options)
        except XuejiError as error:
            return LinkReport(url=link, outcome="REJECTED", reason=error.message, code=error.code)

    admitted = await asyncio.gather(*map(admit, await _links_of(runtime, text, options, MOST_LINKS)))
    reports, seen = [], set()
    async with transaction(runtime.db) as conn:
        await lock(conn, f"links:{owner}")  # Two texts with the same links in another order would deadlock.
        for one in admitted:
            if isinstance(one, LinkReport):
                reports.append(one)
            elif one in seen:
                reports.append(LinkReport(url=one.url, outcome="REPEATED", reason=REPEATED))
            else:
                seen.add(one)
                reports.append(await _queue(conn, owner, one, options))
    return reports


async def choose_parts(conn: Connection, owner: UUID, link: UUID, numbers: Sequence[int]) -> list[LinkReport]:
    """Each part becomes a link of its own, in place of the course's."""
    row = await store.get(conn, owner, link)
    titles = {part["number"]: part["title"] for part in row["parts"]}
    if missing := set(numbers) - titles.keys():
        raise refusals.no_such_part(min(missing))
    await store.delete(conn, owner, link)
    return [
        await _queue(
            conn, owner, Address(row["site"], part_url(row["url"], number)), _options(row), titles[number]
        )
        for number in sorted(set(numbers))
    ]


async def retry(conn: Connection, owner: UUID, link: UUID) -> Link:
    row = await store.get(conn, owner, link)
    await _queue(conn, owner, Address(row["site"], row["url"]), _options(row))
    return await get(conn, owner, link)


async def remove(conn: Connection, owner: UUID, link: UUID) -> None:
    row = await store.get(conn, owner, link)
    if row["material_id"]:
        raise Conflict(
            "ALREADY_ADDED",
            "This link is in the library already. Delete its material instead.",
            "这个链接已经加入资料库，请改为删除对应的资料。",
        )
    await store.delete(conn, owner, link)
    await queue.cancel(conn, JOB_TYPES[row["site"]], owner, [link])


async def get(conn: Connection, owner: UUID, link: UUID) -> Link:
    return await _present(conn, owner, await store.get(conn, owner, link))


async def list_unfinished(conn: Connection, owner: UUID, paging: Paging) -> Page[Link]:
    links = [await _present(conn, owner, row) for row in await store.unfinished(conn, owner, paging)]
    return paging.page(links, lambda link: (link.created_at, link.id))


async def _links_of(runtime: Runtime, text: str, options: LinkOptions, most: int) -> list[str]:
    links = links_in(text, most + 1)
    if not links:
        raise refusals.no_links()
    if len(links) > most:
        raise refusals.too_many(most)
    await check_precision(runtime.db, runtime.settings, options.precision)
    return links


async def _admit(runtime: Runtime, link: str, options: LinkOptions) -> Address:
    address = address_of(link)
    if address.site == "DOUYIN" and not runtime.settings.socialdatax_api_key:
        raise refusals.no_douyin_key()
    if address.is_short:
        try:
            address = await lengthened(runtime.fetcher, address)
        except XuejiError:
            if address.site != "DOUYIN":  # SocialDataX takes a short link too. Only a repeat goes unnoticed.
                raise
    if address.site != "WEB" and not options.is_confirmed:
        raise refusals.unconfirmed()
    return address


async def _queue(
    conn: Connection, owner: UUID, address: Address, options: LinkOptions, title: str | None = None
) -> LinkReport:
    if row := await store.insert(conn, owner, address, options, title):
        await queue.enqueue(
            conn, JOB_TYPES[address.site], Fetching(link_id=row["id"]), owner=owner, key=row["id"]
        )
        return LinkReport(url=address.url, outcome="QUEUED", link=Link(**row))
    (row,) = await store.at(conn, owner, [address.url])
    reason = IN_LIBRARY if row["material_id"] else ON_ITS_WAY
    return LinkReport(
        url=address.url, outcome="IN_LIBRARY", reason=reason, link=await _present(conn, owner, row)
    )


def _options(row: Row) -> LinkOptions:
    return LinkOptions(**row, is_confirmed=row["confirmed_at"] is not None)


async def _present(conn: Connection, owner: UUID, row: Row) -> Link:
    link = Link(**row)
    if link.status == "PENDING":
        running = (await queue.running(conn, JOB_TYPES[link.site], owner, [link.id])).get(str(link.id))
        # Between two polls no worker holds it, and yet the work is going on.
        if running is not None or row["polled_since"]:
            link.progress = LinkProgress(**running or {})
    elif link.status == "CHOOSING":
        by_url = {part_url(link.url, part.number): part for part in link.parts}
        for added in await store.at(conn, owner, list(by_url)):
            by_url[added["url"]].is_added = added["status"] != "FAILED"
    return link
