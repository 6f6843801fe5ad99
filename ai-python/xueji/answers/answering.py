"""From a question to a draft: retrieve, judge, then quote or refuse.

The agent takes these steps one by one.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from xueji.answers import drafts, guard, quoting
from xueji.answers.drafts import Draft
from xueji.answers.relevance import Relevance
from xueji.library.evidence import retrieval
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.library.materials import service as materials
from xueji.library.schemas import MetadataFilter
from xueji.runtime.context import Runtime
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message

QUOTED_PASSAGES = 4

EMPTY_LIBRARY = Message(
    "Your library is empty. Add some notes, then ask again.", "资料库还是空的。请先添加笔记，再来提问。"
)
STILL_READING = Message(
    "Nothing that has been read so far answers this. Some materials are still being indexed, so ask again "
    "soon.",
    "已解析的内容中没有找到答案。还有资料正在建立索引，请稍后再问。",
)
NOT_IN_SCOPE = Message(
    "The materials you chose do not answer this. Widen the scope, or put it another way.",
    "所选范围内的资料不足以回答这个问题。可以扩大范围，或换个问法。",
)
NOT_IN_LIBRARY = Message(
    "Your materials do not answer this. Add notes on it, or put it another way.",
    "你的资料不足以回答这个问题。可以添加相关笔记，或换个问法。",
)
NOTHING_TO_QUOTE = Message(
    "Your materials name this, but have nothing more on it to quote.",
    "你的资料提到了这个话题，但没有更多可引用的内容。",
)


async def answer(runtime: Runtime, owner: UUID, question: str, scope: MetadataFilter | None) -> Draft:
    found = await retrieval.retrieve(runtime, owner, [question], scope, guard.CANDIDATES)
    verdict = await guard.judge(runtime, question, found)
    if verdict.accepted:
        return await quote(runtime, owner, question, found, verdict.accepted)
    return await refuse(runtime, owner, found, scope)


async def quote(
    runtime: Runtime,
    owner: UUID,
    question: str,
    found: Retrieval,
    accepted: Sequence[Hit],
    said: Collection[str] = (),
) -> Draft:
    async with snapshot(runtime.db) as conn:
        passages = await retrieval.read_on(conn, owner, [hit.passage for hit in accepted[:QUOTED_PASSAGES]])
    lines = await quoting.choose(Relevance(runtime, question, found.rarities), passages, said)
    if not lines:
        return drafts.refused(NOTHING_TO_QUOTE, accepted, found.notice)
    return drafts.quoted(lines, accepted, found.notice)


async def refuse(runtime: Runtime, owner: UUID, found: Retrieval, scope: MetadataFilter | None) -> Draft:
    async with snapshot(runtime.db) as conn:
        library = await materials.overview(conn, runtime, owner)
    if not library.material_count:
        return drafts.refused(EMPTY_LIBRARY)
    if library.reading_count or (library.pending_count and found.by_meaning):
        reason = STILL_READING
    else:
        reason = NOT_IN_SCOPE if scope and scope.model_dump(exclude_none=True) else NOT_IN_LIBRARY
    return drafts.refused(reason, found.hits, found.notice)
