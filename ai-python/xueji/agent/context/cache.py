"""Redis as a cache of bytes. Whatever goes wrong with it is a miss."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import structlog

from xueji.runtime.settings import Settings

if TYPE_CHECKING:
    from redis.asyncio import Redis

TTL_SECONDS = 3600
# PostgreSQL answers in a few milliseconds, so a slow Redis is not worth waiting for.
PATIENCE_SECONDS = 0.25

log = structlog.get_logger()


@dataclass(frozen=True)
class Cache:
    redis: "Redis"

    async def get(self, key: str) -> bytes | None:
        value = await self._ask("GET", key)
        return value if isinstance(value, bytes) else None

    async def put(self, key: str, value: bytes) -> None:
        await self._ask("SET", key, value, "EX", TTL_SECONDS)

    async def _ask(self, *command: object) -> object:
        from redis import RedisError

        try:
            return await self.redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError, TypeError) as error:  # The last is for an unknown option in the URL.
            log.warning("Redis failed, and PostgreSQL is used instead", error=type(error).__name__)
            return None


@asynccontextmanager
async def open_cache(settings: Settings) -> AsyncIterator[Cache | None]:
    if (redis := _client(settings)) is None:
        yield None
        return
    async with redis:
        yield Cache(redis)


def _client(settings: Settings) -> "Redis | None":
    if settings.redis_url is None:
        return None
    from redis.asyncio import Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff

    try:
        redis: Redis = Redis.from_url(
            str(settings.redis_url),
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError:
        log.warning("an option in XUEJI_REDIS_URL has a bad value, and nothing is cached")
        return None
    return redis
