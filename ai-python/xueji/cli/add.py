"""`xueji add`."""

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from xueji.accounts.schemas import User
from xueji.cli.session import Account, run_as
from xueji.runtime.context import Runtime


def add(
    paths: Annotated[list[Path], Argument(exists=True, help="Files and folders.")],
    work: Annotated[bool, Option("--work", help="Mark new materials as your own work, not study.")] = False,
    watch: Annotated[bool, Option("--watch", help="Go on syncing until Ctrl+C.")] = False,
    prune: Annotated[bool, Option("--prune", help="Delete materials whose files are gone.")] = False,
    name: Annotated[str | None, Option("--as", help="The folder's name in the library.")] = None,
    account: Account = None,
) -> None:
    """Add files, or sync folders, and wait until they can be searched."""
    from xueji.cli.syncing import Adder, Options

    async def run(runtime: Runtime, user: User) -> bool:
        options = Options(kind="WORK" if work else "STUDY", prune=prune, name=name, watching=watch)
        adder = Adder(runtime, user.id, paths, options)
        return await adder.watch() if watch else await adder.add_all()

    with suppress(KeyboardInterrupt) if watch else nullcontext():
        if not run_as(account, run, ["rag-worker"]):
            raise Exit(1)
