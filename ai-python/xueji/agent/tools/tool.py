from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from xueji.agent.schemas import ToolDescription
from xueji.inference.gateway.caller import Caller
from xueji.runtime.schemas import Schema

A = TypeVar("A", bound=Schema)
R = TypeVar("R", bound=Schema)


@dataclass(frozen=True)
class Tool(Generic[A, R]):
    """The owner is never among the arguments, so a model cannot choose whose data it reads."""

    name: str
    description: str
    arguments: type[A]
    run: Callable[[Caller, A], Awaitable[R]]

    async def call(self, caller: Caller, arguments: dict[str, Any]) -> R:
        return await self.run(caller, self.arguments.model_validate(arguments))

    def describe(self) -> ToolDescription:
        return ToolDescription(
            name=self.name, description=self.description, parameters=self.arguments.model_json_schema()
        )
