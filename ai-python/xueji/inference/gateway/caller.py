from dataclasses import dataclass, field
from uuid import UUID

from xueji.inference.gateway.faults import ModelFault
from xueji.inference.providers import configuration
from xueji.inference.providers.configuration import Configuration
from xueji.inference.providers.endpoint import Endpoint
from xueji.inference.schemas import Role
from xueji.runtime.context import Runtime

BACKGROUND_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Caller:
    """Whom calls are made for. Make one for each question or job."""

    runtime: Runtime
    owner: UUID
    feature: str
    # Someone is waiting: the call may use the reserved room, ignores the budget, and gives up soon.
    is_awaited: bool
    role: Role = "chat"
    # What has failed for this caller already, by endpoint, so that one question does not wait for it twice.
    known_faults: dict[str, ModelFault] = field(default_factory=dict)
    # The rows of the calls that have been let through.
    admitted: list[int] = field(default_factory=list)
    # The provider's counts of tokens in and out, for each call that has been paid for.
    spent: list[tuple[int, int]] = field(default_factory=list)

    async def configuration(self) -> Configuration:
        return await configuration.load(self.runtime.db, self.runtime.settings)

    async def chat_endpoints(self) -> list[Endpoint]:
        return (await self.configuration()).chat_endpoints(self.role)

    def patience(self, endpoint: Endpoint) -> float:
        return max(endpoint.patience_seconds, 0 if self.is_awaited else BACKGROUND_PATIENCE_SECONDS)
