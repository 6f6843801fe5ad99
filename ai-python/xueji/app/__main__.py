"""Runs one of Xueji's processes. The supervisor starts them, and stops one by closing its standard input."""

import argparse
import asyncio
import gc
import json
import signal
from contextlib import suppress

from xueji.app.lifeline import interrupt_when_input_ends
from xueji.runtime import logs
from xueji.runtime.settings import Settings

# A stream stays open for as long as its turn runs, so a stop cannot wait for every request.
GRACE_SECONDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m xueji.app")
    parser.add_argument("role", choices=["api", "rag-worker", "agent-worker", "cron", "kafka", "openapi"])
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8090)
    arguments = parser.parse_args()
    if arguments.role == "openapi":
        from xueji.app.api import create_api

        print(json.dumps(create_api(Settings()).openapi(), indent=2))
        return

    logs.configure(Settings(), arguments.role)
    # Uvicorn and asyncio both take SIGINT for a request to stop in good order.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    interrupt_when_input_ends()
    # psycopg cannot use the loop that is the default on Windows.
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(
            _serve(arguments.host, arguments.port) if arguments.role == "api" else _work(arguments.role)
        )


async def _serve(host: str, port: int) -> None:
    import uvicorn

    from xueji.app.api import create_api

    api = create_api(Settings(), host, port)
    config = uvicorn.Config(
        api, host, port, log_config=None, access_log=False, timeout_graceful_shutdown=GRACE_SECONDS
    )
    # Or a request that reads thousands of rows sets off a full collection, which walks every module again.
    gc.freeze()
    await uvicorn.Server(config).serve()


async def _work(role: str) -> None:
    from xueji.app.own_embedder import catching_up
    from xueji.app.subscriptions import subscribe_all
    from xueji.app.workers import WORKERS
    from xueji.runtime.context import open_runtime
    from xueji.runtime.jobs.attempt import Policy
    from xueji.runtime.processes import present

    subscribe_all()
    async with open_runtime(Settings()) as runtime, present(runtime.db, role), catching_up(runtime):
        await WORKERS[role](runtime, Policy.with_lease(runtime.settings.lease_seconds))


if __name__ == "__main__":
    main()
