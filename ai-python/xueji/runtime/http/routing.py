"""Routers whose routes refuse an over-large body before reading it, and describe their failures."""

import re
from collections.abc import Callable, Coroutine
from itertools import islice
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response, params
from fastapi.routing import APIRoute
from starlette.types import Message

from xueji.runtime.errors import TooLarge
from xueji.runtime.limits import DOCUMENT_BYTES, JSON_BODY_BYTES, JSON_VALUES, MEGABYTE
from xueji.runtime.schemas import Failure
from xueji.runtime.storage import file_too_large

# The exact limit is checked on the file itself. This leaves room for the form around it.
FORM_BYTES = MEGABYTE
# A file's limit depends on its name, which a form gives before the content.
OPENING_BYTES = 16_384
_FILENAME = re.compile(rb'filename="(.*)"\r\n')
# A string, an opening bracket, or a bare word such as a number.
_JSON_VALUE = re.compile(rb'"(?>[^"\\]++|\\.)*+"?|[\[{]|[\w.+-]++', re.DOTALL)


def _json_too_large() -> TooLarge:
    megabytes = JSON_BODY_BYTES // MEGABYTE
    return TooLarge(
        "BODY_TOO_LARGE",
        f"A request can be at most {megabytes} MB. Add long text as a file.",
        f"单个请求不能超过 {megabytes} MB，长文本请以文件形式添加。",
    )


class _CountedRequest(Request):
    async def json(self) -> Any:
        """Parsed, a body of empty objects takes 25 times its size, so its values are counted first."""
        body = await self.body()
        if len(body) > JSON_VALUES and any(islice(_JSON_VALUE.finditer(body), JSON_VALUES, None)):
            error = TooLarge(
                "TOO_MANY_VALUES",
                f"A request can hold at most {JSON_VALUES:,} names and values. Send it in parts.",
                f"单个请求最多包含 {JSON_VALUES:,} 个字段名和值，请分批发送。",
            )
            raise HTTPException(error.status, error)
        return await super().json()


def _as_a_document(filename: str) -> int:
    return DOCUMENT_BYTES


class _LimitedRoute(APIRoute):
    """FastAPI's own `max_body_size` answers in plain text, without our envelope or the limit's name."""

    file_limit: Callable[[str], int]

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        is_upload = self.body_field is not None and isinstance(self.body_field.field_info, params.Form)

        def refusal(size: int, opening: bytes) -> TooLarge | None:
            if not is_upload:
                return _json_too_large() if size > JSON_BODY_BYTES else None
            named = _FILENAME.search(opening)
            if not named and len(opening) < OPENING_BYTES:
                return None
            limit = self.file_limit(named[1].decode(errors="replace") if named else "")
            return file_too_large(limit) if size > limit + FORM_BYTES else None

        async def handle_within_limit(request: Request) -> Response:
            declared = int(request.headers.get("content-length", 0))
            received, opening = 0, b""
            if error := refusal(declared, opening):
                raise error
            if is_upload:  # FastAPI would take in the whole file before any dependency asks who sent it.
                await request.app.state.admit_upload(request)

            async def receive() -> Message:
                nonlocal received, opening
                message = await request.receive()
                received += len(body := message.get("body", b""))
                opening += body[: OPENING_BYTES - len(opening)]
                if error := refusal(max(declared, received), opening):
                    # FastAPI turns any other exception from reading a body into a bare 400.
                    raise HTTPException(TooLarge.status, error)
                return message

            return await handle(_CountedRequest(request.scope, receive))

        return handle_within_limit


def api_router(prefix: str, tag: str, file_limit: Callable[[str], int] = _as_a_document) -> APIRouter:
    """`file_limit` gives the most bytes that an uploaded file of a name may have."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=type("Route", (_LimitedRoute,), {"file_limit": staticmethod(file_limit)}),
        responses={"default": {"model": Failure, "description": "What went wrong, and what to do"}},
    )
