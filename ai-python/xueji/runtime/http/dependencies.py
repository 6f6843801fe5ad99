"""What a route can ask for."""

from collections.abc import AsyncIterator
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Path, Query, Request

from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, transaction
from xueji.runtime.paging import Paging

# The `{id}` in a route, under whatever name suits the function.
PathId = Annotated[UUID, Path(alias="id")]


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.state.runtime
    return runtime


CurrentRuntime = Annotated[Runtime, Depends(_runtime)]


async def _transaction(runtime: CurrentRuntime) -> AsyncIterator[Connection]:
    async with transaction(runtime.db) as conn:
        yield conn


# Scoped to the function, so that it commits before the reply is sent and not after.
Transaction = Annotated[Connection, Depends(_transaction, scope="function")]


async def _paging(limit: Annotated[int, Query(ge=1, le=100)] = 50, cursor: str | None = None) -> Paging:
    return Paging(limit, cursor)


PageRequest = Annotated[Paging, Depends(_paging)]
