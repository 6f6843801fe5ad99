import asyncio
import base64
import json
import re
import socket
from dataclasses import replace
from uuid import uuid4

import pytest

from xueji.runtime import limits
from xueji.runtime.database import connect
from xueji.runtime.messages import preferred_language
from xueji.supervisor.address import free_port

PUBLIC = {"/health", "/api/auth/options", "/api/auth/register", "/api/auth/login"}
# A video element and a download cannot send a header, so these take a ticket in place of a token.
BY_TICKET = {"/api/rag/media/{ticket}", "/api/account/export/{ticket}"}


async def test_every_route_but_the_public_ones_needs_a_token(stack):
    visitor = stack.visitor()
    paths = (await visitor.http.get("/openapi.json")).json()["paths"]
    assert len(paths) > 30
    for path in paths.keys() - PUBLIC - BY_TICKET:
        for method in paths[path]:
            route = "http://xueji" + re.sub(r"\{\w+\}", str(uuid4()), path)
            assert await visitor.refusal(method, route) == (401, "NOT_SIGNED_IN"), f"{method} {path}"
    assert (await visitor.refusal("GET", f"/rag/media/{uuid4()}"))[0] == 404


async def test_a_failure_is_told_in_the_readers_language(user):
    path = f"/rag/materials/{uuid4()}"
    english = await user.http.get(path)
    chinese = await user.http.get(path, headers={"Accept-Language": "zh-CN,zh;q=0.9,en;q=0.8"})
    assert english.json()["msg"].startswith("There is no such material")
    assert chinese.json() == {
        "code": 0,
        "msg": "找不到这份资料，它可能已被删除。",
        "data": {"error": "NO_SUCH_MATERIAL"},
    }


@pytest.mark.parametrize(
    ("header", "language"), [("", "en"), ("fr,zh-TW;q=0.5", "zh"), ("zh;q=0.1,en", "en")]
)
def test_the_preferred_language(header, language):
    assert preferred_language(header) == language


@pytest.mark.parametrize(
    ("method", "path", "request_", "expected"),
    [
        ("GET", "/nowhere", {}, (404, "NOT_FOUND")),
        ("GET", "/nowhere", {"headers": {"Accept": "text/html"}}, (404, "NOT_FOUND")),
        ("POST", "/nowhere", {}, (404, "NOT_FOUND")),
        ("GET", "/rag/search", {"headers": {"Accept": "text/html"}}, (405, "METHOD_NOT_ALLOWED")),
        ("GET", "/rag/materials/not-an-id", {}, (404, "NOT_FOUND")),
        ("GET", "/rag/materials?limit=101", {}, (422, "INVALID_REQUEST")),
        ("GET", "/rag/materials?cursor=zzz", {}, (400, "BAD_CURSOR")),
        ("POST", "/rag/search", {"content": b"{"}, (422, "INVALID_REQUEST")),
        ("POST", "/rag/search", {"json": {"question": " "}}, (422, "INVALID_REQUEST")),
        ("POST", "/rag/search", {"json": {"question": "x" * 100_001}}, (422, "INVALID_REQUEST")),
        (
            "POST",
            "/rag/search",
            {"json": {"question": "x", "metadataFilter": {"folders": "a"}}},
            (422, "INVALID_REQUEST"),
        ),
        ("POST", "/rag/search", {"content": b" " * (limits.JSON_BODY_BYTES + 1)}, (413, "BODY_TOO_LARGE")),
    ],
    ids=range(12),
)
async def test_bad_requests_get_the_failure_envelope(user, method, path, request_, expected):
    assert await user.refusal(method, path, **request_) == expected


@pytest.mark.parametrize(
    ("route", "key"), [("/rag/materials", "a\0"), ("/logs/events", "0001-01-01T00:00:00+23:00")]
)
async def test_a_cursor_that_postgresql_would_refuse_is_a_bad_cursor(user, route, key):
    cursor = base64.urlsafe_b64encode(json.dumps([key, str(uuid4())]).encode()).decode()
    assert await user.refusal("GET", route, params={"cursor": cursor}) == (400, "BAD_CURSOR")


async def test_only_a_blank_value_is_called_empty(admin):
    blank = await admin.http.post("/rag/search", json={"question": " "})
    assert blank.json()["msg"] == "Check question: it cannot be empty."
    for language, words in (("en", "a character that is not allowed"), ("zh", "不允许的字符")):
        reply = await admin.http.put(
            "/models/providers/chat",
            json={"preset": "dashscope", "baseUrl": "http://127.0.0.1/v1", "model": "m", "apiKey": "sk-密钥"},
            headers={"Accept-Language": language},
        )
        assert "apiKey" in reply.json()["msg"]
        assert words in reply.json()["msg"]


async def test_text_that_postgresql_refuses_is_cleaned(user):
    body = rb'{"title": "a\u0000b", "content": "x \ud800 y\u0000"}'
    material = await user.data(
        "POST", "/rag/materials/text", content=body, headers={"Content-Type": "application/json"}
    )
    assert material["title"] == "ab"
    assert await user.items("/rag/materials", q="a\0b")


@pytest.mark.parametrize("addresses", [["127.0.0.1", "::1"], []], ids=["two addresses", "none"])
async def test_a_database_that_is_away_is_told_as_that_however_its_name_resolves(
    stack, monkeypatch, addresses
):
    async def resolve(host, port, **_):
        if not addresses:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [
            found for one in addresses for found in socket.getaddrinfo(one, port, type=socket.SOCK_STREAM)
        ]

    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", resolve)
    async with connect(f"postgresql://xueji@database:{free_port()}/xueji") as away:
        stack.runtime = replace(stack.runtime, db=away)
        assert await stack.visitor().refusal("GET", "/auth/options") == (503, "DATABASE_UNAVAILABLE")
    monkeypatch.undo()
