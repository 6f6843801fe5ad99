"""Runs a command's work as one user, on the same services as the API."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, TypeVar

import asyncpg
from typer import Option

from xueji.accounts import service as accounts
from xueji.accounts.schemas import User
from xueji.runtime import full_disk
from xueji.runtime.context import Runtime, open_runtime
from xueji.runtime.database import DISCONNECTED
from xueji.runtime.errors import Unavailable
from xueji.runtime.settings import Settings
from xueji.supervisor.instance import attached
from xueji.supervisor.signals import run_interruptibly

T = TypeVar("T")

Account = Annotated[str | None, Option(help="Whom to act as. Not needed while there is one account.")]


class Disconnected(Unavailable):
    """Most often the Xueji whose database the command was sharing has been stopped."""


def run_as(
    account: str | None, work: Callable[[Runtime, User], Awaitable[T]], workers: Sequence[str] = ()
) -> T:
    """Xueji need not be running: the database and the named workers are then started for the command."""
    from xueji.app.subscriptions import subscribe_all

    async def as_user(runtime: Runtime) -> T:
        subscribe_all()
        return await work(runtime, await accounts.acting_user(runtime.db, account))

    with attached(Settings(), workers) as settings:
        return _run(settings, as_user)


def run_on_instance(work: Callable[[Runtime], Awaitable[T]]) -> T:
    """For a command that only looks: it leaves the schema as it is, which may be behind or empty."""
    with attached(Settings(), (), migrates=False) as settings:
        return _run(settings, work)


def _run(settings: Settings, work: Callable[[Runtime], Awaitable[T]]) -> T:
    async def run() -> T:
        async with open_runtime(settings) as runtime:
            return await work(runtime)

    with outages_named():
        return run_interruptibly(run())


@contextmanager
def outages_named() -> Iterator[None]:
    try:
        yield
    except DISCONNECTED as error:
        raise Disconnected(
            "DATABASE_GONE",
            "The database stopped before the command was done. Run the command again.",
            "命令尚未完成，数据库已停止。请重新运行该命令。",
        ) from error
    except (OSError, asyncpg.DiskFullError) as error:
        if full := full_disk.refusal_for(error):
            raise full from error
        raise
