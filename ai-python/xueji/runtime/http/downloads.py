"""Sends a user's file back, in a sandbox, so that an uploaded SVG can never run as a page of the app."""

import asyncio
import os
import re
from collections.abc import Iterator
from typing import Any, BinaryIO
from urllib.parse import quote

from fastapi.responses import FileResponse, Response, StreamingResponse
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from xueji.runtime.limits import MEGABYTE
from xueji.runtime.storage import Storage
from xueji.runtime.storage.files import file_missing
from xueji.runtime.storage.folder import FolderStorage

_SANDBOX = {"Content-Security-Policy": "sandbox"}
_ONE_RANGE = re.compile(r"bytes=(?:(\d{1,18})-(\d{0,18})|-(\d{1,18}))")


def download(storage: Storage, key: str, name: str) -> FileResponse:
    return _Stored(storage, key, filename=name, headers=_SANDBOX)


def attachment(content: bytes | str, name: str, media_type: str) -> Response:
    """For a file that was made for this request."""
    disposition = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers=_SANDBOX | {"Content-Disposition": disposition})


def for_a_player(storage: Storage, key: str, media_type: str) -> FileResponse:
    headers = _SANDBOX | {"Cache-Control": "private, no-cache"}
    return _Stored(storage, key, media_type=media_type, headers=headers)


class _Stored(FileResponse):
    """A bucket's file passes through the API, so that browsers need not reach the bucket."""

    def __init__(self, storage: Storage, key: str, **options: Any) -> None:
        super().__init__(key, **options)
        self._storage, self._key = storage, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if isinstance(self._storage, FolderStorage):
            async with self._storage.on_disk(self._key) as path:
                self.path = path
                await super().__call__(scope, receive, send)
            return
        try:
            file = await asyncio.to_thread(self._storage.open, self._key)
        except FileNotFoundError as error:
            raise file_missing() from error
        with file:
            await self._relayed(file, Headers(scope=scope))(scope, receive, send)

    def _relayed(self, file: BinaryIO, request: Headers) -> Response:
        """Of several ranges it sends the whole."""
        size, tag = file.seek(0, os.SEEK_END), f'"{self._key.rpartition("/")[2]}"'
        headers, start, end = dict(self.headers) | {"etag": tag}, 0, size
        asked = (
            _ONE_RANGE.fullmatch(request.get("range", "")) if request.get("if-range", tag) == tag else None
        )
        if asked:
            first, last, suffix = asked.groups()
            start = int(first) if first else max(0, size - int(suffix))
            end = min(size, int(last) + 1) if last else size
            if start >= end:
                return Response(status_code=416, headers={"content-range": f"bytes */{size}"})
            headers["content-range"] = f"bytes {start}-{end - 1}/{size}"
        headers["content-length"] = str(end - start)
        return StreamingResponse(_pieces(file, start, end), 206 if asked else 200, headers)


def _pieces(file: BinaryIO, start: int, end: int) -> Iterator[bytes]:
    file.seek(start)
    for position in range(start, end, MEGABYTE):
        yield file.read(min(MEGABYTE, end - position))
