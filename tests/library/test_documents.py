"""Documents through the API and the workers, with their parsers in child processes."""

import base64
import io
import shlex
import sys

import docx
import pytest
from PIL import Image

from tests.support.documents import deck_of, png_of, saved, workbook_of
from tests.support.models import assign
from tests.support.pdfs import Picture, drawn_pdf, flow, text_pdf
from xueji.library.indexing import reading


async def added(user, name, content, **form):
    route = f"/rag/materials/{(await user.upload(name, content, **form))['id']}"
    await user.stack.work()
    return route


async def with_hosted_ocr(admin, stand_in, transcribe):
    await assign(admin, "fallback", provider := stand_in())
    provider.chat = transcribe
    return provider


async def test_a_citation_names_its_slide_and_follows_its_words_to_another(user):
    slide = ("Heaps", "", "A binary heap keeps its smallest item at the root.")
    route = await added(user, "a.pptx", saved(deck_of(("Intro", "Welcome", ""), slide)))
    answer = await user.ask("Where does a binary heap keep its smallest item?")
    assert [(one["slide"], one["page"]) for one in answer["evidences"]] == [(2, None)]

    await user.data("PUT", f"{route}/file", files={"file": ("a.pptx", saved(deck_of(slide)))})
    await user.stack.work()
    (moved,) = (await user.items("/rag/query/history"))[0]["result"]["evidences"]
    assert (moved["slide"], moved["stale"]) == (1, False)
    await user.assert_verbatim([moved])


async def test_a_quoted_row_cites_its_own_cells(user):
    rows = [["Protocol", "Default port"], ["SSH", 22], ["PostgreSQL", 5432], ["Redis", 6379]]
    await added(user, "a.xlsx", saved(workbook_of(Ports=rows)))
    (passage,) = await user.search("PostgreSQL")
    assert (passage["sheetName"], passage["cellRange"]) == ("Ports", "A1:B4")
    quotes = (await user.ask("What is the default port of PostgreSQL?"))["evidences"]
    assert {one["snippet"]: one["cellRange"] for one in quotes}["PostgreSQL | 5432"] == "A3:B3"


async def test_a_misnamed_file_takes_the_format_of_its_content(user):
    route = await added(user, "notes.md", text_pdf([["Really a PDF."]]))
    assert (await user.get(route))["format"] == (await user.get(f"{route}/preview"))["format"] == "pdf"


async def test_a_picture_in_a_document_is_searched_and_shown_to_its_owner_alone(user, stranger):
    document = docx.Document()
    document.add_picture(io.BytesIO(picture := png_of("Dijkstra finds shortest paths", size=(700, 700))))
    route = await added(user, "a.docx", saved(document))
    assert (await user.search("Dijkstra"))[0]["quote"] == "Dijkstra finds shortest paths"
    (shown,) = (await user.get(f"{route}/preview"))["pictures"]
    assert (await user.http.get(f"{route}/picture", params={"name": shown["name"]})).content == picture
    for client, name in ((stranger, shown["name"]), (user, "word/document.xml")):
        assert (await client.refusal("GET", f"{route}/picture", params={"name": name}))[0] == 404
    (file,) = user.stack.runtime.storage.listing()
    user.stack.runtime.storage.delete(file.key)
    assert await user.refusal("GET", f"{route}/picture", params={"name": shown["name"]}) == (
        404,
        "FILE_MISSING",
    )


async def test_high_precision_sends_only_the_scans_and_each_of_them_once(admin, stand_in, monkeypatch):
    monkeypatch.setattr(reading, "TURN_SECONDS", 0)
    monkeypatch.setattr(reading, "LONGEST_TURN_SECONDS", 0)
    replies = iter(["```markdown\n# 排序\n\n快排**很快**。\n```", "NO_TEXT"])
    provider = await with_hosted_ocr(admin, stand_in, lambda body: next(replies))
    provider.fail("throttled")
    scan = drawn_pdf([flow(["Typed."]), [Picture()], [Picture(top=9)]])
    route = await added(admin, "a.pdf", scan, precision="HIGH")
    await admin.patch(route, title="Renamed")
    await admin.stack.work()

    assert (await admin.get(route))["status"] == "READY"
    assert (await admin.get(f"{route}/preview"))["content"] == "Typed.\n\n排序\n\n快排很快。"
    refused, first, _ = provider.calls("chat")
    assert refused == first
    encoded = first["messages"][0]["content"][0]["image_url"]["url"].partition(",")[2]
    assert (first["model"], Image.open(io.BytesIO(base64.b64decode(encoded))).height) == ("qwen-vl-ocr", 2000)


async def test_mineru_is_not_run_again_at_each_turn_of_a_scan(admin, stand_in, monkeypatch, tmp_path):
    monkeypatch.setattr(reading, "TURN_SECONDS", 0)
    monkeypatch.setattr(reading, "LONGEST_TURN_SECONDS", 0)
    failing = [sys.executable, "-c", "import sys; open(sys.argv[1], 'a').write('ran'); sys.exit(1)"]
    command = shlex.join([*failing, str(tmp_path / "runs")]) + " {input} {output}"
    monkeypatch.setitem(vars(admin.stack.runtime.settings), "mineru_command", command)
    await with_hosted_ocr(admin, stand_in, lambda body: "Seen.")
    route = await added(admin, "a.pdf", drawn_pdf([[Picture()], [Picture(top=9)]]), precision="HIGH")
    assert (await admin.get(route))["status"] == "READY"
    assert (tmp_path / "runs").read_text() == "ran"


@pytest.mark.parametrize("precision", ["LOCAL", "HIGH"])
async def test_a_picture_is_read_here_unless_the_hosted_model_was_asked_for_and_works(
    admin, stand_in, precision
):
    provider = await with_hosted_ocr(admin, stand_in, lambda body: "Hosted")
    provider.fail("bad_key", times=None)
    route = await added(admin, "a.png", png_of("Read at home", size=(700, 700)), precision=precision)
    material = await admin.get(route)
    assert (await admin.get(f"{route}/preview"))["content"] == "Read at home"
    if precision == "LOCAL":
        assert (material["status"], provider.requests) == ("READY", [])
    else:
        assert (material["status"], "API key" in material["error"]) == ("PARTIAL", True)


async def test_a_parser_that_takes_too_much_memory_fails_only_its_material(user, monkeypatch, warm_children):
    warm_children.close()  # One that has started already would be done before anything measured it.
    with monkeypatch.context() as patch:
        patch.setattr(reading, "PARSER_MEMORY_BYTES", 1024)
        greedy = await added(user, "a.md", "One.")
    other = await added(user, "b.md", "Two.")
    assert [(await user.get(route))["status"] for route in (greedy, other)] == ["FAILED", "READY"]
    assert "memory" in (await user.get(greedy))["error"]
