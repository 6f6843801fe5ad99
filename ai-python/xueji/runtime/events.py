"""How a feature tells the folders above it what happened, inside the transaction that made it happen."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from xueji.runtime.database import Connection

E = TypeVar("E")

_subscribers: defaultdict[type, list[Callable[[Connection, Any], Awaitable[None]]]] = defaultdict(list)


@dataclass(frozen=True)
class Happened:
    """Something worth a line in the activity log."""

    owner: UUID | None
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Crashed:
    """An exception that nobody expected, in a request or a job."""

    owner: UUID | None
    location: str
    error: BaseException
    in_worker: bool


def subscribe(event_type: type[E], subscriber: Callable[[Connection, E], Awaitable[None]]) -> None:
    if subscriber not in _subscribers[event_type]:
        _subscribers[event_type].append(subscriber)


async def publish(conn: Connection, event: object) -> None:
    for subscriber in _subscribers[type(event)]:
        await subscriber(conn, event)
