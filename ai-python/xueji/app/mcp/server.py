"""What both transports serve."""

import json
from collections.abc import Awaitable, Callable
from functools import cache
from importlib import metadata
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from xueji.agent import outside
from xueji.agent.tools.tool import Tool
from xueji.inference.prompts import render
from xueji.runtime.errors import NotFound, XuejiError
from xueji.runtime.messages import Message

Call = Callable[[str, dict[str, Any]], Awaitable[types.CallToolResult]]


def server_for(call: Call) -> Server[Any]:
    async def list_tools(_: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_described, outside.offered())))

    async def call_tool(
        _: ServerRequestContext[Any], asked: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            outside.tool_named(asked.name)
        except NotFound as error:  # The specification makes this one a protocol error.
            raise MCPError(types.INVALID_PARAMS, str(error.message)) from None
        try:
            return await call(asked.name, asked.arguments or {})
        except XuejiError as error:
            return failure(error.message)

    return Server(
        "xueji",
        title="Xueji",
        version=_version(),
        instructions=render("agent/mcp").text,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def success(result: dict[str, Any]) -> types.CallToolResult:
    """As text too, for clients that read no structured content."""
    text = types.TextContent(text=json.dumps(result, ensure_ascii=False))
    return types.CallToolResult(content=[text], structured_content=result)


def failure(reason: Message) -> types.CallToolResult:
    """A result and not a protocol error, so that the client's model reads it and can put it right."""
    return types.CallToolResult(content=[types.TextContent(text=str(reason))], is_error=True)


@cache
def _version() -> str:
    try:
        return metadata.version("xueji")
    except metadata.PackageNotFoundError:  # Run from a checkout that is not installed.
        return "unknown"


def _described(tool: Tool[Any, Any]) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=str(tool.title),
        description=tool.description,
        input_schema=tool.arguments.model_json_schema(),
        annotations=types.ToolAnnotations(
            read_only_hint=not tool.writes, destructive_hint=False, open_world_hint=False
        ),
    )
