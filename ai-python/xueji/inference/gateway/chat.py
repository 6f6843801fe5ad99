"""Chat, from the first of the caller's models that works.

It always streams, so that silence is noticed early.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from xueji.inference import tokens
from xueji.inference.gateway import replies
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.calls import Call, Meter
from xueji.inference.gateway.faults import ModelFault, fault, no_model
from xueji.inference.gateway.looping import is_looping
from xueji.inference.gateway.replies import OnText
from xueji.inference.prompts import Prompt
from xueji.inference.providers.endpoint import Endpoint

# A whole reply may take this many times the silence that is put up with.
REPLY_PATIENCES = 6
_LONGEST_BOUND = 200


@dataclass(frozen=True)
class Reply:
    text: str
    # Each a name, and arguments in JSON that nothing has checked yet.
    tool_calls: list[list[str]]
    call: Call

    @property
    def endpoint(self) -> Endpoint:
        return self.call.endpoint


async def chat(
    caller: Caller,
    prompt: Prompt,
    *,
    on_text: OnText | None = None,
    schema: dict[str, Any] | None = None,
    tools: Sequence[dict[str, Any]] = (),
) -> Reply:
    """`on_text` gets the text as it comes. Once it has had some, no other model can take over."""
    has_shown = False

    async def show(text: str) -> None:
        nonlocal has_shown
        if on_text:
            has_shown = True
            await on_text(text)

    faults = []
    for endpoint in await caller.chat_endpoints():
        try:
            reply = await chat_with(endpoint, caller, prompt, show, schema=schema, tools=tools)
        except ModelFault as error:
            if has_shown:
                raise
            faults.append(error)
        else:
            if not has_shown:  # It came from the cache.
                await show(reply.text)
            return reply
    raise faults[0] if faults else no_model()


async def chat_with(
    endpoint: Endpoint,
    caller: Caller,
    prompt: Prompt,
    on_text: OnText = replies.unwatched,
    *,
    schema: dict[str, Any] | None = None,
    tools: Sequence[dict[str, Any]] = (),
    is_cached: bool = True,
) -> Reply:
    # Checked here because Ollama would cut the prompt short without a word.
    if not await tokens.fits(
        prompt.text, endpoint.context_tokens - _reply_tokens(prompt, endpoint.context_tokens)
    ):
        raise fault("CONTEXT", endpoint)
    body, patience = _body(endpoint, prompt, schema, tools), caller.patience(endpoint)

    async def send(meter: Meter) -> dict[str, Any]:
        so_far = ""

        async def show_unless_looping(text: str) -> None:
            nonlocal so_far
            if is_looping(so_far := so_far + text):
                raise fault("CUT_OFF", endpoint)
            await on_text(text)

        try:
            async with asyncio.timeout(patience * REPLY_PATIENCES):
                return await replies.receive(endpoint, body, patience, meter, show_unless_looping)
        except TimeoutError:
            raise fault("TIMEOUT", endpoint) from None

    call = Call(caller, endpoint, "chat", body, prompt, is_cached)
    return Reply(**await call.make(send), call=call)


async def room_for(caller: Caller, prompt: Prompt) -> int:
    """How many more tokens this prompt could take, on whichever of the caller's models has least."""
    context = min((endpoint.context_tokens for endpoint in await caller.chat_endpoints()), default=0)
    # A tenth is kept back, since each model counts tokens its own way.
    return int(context * 0.9) - _reply_tokens(prompt, context) - await tokens.count(prompt.text)


def _reply_tokens(prompt: Prompt, context: int) -> int:
    """A prompt's own limit suits its longest reply, and may be more than a small model's whole context."""
    return min(prompt.max_tokens, context // 2)


def _body(
    endpoint: Endpoint, prompt: Prompt, schema: dict[str, Any] | None, tools: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    dialect = endpoint.dialect
    body = {
        "model": endpoint.model,
        "messages": prompt.messages,
        "temperature": prompt.temperature,
        dialect.length_parameter: _reply_tokens(prompt, endpoint.context_tokens),
        "stream": True,
        "stream_options": {"include_usage": True},
        # DashScope's JSON mode cannot think.
        **(dialect.thinking_on if prompt.thinking and not schema else dialect.thinking_off),
    }
    if schema and dialect.takes_json_schema:
        shape = {"name": "reply", "schema": _without_long_bounds(schema)}
        body["response_format"] = {"type": "json_schema", "json_schema": shape}
    elif schema:
        body["response_format"] = {"type": "json_object"}
    if tools:
        offered = _without_long_bounds(list(tools)) if dialect.takes_json_schema else tools
        body["tools"] = [{"type": "function", "function": tool} for tool in offered]
    return body


def _without_long_bounds(schema: Any) -> Any:
    """llama.cpp unrolls a bound into as many rules, and drops a grammar with 2,000. Replies are validated."""
    if isinstance(schema, list):
        return [_without_long_bounds(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        name: _without_long_bounds(part)
        for name, part in schema.items()
        if not (name in ("maxLength", "maxItems") and isinstance(part, int) and part > _LONGEST_BOUND)
    }
