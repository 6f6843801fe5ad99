"""`xueji serve`, which is also what `xueji` alone does."""

import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from xueji.cli.console import say
from xueji.cli.right_of_way import RightOfWay
from xueji.runtime.messages import Message
from xueji.runtime.settings import Settings
from xueji.supervisor.address import Address
from xueji.supervisor.service import serving


def serve(
    host: Annotated[str, Option(help="Address to listen on; 0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535, help="Port to listen on.")] = 8090,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    models_dir: Annotated[Path | None, Option(file_okay=False, help="Folder of downloaded models.")] = None,
    without_rag_worker: Annotated[bool, Option("--without-rag-worker", help="Run no RAG worker.")] = False,
    without_agent_worker: Annotated[
        bool, Option("--without-agent-worker", help="Run no agent worker.")
    ] = False,
    without_cron: Annotated[bool, Option("--without-cron", help="Run no periodic jobs.")] = False,
    bootstrap_database: Annotated[
        bool, Option("--bootstrap-database", help="Create the database of XUEJI_DATABASE_URL if missing.")
    ] = False,
) -> None:
    """Start Xueji and open it in the browser. This is the default command."""
    settings = Settings(models_dir=models_dir) if models_dir else Settings()
    address = Address(host, port)
    left_out = {"rag-worker": without_rag_worker, "agent-worker": without_agent_worker, "cron": without_cron}
    workers = [role for role, without in left_out.items() if not without]

    with suppress(KeyboardInterrupt), ExitStack() as stack:
        with RightOfWay(settings.home).taken():
            setup_link = stack.enter_context(
                serving(settings, address, workers, bootstrap_database=bootstrap_database)
            )
        _announce(address, settings.home, setup_link)
        if not no_browser:
            # In a thread, because with some browsers the call lasts until they are closed.
            threading.Thread(target=webbrowser.open, args=(setup_link or address.url,), daemon=True).start()
        _wait_for_interrupt()


def _announce(address: Address, home: Path, setup_link: str | None) -> None:
    say(Message(f"Data folder: {home}", f"数据目录：{home}"))
    if setup_link:
        say(Message(f"Create your account at {setup_link}", f"请在此创建账号： {setup_link}"))
    say(
        Message(
            f"Xueji is running at {address.url} (Ctrl+C stops it)",
            f"学迹已启动： {address.url} （按 Ctrl+C 停止）",
        )
    )


def _wait_for_interrupt() -> None:
    try:
        while True:
            time.sleep(0.2)  # Short, because an interrupt from another thread does not end a sleep.
    finally:
        say(Message("Stopping...", "正在停止……"))
