"""The official MCP client against the real server, over both transports."""

import json
import subprocess
import sys
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import httpx
import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import INVALID_PARAMS

from tests.support.candidates import POSTINGS
from tests.support.commands import command, xueji
from tests.support.notes import KAFKA
from tests.support.remote import Remote
from tests.support.resumes import ENGLISH
from tests.support.server import PATIENCE_SECONDS, environment, running_server, wait_until

QUESTION = {"question": "How long does a topic keep its messages?"}
LIST_TOOLS = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("mcp") / "home"
    settings = {"XUEJI_OPEN_REGISTRATION": "true", "XUEJI_AUTO_CARDS": "false"}
    with running_server(home, "--without-cron", **settings) as server:
        yield server


@pytest.fixture
def user(server):
    user = Remote(server.url, uuid4().hex)
    user.upload("kafka.md", KAFKA.encode())
    wait_until(lambda: user.get("/rag/overview")["chunkCount"], "the note to be read")
    return user


def token_of(user):
    return user.post("/auth/tokens", name="Editor")["token"]


def revoke_tokens(user):
    for token in user.get("/auth/tokens")["items"]:
        user.data("DELETE", f"/auth/tokens/{token['id']}")


@asynccontextmanager
async def over_http(server, token, **options):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=PATIENCE_SECONDS, trust_env=False) as http,
        Client(streamable_http_client(f"{server.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


def over_stdio(server, token):
    return stdio_client(server.home, token)


def stdio_client(home, token):
    program, *arguments = command("mcp")
    env = environment(home, XUEJI_MCP_TOKEN=token)
    return Client(StdioServerParameters(command=program, args=arguments, env=env))


async def call(client, name, arguments):
    result = await client.call_tool(name, arguments)
    assert not result.is_error, result.content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def refusal(client, name, arguments):
    result = await client.call_tool(name, arguments)
    assert result.is_error, result.content
    return result.content[0].text


def post(server, token, **headers):
    headers |= {"Authorization": f"Bearer {token}", "Accept": "application/json"}
    return httpx.post(
        f"{server.url}/mcp", json=LIST_TOOLS, headers=headers, timeout=PATIENCE_SECONDS, trust_env=False
    )


@pytest.mark.parametrize("connect", [over_http, over_stdio])
@pytest.mark.slow
async def test_a_client_searches_and_proposes_until_its_token_is_revoked(server, user, connect):
    async with connect(server, token_of(user)) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools["search_materials"].annotations.read_only_hint
        assert not tools["save_plan"].annotations.read_only_hint
        assert "fetch_webpage" not in tools

        evidence = (await call(client, "search_materials", QUESTION))["evidences"][0]
        link = urlsplit(evidence["url"])
        span = [int(parse_qs(link.query)[edge][0]) for edge in ("start", "end")]
        text = user.get(f"/rag/materials/{link.path.removeprefix('/library/')}/preview")["content"]
        assert "seven days" in evidence["quote"]
        assert "seven days" in text[slice(*span)]

        item = {"title": "Read about retention", "evidenceIds": [evidence["evidenceId"]]}
        proposal = await call(client, "save_plan", {"items": [item]})
        route = f"/agent/tasks/{proposal['taskId']}"
        task = user.get(route)
        assert proposal["url"] == f"{server.url}/agent/{task['id']}"
        assert (task["status"], task["client"]) == ("WAITING_CRUD_REVIEW", "Editor")
        assert user.get("/career/actions")["items"] == []

        user.post(f"{route}/reviews/{task['reviews'][0]['id']}/decide", decision="APPROVED")
        wait_until(lambda: user.get(route)["status"] == "COMPLETED", "the change to be applied")
        (saved,) = user.get("/career/actions")["items"]
        assert (saved["title"], saved["evidences"][0]["quote"]) == (item["title"], evidence["quote"])
        assert (await call(client, "get_proposal", {"taskId": task["id"]}))["isApplied"]

        revoke_tokens(user)
        if connect is over_stdio:
            assert "revoked" in await refusal(client, "search_materials", QUESTION)
        else:
            with pytest.raises(MCPError):
                await client.call_tool("search_materials", QUESTION)


@pytest.mark.slow
async def test_a_client_reads_jobs_and_resumes_without_contacts_and_proposes_a_tailoring(server, user):
    user.post("/career/postings", text=POSTINGS["en"])
    file = "Alex Sample.json", json.dumps(ENGLISH).encode()
    route = f"/resumes/{user.data('POST', '/resumes/import', files={'file': file})['id']}"
    wait_until(lambda: user.get(route)["status"] == "READY", "the resume to be read")
    wait_until(lambda: user.get("/career/postings")["items"][0]["status"] == "READY", "the analysis")
    async with over_http(server, token_of(user)) as client:
        levels = {
            row["name"]: row["level"] for row in (await call(client, "get_readiness", {}))["requirements"]
        }
        assert (levels["Redis"], levels["Terraform"]) == ("DONE", "MISSING")
        tools = (
            "list_resumes",
            "read_resume",
            "diagnose_resume",
            "match_resume",
            "get_career_report",
            "get_dashboard",
        )
        read = json.dumps([await call(client, name, {}) for name in tools])
        read += await refusal(client, "read_resume", {"resume": "another"})
        assert "Mentored two interns" in read
        assert not any(detail in read for detail in ("Alex Sample", "alex@example.com", "010-0199"))

        question = await call(client, "set_question", {"topic": "Kafka ordering"})
        answer = "Kafka keeps messages in order only within one partition, so related ones get the same key."
        marks = await call(client, "judge_answer", {"question": question["question"], "answer": answer})
        assert marks["score"] >= 80

        task = f"/agent/tasks/{(await call(client, 'tailor_resume', {}))['taskId']}"
    assert user.get(route)["versionCount"] == 1
    user.post(f"{task}/reviews/{user.get(task)['reviews'][0]['id']}/decide", decision="APPROVED")
    wait_until(lambda: user.get(route)["versionCount"] == 2, "the version to be saved")


@pytest.mark.slow
async def test_a_client_of_the_earlier_protocol_is_told_what_is_wrong_with_a_call(server, user):
    stranger = Remote(server.url, uuid4().hex)
    material = user.get("/rag/materials")["items"][0]["id"]
    async with over_http(server, token_of(stranger), mode="legacy") as client:
        assert (await call(client, "search_materials", QUESTION))["evidences"] == []
        assert "no such material" in await refusal(client, "read_material", {"materialId": material})
        assert "owner" in await refusal(client, "search_materials", QUESTION | {"owner": "reader"})
        assert client.server_info.version
        with pytest.raises(MCPError, match="no such tool") as unknown:
            await client.call_tool("fetch_webpage", {"url": server.url})
        assert unknown.value.code == INVALID_PARAMS


@pytest.mark.slow
def test_only_a_live_personal_token_is_let_in(server, user):
    token, session = token_of(user), user.http.headers["Authorization"].split()[1]
    assert post(server, token).status_code == 200
    assert post(server, token, Origin="https://elsewhere.test").status_code == 403
    revoke_tokens(user)
    for refused in (token, session, "wrong"):
        reply = post(server, refused)
        assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


async def test_the_command_says_what_it_lacks(tmp_path):
    assert "XUEJI_MCP_TOKEN" in xueji(tmp_path / "home", "mcp").stderr
    async with stdio_client(tmp_path / "home", "any") as client:
        assert (await client.list_tools()).tools
        assert "not running" in await refusal(client, "search_materials", QUESTION)


def test_the_api_starts_without_the_sdk():
    script = "import sys, xueji.app.api; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], timeout=PATIENCE_SECONDS).returncode == 0
