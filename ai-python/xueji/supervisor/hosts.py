"""What a host does because it may be one of many over one database."""

import asyncio
import logging
from contextlib import suppress

from xueji.runtime.context import open_storage
from xueji.runtime.database import OUTAGE, connect, lock, transaction
from xueji.runtime.encryption import decrypt, encrypt
from xueji.runtime.errors import Conflict
from xueji.runtime.messages import Message
from xueji.runtime.migrations import require_known_schema
from xueji.runtime.settings import Settings
from xueji.runtime.storage.files import SCRATCH_HOURS

LOOK_SECONDS = 5
_PATIENCE_SECONDS = 3

OTHER_STORAGE = Message(
    "This host does not have the files of the Xueji server that last started on this database. "
    "Give every host the same XUEJI_STORAGE_URL.",
    "本机的文件存储与最近在此数据库上启动的学迹服务不同。请为所有主机设置相同的 XUEJI_STORAGE_URL。",
)
OTHER_KEY = Message(
    "This host's secret key is not that of the Xueji server that last started on this database, so it cannot "
    "read the keys saved there. Give every host the same XUEJI_SECRET_KEY.",
    "本机的密钥与最近在此数据库上启动的学迹服务不同，无法读取其保存的模型密钥。"
    "请为所有主机设置相同的 XUEJI_SECRET_KEY。",
)

log = logging.getLogger(__name__)


async def compare_with_others(settings: Settings, url: str, *, is_server: bool) -> None:
    """A server only warns, and sets the standard from then on: the files may have been moved on purpose."""
    async with connect(url) as db, transaction(db) as conn:
        await conn.execute("SET LOCAL idle_in_transaction_session_timeout = '5min'")  # The store may be slow.
        await lock(conn, "shared_setup")  # Or two hosts that start together would each name a new store.
        standard = await conn.fetchrow("SELECT storage_id, sealed FROM shared_setup")
        if not (standard or settings.database_url or settings.storage_url):  # All is in the data folder.
            return
        storage_id = await asyncio.to_thread(open_storage(settings).identity)
        if standard and standard["storage_id"] != storage_id:
            if not is_server:  # It would fail every job that it claimed.
                raise Conflict("OTHER_STORAGE", OTHER_STORAGE.en, OTHER_STORAGE.zh)
            log.warning(OTHER_STORAGE)
        if standard and decrypt(settings, standard["sealed"]) is None:
            log.warning(OTHER_KEY)
        if is_server or not standard:
            await conn.execute(
                """INSERT INTO shared_setup (storage_id, sealed) VALUES ($1, $2)
                   ON CONFLICT (only_row) DO UPDATE SET storage_id = $1, sealed = $2""",
                *(storage_id, encrypt(settings, storage_id)),
            )


def look_around(settings: Settings, url: str) -> None:
    """Raises once another host has moved the schema past this program."""
    # The children ride out an outage of the store or of the database, so neither may stop the host.
    with suppress(OSError):  # The periodic job prunes only on the host that claims it.
        open_storage(settings).prune_scratch(SCRATCH_HOURS)
    with suppress(*OUTAGE):
        asyncio.run(asyncio.wait_for(require_known_schema(url), _PATIENCE_SECONDS))
