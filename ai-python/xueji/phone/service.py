"""Keeps the API's extra listeners in step with the switch and with the network."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.types import ASGIApp

from xueji.phone import store
from xueji.phone.addresses import is_loopback, local_addresses
from xueji.phone.listener import Listener
from xueji.phone.schemas import PhoneState, PhoneStatus
from xueji.runtime.background import alongside
from xueji.runtime.context import Runtime
from xueji.runtime.database import OUTAGE
from xueji.runtime.messages import Message

# A laptop's address changes with its Wi-Fi, and nothing portable tells us when.
CHECK_SECONDS = 5

NOTICE = Message(
    "Anyone on this network can reach the sign-in page, and your phone has to sign in too. The connection is "
    "plain HTTP, so passwords and notes are not encrypted: use it only on a network that you trust.",
    "同一网络中的任何人都能打开登录页，手机上同样需要登录。"
    "连接使用未加密的 HTTP，密码和笔记都是明文传输，请只在可信的网络中使用。",
)
NO_NETWORK = Message(
    "This computer is on no local network. Connect it to the same Wi-Fi as your phone.",
    "这台电脑没有连接局域网。请把它和手机连到同一个 Wi-Fi。",
)


class PhoneAccess:
    def __init__(
        self,
        api: ASGIApp,
        runtime: Runtime,
        host: str,
        port: int,
        find_addresses: Callable[[], list[str]] = local_addresses,
    ) -> None:
        self._api, self._runtime, self._host, self._port = api, runtime, host, port
        self._find_addresses = find_addresses
        self._listeners: dict[str, Listener] = {}
        self._serving: set[asyncio.Task[None]] = set()
        self._changing = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with alongside(self._watch()):
                yield
        finally:
            await self._listen_on([])
            await asyncio.gather(*self._serving)

    async def refresh(self) -> PhoneStatus:
        async with self._changing:
            is_enabled = await store.is_enabled(self._runtime.db)
            state, hosts, reason = await self._apply(is_enabled)
        urls = [f"http://{f'[{host}]' if ':' in host else host}:{self._port}" for host in hosts]
        return PhoneStatus(is_enabled=is_enabled, state=state, urls=urls, reason=reason, notice=NOTICE)

    async def _watch(self) -> None:
        while True:
            with suppress(*OUTAGE):
                await self.refresh()
            await asyncio.sleep(CHECK_SECONDS)

    async def _apply(self, is_enabled: bool) -> tuple[PhoneState, list[str], Message | None]:
        if not is_loopback(self._host):
            hosts = await self._addresses() if self._host == "0.0.0.0" else [self._host]
            reason = _always_on(self._host) if hosts else _always_on(self._host) + NO_NETWORK
            return "ALWAYS_ON", [host for host in hosts if host != "::"], reason
        wanted = await self._addresses() if is_enabled else []
        failure = await self._listen_on(wanted)
        if listening := [host for host in wanted if host in self._listeners]:
            return "ON", listening, None
        if failure:
            return "FAILED", [], failure
        return ("NO_NETWORK", [], NO_NETWORK) if is_enabled else ("OFF", [], None)

    async def _addresses(self) -> list[str]:
        chosen = self._runtime.settings.phone_address
        return [str(chosen)] if chosen else await asyncio.to_thread(self._find_addresses)

    async def _listen_on(self, hosts: list[str]) -> Message | None:
        """Returns why one of them could not be opened."""
        for host in self._listeners.keys() - hosts:
            self._listeners.pop(host).close()
        failure = None
        for host in set(hosts) - self._listeners.keys():
            listener = Listener(self._api, {"runtime": self._runtime, "phone": self})
            try:
                serving = await listener.open(host, self._port)
            except OSError as error:
                failure = _cannot_listen(f"{host}:{self._port}", error)
            else:
                self._listeners[host] = listener
                self._serving.add(serving)
                serving.add_done_callback(self._serving.discard)
        return failure


def _always_on(host: str) -> Message:
    return Message(
        f"Xueji was started with --host {host}, so other devices can already reach it. "
        "To stop that, start it without the flag.",
        f"学迹启动时使用了 --host {host}，其他设备已经可以访问。如需关闭，请去掉该参数后重新启动。",
    )


def _cannot_listen(address: str, error: OSError) -> Message:
    return Message(
        f"Cannot listen on {address}: {error.strerror}. Check the network, or start with another --port.",
        f"无法监听 {address}：{error.strerror}。请检查网络，或用 --port 换一个端口启动。",
    )
