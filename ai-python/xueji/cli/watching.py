"""`xueji add --watch`. Between syncs it holds no database, so Xueji may stop and start as it likes."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from xueji.accounts.schemas import User
from xueji.cli.changes import Changes
from xueji.cli.console import complain, say
from xueji.cli.removals import Removals
from xueji.cli.right_of_way import GiveWay, RightOfWay
from xueji.cli.session import Disconnected, run_as
from xueji.cli.stopping import StopRequest
from xueji.cli.syncing import Adder
from xueji.cli.waiting import POLL_SECONDS, until_embedded
from xueji.runtime.context import Runtime
from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import Message
from xueji.runtime.settings import Settings

RETRY_SECONDS = 3
# After a failure that may last, such as an external database that is down.
LONG_RETRY_SECONDS = 30


class Watcher:
    def __init__(self, paths: Sequence[Path], adder: Adder, removals: Removals, account: str | None) -> None:
        self._adder = adder
        self._removals = removals
        self._account = account
        self._changes = Changes(paths)
        self._right_of_way = RightOfWay(Settings().home)
        self._stop = StopRequest()
        self._has_synced = False

    def run(self) -> NoReturn:
        while True:
            self._stop.check()
            try:
                with self._right_of_way.turn():
                    run_as(self._account, self._catch_up, ["rag-worker"])
            except GiveWay:
                continue
            except Disconnected:
                complain(Message("The database stopped. Trying again.", "数据库已停止，正在重试。"))
                time.sleep(RETRY_SECONDS)
            except XuejiError as error:
                if not self._has_synced:
                    raise
                complain(error.message)
                time.sleep(LONG_RETRY_SECONDS)
            else:
                while not self._has_work():
                    self._stop.check()
                    time.sleep(POLL_SECONDS)

    async def _catch_up(self, runtime: Runtime, user: User) -> None:
        self._account = user.account  # The only account may not stay the only one.
        while True:
            self._changes.take()
            await self._adder.add_all(runtime, user.id, self._checkpoint)
            if not self._has_synced:
                say(Message("Watching for changes. Ctrl+C stops.", "正在监视改动，按 Ctrl+C 停止。"))
            self._has_synced = True
            await until_embedded(runtime, user.id, or_until=self._has_better_to_do)
            if not self._has_work():
                return

    def _checkpoint(self) -> None:
        self._stop.check()
        self._right_of_way.check()

    def _has_better_to_do(self) -> bool:
        self._checkpoint()
        return self._has_work()

    def _has_work(self) -> bool:
        return self._changes.are_ready() or self._removals.are_due()
