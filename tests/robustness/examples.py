"""What the OpenAPI document cannot say: what each id is the id of, and what some routes need besides."""

import json

from tests.robustness.belongings import FOLDER, PICTURE, SPOKEN, SUBTITLES
from tests.support.interviews import POSTING
from tests.support.resumes import ENGLISH
from tests.support.stack import PASSWORD

# A path's `{id}`, by the longest of these that the path starts with.
_IN_PATH = {
    "/admin/jobs/": "job",
    "/agent/benchmarks/runs/": "run",
    "/agent/conversation-folders/": "chat_folder",
    "/agent/memories/": "memory",
    "/agent/operations/": "operation",
    "/agent/tasks/": "task",
    "/agent/tasks/{id}/messages": "finished_task",
    "/auth/tokens/": "token",
    "/career/actions/": "action",
    "/career/applications/": "application",
    "/career/postings/": "posting",
    "/practice/interviews/asked/": "asked",
    "/practice/interviews/": "interview",
    "/practice/interviews/{id}/questions/": "finished_interview",
    "/practice/quizzes/": "quiz",
    "/rag/answers/": "answer",
    "/rag/explanations/": "explanation",
    "/rag/materials/": "material",
    "/rag/materials/upload/resumable/": "upload",
    "/rag/materials/url/": "link",
    "/rag/materials/{id}/picture": "document",
    "/rag/materials/{id}/playback": "recording",
    "/rag/materials/{id}/subtitles": "recording",
    "/rag/materials/{id}/transcript": "recording",
    "/rag/query/history/": "answer",
    "/rag/query/tasks/": "query",
    "/readiness/postings/": "posting",
    "/readiness/reports/": "report",
    "/readiness/topics/links/": "topic_link",
    "/resumes/": "resume",
    "/resumes/applications/": "application",
    "/resumes/rewrites/": "rewrite",
    "/reviews/cards/": "card",
    "/reviews/folders/": "review_folder",
    "/reviews/imports/": "card_import",
    "/reviews/log/": "review",
    "/reviews/materials/": "material",
    "/reviews/materials/{id}/held": "held_deck",
    "/reviews/materials/{id}/run": "held_deck",
    "/today/reports/": "career_report",
}
# Any other id, by its name, or by the start of its path and its name.
_BY_NAME = {
    **{f"{thing}Id": thing for thing in ("application", "card", "entry", "material", "posting", "report")},
    **{f"{thing}Id": thing for thing in ("requirement", "resume", "turn", "upload", "version")},
    **{f"{thing}Ids": thing for thing in ("card", "material", "posting")},
    **dict.fromkeys(("version", "against", "base"), "version"),
    "cards.id": "card",
    "requirements.id": "requirement",
    "item.id": "material",
    "reviewId": "approval",
    "reviewFolderId": "review_folder",
    ("agent", "folderId"): "chat_folder",
    ("reviews", "folderId"): "review_folder",
    ("readiness", "target"): "card",
}


def is_id(route, at, schema):
    is_target = (route.label, at[-1]) == ("PUT /readiness/topics/links", "target")
    return schema.get("format") == "uuid" or at == ("path", "id") or is_target


def id_for(route, at, own):
    path = route.path.removeprefix("/api")
    if at == ("path", "id"):
        starts = [start for start in _IN_PATH if path.startswith(start) and "{id}" in path[: len(start) + 4]]
        thing = _IN_PATH[max(starts, key=len)] if starts else None
    else:
        *_, parent, name = (name for name in at if name != 0)
        names = (path.split("/")[1], name), f"{parent}.{name}", name
        thing = next((_BY_NAME[name] for name in names if name in _BY_NAME), None)
    assert thing, f"Say in examples.py what {at} of {route.label} is the id of."
    return getattr(own, thing)


def particulars(own, changed):
    """What a route needs besides the least that its schema allows, if it is to do its work."""
    provider = {"path": {"role": "chat"}, "body": own.provider}
    line = {"start": 0, "was": SPOKEN, "text": "A savepoint marks a place."}
    sheet = ("a.csv", b"Company,Role\nSample Ltd,Engineer\n")
    # A quiz takes one source, and no more.
    quiz_source = {} if changed & {"topic", "reviewFolderId", "reportId"} else {"folder": FOLDER}
    if changed & {"postingId", "requirementId"}:
        quiz_source = {"postingId": own.posting, "requirementId": own.requirement}
    dispute = {"path": {"position": own.judged}, "body": {"target": "points", "index": 0}}
    bodies = {
        "POST /auth/login": {"account": own.account, "password": PASSWORD},
        "PUT /auth/password": {"currentPassword": PASSWORD},
        "POST /account/delete": {"password": PASSWORD},
        "POST /rag/materials/url": {"url": "https://a.example/other"},
        "POST /rag/materials/url/batch": {"text": "https://a.example/other"},
        "POST /rag/materials/upload/resumable": {"filename": "b.md"},
        "PUT /rag/materials/{id}/subtitles": {"file": ("a.srt", SUBTITLES.encode())},
        "PATCH /rag/materials/{id}/transcript": {"baseVersion": own.transcript, "lines": [line]},
        "PATCH /rag/folders": {"path": FOLDER},
        "POST /rag/sync": {"root": FOLDER, "files": [{"path": f"{FOLDER}/a.md", "sha256": "0" * 64}]},
        "POST /rag/attachments": {"path": f"{FOLDER}/b.png"},
        "POST /career/postings/batch": {"texts": [POSTING]},
        "POST /career/applications": {"company": "Other Ltd"},
        "PATCH /career/applications/{id}": {"revision": own.revision},
        "POST /career/applications/import": {"file": sheet},
        "POST /resumes/import": {"file": ("a.json", json.dumps(ENGLISH).encode())},
        "POST /resumes/rewrites": {"goal": "Backend engineer"},
        "POST /resumes/rewrites/{id}/moves": {"step": own.step},
        "POST /practice/quizzes": quiz_source,
        "PUT /practice/quizzes/{id}/questions/{position}/disputes": {"index": 0},
        "PUT /resumes/{id}/photo": {"file": ("a.png", PICTURE)},
        "PUT /readiness/topics/links": {"kind": "CARD"},
        "POST /readiness/reports/{id}/actions": {"names": ["Terraform"]},
    }
    queries = {
        "GET /rag/materials/{id}/picture": {"name": own.picture},
        "GET /rag/materials/{id}/attachment": {"ref": "a.png"},
        "GET /rag/materials/{id}/link": {"target": "notes"},
        "DELETE /rag/folders": {"path": FOLDER},
    }
    return {
        **{label: {"body": body} for label, body in bodies.items()},
        **{label: {"query": query} for label, query in queries.items()},
        "GET /rag/media/{ticket}": {"path": {"ticket": own.ticket}},
        "PUT /practice/interviews/{id}/questions/{position}/disputes": dispute,
        "PUT /models/providers/{role}": provider,
        "POST /models/providers/{role}/test": provider,
    }
