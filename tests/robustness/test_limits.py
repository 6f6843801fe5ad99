"""Each limit is met by real processes whose memory is capped below what ignoring it would take."""

import io
import json
import struct
import subprocess
import sys
import zipfile
import zlib
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain, repeat
from pathlib import Path

import psutil
import pytest

from tests.support import documents
from tests.support.pdfs import text_pdf
from tests.support.remote import PASSWORD, Remote
from tests.support.server import PATIENCE_SECONDS, Server, wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_DATA"),
]

MB = 2**20
# What the API may take beyond what it has when idle. A document at its limit would not fit.
API_ROOM = 192 * MB
# All that the worker, and each parser that it starts, may have.
WORKER_CAP = 640 * MB
# Or the numeric libraries reserve memory by the number of cores.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
UPLOAD = "/rag/materials/upload"
FORM = {"Content-Type": "multipart/form-data; boundary=b"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(template_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    env = {
        "XUEJI_DATABASE_URL": f"{template_url.rpartition('/')[0]}/capped",
        "XUEJI_OPEN_REGISTRATION": "true",
        "XUEJI_MODELS_DIR": str(folder / "models"),
        "HF_HUB_OFFLINE": "1",
    }
    flags = "--bootstrap-database", "--without-agent-worker", "--without-cron"
    with Server(folder / "home", *flags, **env, **ONE_THREAD) as server:
        server.user = Remote(server.url)
        api, worker = server.child("api"), server.child("rag-worker")
        for process, cap in (api, api.memory_info().data + API_ROOM), (worker, WORKER_CAP):
            process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        yield server
        assert (server.child("api"), server.child("rag-worker")) == (api, worker), "one died and lost its cap"


def outcome(status, body):
    return status, body["data"]["error"], body["msg"]


def refusal(server, route, **request):
    reply = server.user.http.post(route, **request)
    return outcome(reply.status_code, reply.json())


def refusal_of_its_start(server, route, start, size, headers):
    """The rest is never sent, so a server that waited for it would not answer."""
    headers = dict(server.user.http.headers) | {name.lower(): value for name, value in headers.items()}
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE_SECONDS)) as connection:
        connection.request("POST", f"/api{route}", start, headers | {"content-length": size})
        reply = connection.getresponse()
        return outcome(reply.status, json.load(reply))


def names(refused, status, code, limit):
    assert refused[:2] == (status, code), refused
    return limit in refused[2].replace(",", "")


def part(name, filename=None):
    named = f'; filename="{filename}"' if filename else ""
    return f'--b\r\nContent-Disposition: form-data; name="{name}"{named}\r\n\r\n'.encode()


def form(filename, megabytes):
    """Sent with no length declared."""
    return chain([part("file", filename)], repeat(bytes(MB), megabytes), [b"\r\n--b--\r\n"])


@pytest.mark.parametrize(("name", "megabytes", "limit"), [("a.pdf", 202, "200 MB"), ("a.mp4", 4098, "4 GB")])
def test_a_large_file_is_refused_before_it_is_sent(server, name, megabytes, limit):
    refused = refusal_of_its_start(server, UPLOAD, part("file", name), megabytes * MB, FORM)
    assert names(refused, 413, "FILE_TOO_LARGE", limit)
    begun = refusal(server, f"{UPLOAD}/resumable", json={"filename": name, "size": megabytes * MB})
    assert names(begun, 413, "FILE_TOO_LARGE", limit)


def test_a_large_document_of_no_declared_length_is_refused_on_the_way(server):
    refused = refusal(server, UPLOAD, content=form("a.pdf", 210), headers=FORM)
    assert names(refused, 413, "FILE_TOO_LARGE", "200 MB")


def test_a_recording_larger_than_the_memory_is_accepted(server):
    material = server.user.data("POST", UPLOAD, content=form("a.wav", 256), headers=FORM)
    server.user.data("DELETE", f"/rag/materials/{material['id']}")


def test_an_upload_with_no_token_is_refused_before_it_is_sent(server):
    headers = FORM | {"Authorization": ""}
    refused = refusal_of_its_start(server, UPLOAD, part("file", "a.mp4"), 4000 * MB, headers)
    assert refused[:2] == (401, "NOT_SIGNED_IN")


@pytest.mark.parametrize("filename", [None, "a.mp4"])
def test_a_form_of_many_small_parts_is_refused(server, filename):
    """A part below a megabyte is kept in memory."""
    parts = repeat(part("more", filename) + bytes(MB - 1000) + b"\r\n", 300)
    content = chain([part("file", "a.mp4"), b"a\r\n"], parts, [b"--b--\r\n"])
    assert names(refusal(server, UPLOAD, content=content, headers=FORM), 400, "BAD_REQUEST", "Maximum number")


def test_a_large_json_body_is_refused_before_it_is_sent_or_on_the_way(server):
    declared = refusal_of_its_start(server, "/rag/search", b"{", 10 * MB + 1, JSON)
    undeclared = refusal(server, "/rag/search", content=repeat(b" " * MB, 256), headers=JSON)
    assert all(names(refused, 413, "BODY_TOO_LARGE", "10 MB") for refused in (declared, undeclared))


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("/rag/search", lambda: b"[" * 490_000, "BAD_REQUEST"),
        ("/rag/search", lambda: b'{"question": "a", "topK": %b}' % (b"9" * (9 * MB)), "BAD_REQUEST"),
        ("/rag/sync", lambda: b'{"root": "a", "files": [%b{}]}' % (b"{}," * 490_000), "INVALID_REQUEST"),
        ("/auth/login", lambda: b"[%b{}]" % (b"{}," * (3 * MB)), "TOO_MANY_VALUES"),
    ],
    ids=["deep", "digits", "faults", "objects"],
)
def test_a_json_body_within_the_limit_cannot_swell_past_the_memory(server, route, body, code):
    assert refusal(server, route, content=body(), headers=JSON)[1] == code


def test_what_is_inside_a_string_is_not_counted_as_values(server):
    content = '[{"a", 1\\' * 300_000
    material = server.user.post("/rag/materials/text", title="Brackets", content=content)
    server.user.data("DELETE", f"/rag/materials/{material['id']}")


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("/rag/query", lambda text: {"question": text}, 422, "INVALID_REQUEST"),
        ("/agent/tasks", lambda text: {"input": {"goal": text}}, 422, "INVALID_REQUEST"),
        ("/agent/tasks/{}/messages", lambda text: {"content": text}, 422, "INVALID_REQUEST"),
        ("/career/postings", lambda text: {"text": text}, 413, "POSTING_TOO_LONG"),
    ],
)
def test_a_text_may_have_100_000_characters_and_no_more(server, route, body, status, code):
    route = route.format(server.user.post("/agent/conversations")["id"])
    assert names(refusal(server, route, json=body("字" * 100_001)), status, code, "100000")
    server.user.post(route, **body("字" * 100_000))


def unpacking_to_over_a_gigabyte():
    members, saved = documents.members_of(documents.word_file("Words.")), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            with archive.open(name, "w") as member:
                member.write(content)
                member.writelines(repeat(b" " * MB, 1024 * (name == "word/document.xml")))
    return saved.getvalue()


def picture_of_200_megapixels():
    """Of one bit each in the file, and of 4 bytes each once it is in colour."""

    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 10_000, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes(2_501 * 10_000), 1)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, rows, b"IEND")))


def seven_hours_of_sound():
    size = 100 * 7 * 3600
    layout = struct.pack("<IHHIIHH", 16, 1, 1, 100, 100, 1, 8)
    return b"RIFF%bWAVEfmt %bdata%b" % (
        struct.pack("<I", 36 + size),
        layout,
        struct.pack("<I", size),
    ) + bytes(size)


def once_read(server, name, content):
    route = f"/rag/materials/{server.user.upload(name, content)['id']}"
    wait_until(lambda: server.user.get(route)["status"] not in ("PENDING", "PARSING"), "the parser")
    return server.user.get(route)


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a.docx", unpacking_to_over_a_gigabyte, "limit of 1 GB"),
        ("a.pdf", lambda: text_pdf([["Words."]] * 5_001), "limit is 5,000"),
        ("a.png", picture_of_200_megapixels, "limit is 100."),
        ("long.wav", seven_hours_of_sound, "limit is 6 hours"),
    ],
)
def test_a_small_file_that_holds_too_much_fails_with_the_limit(server, name, content, limit):
    material = once_read(server, name, content())
    assert (material["status"], limit in material["error"]) == ("FAILED", True), material["error"]


def test_the_cap_leaves_room_for_an_ordinary_document(server):
    assert once_read(server, "b.docx", documents.word_file("A heap is a tree."))["status"] == "READY"


def test_the_eleventh_sign_in_after_ten_failures_is_refused(server):
    Remote(server.url, "guessed")
    for _ in range(10):
        assert refusal(server, "/auth/login", json={"account": "guessed", "password": "wrong one"})[0] == 401
    right = {"account": "guessed", "password": PASSWORD}
    assert refusal(server, "/auth/login", json=right)[0] == 429


def test_a_link_to_this_machine_is_refused(server):
    assert refusal(server, "/rag/materials/url", json={"url": server.url})[:2] == (403, "ADDRESS_NOT_PUBLIC")


def test_endless_pages_and_redirects_are_refused():
    """In a process of its own, since a real server's fetcher would refuse a stand-in's address."""
    command = [sys.executable, "-m", "tests.robustness.capped_fetcher"]
    result = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert result.stdout.split() == [*["PAGE_TOO_LARGE"] * 2, "TOO_MANY_REDIRECTS", "MemoryError"], (
        result.stderr
    )
