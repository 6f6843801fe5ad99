"""Has a model put a question in other words, and keeps the wordings that still ask the same thing."""

import asyncio

from pydantic import BaseModel

from xueji.answers.schemas import Diagnostics, Variant
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import render
from xueji.runtime.messages import Message
from xueji.runtime.schemas import Text
from xueji.text.facts import is_negated, missing_names, missing_numbers
from xueji.text.terms import is_chinese, terms

MOST_VARIANTS = 3
# A longer question has words enough of its own.
LONGEST_QUESTION = 500

SKIPPED = Message("The question was searched only as you put it.", "本次只按原问题检索。")
TOO_SLOW = Message("Rewording the question took too long.", "改写问题超时。")


class _Queries(BaseModel):
    queries: list[Text]


async def variants(caller: Caller, question: str, report: Diagnostics) -> list[str]:
    """None if there is no model or it fails: the search is only a little worse for that."""
    endpoints = await caller.chat_endpoints()
    if not endpoints or len(question) > LONGEST_QUESTION:
        return []
    try:
        # Just over what one silent model is allowed, so that it is found out here and not waited for again.
        async with asyncio.timeout(endpoints[0].patience_seconds * 1.3):
            reply = await structured(caller, render("answers/rewrite", question=question), _Queries)
    except (ModelFault, TimeoutError) as error:
        report.notes.append((error.message if isinstance(error, ModelFault) else TOO_SLOW) + SKIPPED)
        return []
    for text in list(dict.fromkeys(query.strip()[:LONGEST_QUESTION] for query in reply.queries))[
        :MOST_VARIANTS
    ]:
        if terms(text) and terms(text) != terms(question):
            report.variants.append(
                Variant(text=text, rejection=await asyncio.to_thread(_drift, question, text))
            )
    return [variant.text for variant in report.variants if variant.rejection is None]


def _drift(question: str, variant: str) -> Message | None:
    is_translated = is_chinese(question) != is_chinese(variant)
    doubtful = is_chinese(question) and not is_translated
    if lost := missing_names(question, variant, doubtful=doubtful) + missing_numbers(question, variant):
        return Message(f"It leaves out: {', '.join(lost)}.", f"丢掉了：{'、'.join(lost)}。")
    if added := missing_numbers(variant, question):
        return Message(f"It adds: {', '.join(added)}.", f"增加了：{'、'.join(added)}。")
    if is_negated(question) != is_negated(variant):
        return Message("It adds or drops a negation.", "增加或丢掉了否定。")
    return None
