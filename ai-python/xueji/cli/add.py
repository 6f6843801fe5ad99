"""`xueji add`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from xueji.accounts.schemas import User
from xueji.cli.session import Account, run_as
from xueji.runtime.context import Runtime
from xueji.runtime.errors import Invalid, NotFound


def add(
    paths: Annotated[list[Path], Argument(readable=False, help="Files and folders.")],
    work: Annotated[bool, Option("--work", help="Mark new materials as your own work, not study.")] = False,
    watch: Annotated[bool, Option("--watch", help="Go on syncing until Ctrl+C.")] = False,
    prune: Annotated[bool, Option("--prune", help="Delete materials whose files are gone.")] = False,
    name: Annotated[str | None, Option("--as", help="The folder's name in the library.")] = None,
    account: Account = None,
) -> None:
    """Add files, or sync folders, and wait until they can be searched."""
    from xueji.cli.removals import Removals
    from xueji.cli.syncing import Adder
    from xueji.cli.waiting import until_embedded
    from xueji.cli.watching import Watcher

    paths = list(dict.fromkeys(Path(os.path.realpath(path)) for path in paths))
    _check(paths, name)
    removals = Removals(prune=prune, watching=watch)
    adder = Adder(paths, "WORK" if work else "STUDY", name, removals)

    async def run(runtime: Runtime, user: User) -> bool:
        all_went_well = await adder.add_all(runtime, user.id)
        await until_embedded(runtime, user.id)
        return all_went_well

    if watch:
        with suppress(KeyboardInterrupt):
            Watcher(paths, adder, removals, account).run()
    elif not run_as(account, run, ["rag-worker"]):
        raise Exit(1)


def _check(paths: Sequence[Path], name: str | None) -> None:
    """What can be refused before a database is started. A bad path among good ones is reported later."""
    if not any(map(os.path.exists, paths)):
        names = ", ".join(map(str, paths))
        raise NotFound("NO_SUCH_PATH", f"Cannot find {names}.", f"找不到 {names}。")
    folders = set(filter(os.path.isdir, paths))  # Unlike Path's own test, it never raises.
    if name is not None and len({path if path in folders else path.parent for path in paths}) > 1:
        raise Invalid(
            "ONE_NAME_FOR_MANY",
            "--as names one folder. Add each folder with a command of its own.",
            "--as 只能为一个文件夹命名，请分别添加各个文件夹。",
        )
