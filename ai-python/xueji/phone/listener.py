"""One more address for the running API."""

import asyncio
import socket
from typing import Any

import uvicorn
from starlette.types import ASGIApp

# For the reply to a phone that switched this off itself. Streams are cut after it.
GRACE_SECONDS = 1


class Listener:
    """Takes the steps of `Server.serve` itself, because that would take the process's signals too."""

    def __init__(self, api: ASGIApp, state: dict[str, Any]) -> None:
        config = uvicorn.Config(
            api, interface="asgi3", lifespan="off", log_config=None, timeout_graceful_shutdown=GRACE_SECONDS
        )
        config.load()
        self._server = uvicorn.Server(config)
        self._server.lifespan = config.lifespan_class(config)
        self._server.lifespan.state = state

    async def open(self, host: str, port: int) -> asyncio.Task[None]:
        """The task ends after `close`, with the last connection."""
        await self._server.startup([socket.create_server((host, port))])
        return asyncio.create_task(self._serve())

    def close(self) -> None:
        self._server.should_exit = True
        for accepting in self._server.servers:
            accepting.close()

    async def _serve(self) -> None:
        await self._server.main_loop()
        await self._server.shutdown()
