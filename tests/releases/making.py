"""Makes a release's data through the API: a backup, and what the API said of it. `freeze` runs this."""

import asyncio
import hashlib
import socket
from pathlib import Path
from zipfile import ZipFile

from tests.releases.freeze import laid_out
from tests.releases.interfaces import THIS_RELEASE
from tests.support import anki, candidates, conversations, documents, interviews, links, rewrites
from tests.support.card_model import CardModel
from tests.support.decks import BANK, FACTS, add_deck
from tests.support.lectures import srt
from tests.support.models import assign, new_admin
from tests.support.pdfs import text_pdf
from tests.support.quizzes import CACHING, DEFINITION, WHOLE_ANSWER, Taker
from tests.support.resumes import portrait
from tests.support.stack import PASSWORD, eventually, running_stack
from xueji.agent.tailoring import checks
from xueji.operations import tables
from xueji.operations.backups import writing

TCP = "# 传输控制协议\n\n## 为什么需要三次握手？\n\n三次握手让双方都确认对方能收能发，并交换初始序号。\n"
PAGE = "<title>Bloom filters</title><article><p>" + "A Bloom filter never gives a false negative. " * 12
COOKIES = "# Netscape HTTP Cookie File\n.bilibili.com\tTRUE\t/\tTRUE\t4102444800\tSESSDATA\tsample\n"

# They need a long conversation, a model that is downloaded, Kafka, `xueji add` or the agent benchmark.
LEFT_EMPTY = {
    *("conversation_summaries", "recordings", "segments", "interview_recordings", "index_requests"),
    *("ingested_documents", "roots", "benchmark_runs", "unasked_card_tokens"),
}


class Story:
    """One user's use of every feature."""

    def __init__(self, user):
        self.user = user
        # Routes whose replies and downloads are kept, and those of the work that is left unfinished.
        self.replies, self.files, self.unfinished = [], [], {}

    async def made(self, route, /, *below, **body):
        made = await self.user.post(route, **body)
        await self.user.stack.work()
        self.replies += [f"{route}/{made['id']}{one}" for one in ("", *below)]
        return made["id"]

    async def library(self, web):
        user, picture = self.user, documents.png_of("Shortest paths", size=(300, 100))
        await user.data("POST", "/rag/attachments", files={"file": picture}, data={"path": "Notes/a.png"})
        self.note = (await user.upload("caching.md", f"{CACHING}\n![a](a.png)", path="Notes/caching.md"))[
            "id"
        ]
        self.files.append(f"/rag/materials/{self.note}/attachment?ref=a.png")
        await user.upload("握手.md", TCP)
        await user.upload("heaps.pdf", text_pdf([["A heap is a tree."], ["Heapsort needs no extra memory."]]))
        await user.upload("paths.png", picture)
        await user.upload("talk.srt", srt((1, 3, "A checkpoint flushes the dirty pages.")))
        web.serve("http://notes.example/bloom", PAGE)
        await links.fetched(user, "http://notes.example/bloom")
        await user.put("/rag/materials/url/cookies", content=COOKIES)
        for question in (
            "What is a cache stampede?",
            "为什么需要三次握手？",
            "Does heapsort need extra memory?",
        ):
            await self.made("/rag/query/tasks", question=question)

    async def reviews(self):
        user = self.user
        await user.put("/reviews/settings", newCardsPerDay=15, timeZone="Asia/Shanghai")
        folder = (await user.post("/reviews/folders", name="Caches"))["id"]
        await user.put("/reviews/materials/folder", materialIds=[self.note], folderId=folder)
        await user.post(f"/reviews/materials/{self.note}/generate")
        edited = await add_deck(user, BANK)
        await edited.act("generate")
        for rating, card in enumerate(await user.items("/reviews/cards"), 1):
            await user.post(f"/reviews/cards/{card['id']}/grade", rating=min(rating, 4))
        self.card = card["id"]
        # One of its citations moves, and one goes stale.
        await edited.edit(BANK.replace("questions", "questions, revised").replace("7 days", "a week"))
        collection = anki.Collection().add("one", "What does ARP find?", "The link address of a host.")
        collection.review("one", 3, 3)
        self.replies.append(f"/reviews/imports/{(await anki.imported(user, collection.package()))['id']}")

    async def career(self):
        user = self.user
        await user.add("Redis", interviews.REDIS)
        self.posting, resume = await candidates.as_candidate(user)
        self.replies.append(f"/career/postings/{self.posting}")
        self.files.append(f"/resumes/{resume['id']}/original")
        await user.data("PUT", f"/resumes/{resume['id']}/photo", files={"file": ("me.png", portrait())})
        await user.put("/career/profile", roles=["Backend engineer"], cities=["杭州"], salary="25-35K")
        await user.post("/career/facts", about="Kafka", text="I ran Kafka for the order service.")
        fields = {"postingId": self.posting, "company": "Northwind", "interviewAt": "2099-01-01T09:00:00Z"}
        self.application = await self.made("/career/applications", "/timeline", stage="FIRST_ROUND", **fields)
        await user.post(f"/career/applications/{self.application}/timeline", note="They called.")
        await user.post("/career/actions", title="Read their blog", applicationId=self.application)
        await user.put(f"/resumes/applications/{self.application}", versionId=resume["versionId"])
        await user.put("/readiness/topics/links", topic="Redis", kind="CARD", target=self.card)
        await user.put("/readiness/topics/ticks", topic="Bachelor's degree", isMet=True)
        await user.put("/readiness/plan", minutesPerDay=30)
        report = await self.made("/readiness/reports", postingIds=[self.posting])
        await user.post(f"/readiness/reports/{report}/actions", names=["Terraform"])
        await self.made("/today/reports")
        self.resume = resume["id"]

    async def practice(self):
        taker = await Taker.start(self.user, folder="Notes")
        await taker.say(WHOLE_ANSWER)
        await taker.say(intent="END")
        candidate = await interviews.Candidate.start(self.user, applicationId=self.application)
        await candidate.say(interviews.INTRODUCTION)
        await candidate.end()
        self.replies += [taker.route, candidate.route]
        await self.made("/practice/interviews/asked", text=interviews.WHY_FAST)

    async def agent(self):
        user = self.user
        self.token = (await user.post("/auth/tokens", name="Editor"))["token"]
        await user.put("/agent/settings", webSearch=False, fetchWebpage=True)
        await user.post("/agent/memories", content="I study at night.")
        folder = (await user.post("/agent/conversation-folders", name="Plans"))["id"]
        task = await conversations.start(user, "Make me a cache study plan", folderId=folder)
        await conversations.applied(user, task, "PLAN", "OUTPUT", "CRUD")
        await conversations.reply(user, task, "How does LRU eviction work?")
        await user.post("/logs/errors", message="A sample error")

    async def with_a_model(self, provider):
        user = self.user
        provider.chat = CardModel(
            card=lambda card, _: card | {"answer": card["answer"].replace("512", "900")}
        )
        await user.put("/models/limits", writesSummaries=False)
        await assign(user, "chat", provider)
        deck = await add_deck(user, FACTS, "Storage")
        assert (await deck.act("generate"))["status"] == "NEEDS_REVIEW"
        self.unfinished["cards"] = deck.route
        await user.post(f"/reviews/materials/{self.note}/rewrite", instruction="Shorter.")
        self.replies += [f"{deck.route}/held", f"/reviews/materials/{self.note}/rewrite"]
        await self.made("/rag/explanations", question="What is QUIC?")
        await user.delete("/models/providers/chat")

    async def pauses(self):
        user = self.user
        taker = await Taker.start(user, folder="Notes")
        await taker.say(DEFINITION)
        candidate = await interviews.Candidate.start(user, applicationId=self.application)
        plan = await conversations.start(user, "Make me an eviction study plan")
        await conversations.pending(user, plan, "PLAN")
        change = await conversations.start(user, "Make me a Redis study plan")
        await conversations.decide(user, change, "PLAN")
        await conversations.decide(user, change, "OUTPUT")
        await conversations.pending(user, change, "CRUD")
        talk = await rewrites.Dialogue(user).begin()
        await talk.answer(*rewrites.STAR[:2])
        self.unfinished["rewrite"] = talk.route
        self.unfinished |= {
            "coach": taker.route,
            "interview": candidate.route,
            "plan": plan,
            "change": change,
        }

    async def tailoring(self, monkeypatch):
        """Tailoring has no pause of its own, so its worker is stopped as it begins the last node."""
        user, reached = self.user, asyncio.Event()

        async def stand_still(*_):
            reached.set()
            await asyncio.Future()

        monkeypatch.setattr(checks, "checked", stand_still)
        goal = "Tailor my resume to this job"
        task = await conversations.start_at(user, goal, "resume", self.resume)
        await user.stack.start_workers()

        async def is_there():
            assert (state := await user.get(task))["status"] in ("CREATED", "RUNNING"), state
            return reached.is_set()

        await eventually(is_there)
        self.unfinished["tailoring"] = task

    async def queued(self):
        user = self.user
        await user.put("/reviews/generation/pause", isPaused=True)
        material = await user.upload("tries.md", "A trie stores one character on each edge.")
        posting = await user.post("/career/postings", text=candidates.POSTINGS["zh"])
        upload = await user.post("/rag/materials/upload/resumable", filename="later.md", size=6)
        chunk = {"files": {"file": b"Later."}, "data": {"uploadId": upload["id"], "index": 0}}
        await user.data("POST", "/rag/materials/upload/chunk", **chunk)
        self.unfinished["material"] = f"/rag/materials/{material['id']}"
        self.unfinished["posting"] = f"/career/postings/{posting['id']}"
        self.unfinished["upload"] = f"/rag/materials/upload/resumable/{upload['id']}"

    async def told(self):
        user, replies, files = self.user, [*self.replies, *self.unfinished.values()], [*self.files]
        for material in await user.items("/rag/materials", limit=100):
            route = f"/rag/materials/{material['id']}"
            if material["status"] == "READY":
                replies += [route, f"{route}/preview", f"{route}/versions"]
                files.append(f"{route}/file")
        for resume in await user.items("/resumes"):
            replies += [f"/resumes/{resume['id']}", f"/resumes/{resume['id']}/versions"]
        replies += [f"/agent/tasks/{one['id']}/messages" for one in await user.items("/agent/conversations")]
        replies += [
            *("/auth/me", "/auth/tokens", "/logs/errors", "/rag/query/history", "/reviews/cards?limit=100"),
            *("/reviews/log", "/reviews/settings", "/career/actions?limit=100", "/career/profile"),
            *("/practice/history", "/agent/memories", "/agent/conversation-folders", "/agent/settings"),
        ]
        return {
            "account": {"account": user.account, "password": PASSWORD},
            "personalToken": self.token,
            "unfinished": self.unfinished,
            "replies": {route: await user.data("GET", route) for route in replies},
            "files": {route: await digest_of(user, route) for route in files},
        }


async def digest_of(user, route):
    return hashlib.sha256((await user.http.get(route)).raise_for_status().content).hexdigest()


async def make_the_data(runtime, embedder_dir, web, stand_in, monkeypatch, tmp_path):
    async with running_stack(runtime) as stack:
        story = Story(await new_admin(stack))
        await story.library(web)
        for chapter in story.reviews, story.career, story.practice, story.agent:
            await chapter()
        await story.with_a_model(stand_in("deepseek"))
        await story.pauses()
        await story.tailoring(monkeypatch)
    await story.queued()
    await runtime.db.execute("UPDATE jobs SET worker = NULL")  # It names this machine.

    empty = {
        table.name
        for table in await tables.owned(runtime.db)
        if not await runtime.db.fetchval(f"SELECT true FROM {table.sql}")
    }
    assert empty <= LEFT_EMPTY, "use the new feature in the story"
    told, backup = await story.told(), tmp_path / "backup.zip"
    await writing.write(runtime, backup)
    _keep(backup, told)


def _keep(backup, told):
    with ZipFile(backup) as zipped:
        held = b"".join(map(zipped.read, zipped.namelist()))
    for local in backup.parent, Path.cwd(), "127.0.0.1", f"{socket.gethostname()}:":
        assert str(local).encode() not in held
    (THIS_RELEASE / "backup.zip").write_bytes(backup.read_bytes())
    (THIS_RELEASE / "told.json").write_bytes(f"{laid_out(told, 2)}\n".encode())
