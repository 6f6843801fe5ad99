from typing import Any

from xueji.agent.tools import library
from xueji.agent.tools.tool import Tool

TOOLS: dict[str, Tool[Any, Any]] = {tool.name: tool for tool in (library.SEARCH, library.READ)}
