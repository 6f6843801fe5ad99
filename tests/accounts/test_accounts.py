import asyncio
from dataclasses import replace

import pytest

from tests.support.stack import PASSWORD
from xueji.accounts import passwords
from xueji.accounts.setup import issue_setup_token
from xueji.runtime.database import transaction


async def setup_token(runtime):
    async with transaction(runtime.db) as conn:
        return await issue_setup_token(conn)


def close_registration(stack):
    settings = stack.runtime.settings.model_copy(update={"open_registration": False})
    stack.runtime = replace(stack.runtime, settings=settings)


async def test_only_the_one_time_link_makes_an_admin(stack, user):
    token = await setup_token(stack.runtime)
    close_registration(stack)
    admin = await stack.new_user(setupToken=token)
    assert [(await client.get("/auth/me"))["isAdmin"] for client in (user, admin)] == [False, True]

    late = {"account": "late", "password": PASSWORD}
    visitor = stack.visitor()
    assert await visitor.refusal("POST", "/auth/register", json=late) == (403, "REGISTRATION_CLOSED")
    assert await visitor.refusal("POST", "/auth/register", json=late | {"setupToken": token}) == (
        403,
        "BAD_SETUP_TOKEN",
    )
    assert await setup_token(stack.runtime) is None


async def test_only_an_admin_adds_users(stack, user):
    admin = await stack.new_user(setupToken=await setup_token(stack.runtime))
    new = {"account": "同学", "password": PASSWORD}
    assert await user.refusal("POST", "/auth/users", json=new) == (403, "ADMIN_ONLY")
    await admin.post("/auth/users", **new)
    assert (await stack.visitor().post("/auth/login", **new))["user"]["account"] == "同学"
    assert len(await admin.items("/auth/users")) == 3


async def test_names_that_look_alike_are_one_account(stack):
    await stack.new_user(account="Reader")
    taken = {"account": "ｒｅａｄｅｒ ", "password": PASSWORD}
    assert await stack.visitor().refusal("POST", "/auth/register", json=taken) == (409, "ACCOUNT_TAKEN")


async def test_neither_password_nor_token_is_stored(runtime, user):
    stored = await runtime.db.fetchval("SELECT users::text || sessions::text FROM users, sessions")
    token = user.http.headers["Authorization"].removeprefix("Bearer ")
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, token, token.encode().hex()))


async def test_a_token_ends_at_sign_out_and_at_its_expiry(runtime, user, stranger):
    await user.post("/auth/logout")
    await runtime.db.execute("UPDATE sessions SET expires_at = now() WHERE user_id = $1", stranger.id)
    for client in (user, stranger):
        assert await client.refusal("GET", "/auth/me") == (401, "NOT_SIGNED_IN")


async def test_guesses_sent_together_are_throttled_for_a_minute(stack, user):
    visitor, wrong = stack.visitor(), {"account": user.account, "password": "wrong guess"}
    refusals = await asyncio.gather(*(visitor.refusal("POST", "/auth/login", json=wrong) for _ in range(13)))
    assert sorted(status for status, _ in refusals) == [401] * 10 + [429] * 3
    await stack.runtime.db.execute("UPDATE sign_in_attempts SET since = since - interval '61 seconds'")
    assert await visitor.post("/auth/login", account=user.account, password=PASSWORD)


async def test_changing_the_password_ends_the_other_sessions(stack, user):
    elsewhere = stack.visitor()
    elsewhere.sign_in_with(await elsewhere.post("/auth/login", account=user.account, password=PASSWORD))
    await user.put("/auth/password", currentPassword=PASSWORD, newPassword="另一个足够长的新密码")
    assert await user.get("/auth/me")
    assert await elsewhere.refusal("GET", "/auth/me") == (401, "NOT_SIGNED_IN")
    assert await elsewhere.post("/auth/login", account=user.account, password="另一个足够长的新密码")


@pytest.mark.parametrize("meanwhile", ["the password is changed", "the account is deleted"])
async def test_a_sign_in_that_is_overtaken_opens_no_session(stack, user, monkeypatch, meanwhile):
    matches = passwords.matches

    async def overtaken(*arguments):
        monkeypatch.setattr(passwords, "matches", matches)
        if meanwhile == "the password is changed":
            await user.put("/auth/password", currentPassword=PASSWORD, newPassword="another long one")
        else:
            await user.post("/account/delete", password=PASSWORD)
        return await matches(*arguments)

    monkeypatch.setattr(passwords, "matches", overtaken)
    old = {"account": user.account, "password": PASSWORD}
    assert await stack.visitor().refusal("POST", "/auth/login", json=old) == (401, "BAD_CREDENTIALS")
