"""Gives each request an id, times it and logs it."""

import logging
import re
import secrets
import time
from http import HTTPMethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from xueji.runtime import metrics
from xueji.runtime.logs import request_id

ID_HEADER = "X-Request-ID"
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)

log = logging.getLogger(__name__)


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        from_proxy = Headers(scope=scope).get(ID_HEADER, "")
        own_id = from_proxy if _PLAIN_ID.fullmatch(from_proxy) else secrets.token_hex(8)
        request_id.set(own_id)  # Never reset, for the handler of last resort.
        started, has_begun = time.monotonic(), False

        async def send_with_id(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                MutableHeaders(scope=message)[ID_HEADER] = own_id
                _record(scope, message["status"], time.monotonic() - started)
            await send(message)

        try:
            with metrics.OPEN_REQUESTS.track_inprogress():
                await self._app(scope, receive, send_with_id)
        except Exception:
            if not has_begun:
                _record(scope, 500, time.monotonic() - started)
            raise


def route_of(scope: Scope) -> str:
    """Its pattern. The path itself may hold a ticket, and is never logged."""
    return getattr(scope.get("route"), "path", None) or "other"


def _record(scope: Scope, status: int, seconds: float) -> None:
    route = route_of(scope)
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.REQUEST_SECONDS.labels(method, route).observe(seconds)
    facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    user = scope.get("state", {}).get("user_id")
    log.info("request", extra=facts | {"user_id": user and str(user)})
