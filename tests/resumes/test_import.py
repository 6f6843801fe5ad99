"""Importing through the API and the workers, with no model and with a stand-in for one."""

import json
import re
import threading

import pypdfium2 as pdfium
import pytest

from tests.resumes import layouts
from tests.support.documents import saved
from tests.support.models import assign, prompt_of
from tests.support.providers import Reply
from tests.support.resumes import CHINESE, imported
from tests.support.stack import eventually
from xueji.resumes.importing import jobs

TEXT = """Robin Sample
robin@example.com | 555-010-0123 | 12 Elm Street
Experience
Northgate, Night Desk, 2021 - 2023
- Robin Sample wrote the rota, and took questions at desk@example.com
Skills
SQL, Excel
"""
PERSONAL = ("Robin", "robin@", "555-010", "Elm Street", "desk@")


def arranging(lines=("wrote the rota",), **values):
    """A model that finds the rows by their words."""

    def chat(body):
        def row(words):
            return int(re.search(rf"^(\d+): .*{words}", prompt_of(body), re.MULTILINE)[1])

        job = {"name": "Northgate", "role": "Night Desk", "period": "2021 - 2023"} | values
        job |= {"head": [row("Northgate")], "lines": [*map(row, lines), 999]}
        skills = {"head": [row("SQL")], "keywords": ["SQL", "Excel", "Kubernetes"]}
        sections = [
            {"kind": "work", "title": row("Experience"), "entries": [job]},
            {"kind": "skills", "title": row("Skills"), "entries": [skills]},
        ]
        return json.dumps({"sections": sections})

    return chat


@pytest.fixture
async def model(admin, stand_in):
    provider = stand_in()
    await assign(admin, "chat", provider)
    provider.requests.clear()
    return provider


def texts(lines):
    return [line["text"] for line in lines]


async def test_a_file_is_pending_until_it_is_read_and_its_original_is_kept(user):
    resume = await user.data("POST", "/resumes/import", files={"file": ("我的简历.txt", TEXT.encode())})
    route = f"/resumes/{resume['id']}"
    assert (resume["status"], resume["title"]) == ("PENDING", "我的简历")
    assert await user.refusal("GET", f"{route}/export") == (409, "RESUME_NOT_READY")
    await user.stack.work()
    resume = await user.get(route)
    assert (resume["status"], resume["mode"], resume["versionCount"]) == ("READY", "extractive", 1)
    assert resume["document"]["basics"]["email"] == "robin@example.com"
    assert (await user.http.get(f"{route}/original")).text == TEXT
    assert await user.items("/rag/materials") == []

    await user.delete(route)
    assert await user.items("/resumes") == []
    assert await user.refusal("GET", f"{route}/original") == (404, "NO_SUCH_RESUME")


async def test_a_file_that_cannot_be_read_says_why_and_can_be_retried(user):
    resume = await imported(user, '{"basics": {"name": "A",}}')
    assert resume["status"] == "FAILED"
    assert re.search("not valid JSON.*line 1", resume["error"])
    again = await user.post(f"/resumes/{resume['id']}/retry")
    assert (again["status"], again["error"]) == ("PENDING", None)
    await user.stack.work()
    assert (await user.get(f"/resumes/{resume['id']}"))["error"] == resume["error"]


async def test_another_format_or_too_large_a_file_is_refused_at_once(user):
    async def refusal(name, size):
        return await user.refusal("POST", "/resumes/import", files={"file": (name, b"x" * size)})

    assert await refusal("a.pages", 1) == (415, "UNSUPPORTED_RESUME")
    assert await refusal("a.pdf", 21 * 2**20) == (413, "FILE_TOO_LARGE")
    assert await user.items("/resumes") == []


async def test_a_model_arranges_the_rows_and_sees_no_contacts(user, model):
    model.chat = arranging()
    resume = await imported(user, TEXT, "a.txt")
    (job,), (skills,) = (section["entries"] for section in resume["document"]["sections"])
    assert resume["mode"] == "model"
    assert (job["name"], job["role"], job["start"], job["end"]) == ("Northgate", "Night Desk", "2021", "2023")
    assert texts(job["lines"]) == ["Robin Sample wrote the rota, and took questions at desk@example.com"]
    assert texts(skills["keywords"]) == ["SQL", "Excel"]
    assert resume["document"]["basics"]["phone"] == "555-010-0123"
    (sent,) = map(prompt_of, model.calls("chat"))
    assert [value for value in PERSONAL if value in sent] == []


async def test_a_value_that_the_file_lacks_is_not_taken_and_the_real_one_is_left_to_place(user, model):
    model.chat = arranging(role="Night Manager", place="Paris")
    document = (await imported(user, TEXT, "a.txt"))["document"]
    (job,) = document["sections"][0]["entries"]
    assert (job["role"], job["place"], texts(document["unplaced"])) == ("", "", ["Night Desk"])


@pytest.mark.parametrize("chat", [arranging(lines=()), lambda body: "Sorry."], ids=["drops much", "no JSON"])
async def test_the_rules_stand_when_the_model_fails(user, model, chat):
    model.chat = chat
    resume = await imported(user, TEXT, "a.txt")
    assert (resume["status"], resume["mode"]) == ("READY", "extractive")
    assert resume["notice"].endswith("It was read by the layout rules alone.")
    assert len(resume["document"]["sections"][0]["entries"][0]["lines"]) == 1


async def test_the_rules_stand_when_the_model_goes_on_too_long(user, model, monkeypatch):
    monkeypatch.setattr(jobs, "ARRANGING_SECONDS", 0.2)
    release = threading.Event()
    model.chat = lambda body: Reply("{}", hold=release)
    try:
        resume = await imported(user, TEXT, "a.txt")
    finally:
        release.set()
    assert (resume["status"], resume["mode"]) == ("READY", "extractive")
    assert resume["notice"].startswith("The model took too long.")


async def test_the_user_need_not_wait_for_a_slow_model(user, model):
    async def is_asked():
        await user.stack.start_workers()
        return model.calls("chat")

    release = threading.Event()
    model.chat = lambda body: Reply("{}", hold=release)
    sent = await user.data("POST", "/resumes/import", files={"file": ("a.txt", TEXT.encode())})
    route = f"/resumes/{sent['id']}"
    try:
        await eventually(is_asked)
        waiting = await user.get(route)
        resume = await user.post(f"{route}/skip-model")
    finally:
        release.set()
    assert (waiting["status"], waiting["mode"]) == ("PENDING", "model")
    assert (resume["status"], resume["mode"], resume["notice"]) == ("READY", "extractive", None)
    assert resume["document"]["sections"][0]["entries"][0]["name"] == "Northgate"
    await user.stack.work()
    assert await user.post(f"{route}/skip-model") == resume


async def test_a_scan_is_read_here_and_a_model_gets_only_masked_words(user, model):
    page = pdfium.PdfDocument(layouts.typeset(layouts.ZH, "two lines"))[0]
    scan = saved(page.render(scale=1.7, crop=(40, 620, 40, 40)).to_pil(), "PDF")
    assert (await imported(user, scan, "a.pdf"))["document"]["basics"]["name"] == "李示例"
    sent = json.dumps([request.body for request in model.requests], ensure_ascii=False)
    assert "江南示例大学" in sent
    assert not re.search("李示例|li@|image_url", sent)


async def test_a_hosted_embedder_gets_no_resume_and_no_contact_in_a_checked_line(user, admin, stand_in):
    provider = stand_in()
    await assign(admin, "embedding", provider, model="text-embedding-v4")
    await admin.put("/models/embedder", id=(await admin.get("/models/embedder"))["options"][-1]["id"])
    await user.add("订单系统", "我为订单系统编写了值班手册。", kind="WORK")
    provider.requests.clear()
    await imported(user, CHINESE)
    assert provider.requests == []
    await user.post("/resumes/check", claim="张喆主导了值班手册，联系 zhe@example.com 或 13912345678")
    sent = json.dumps(provider.calls("embeddings"), ensure_ascii=False)
    assert "值班手册" in sent
    assert not re.search("张喆|zhe@|139", sent)
