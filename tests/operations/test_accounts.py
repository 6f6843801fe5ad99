import io
import json
import tracemalloc
from uuid import uuid4
from zipfile import ZipFile

import pytest

from tests.support import conversations
from tests.support.stack import PASSWORD
from xueji.accounts.setup import issue_setup_token
from xueji.operations import tables
from xueji.operations.accounts import export as exporting
from xueji.operations.accounts import routes
from xueji.runtime.database import transaction
from xueji.runtime.encryption import encrypt


async def export_of(user):
    url = (await user.post("/account/export"))["url"]
    reply = await user.stack.visitor().http.get(f"http://xueji{url}")
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/zip")
    archive = ZipFile(io.BytesIO(reply.content))
    assert len(set(map(str.casefold, archive.namelist()))) == len(archive.namelist())
    return {name: archive.read(name) for name in archive.namelist()}


async def every_row(db):
    """But for the system's own jobs and log lines."""
    kept = {"jobs": "owner_id IS NOT NULL", "logged_events": "owner_id IS NOT NULL"}
    return {
        table.name: sorted(
            row
            for (row,) in await db.fetch(
                f"SELECT t::text FROM {table.sql} t WHERE {kept.get(table.name, 'true')}"
            )
        )
        for table in await tables.describe(db)
    }


async def come_to_rest(user):
    """A scheduled job would change rows between two looks at them, on a machine that is slow enough."""
    await user.stack.runtime.db.execute(
        "UPDATE jobs SET run_at = now() + interval '1 day' WHERE owner_id = $1 AND run_at > now()", user.id
    )
    await user.stack.work()


async def test_an_export_holds_all_of_one_account_and_a_deletion_leaves_nothing_of_it(
    stack, runtime, live_a_while
):
    stranger = await stack.new_user()
    their_task = await live_a_while(stranger, "Wombat")
    await come_to_rest(stranger)
    rows_before, files_before = await every_row(runtime.db), set(runtime.storage.listing())
    user = await stack.new_user()
    await live_a_while(user, "Quokka")
    await come_to_rest(user)

    export = await export_of(user)
    rows_now = await every_row(runtime.db)
    added = {name: len(rows) - len(rows_before[name]) for name, rows in rows_now.items()}
    assert added["checkpoints"] and added["search_postings"] and sum(map(bool, added.values())) > 30
    for table in ("quiz_questions", "interview_turns", "asked_questions", "resume_rewrites"):
        assert added[table], table
    expected = {
        f"data/{name}.jsonl": count
        for name, count in added.items()
        if count and not name.startswith(("search_", "checkpoint"))
    }
    records = {
        name: [json.loads(line) for line in content.splitlines()]
        for name, content in export.items()
        if name.startswith("data/")
    }
    assert {name: len(rows) for name, rows in records.items()} == expected
    assert records["data/users.jsonl"][0]["account"] == user.account
    stored = {
        file.key: runtime.storage.path(file.key).read_bytes() for file in runtime.storage.listing(user.id)
    }
    assert {key: export[path] for key, path in json.loads(export["files.json"]).items()} == stored
    (recording,) = records["data/interview_recordings.jsonl"]
    assert {name for name in export if name.startswith("files/")} == {
        f"files/interviews/{recording['id']}.webm",
        *("files/library/Brokers/Quokka.md", "files/library/Brokers/a.png"),
        *("files/library/Questions/Questions of Quokka.md", "files/resumes/Quokka.json"),
    }
    everything = b"".join(export.values()).decode()
    for withheld in ("Wombat", str(stranger.id), "$argon2", "token_hash"):
        assert withheld not in everything
    assert not list((runtime.settings.home / "files" / "scratch").iterdir())

    await user.post("/account/delete", password=PASSWORD)
    assert await user.refusal("GET", "/auth/me") == (401, "NOT_SIGNED_IN")
    await stack.work()
    assert await every_row(runtime.db) == rows_before
    assert set(runtime.storage.listing()) == files_before
    await conversations.decide(stranger, their_task, "PLAN")
    await conversations.pending(stranger, their_task, "OUTPUT")
    assert await (await stack.new_user(account=user.account)).items("/rag/materials") == []


async def test_exported_files_unpack_inside_their_folder_and_never_over_each_other(user):
    titles = ["../../up", "a:b?", "CON", "Same", "same", "长" * 200]
    for title in titles:
        await user.post("/rag/materials/text", title=title, content=f"About {title}.")
    route = await user.add("Edited", "The first text.")
    await user.put(f"{route}/content", content="The second text.")
    found = {
        name.removeprefix("files/library/"): content.decode("utf-8-sig")
        for name, content in (await export_of(user)).items()
        if name.startswith("files/")
    }
    assert {name.lower() for name in found} == {
        *(
            ".._.._up.md",
            "a_b_.md",
            "_con.md",
            "same.md",
            "same (2).md",
            "长" * 40 + ".md",
            "edited.md",
            "edited (2).md",
        )
    }
    assert (found["Edited.md"], found["Edited (2).md"]) == ("The second text.", "The first text.")


async def test_rows_are_exported_exactly_and_never_held_all_at_once(user, runtime, tmp_path):
    odd = 'a\t"b" \\N\r\n\\.\n\x01\x02,\u2028😀'
    await runtime.db.execute(
        """INSERT INTO logged_events (owner_id, source, name, detail)
           SELECT $1, 'server', $2, repeat('x', 500000) FROM generate_series(1, 100)""",
        *(user.id, odd),
    )
    (scratch := tmp_path / "rows").mkdir()
    tracemalloc.start()
    try:
        await exporting.prepare(runtime, user.id, scratch)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 25_000_000
    lines = (scratch / "logged_events.jsonl").read_bytes().splitlines()
    assert [json.loads(line)["name"] for line in lines].count(odd) == 100


async def test_an_export_does_not_blame_the_disk_for_the_database(user, monkeypatch):
    async def away(conn):
        raise ConnectionResetError

    url = (await user.post("/account/export"))["url"].removeprefix("/api")
    monkeypatch.setattr(tables, "owned", away)
    assert await user.refusal("GET", url) == (503, "DATABASE_UNAVAILABLE")


@pytest.mark.parametrize("fault", ["expired", "for another purpose", "of a deleted account", "made up"])
async def test_an_address_that_is_not_good_gives_no_export(user, runtime, monkeypatch, fault):
    url = (await user.post("/account/export"))["url"].removeprefix("/api")
    if fault == "expired":
        monkeypatch.setattr(routes, "TICKET_SECONDS", -1)
    elif fault == "of a deleted account":
        await user.post("/account/delete", password=PASSWORD)
    else:
        other = encrypt(runtime.settings, f"play {user.id} en").decode()
        url = f"/account/export/{uuid4() if fault == 'made up' else other}"
    assert await user.stack.visitor().refusal("GET", url) == (404, "NO_SUCH_TICKET")


async def test_a_wrong_password_deletes_nothing(user):
    route = await user.add("Kept", "A note that stays.")
    assert await user.refusal("POST", "/account/delete", json={"password": "guess"}) == (400, "BAD_PASSWORD")
    assert (await user.get(route))["status"] == "READY"


async def test_work_that_was_waiting_goes_with_the_account(user, runtime):
    await user.upload("waiting.md", "Not read yet.")
    await user.post("/account/delete", password=PASSWORD)
    await user.stack.work()
    assert {kind for (kind,) in await runtime.db.fetch("SELECT kind FROM jobs")} == {"accounts.erase"}
    assert list(runtime.storage.listing()) == []


async def test_the_admin_can_be_replaced_after_leaving(admin, user, runtime):
    await admin.post("/account/delete", password=PASSWORD)
    assert (await user.get("/auth/options"))["setupRequired"]
    async with transaction(runtime.db) as conn:
        token = await issue_setup_token(conn)
    assert (await (await user.stack.new_user(setupToken=token)).get("/auth/me"))["isAdmin"]
