"""Replies that code can use: a validated object, or a choice of tools.

A bad one gets one chance of repair.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.chat import Reply, chat
from xueji.inference.gateway.faults import ModelFault, fault
from xueji.inference.prompts import Prompt, render

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")


@dataclass(frozen=True)
class Offer:
    """A tool that the model may call."""

    name: str
    description: str
    arguments: type[BaseModel]


@dataclass(frozen=True)
class Choice:
    """The tools to call, with their validated arguments, or else what the model said."""

    calls: list[tuple[str, BaseModel]]
    text: str


class _CallInJson(BaseModel):
    tool: str
    arguments: dict[str, Any]


class _ChoiceInJson(BaseModel):
    calls: list[_CallInJson]
    text: str = ""


async def structured(caller: Caller, prompt: Prompt, shape: type[M]) -> M:
    return await _in_json(caller, prompt, shape, lambda parsed: parsed)


async def choose_tools(caller: Caller, prompt: Prompt, offers: Sequence[Offer]) -> Choice:
    """By the provider's own tool calls, or as JSON if the model has none."""
    tools = [
        {
            "name": offer.name,
            "description": offer.description,
            "parameters": offer.arguments.model_json_schema(),
        }
        for offer in offers
    ]

    def checked(calls: Sequence[tuple[str, Any]], text: str) -> Choice:
        shapes = {offer.name: offer.arguments for offer in offers}
        if unknown := [name for name, _ in calls if name not in shapes]:
            raise ValueError(f"there is no tool named {unknown[0]}")
        return Choice([(name, shapes[name].model_validate(arguments)) for name, arguments in calls], text)

    def from_native(reply: Reply) -> Choice:
        return checked(
            [(name, json.loads(arguments or "{}")) for name, arguments in reply.tool_calls], reply.text
        )

    def from_json(choice: _ChoiceInJson) -> Choice:
        return checked([(call.tool, call.arguments) for call in choice.calls], choice.text)

    try:
        return await _with_repair(prompt, lambda asked: chat(caller, asked, tools=tools), from_native)
    except ModelFault as error:
        if error.cause != "NO_TOOLS":
            raise
    return await _in_json(
        caller, prompt.extended_by(render("gateway/tools", tools=tools)), _ChoiceInJson, from_json
    )


async def _in_json(caller: Caller, prompt: Prompt, shape: type[M], use: Callable[[M], T]) -> T:
    schema = shape.model_json_schema()

    def read(reply: Reply) -> T:
        # Models like to wrap it in a code fence or a sentence.
        return use(shape.model_validate_json(reply.text[reply.text.find("{") : reply.text.rfind("}") + 1]))

    asking = prompt.extended_by(render("gateway/json", schema=schema))
    return await _with_repair(asking, lambda asked: chat(caller, asked, schema=schema), read)


async def _with_repair(
    prompt: Prompt, ask: Callable[[Prompt], Awaitable[Reply]], read: Callable[[Reply], T]
) -> T:
    first = await ask(prompt)
    try:
        return read(first)
    except ValueError as error:
        repair = render("gateway/repair", faults=_findings(error))
    second = await ask(prompt.continued(first.text or json.dumps(first.tool_calls), repair))
    try:
        return read(second)
    except ValueError:
        await first.call.forget()
        await second.call.forget()
        raise fault("MALFORMED", second.endpoint) from None


def _findings(error: ValueError) -> list[str]:
    if not isinstance(error, ValidationError):
        return [str(error)]
    return [f"{'.'.join(map(str, found['loc'])) or 'reply'}: {found['msg']}" for found in error.errors()[:5]]
