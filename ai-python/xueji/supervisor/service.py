"""Runs all of Xueji: the database, then the API, then the workers. They stop in the opposite order."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from xueji.accounts.setup import issue_setup_token
from xueji.library.indexing.requests import drain
from xueji.runtime.database import connect, single_connection
from xueji.runtime.errors import XuejiError
from xueji.runtime.settings import Settings
from xueji.supervisor import hosts
from xueji.supervisor.address import Address
from xueji.supervisor.children import Child, running
from xueji.supervisor.database import migrated_database
from xueji.supervisor.home import Holder, Home

_FIRST_START_ATTEMPTS = 3
_ORPHAN_SECONDS = 15


@contextmanager
def serving(
    settings: Settings, address: Address, workers: Sequence[str], *, bootstrap_database: bool
) -> Iterator[str | None]:
    """Enters once `/health` answers. Gives the link that creates the admin, as long as there is none."""
    home = Home(settings.home)
    if not home.try_to_hold():
        raise _already_running(home)
    with ExitStack() as stack:
        stack.callback(home.release)
        # The API of a killed supervisor may still be on its way out.
        address.ensure_free(patience_seconds=_ORPHAN_SECONDS if home.last_holder_was_killed else 0)

        database_url = stack.enter_context(migrated_database(settings, bootstrap=bootstrap_database))
        asyncio.run(_join(settings, database_url, is_server=True))
        settings = settings.model_copy(update={"database_url": database_url})
        token = asyncio.run(_setup_token(database_url))
        holder = Holder.of(settings, database_url, workers, address.url)
        stack.enter_context(home.announced(holder))

        api = Child("api", settings, "--host", address.host, "--port", str(address.port))
        stack.enter_context(running([api]))
        _wait_until_healthy(api, address)
        # Only now, or on a small machine their imports would hold up the first page.
        stack.enter_context(running([Child(role, settings) for role in workers]))
        yield f"{address.url}/setup#token={token}" if token else None


@contextmanager
def working(settings: Settings, workers: Sequence[str]) -> Iterator[None]:
    """It does not hold the data folder, so any number may share one, with or without a server."""
    if not settings.database_url:
        raise XuejiError(
            "NO_DATABASE",
            "A worker needs XUEJI_DATABASE_URL, the PostgreSQL that it shares with the API.",
            "后台进程需要设置 XUEJI_DATABASE_URL，即它与 API 共用的 PostgreSQL。",
        )
    Home(settings.home)
    with migrated_database(settings) as database_url:
        asyncio.run(_join(settings, database_url, is_server=False))
        with running([Child(role, settings) for role in workers]):
            yield


async def _join(settings: Settings, database_url: str, *, is_server: bool) -> None:
    await hosts.compare_with_others(settings, database_url, is_server=is_server)
    if not settings.with_kafka:
        async with connect(database_url) as db:
            await drain(db)


async def _setup_token(database_url: str) -> str | None:
    async with single_connection(database_url) as conn:
        return await issue_setup_token(conn)


def _wait_until_healthy(api: Child, address: Address) -> None:
    while not address.healthy():
        if api.starts >= _FIRST_START_ATTEMPTS and not api.alive():
            raise XuejiError(
                "API_DID_NOT_START",
                "The API did not start. The reason is in the lines above.",
                "API 未能启动，原因见上方输出。",
            )
        time.sleep(0.05)


def _already_running(home: Home) -> XuejiError:
    holder = home.holder()
    if holder and holder.url:
        return XuejiError(
            "ALREADY_RUNNING",
            f"Xueji is already running on the data folder {home.folder}, at {holder.url}",
            f"学迹已在使用数据目录 {home.folder}，地址是 {holder.url}",
        )
    return XuejiError(
        "ALREADY_RUNNING",
        f"Xueji is already running on the data folder {home.folder}. Stop it, or wait for it to end.",
        f"学迹已在使用数据目录 {home.folder}。请先停止它，或等它结束。",
    )
