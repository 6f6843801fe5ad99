from dataclasses import replace

import pytest
from pydantic import ValidationError

from tests.support.models import assign, settings_for
from xueji.runtime.settings import Settings


def with_environment(stack, monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    own = stack.runtime.settings
    stack.runtime = replace(stack.runtime, settings=Settings(home=own.home, models_dir=own.models_dir))


async def roles(admin):
    return {role["role"]: role for role in (await admin.get("/models/settings"))["roles"]}


async def test_a_dashscope_key_alone_gives_the_defaults_but_switches_no_embedder(stack, admin, monkeypatch):
    assert (await admin.get("/models/status"))["destinations"] == []
    with_environment(stack, monkeypatch, DASHSCOPE_API_KEY="sk-not-real")
    models = {
        name: role["provider"] and role["provider"]["model"] for name, role in (await roles(admin)).items()
    }
    assert models == {
        "chat": "qwen3.6-flash",
        "cards": None,
        "fallback": None,
        "embedding": "text-embedding-v4",
        "rerank": "qwen3-rerank",
    }
    await admin.delete("/models/providers/rerank")
    assert [to["role"] for to in (await admin.get("/models/status"))["destinations"]] == ["chat"]
    await admin.delete("/models/providers/rerank", useDefault=True)
    assert (await roles(admin))["rerank"]["source"] == "default"


async def test_the_environment_beats_what_is_saved(stack, admin, provider, monkeypatch):
    with_environment(
        stack, monkeypatch, XUEJI_CHAT_BASE_URL="http://127.0.0.1:11434/v1/", XUEJI_CHAT_MODEL="my/qwen:7b"
    )
    chat = (await roles(admin))["chat"]
    assert (chat["source"], chat["provider"]["preset"], chat["key"]) == ("environment", "ollama", "none")
    assert await admin.refusal("PUT", "/models/providers/chat", json=settings_for(provider)) == (
        409,
        "SET_BY_ENVIRONMENT",
    )


def test_half_of_the_chat_settings_is_an_error(monkeypatch):
    monkeypatch.setenv("XUEJI_CHAT_BASE_URL", "http://127.0.0.1:1/v1")
    with pytest.raises(ValidationError, match="together"):
        Settings()


async def test_only_an_admin_reads_or_changes_providers(user, provider):
    for method, path in [
        ("GET", "settings"),
        ("PUT", "providers/chat"),
        ("DELETE", "providers/chat"),
        ("POST", "providers/chat/test"),
        ("PUT", "limits"),
        ("GET", "embedder"),
        ("PUT", "embedder"),
    ]:
        assert await user.refusal(method, f"/models/{path}", json=settings_for(provider)) == (
            403,
            "ADMIN_ONLY",
        )
    assert (await user.get("/models/status"))["hasChat"]


async def test_a_key_is_never_stored_returned_or_sent_but_in_its_header(runtime, admin, provider):
    assert (await admin.post("/models/providers/chat/test", **settings_for(provider, apiKey=None)))["ok"]
    seen = [await admin.get(route) for route in ("/models/settings", "/models/status", "/logs/events")]
    for (table,) in await runtime.db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        seen.append(await runtime.db.fetchval(f"SELECT string_agg(every::text, '') FROM {table} every"))
    everything = str([seen, provider.calls("chat")])
    assert provider.key not in everything
    assert provider.key.encode().hex() not in everything


async def test_a_key_does_not_follow_a_changed_base_url(admin, provider, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-another-program")
    await assign(admin, "chat", provider, apiKey=None, baseUrl=f"{provider.base_url}/chat/completions")
    assert (await roles(admin))["chat"]["key"] == "own"

    other = stand_in()
    trial = await admin.post("/models/providers/chat/test", **settings_for(other, apiKey=None))
    assert (trial["ok"], "did not accept the API key" in trial["message"]) == (False, True)
    assert other.requests[0].headers["Authorization"] == "Bearer none"
    await assign(admin, "chat", other, apiKey=None)
    assert (await roles(admin))["chat"]["key"] == "none"


async def test_a_key_under_a_lost_secret_is_reported(stack, admin, provider, monkeypatch):
    with_environment(stack, monkeypatch, XUEJI_SECRET_KEY="another")
    assert (await roles(admin))["chat"]["key"] == "unreadable"


@pytest.mark.parametrize("role", ["embedding", "rerank"])
async def test_a_connection_test_reaches_the_provider_each_time(admin, provider, role):
    for _ in range(2):
        assert (await admin.post(f"/models/providers/{role}/test", **settings_for(provider, apiKey=None)))[
            "ok"
        ]
    assert len(provider.requests) == 2


@pytest.mark.parametrize(
    "wrong",
    [
        {"baseUrl": "ftp://host"},
        {"baseUrl": "http://me:pw@host/v1"},
        {"apiKey": "sk-密钥"},
        {"apiKey": "a\nb"},
    ],
)
async def test_settings_that_cannot_work_are_refused(admin, provider, wrong):
    assert await admin.refusal("PUT", "/models/providers/chat", json=settings_for(provider, **wrong)) == (
        422,
        "INVALID_REQUEST",
    )
