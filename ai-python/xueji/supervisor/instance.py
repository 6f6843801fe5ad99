"""Gives a command a database and workers, whether or not Xueji is running."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from xueji.runtime.settings import Settings
from xueji.supervisor import hosts
from xueji.supervisor.children import Child, running
from xueji.supervisor.database import migrated_database
from xueji.supervisor.home import Holder, Home
from xueji.supervisor.logs import BoundedLog
from xueji.supervisor.signals import run_interruptibly
from xueji.supervisor.updating import require_current


@contextmanager
def attached(settings: Settings, roles: Sequence[str], *, migrates: bool = True) -> Iterator[Settings]:
    """Gives settings with a usable `database_url`, and sees to it that the workers in `roles` run.

    What a running Xueji provides is shared. The rest is started for the duration, and logs to files.
    """
    home = Home(settings.home)
    with _database(home, settings, migrates, has_workers=bool(roles)) as holder:
        # A command starts no relay, so its requests go straight to the queue.
        settings = holder.shared_with(settings).model_copy(update={"with_kafka": False})
        missing = [role for role in roles if role not in holder.roles]
        with running([Child(role, settings, log=BoundedLog(home.logs / f"{role}.log")) for role in missing]):
            yield settings


@contextmanager
def _database(home: Home, settings: Settings, migrates: bool, *, has_workers: bool) -> Iterator[Holder]:
    while not home.try_to_hold():
        with home.visited():
            if holder := home.holder():
                if migrates:
                    run_interruptibly(require_current(holder.database_url))
                yield holder
                return
        time.sleep(0.1)
    try:
        with migrated_database(settings, through=None if migrates else 0) as url:
            if has_workers:
                run_interruptibly(hosts.compare_with_others(settings, url, is_server=False))
            holder = Holder.of(settings, url, roles=[])
            try:
                with home.announced(holder):
                    yield holder
            except Exception:
                home.wait_for_guests()  # Our failure is not theirs. Only an interrupt stops them too.
                raise
            home.wait_for_guests()
    finally:
        home.release()
