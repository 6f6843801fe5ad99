"""Routers whose routes refuse an over-large body before reading it, and describe their failures."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response, params
from fastapi.routing import APIRoute
from starlette.types import Message

from xueji.runtime.errors import TooLarge
from xueji.runtime.limits import DOCUMENT_BYTES, JSON_BODY_BYTES, MEGABYTE
from xueji.runtime.schemas import Failure
from xueji.runtime.storage import file_too_large

# The exact limit is checked on the file itself. This leaves room for the form around it.
UPLOAD_BODY_BYTES = DOCUMENT_BYTES + MEGABYTE


def _json_too_large() -> TooLarge:
    megabytes = JSON_BODY_BYTES // MEGABYTE
    return TooLarge(
        "BODY_TOO_LARGE",
        f"A request can be at most {megabytes} MB. Add long text as a file.",
        f"单个请求不能超过 {megabytes} MB，长文本请以文件形式添加。",
    )


class _LimitedRoute(APIRoute):
    """FastAPI's own `max_body_size` answers in plain text, without our envelope or the limit's name."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        is_upload = self.body_field is not None and isinstance(self.body_field.field_info, params.Form)
        limit, refusal = (
            (UPLOAD_BODY_BYTES, file_too_large) if is_upload else (JSON_BODY_BYTES, _json_too_large)
        )

        async def handle_within_limit(request: Request) -> Response:
            if int(request.headers.get("content-length", 0)) > limit:
                raise refusal()
            received = 0

            async def receive() -> Message:
                nonlocal received
                message = await request.receive()
                received += len(message.get("body", b""))
                if received > limit:
                    # FastAPI turns any other exception from reading a body into a bare 400.
                    raise HTTPException(TooLarge.status, refusal())
                return message

            return await handle(Request(request.scope, receive))

        return handle_within_limit


def api_router(prefix: str, tag: str) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=_LimitedRoute,
        responses={"default": {"model": Failure, "description": "What went wrong, and what to do"}},
    )
