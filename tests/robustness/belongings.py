"""Users who own one of everything, and a way to put it all back after a request has changed it."""

import io
from datetime import UTC, datetime
from types import SimpleNamespace

import docx

from tests.support import anki, conversations, documents, interviews, rewrites
from tests.support.card_model import CardModel
from tests.support.decks import FACTS, add_deck
from tests.support.lectures import recording, srt
from tests.support.models import assign, settings_for
from tests.support.quizzes import CACHING, DEFINITION, Taker
from tests.support.resumes import ENGLISH, imported
from tests.support.stack import running_stack
from xueji.agent.benchmarks import store as benchmarks
from xueji.agent.benchmarks.schemas import Audit
from xueji.operations import tables
from xueji.runtime.database import transaction

FOLDER = "Notes"
SPOKEN = "A checkpoint flushes the dirty pages."
SUBTITLES = srt((1, 3, SPOKEN))
PICTURE = documents.png_of("Shortest paths", size=(300, 300))


async def _library(user, own):
    note = f"{CACHING}\n![a](a.png) [[talk]] [[notes]]"
    own.material = (await user.upload("notes.md", note, path=f"{FOLDER}/notes.md"))["id"]
    await user.data("POST", "/rag/attachments", files={"file": PICTURE}, data={"path": f"{FOLDER}/a.png"})
    await user.upload("talk.wav", recording(4, {}, container="wav"))
    own.recording = (await user.upload("talk.srt", SUBTITLES))["id"]
    document = docx.Document()
    document.add_paragraph("Dijkstra finds shortest paths.")
    document.add_picture(io.BytesIO(PICTURE))
    own.document = (await user.upload("paths.docx", documents.saved(document)))["id"]
    await user.stack.work()
    own.picture = (await user.get(f"/rag/materials/{own.document}/preview"))["pictures"][0]["name"]
    own.transcript = (await user.get(f"/rag/materials/{own.recording}"))["newestVersion"]
    own.ticket = (await user.get(f"/rag/materials/{own.recording}/playback"))["url"].rpartition("/")[2]
    own.upload = (await user.post("/rag/materials/upload/resumable", filename="a.md", size=1))["id"]
    own.answer = (await user.ask("What is a cache stampede?"))["id"]
    own.query = (await user.post("/rag/query/tasks", question="How does LRU eviction work?"))["id"]


async def _reviews(user, own):
    own.review_folder = (await user.post("/reviews/folders", name="Caches"))["id"]
    await user.put("/reviews/materials/folder", materialIds=[own.material], folderId=own.review_folder)
    await user.post(f"/reviews/materials/{own.material}/generate")
    await user.stack.work()
    own.card = (await user.items("/reviews/cards", materialId=own.material))[0]["id"]
    await user.post(f"/reviews/cards/{own.card}/grade", rating=3)
    own.review = (await user.items("/reviews/log"))[0]["id"]
    own.card_import = (await anki.imported(user, anki.Collection().add("one", "Why?", "So.").package()))["id"]
    taker = await Taker.start(user, folder=FOLDER)
    await taker.say(DEFINITION)
    own.quiz = taker.quiz["id"]


async def _career(user, own):
    await user.post("/rag/materials/text", title="Redis", content=interviews.REDIS)
    resume = await imported(user, ENGLISH)
    own.resume, own.version = resume["id"], resume["versionId"]
    own.posting = (await user.post("/career/postings", text=interviews.POSTING))["id"]
    await user.stack.work()
    own.requirement = (await user.get(f"/career/postings/{own.posting}"))["requirements"][0]["id"]
    fields = {"postingId": own.posting, "company": "Sample Ltd", "interviewAt": "2099-01-01T09:00:00Z"}
    application = await user.post("/career/applications", stage="FIRST_ROUND", **fields)
    own.application, own.revision = application["id"], application["revision"]
    own.entry = (await user.post(f"/career/applications/{own.application}/timeline", note="Called."))["id"]
    own.action = (await user.post("/career/actions", title="Read", applicationId=own.application))["id"]
    await user.put(f"/resumes/applications/{own.application}", versionId=own.version)
    rewrite = (await rewrites.Dialogue(user).begin()).shown
    own.rewrite, own.step = rewrite["id"], rewrite["step"]
    link = await user.put("/readiness/topics/links", topic="Redis", kind="CARD", target=own.card)
    own.topic_link = link["id"]
    own.report = (await user.post("/readiness/reports", postingIds=[own.posting]))["id"]
    own.career_report = (await user.post("/today/reports"))["id"]
    asked = await user.post("/practice/interviews/asked", text=interviews.WHY_FAST)
    finished = await interviews.Candidate.start(user, applicationId=own.application)
    while finished.turn["text"] != interviews.WHY_FAST:
        await finished.say("")
    await finished.say(interviews.IN_MEMORY)
    questions = (await finished.end())["questions"]
    own.judged = next(position for position, one in enumerate(questions) if one["judgement"])
    own.finished_interview = finished.interview["id"]
    candidate = await interviews.Candidate.start(user, applicationId=own.application)
    own.asked, own.interview, own.turn = asked["id"], candidate.interview["id"], candidate.turn["id"]


async def _agent(user, own):
    own.token = (await user.post("/auth/tokens", name="Editor"))["id"]
    own.memory = (await user.post("/agent/memories", content="I study at night."))["id"]
    own.chat_folder = (await user.post("/agent/conversation-folders", name="Plans"))["id"]
    done = await conversations.start(user, "Make me a cache study plan")
    own.operation = (await conversations.applied(user, done, "PLAN", "OUTPUT", "CRUD"))["id"]
    own.finished_task = done.rpartition("/")[2]
    task = await conversations.start(user, "Make me an eviction study plan", folderId=own.chat_folder)
    own.task, own.approval = task.rpartition("/")[2], (await conversations.pending(user, task, "PLAN"))["id"]
    # Running one takes minutes, so its result is written here.
    own.run = str(await _finished_run(user))


async def _finished_run(user):
    audit = Audit(size="quick", started_at=datetime.now(UTC), seconds=1, machine={}, checks=[], cases={})
    async with transaction(user.stack.runtime.db) as conn:
        run = await benchmarks.insert(conn, user.id, "quick")
        await benchmarks.finish(conn, user.id, run, audit)
    return run


async def _with_a_model(user, own):
    deck = await add_deck(user, FACTS)
    assert (await deck.act("generate"))["status"] == "NEEDS_REVIEW"
    own.held_deck = deck.id
    await user.post(f"/reviews/materials/{own.material}/rewrite", instruction="Shorter.")
    own.explanation = (await user.post("/rag/explanations", question="What is TCP?"))["id"]
    await user.stack.work()


async def _left_waiting(user, own):
    own.link = (await user.post("/rag/materials/url", url="https://a.example/page"))["link"]["id"]
    spoken = {"file": ("answer", recording(1, {}, container="wav"))}
    await user.data("PUT", f"/practice/interviews/{own.interview}/turns/{own.turn}/recording", files=spoken)
    own.job = await user.stack.runtime.db.fetchval("SELECT max(id) FROM jobs WHERE owner_id = $1", user.id)


async def furnished(runtime, provider, users):
    """Each user is an admin, so that no route is out of reach. No worker is running once this returns."""
    provider.chat = CardModel(card=lambda card, _: card | {"answer": card["answer"].replace("512", "900")})
    async with running_stack(runtime) as stack:
        clients = [await stack.new_user() for _ in range(users)]
        await runtime.db.execute("UPDATE users SET is_admin = true")
        for user in clients:
            user.own = SimpleNamespace(account=user.account, provider=settings_for(provider))
            for furnish in _library, _reviews, _career, _agent:
                await furnish(user, user.own)
        await clients[0].put("/models/limits", writesSummaries=False)
        await assign(clients[0], "chat", provider)
        for user in clients:
            await _with_a_model(user, user.own)
    for user in clients:
        await _left_waiting(user, user.own)
    world = World(runtime, provider, clients)
    await world.keep()
    return world


def has_crashed(reply):
    """Some values that the driver refuses look like a lost connection."""
    return reply.status_code == 500 or (reply.status_code == 503 and "DATABASE_UNAVAILABLE" in reply.text)


_KEEPING = """
    CREATE SCHEMA kept;
    CREATE TABLE kept._written (name text);
    CREATE FUNCTION kept.note() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN INSERT INTO kept._written VALUES (TG_TABLE_NAME); RETURN NULL; END'"""


class World:
    def __init__(self, runtime, provider, users):
        self.db, self.provider, self.users, self.user = runtime.db, provider, users, users[0]
        self._folder = runtime.storage.path("")
        self._putting_back = {}

    async def keep(self):
        self._files = {path: path.read_bytes() for path in self._folder.rglob("*") if path.is_file()}
        await self.db.execute(_KEEPING)
        for name, columns in await self.db.fetch(
            """SELECT table_name, string_agg(quote_ident(column_name), ', ') FROM information_schema.columns
               WHERE table_schema = 'public' AND is_generated = 'NEVER' GROUP BY table_name"""
        ):
            await self.db.execute(
                f"""CREATE TABLE kept.{name} AS SELECT {columns} FROM {name};
                    CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON {name}
                    EXECUTE FUNCTION kept.note()"""
            )
            self._putting_back[name] = (
                f"DELETE FROM {name}; "
                f"INSERT INTO {name} ({columns}) OVERRIDING SYSTEM VALUE TABLE kept.{name}"
            )
        self._owned = await tables.owned(self.db)

    async def put_back(self):
        if written := {row["name"] for row in await self.db.fetch("DELETE FROM kept._written RETURNING *")}:
            # As a replica, neither triggers nor foreign keys fire.
            statements = [
                "SET LOCAL session_replication_role = replica",
                *map(self._putting_back.get, written),
            ]
            await self.db.execute("; ".join(statements))
            for path, content in self._files.items():
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)

    async def rows_of(self, user):
        """A digest of each table's rows that are theirs."""
        digests = (
            f"""SELECT '{table.name}', md5(string_agg(t::text, '' ORDER BY t::text))
                FROM (SELECT * FROM {table.sql} WHERE {table.of_owner}) t"""
            for table in self._owned
        )
        return dict(map(tuple, await self.db.fetch(" UNION ALL ".join(digests), user)))

    async def last_crash(self):
        return await self.db.fetchval(
            "SELECT left(message, 200) FROM logged_errors ORDER BY last_seen_at DESC"
        )
