"""The time of a request. Everything below the routes is told it."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends


def now() -> datetime:
    return datetime.now(UTC)


async def _now() -> datetime:
    return now()


Now = Annotated[datetime, Depends(_now)]
