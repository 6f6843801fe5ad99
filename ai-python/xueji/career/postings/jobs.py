"""A link is fetched, a file is read, a text is analysed. Each step saves its result and asks for the next."""

import asyncio
import io
from typing import Any

from xueji.career.postings import refusals, requests, service, store
from xueji.career.postings.extraction import drafts, rules
from xueji.career.postings.reading import text_of
from xueji.career.postings.requests import ANALYSE, ASK_MODEL, FETCH, READ, Analysing
from xueji.career.postings.schemas import PostingAnalysis
from xueji.inference.gateway.admission import is_over_budget
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import render
from xueji.library import files
from xueji.library.links import pages
from xueji.library.schemas import Mode
from xueji.parsing.formats import TIMED, format_of
from xueji.runtime.database import Connection, Row
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.watching import Limits
from xueji.runtime.limits import PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS
from xueji.runtime.messages import Message, some
from xueji.text.cleaning import storable

LONGEST_FOR_A_MODEL = 20_000

_BY_RULES = Message("This was analysed by rules, without the model.", "本次未使用模型，已改用规则分析。")
_TOO_LONG = Message("The posting is too long for it.", "职位描述过长。")
_OVER_BUDGET = Message("Today's token budget is spent.", "今天的 token 预算已用完。")
_NOTHING_VERIFIED = Message("Nothing that it quoted is in the posting.", "模型给出的引文都不在原文中。")
_OVERLOOKED = Message("It missed most of the skills that are named.", "模型遗漏了职位中的大部分技能。")


async def _fetch(job: Job[Analysing]) -> None:
    posting, row = job.payload.posting_id, await _row(job)
    name, content = pages.as_file(await job.runtime.fetcher.fetch(row["url"]))
    if format_of(name) in TIMED:
        raise refusals.recording()
    async with files.saving(job.runtime, job.owner, io.BytesIO(content)) as file, job.complete() as conn:
        await store.save_file(conn, job.owner, posting, storable(name), file.key)
        await files.discard(conn, job.owner, [row["file_key"]] if row["file_key"] else [])
        await requests.request(conn, READ, job.owner, posting)


async def _read(job: Job[Analysing]) -> None:
    async def on_page(done: int, total: int) -> None:
        await job.report({"done": done, "total": total})

    posting, row = job.payload.posting_id, await _row(job)
    async with job.runtime.storage.on_disk(row["file_key"]) as file:
        text = await job.children.call(
            text_of,
            file,
            format_of(row["filename"]),
            on_progress=on_page,
            limits=Limits(PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS),
        )
    async with job.complete() as conn:
        await store.save_text(conn, job.owner, posting, service.checked_text(text))
        await files.discard(conn, job.owner, [row["file_key"]])
        await requests.request(conn, ANALYSE, job.owner, posting)


async def _analyse(job: Job[Analysing]) -> None:
    posting = job.payload.posting_id
    by_rules = await asyncio.to_thread(rules.analyse, (await _row(job))["text"])
    if job.payload.skips_model or not await _caller(job).chat_endpoints():
        await _save(job, by_rules, "extractive")
        return
    async with job.complete() as conn:
        await store.mark_awaiting_model(conn, job.owner, posting, by_rules)
        await requests.request(conn, ASK_MODEL, job.owner, posting)


async def _ask_model(job: Job[Analysing]) -> None:
    text = (await _row(job))["text"]
    by_rules = await asyncio.to_thread(rules.analyse, text)
    draft = await _draft(job, text)
    if isinstance(draft, Message):
        await _save(job, by_rules, "extractive", _BY_RULES + draft)
        return
    analysis, dropped = await asyncio.to_thread(drafts.verified, text, draft, by_rules)
    if not analysis.requirements:
        await _save(job, by_rules, "extractive", _BY_RULES + _NOTHING_VERIFIED)
    elif drafts.overlooks_most(analysis, by_rules):
        await _save(job, by_rules, "extractive", _BY_RULES + _OVERLOOKED)
    else:
        await _save(job, analysis, "model", _left_out(dropped) if dropped else None)


async def _draft(job: Job[Analysing], text: str) -> drafts.Draft | Message:
    """Or why there is none. The rules' result now is worth more than the model's after a long wait."""
    if len(text) > LONGEST_FOR_A_MODEL:
        return _TOO_LONG
    if await is_over_budget(job.runtime.db):
        return _OVER_BUDGET
    try:
        return await structured(_caller(job), render("postings/extract", text=text), drafts.Draft)
    except ModelFault as fault:
        return fault.message


def _left_out(count: int) -> Message:
    return Message(
        f"Left out {some(count, 'requirement')} that the model gave and the posting does not ask for.",
        f"模型给出的 {count} 项要求在原文中找不到依据，已略去。",
    )


def _caller(job: Job[Analysing]) -> Caller:
    return Caller(job.runtime, job.owner, "postings", is_awaited=False)


async def _row(job: Job[Analysing]) -> Row:
    if (row := await store.get(job.runtime.db, job.owner, job.payload.posting_id)) is None:
        raise refusals.not_found()
    return row


async def _save(
    job: Job[Analysing], found: PostingAnalysis, mode: Mode, notice: Message | None = None
) -> None:
    async with job.complete() as conn:
        earlier = await service.hold(conn, job.owner, job.payload.posting_id)
        ids = {requirement.name: requirement.id for requirement in earlier.requirements}
        for requirement in found.requirements:  # So that what the user ticked or attached stays with it.
            requirement.id = ids.pop(requirement.name, requirement.id)
        error = None if found.requirements else refusals.NOTHING_FOUND
        await store.save_analysis(
            conn, job.owner, earlier.id, found, mode=mode, notice=notice, error=error, is_corrected=False
        )


async def _show_failure(conn: Connection, job: Job[Analysing], reason: Message) -> None:
    await store.mark_failed(conn, job.owner, job.payload.posting_id, reason)


RAG_HANDLERS: list[Handler[Any]] = [
    Handler(FETCH, _fetch, _show_failure),
    Handler(READ, _read, _show_failure),
    Handler(ANALYSE, _analyse, _show_failure),
]
AGENT_HANDLERS: list[Handler[Any]] = [Handler(ASK_MODEL, _ask_model, _show_failure)]
