"""Puts one chat reply together from its chunks, and rejects it if it is not whole."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from xueji.inference.gateway.calls import Meter
from xueji.inference.gateway.faults import Cause, ModelFault, cause_of, fault
from xueji.inference.gateway.reasoning import ReasoningFilter
from xueji.inference.providers.endpoint import Endpoint
from xueji.text.cleaning import storable

OnText = Callable[[str], Awaitable[None]]

# A reply is useful without these, so a request that is refused for one is sent again without it.
_OPTIONAL = (
    *("temperature", "stream_options", "response_format"),
    *("enable_thinking", "reasoning_effort", "chat_template_kwargs", "thinking"),
)
_BAD_ENDINGS: dict[str | None, Cause] = {
    None: "DROPPED",
    "length": "CUT_OFF",
    "content_filter": "FILTERED",
    "insufficient_system_resource": "DOWN",  # DeepSeek's. The rest are vLLM's.
    "abort": "DROPPED",
    "error": "DOWN",
    "repetition": "CUT_OFF",
}


class _Function(BaseModel):
    name: str | None = None
    arguments: str | None = None


class _ToolCall(BaseModel):
    id: str | None = None
    index: int | None = None
    function: _Function = _Function()


class _Delta(BaseModel):
    content: str | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta = _Delta()
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


@dataclass
class _Gathered:
    """A tool call, from the pieces that have come."""

    index: int | None
    id: str | None
    name: str = ""
    arguments: str = ""

    def goes_on_in(self, piece: _ToolCall) -> bool:
        """Ollama has sent several calls under one index, or none. A new one has a name and its own id."""
        is_another = piece.function.name and (piece.index is None or piece.id not in (None, "", self.id))
        return piece.index == self.index and not is_another


async def unwatched(text: str) -> None:
    """For a reply that nobody sees being written."""


async def receive(
    endpoint: Endpoint, body: dict[str, Any], patience: float, meter: Meter, on_text: OnText = unwatched
) -> dict[str, Any]:
    """The text, and each tool call as a name and its arguments in JSON."""
    while True:
        try:
            return await _receive(endpoint, body, patience, meter, on_text)
        except ModelFault as refusal:
            # DashScope's words, when a model that always thinks is asked for JSON.
            said = refusal.detail.lower().replace("json mode", "response_format")
            named = next((name for name in _OPTIONAL if name in body and name in said), None)
            if refusal.cause != "REJECTED" or named is None:
                raise
            body = {name: value for name, value in body.items() if name != named}


async def _receive(
    endpoint: Endpoint, body: dict[str, Any], patience: float, meter: Meter, on_text: OnText
) -> dict[str, Any]:
    from xueji.inference.gateway import wire

    reply, ending = ReasoningFilter(), None
    tool_calls: list[_Gathered] = []
    async with aclosing(wire.stream_chat(endpoint, body, patience)) as chunks:
        async for raw in chunks:
            chunk = _parsed(endpoint, raw)
            if chunk.usage:
                meter.tokens = chunk.usage.prompt_tokens, chunk.usage.completion_tokens
            for choice in (chunk.choices or [])[:1]:
                delta, ending = choice.delta or choice.message, choice.finish_reason or ending
                _add_tool_calls(tool_calls, delta)
                if shown := reply.feed(storable(delta.content or "")):
                    await on_text(shown)
    if ending in _BAD_ENDINGS:
        raise fault(_BAD_ENDINGS[ending], endpoint)
    if shown := reply.finish():
        await on_text(shown)
    if not reply.text.strip() and not tool_calls:
        raise fault("EMPTY", endpoint)
    return {"text": reply.text.strip(), "tool_calls": [[call.name, call.arguments] for call in tool_calls]}


def _parsed(endpoint: Endpoint, raw: object) -> _Chunk:
    try:
        chunk = _Chunk.model_validate(raw)
    except ValidationError:
        raise fault("MALFORMED", endpoint) from None
    if chunk.error:
        raise fault(cause_of(endpoint, None, str(chunk.error)), endpoint)
    return chunk


def _add_tool_calls(so_far: list[_Gathered], delta: _Delta) -> None:
    for piece in delta.tool_calls or ():
        call = next((call for call in reversed(so_far) if call.goes_on_in(piece)), None)
        if call is None:
            so_far.append(call := _Gathered(piece.index, piece.id))
        call.name = storable(piece.function.name or call.name)
        call.arguments += storable(piece.function.arguments or "")
