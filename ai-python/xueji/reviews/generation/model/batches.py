"""Keeps each call within the model's context, and a run's calls within bounds."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.chat import room_for
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import Prompt
from xueji.text.terms import size

T = TypeVar("T")
R = TypeVar("R")
M = TypeVar("M", bound=BaseModel)

CALLS_AT_ONCE = 3
LEAST_ROOM = 300
# Our estimate of a text's tokens is rough, and the schema and a repair need room too.
_USABLE_SHARE = 0.6
# These are about one request. Any other fault would meet the next request too, and ends the attempt.
_OF_ONE_REQUEST = ("MALFORMED", "CUT_OFF", "FILTERED", "CONTEXT")


async def room(caller: Caller, empty: Prompt) -> float:
    """A reply is about as long as what it is made from, so the reply's own limit bounds a batch too."""
    return max(LEAST_ROOM, min(await room_for(caller, empty), empty.max_tokens) * _USABLE_SHARE)


def batched(items: Iterable[T], text_of: Callable[[T], str], most_tokens: float) -> list[list[T]]:
    batches: list[list[T]] = []
    filled = most_tokens
    for item in items:
        tokens = size(text_of(item)) + 10
        if filled + tokens > most_tokens:
            batches.append([])
            filled = 0
        batches[-1].append(item)
        filled += tokens
    return batches


async def each(call: Callable[[T], Awaitable[R]], items: Sequence[T]) -> list[R]:
    """After a failure, calls under way still finish: they are paid for, and the retry finds them cached."""
    results: dict[int, R] = {}
    failures: list[Exception] = []
    waiting = enumerate(items)

    async def work() -> None:
        for place, item in waiting:
            if not failures:
                try:
                    results[place] = await call(item)
                except Exception as failure:
                    failures.append(failure)

    await asyncio.gather(*(work() for _ in range(CALLS_AT_ONCE)))
    if failures:
        raise failures[0]
    return [results[place] for place in range(len(items))]


async def usable(
    caller: Caller, prompt: Prompt, shape: type[M], faults: list[ModelFault] | None = None
) -> M | None:
    try:
        return await structured(caller, prompt, shape)
    except ModelFault as fault:
        if fault.cause not in _OF_ONE_REQUEST:
            raise
        if faults is not None:
            faults.append(fault)
        return None
