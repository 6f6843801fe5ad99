from uuid import uuid4

from xueji.accounts.setup import issue_setup_token
from xueji.runtime.database import transaction


async def test_equal_errors_are_merged_within_one_user(user, stranger):
    for client in (user, user, stranger):
        await client.post("/logs/errors", message="x is undefined", location=f"/library/{uuid4()}")
    await user.post("/logs/errors", message="another")
    assert {error["message"]: error["count"] for error in await user.items("/logs/errors")} == {
        "x is undefined": 2,
        "another": 1,
    }


async def test_only_an_admin_sees_the_entries_of_others(stack, user, stranger):
    async with transaction(stack.runtime.db) as conn:
        token = await issue_setup_token(conn)
    admin = await stack.new_user(setupToken=token)
    await user.post("/logs/events", name="page.opened")
    for reader, sees in ((user, True), (stranger, False), (admin, True)):
        assert ("page.opened" in [event["name"] for event in await reader.items("/logs/events")]) == sees


async def test_a_crash_in_a_request_is_logged_and_not_shown(runtime, user):
    await runtime.db.execute("DROP TABLE queries")
    reply = await user.http.get("/rag/query/history")
    assert reply.status_code == 500
    assert "queries" not in reply.text
    (error,) = await user.items("/logs/errors")
    assert (error["source"], error["location"]) == ("server", "GET /api/rag/query/history")


async def test_a_crash_is_logged_without_the_ticket_in_its_address(runtime, user, admin):
    url = (await user.post("/account/export"))["url"]
    await runtime.db.execute("DROP TABLE attachments")
    assert (await user.http.get(url.removeprefix("/api"))).status_code == 500
    (error,) = await admin.items("/logs/errors")
    assert error["location"] == "GET /api/account/export/{ticket}"
