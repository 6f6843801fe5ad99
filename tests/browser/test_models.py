"""Models, from the Settings page to a checked answer. Every provider is a stand-in on loopback."""

import re
import threading
from collections.abc import Iterator
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.actions import (
    PASSWORD,
    add,
    ask,
    assert_usable,
    call,
    first_chip,
    highlighted,
    post,
    press,
    write_folder,
)
from tests.support.models import scripted, settings_for
from tests.support.notes import KAFKA
from tests.support.providers import Provider, Reply, standing_in
from tests.support.server import PATIENCE_SECONDS, Server

QUESTION = "For how many days does a topic keep its messages?"
TRUE = "By default a topic keeps messages for 7 days"
ALSO_TRUE = "Compaction keeps just the newest value for each key"
INVENTED = "RabbitMQ keeps them for 30 days"
ANSWER = f"{TRUE} [1]. {INVENTED} [1]. {ALSO_TRUE} [1]."
GAP = "Which comet has the longest tail?"
EXPLANATION = "Comet **Hyakutake** had the longest tail that has been measured."
SUMMARY = "Kafka keeps messages in order within one partition."


@pytest.fixture(scope="module")
def admin_api(server: Server) -> Iterator[httpx.Client]:
    with httpx.Client(base_url=f"{server.url}/api", timeout=PATIENCE_SECONDS, trust_env=False) as client:
        token = server.setup_link.partition("token=")[2]
        account = {"account": "admin", "password": PASSWORD, "setupToken": token}
        session = client.post("/auth/register", json=account).raise_for_status().json()["data"]
        client.headers["Authorization"] = f"Bearer {session['token']}"
        yield client


@pytest.fixture
def provider(admin_api: httpx.Client) -> Iterator[Provider]:
    """Models are the whole server's, so each test leaves it with none."""
    with standing_in("openai") as stand_in:
        stand_in.chat = scripted(ANSWER, summary=SUMMARY, explanation=EXPLANATION)
        yield stand_in
        built_in = admin_api.get("/models/embedder").json()["data"]["options"][0]
        admin_api.put("/models/embedder", json={"id": built_in["id"]}).raise_for_status()
        admin_api.put("/models/limits", json={}).raise_for_status()
        for role in ("chat", "embedding"):
            admin_api.delete(f"/models/providers/{role}").raise_for_status()


@pytest.fixture
def admin(visitor: Page, admin_api: httpx.Client) -> Page:
    visitor.goto("/settings/models")
    visitor.get_by_label("Account name").fill("admin")
    visitor.get_by_label("Password").fill(PASSWORD)
    visitor.keyboard.press("Enter")
    expect(visitor.get_by_role("heading", name="Limits")).to_be_visible()
    return visitor


@pytest.fixture
def note(tmp_path: Path) -> Path:
    return write_folder(tmp_path, {"Kafka.md": KAFKA}) / "Kafka.md"


@pytest.fixture
def reader(page: Page, server: Server, note: Path, provider: Provider, admin_api: httpx.Client) -> Page:
    """A user who is no admin, with a note that was added before the chat model was."""
    add(page, note)
    server.finish_work()
    admin_api.put("/models/providers/chat", json=settings_for(provider)).raise_for_status()
    page.reload()
    return page


def fill_in(page: Page, role: str, provider: Provider, key: str) -> Locator:
    page.get_by_role("listitem", name=role).get_by_role("button", name="Set up").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Provider").select_option("openai")
    dialog.get_by_label("Base URL").fill(provider.base_url)
    dialog.get_by_label("Model name").fill(f"{role.lower()}-model")
    dialog.get_by_label("API key").fill(key)
    return dialog


def save(dialog: Locator) -> None:
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()


def test_an_admin_sets_up_a_model_and_its_key_stays_with_its_address(admin: Page, provider: Provider) -> None:
    expect(admin.get_by_text("no question or material is sent")).to_be_visible()
    dialog = fill_in(admin, "Chat", provider, "sk-wrong")
    dialog.get_by_role("button", name="Test connection").click()
    expect(dialog.get_by_role("alert")).to_contain_text("key")
    dialog.get_by_label("API key").fill(provider.key)
    expect(dialog.get_by_role("alert")).to_be_hidden()
    dialog.get_by_role("button", name="Test connection").click()
    expect(dialog.get_by_text("chat-model replied.")).to_be_visible()
    save(dialog)

    admin.reload()
    chat = admin.get_by_role("listitem", name="Chat")
    expect(chat).to_contain_text("Key saved")
    expect(admin.get_by_role("list", name="What leaves this machine")).to_contain_text("127.0.0.1")
    chat.get_by_role("button", name="Change").click()
    expect(dialog.get_by_label("API key")).to_have_value("")
    dialog.get_by_role("button", name="Test connection").click()
    expect(dialog.get_by_text("chat-model replied.")).to_be_visible()

    dialog.get_by_label("Base URL").fill(f"{provider.base_url}/other")
    expect(dialog.get_by_text("saving clears the old key")).to_be_visible()
    save(dialog)
    expect(chat).to_contain_text("No key")
    admin.get_by_role("link", name="Activity").click()
    expect(admin.get_by_text("Model settings changed").first).to_be_visible()


@pytest.mark.parametrize("address", ["/agent", "/library"])
def test_checked_sentences_appear_as_they_are_written(reader: Page, provider: Provider, address: str) -> None:
    finish = threading.Event()
    pieces = [f"{TRUE} [1]. ", f"{INVENTED} [1]. ", f"{ALSO_TRUE} ", "[1]."]
    provider.chat = scripted(Reply(chunks=pieces, hold=finish))
    reader.goto(address)
    ask(reader, QUESTION)
    answer = reader.get_by_role("article")
    try:
        expect(answer).to_contain_text(TRUE)
        expect(first_chip(answer)).to_be_visible()
        expect(answer).not_to_contain_text(re.compile(f"{INVENTED}|{ALSO_TRUE}"))
    finally:
        finish.set()
    expect(answer).to_contain_text("Written by a model")
    expect(answer).to_contain_text(ALSO_TRUE)
    expect(answer).not_to_contain_text(INVENTED)
    first_chip(reader).click()
    assert highlighted(reader) == "A topic keeps its messages for seven days by default."


def test_diagnostics_say_what_was_searched_and_dropped(reader: Page, provider: Provider) -> None:
    variant = "For how many days does a topic retain messages?"
    provider.chat = scripted(ANSWER, queries=[variant])
    ask(reader, QUESTION)
    reader.get_by_role("link", name="Diagnostics").click()
    expect(reader).to_have_url(re.compile("/diagnostics"))
    reader.reload()
    rows = reader.get_by_role("listitem")
    expect(rows.filter(has_text=variant)).to_contain_text("Searched")
    expect(rows.filter(has_text="Retention")).to_contain_text("Accepted")
    expect(rows.filter(has_text=INVENTED)).to_contain_text("lacks")
    expect(reader.get_by_text("2 kept, 1 dropped")).to_be_visible()
    reader.get_by_role("link", name="Back to the answer").click()
    expect(reader.get_by_role("article")).to_contain_text(TRUE)


def test_a_model_that_fails_leaves_a_quoted_answer_and_a_notice(reader: Page, provider: Provider) -> None:
    provider.fail("no_quota", times=None)
    ask(reader, QUESTION)
    expect(reader.get_by_text("Quoted from your materials")).to_be_visible()
    expect(reader.get_by_role("status").filter(has_text="quoted instead")).to_be_visible()


def test_a_gap_is_explained_and_saved_and_stays_labelled(reader: Page) -> None:
    ask(reader, GAP)
    reader.get_by_role("button", name="Explain from general knowledge").click()
    explanation = reader.get_by_role("group", name="Not from your notes")
    expect(explanation.get_by_role("strong")).to_have_text("Hyakutake")
    reader.reload()
    explanation.get_by_role("button", name="Save as a generated note").click()
    explanation.get_by_role("link", name="Open the saved note").click()
    expect(reader.get_by_text("A model wrote this note")).to_be_visible()
    expect(reader.get_by_role("article")).to_contain_text("Hyakutake")

    reader.goto("/agent")
    ask(reader, GAP)
    expect(reader.get_by_role("list", name="Sources").get_by_text("Generated", exact=True)).to_be_visible()


def test_summaries_are_written_on_request_and_labelled(reader: Page) -> None:
    reader.goto("/settings/models")
    expect(reader.get_by_text("Only an admin can change it")).to_be_visible()
    reader.get_by_role("button", name="Write summaries").click()
    expect(reader.get_by_role("button", name="Write summaries")).to_be_hidden()
    reader.goto("/library")
    expect(reader.get_by_role("listitem").filter(has_text=SUMMARY)).to_contain_text("Model’s summary")


def test_a_spent_budget_pauses_background_work_until_it_is_lifted(
    admin: Page, provider: Provider, note: Path
) -> None:
    dialog = fill_in(admin, "Chat", provider, provider.key)
    dialog.get_by_role("button", name="Test connection").click()
    expect(dialog.get_by_text("chat-model replied.")).to_be_visible()
    save(dialog)
    admin.get_by_label("Daily token budget").fill("1")
    admin.get_by_role("button", name="Save limits").click()
    paused = admin.get_by_text("paused until midnight")
    expect(paused).to_be_visible()

    add(admin, note)
    expect(paused).to_be_visible()
    admin.get_by_role("link", name="Change the budget").click()
    admin.get_by_label("Daily token budget").fill("")
    admin.get_by_role("button", name="Save limits").click()
    expect(paused).to_be_hidden()
    admin.goto("/library")
    expect(admin.get_by_text(SUMMARY).first).to_be_visible()


def test_switching_the_embedder_says_first_what_it_sends(
    server: Server, admin: Page, provider: Provider, note: Path
) -> None:
    add(admin, note)
    server.finish_work()
    admin.goto("/settings/models")
    save(fill_in(admin, "Embedding", provider, provider.key))
    admin.get_by_role("button", name="Switch to this").click()
    expect(admin.get_by_role("dialog")).to_contain_text(
        re.compile(r"[1-9]\d* passages, about .+ 127\.0\.0\.1")
    )
    assert provider.calls("embeddings") == []

    provider.fail("hang", times=None, route="embeddings")
    try:
        admin.get_by_role("dialog").get_by_role("button", name="Switch").click()
        expect(admin.get_by_role("progressbar", name="Passages embedded: 0 of")).to_be_visible()
    finally:
        provider.recover()
    expect(admin.get_by_text(re.compile(r"Passages embedded: (\d+) of \1$"))).to_be_visible()
    expect(admin.get_by_role("list", name="What leaves this machine")).to_contain_text("embedding-model")


def test_usage_is_charted_and_totalled(reader: Page) -> None:
    reader.goto("/settings/usage")
    expect(reader.get_by_text("No model was called")).to_be_visible()
    reader.goto("/agent")
    ask(reader, QUESTION)
    expect(reader.get_by_text("Written by a model")).to_be_visible()
    expect(reader.get_by_text("tokens so far")).to_be_visible()

    reader.goto("/settings/usage")
    # One call to reword the question, and one to answer it.
    expect(reader.get_by_role("row", name="Answers").get_by_role("cell").first).to_have_text("2")
    reader.get_by_role("radio", name="Calls").click()
    expect(reader.get_by_label("Calls by day")).to_be_visible()
    reader.reload()
    reader.get_by_label("Calls by day").locator(".recharts-bar-rectangle path").first.hover()
    expect(reader.get_by_text("Answers : 2")).to_be_visible()


@pytest.mark.parametrize(("width", "theme"), [(1280, "Light"), (390, "Dark")])
def test_every_view_is_usable(admin: Page, provider: Provider, note: Path, width: int, theme: str) -> None:
    admin.set_viewport_size({"width": width, "height": 800})
    admin.goto("/settings/general")
    admin.get_by_role("radio", name=theme).check()
    add(admin, note)
    admin.goto("/settings/models")
    dialog = fill_in(admin, "Chat", provider, provider.key)
    dialog.get_by_text("Advanced").click()
    assert_usable(admin)
    save(dialog)
    assert_usable(admin)

    admin.goto("/agent")
    ask(admin, QUESTION)
    expect(admin.get_by_text("Written by a model")).to_be_visible()
    # The server remembers an explanation, and both runs are the same user's.
    ask(admin, f"Which comet of {width} had the longest tail?")
    admin.get_by_role("button", name="Explain from general knowledge").click()
    expect(admin.get_by_role("button", name="Save as a generated note")).to_be_visible()
    assert_usable(admin)
    admin.get_by_role("link", name="Diagnostics").first.click()
    expect(admin.get_by_text(INVENTED)).to_be_visible()
    assert_usable(admin)
    admin.goto("/settings/usage")
    expect(admin.get_by_label("Tokens by day")).to_be_visible()
    assert_usable(admin)


def test_a_posting_and_a_resume_need_not_wait_for_a_slow_model(reader: Page, provider: Provider) -> None:
    def go_on(address: str) -> None:
        reader.goto(address)
        expect(reader.get_by_text("Waiting for the model")).to_be_visible()
        assert_usable(reader)
        press(reader, "Go on without it")

    release = threading.Event()
    provider.chat = lambda body: Reply("{}", hold=release)
    file = {"name": "cv.txt", "mimeType": "text/plain", "buffer": b"A. Candidate\nSkills\nSQL, Excel"}
    try:
        posting = post(reader, "/career/postings", text="Requirements:\n- Experience with Kafka")
        go_on(f"/jobs/postings/{posting['id']}")
        expect(reader.locator("summary").filter(has_text="Kafka")).to_be_visible()
        resume = call(reader, "POST", "/resumes/import", multipart={"file": file})
        go_on(f"/resumes/{resume['id']}")
        expect(reader.get_by_label("Full name")).to_have_value("A. Candidate")
    finally:
        release.set()
