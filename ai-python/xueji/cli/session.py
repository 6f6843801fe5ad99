"""Runs a command's work as one user, on the same services as the API."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, TypeVar

from typer import Option

from xueji.accounts import service as accounts
from xueji.accounts.schemas import User
from xueji.runtime.context import Runtime, open_runtime
from xueji.runtime.settings import Settings
from xueji.supervisor.instance import attached

T = TypeVar("T")

Account = Annotated[str | None, Option(help="Whom to act as. Not needed while there is one account.")]


def run_as(
    account: str | None, work: Callable[[Runtime, User], Awaitable[T]], workers: Sequence[str] = ()
) -> T:
    """Xueji need not be running: the database and the named workers are then started for the command."""
    from xueji.app.subscriptions import subscribe_all

    async def run(settings: Settings) -> T:
        subscribe_all()
        async with open_runtime(settings) as runtime:
            return await work(runtime, await accounts.acting_user(runtime.db, account))

    with attached(Settings(), workers) as settings:
        return asyncio.run(run(settings))
