"""Turns every exception into the failure envelope, in the reader's language."""

from http import HTTPStatus

import asyncpg
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException

from xueji.runtime import crashes, full_disk
from xueji.runtime.database import DISCONNECTED
from xueji.runtime.errors import XuejiError
from xueji.runtime.events import Crashed
from xueji.runtime.http.observing import ID_HEADER, route_of
from xueji.runtime.logs import request_id
from xueji.runtime.messages import Message
from xueji.runtime.schemas import ErrorCode, Failure
from xueji.text.cleaning import storable

NOT_FOUND = Message("There is nothing at this address.", "这个地址下没有内容。")
DATABASE_AWAY = Message(
    "The database cannot be reached. Try again in a moment.", "暂时连不上数据库，请稍后重试。"
)

_EMPTY = Message("it cannot be empty", "不能为空")
_DISALLOWED = Message("it has a character that is not allowed", "含有不允许的字符")
# Pydantic words its findings in English. These are the ones that a person at a form can meet.
_CHINESE_FINDINGS = {
    "missing": "缺少此项",
    "string_too_long": "最多 {max_length} 个字符",
    "string_too_short": "不能为空",
    "too_long": "最多 {max_length} 项",
    "less_than_equal": "不能大于 {le}",
    "greater_than_equal": "不能小于 {ge}",
    "literal_error": "只能是 {expected}",
    "extra_forbidden": "没有这个字段",
    "json_invalid": "不是有效的 JSON",
}


def install(app: FastAPI) -> None:
    app.exception_handler(XuejiError)(_expected)
    app.exception_handler(HTTPException)(_http)
    app.exception_handler(RequestValidationError)(_invalid)
    for error_type in DISCONNECTED:
        app.exception_handler(error_type)(_database_away)
    app.exception_handler(OSError)(_perhaps_full)
    app.exception_handler(asyncpg.DiskFullError)(_perhaps_full)
    app.exception_handler(Exception)(_unexpected)


def _failure(status: int, code: str, message: Message) -> JSONResponse:
    body = Failure(msg=message, data=ErrorCode(error=code)).model_dump(mode="json")
    return JSONResponse(body, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


async def _expected(request: Request, error: XuejiError) -> JSONResponse:
    return _failure(error.status, error.code, error.message)


async def _http(request: Request, error: HTTPException) -> JSONResponse:
    detail: object = error.detail
    if isinstance(detail, XuejiError):
        return await _expected(request, detail)
    # FastAPI blames the request for a form that it cannot spool.
    if full := full_disk.refusal_for(error.__cause__):
        return await _expected(request, full)
    status = HTTPStatus(error.status_code)
    refused = Message(f"The request was refused: {detail}", f"请求被拒绝：{detail}")
    response = _failure(status, status.name, NOT_FOUND if status == 404 else refused)
    response.headers.update(error.headers or {})
    return response


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    finding = error.errors()[0]
    place, *names = finding["loc"]
    if place == "path":  # Ids are opaque, so a malformed one is just one that does not exist.
        return _failure(404, "NOT_FOUND", NOT_FOUND)
    field = storable(".".join(name for name in names if isinstance(name, str))) or place
    fault = _fault(finding)
    return _failure(
        422, "INVALID_REQUEST", Message(f"Check {field}: {fault.en}.", f"请检查 {field}：{fault.zh}。")
    )


def _fault(finding: ErrorDetails) -> Message:
    if finding["type"] == "string_pattern_mismatch":
        return _DISALLOWED if str(finding["input"]).strip() else _EMPTY
    english = finding["msg"].removeprefix("Value error, ")
    template = _CHINESE_FINDINGS.get(finding["type"])
    return Message(english, template.format_map(finding.get("ctx", {})) if template else english)


async def _database_away(request: Request, error: Exception) -> JSONResponse:
    return _failure(503, "DATABASE_UNAVAILABLE", DATABASE_AWAY)


async def _perhaps_full(request: Request, error: Exception) -> JSONResponse:
    if full := full_disk.refusal_for(error):
        return await _expected(request, full)
    raise error


async def _unexpected(request: Request, error: Exception) -> JSONResponse:
    owner = getattr(request.state, "user_id", None)
    crash = Crashed(owner, f"{request.method} {route_of(request.scope)}", error, in_worker=False)
    await crashes.report(request.state.runtime.db, crash)
    response = _failure(500, "INTERNAL_ERROR", crashes.UNEXPECTED)
    response.headers[ID_HEADER] = request_id.get() or ""  # This reply passes through no middleware.
    return response
