"""What the users do. Each errand has a name of its own, and sees its request through to the end."""

from tests.support.chaos.client import Lost
from tests.support.chaos.site import FACT, PUBLISHER, TOPIC
from tests.support.notes import KAFKA
from tests.support.quizzes import CACHING, WHOLE_ANSWER

MATERIAL = ("material", "version", "log of a material")
RATING = ("review", "step of a schedule")
UPLOAD = "/rag/materials/upload"


def text_of(name):
    return (
        f"# {name}\n\n## What does {name} hold?\n\nThe lease {name} is held by one worker at a time.\n\n"
        f"## When does {name} end?\n\nIt ends when the heartbeats of {name} have stopped for long enough.\n"
    )


def move_in(user):
    """The notes that the other errands ask about."""
    for title, content in ((f"Kafka {user.account}", KAFKA), (f"Caching {user.account}", CACHING)):
        user.ledger.may(title, *MATERIAL)
        form = {"files": {"file": ("note.md", content.partition("\n")[2])}, "data": {"path": f"{title}.md"}}
        user.insist("POST", UPLOAD, **form)
        user.ledger.must(title, *MATERIAL)


def write_note(user, name):
    """It has no key, so it is not sent again."""
    user.ledger.may(name, *MATERIAL)
    if note := user.once("POST", "/rag/materials/text", json={"title": name, "content": text_of(name)}):
        _see_indexed(user, name, note["id"])


def upload_file(user, name):
    """Its path makes it safe to repeat. Some are large enough for the API to spool them to disk."""
    padding = f"<!-- {'x' * 1_100_000} -->" if user.random.random() < 0.2 else ""
    page = f"<h1>{name}</h1><p>The lease {name} is held by one worker at a time.</p>{padding}"
    user.ledger.may(name, *MATERIAL)
    form = {"files": {"file": (f"{name}.html", page.encode())}, "data": {"path": f"{name}.html"}}
    _see_indexed(user, name, user.insist("POST", UPLOAD, **form)["id"])


def upload_in_chunks(user, name):
    content = text_of(name).encode()
    user.ledger.may(name, *MATERIAL)
    upload = user.post(f"{UPLOAD}/resumable", filename=f"{name}.md", size=len(content))["id"]
    user.insist("POST", f"{UPLOAD}/chunk", files={"file": content}, data={"uploadId": upload, "index": 0})
    user.post(f"{UPLOAD}/resumable/{upload}/finish")
    ended = user.poll(f"{UPLOAD}/resumable/{upload}", lambda upload: upload["status"] != "JOINING")
    if not ended["error"]:
        _see_indexed(user, name, ended["materialId"])


def publish_document(user, name):
    """As another system would. What a wiped broker held is the sender's to publish again."""
    document, wipes = {"version": 1, "id": name, "path": f"wiki/{name}.md", "text": text_of(name)}, None

    def arrived():
        nonlocal wipes
        if wipes != user.site.broker_wipes:
            wipes = user.site.broker_wipes
            user.site.broker.publish(TOPIC, document, key=name)
        return user.get("/rag/materials", q=name)["items"]

    user.ledger.may(name, *MATERIAL)
    _see_indexed(user, name, user.until(arrived, f"the document {name}")[0]["id"])


def _see_indexed(user, name, material):
    user.ledger.must(name, *MATERIAL)
    ended = user.poll(f"/rag/materials/{material}", lambda one: one["status"] in ("READY", "FAILED"))
    if ended["status"] == "READY":
        scope = {"materialIds": [material]}
        if not user.post("/rag/search", question=f"lease {name}", metadataFilter=scope)["evidences"]:
            raise Lost(f"{name} is ready, and search does not find it")


def converse(user, name):
    task = _start(user, f"What does compaction keep? ({name})", name)
    user.follow(task)
    more = f"How long does a topic keep its messages? ({name})"
    user.ledger.may(more, "turn")
    user.post(f"/agent/tasks/{task}/messages", content=more, idempotencyKey=f"{name} again")
    user.ledger.must(more, "turn")
    user.follow(task)


def approve_note(user, name):
    goal = f"Save a note: {name}"
    if _approve(user, goal, name, lambda _: user.ledger.may(name, *MATERIAL)):
        user.ledger.must(name, *MATERIAL)


def approve_plan(user, name):
    def allow(approval):
        user.ledger.may(user.account, "action item", times=len(approval["entries"]))

    if approval := _approve(
        user, f"{name}. Make me a Kafka study plan from my notes and save it", name, allow
    ):
        user.ledger.must(user.account, "action item", times=len(approval["entries"]))


def _start(user, goal, key):
    user.ledger.may(goal, "turn")
    task = user.post("/agent/tasks", input={"goal": goal}, idempotencyKey=key)["id"]
    user.ledger.must(goal, "turn")
    return task


def _approve(user, goal, key, before_writing):
    """Approves at every pause. Gives the approval of the write, unless the turn failed without making it."""
    task, approval = _start(user, goal, key), None
    while (state := user.follow(task))["status"].startswith("WAITING"):
        if state["reviews"][-1]["status"] != "PENDING":
            raise Lost(f"{goal} waits for a decision that it has been given")
        approval = state["reviews"][-1]
        if approval["reviewType"] == "CRUD":
            user.ledger.may(goal, "operation")
            before_writing(approval)
        user.post(f"/agent/tasks/{task}/reviews/{approval['id']}/decide", decision="APPROVED")
    if state["status"] == "FAILED" and not state["operations"]:
        return None
    if not state["operations"]:
        raise Lost(f"{goal} ended with no write: {state['final']['answer']}")
    user.ledger.must(goal, "operation")
    return approval


def rate_card(user, name):
    card = user.random.choice(user.get("/reviews/cards", limit=10)["items"])["id"]
    user.ledger.may(card, *RATING)
    user.post(f"/reviews/cards/{card}/grade", rating=user.random.randint(1, 4), idempotencyKey=name)
    user.ledger.must(card, *RATING)


def ask_question(user, name):
    question = f"{FACT} Is that so? ({name})"
    user.ledger.may(question, "question")
    if asked := user.once("POST", "/rag/query/tasks", json={"question": question}):
        user.ledger.must(question, "question")
        user.poll(f"/rag/query/tasks/{asked['id']}", lambda query: query["status"] != "PENDING")


def take_quiz(user, name):
    if not (quiz := user.once("POST", "/practice/quizzes", json={"topic": "cache stampede", "count": 1})):
        return
    route, key = f"/practice/quizzes/{quiz['id']}", quiz["id"]
    user.ledger.may(key, "quiz result")
    while not (quiz := user.poll(route, lambda quiz: quiz["error"] or not quiz["isThinking"]))["error"]:
        if quiz["status"] != "ACTIVE":
            user.ledger.must(key, "quiz result")
            return
        said = {"intent": "SKIP"} if quiz["nextTurn"] else {"text": WHOLE_ANSWER}
        user.ledger.may(key, "quiz answer")
        user.post(f"{route}/turns", number=quiz["nextTurn"], **said)
        user.ledger.must(key, "quiz answer")


# Each account does its errands one after another, and all accounts at once.
ERRANDS = {
    "writer": (write_note, upload_file),
    "uploader": (upload_in_chunks,),
    PUBLISHER: (publish_document,),
    "asker": (converse,),
    "planner": (approve_plan, approve_note, approve_note),
    "learner": (take_quiz, ask_question),
    "reviewer": (rate_card,),
}
WITH_NOTES = ("asker", "planner", "learner", "reviewer")
