"""The job that takes a run through its graph, and saves what comes of it."""

from xueji.library.materials import store as materials
from xueji.reviews.decks import store as decks
from xueji.reviews.generation import runs, saving, store
from xueji.reviews.generation.graph.context import RunContext
from xueji.reviews.generation.graph.wiring import build_graph
from xueji.reviews.generation.runs import GENERATE, RunToDo
from xueji.reviews.generation.schemas import GenerationRequest
from xueji.reviews.generation.work import Work
from xueji.runtime.database import Connection, Row
from xueji.runtime.events import Happened, publish
from xueji.runtime.graphs.runner import run_graph
from xueji.runtime.graphs.saver import SaverPool
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.messages import Message

NEEDS_YOU = Message(
    "Some cards still failed their checks after every repair. Your earlier cards are unchanged.",
    "多次修正后仍有卡片未通过校验。原有卡片保持不变。",
)
NOTHING_NEW = Message("The deck already has cards for that.", "卡组中已有相应的卡片。")
QUOTED_INSTEAD = Message("The cards quote the material instead.", "已改为直接摘录资料生成卡片。")


def generation_handler(pool: SaverPool) -> Handler[RunToDo]:
    graph = build_graph()

    async def generate(job: Job[RunToDo]) -> None:
        run = await store.get(job.runtime.db, job.owner, job.payload.run_id)
        if run is None:
            return
        async with job.transaction() as conn:
            deck = await decks.get_locked(conn, job.owner, run["material_id"])
            await decks.set_status(conn, job.owner, run["material_id"], "GENERATING", _notice(deck))

        async def decision_at(step: int) -> object:
            return run["decision"] if run["decision"] and run["decision"]["step"] == step else None

        context = RunContext(job, run)
        outcome = await run_graph(
            graph,
            pool,
            job.lease,
            thread_id=str(run["id"]),
            start={"step": 0},
            context=context,
            stored_decision=decision_at,
        )
        work = await context.work_at(outcome.state["step"])
        async with job.complete() as conn:
            await (_hold(conn, run) if outcome.paused else _save(conn, job, run, work))

    return Handler(GENERATE, generate, _fail)


def _notice(deck: Row) -> Message | None:
    """Starting a run clears the reason, so one that is there says why the rules took over."""
    return Message.stored(deck["reason"])


async def _hold(conn: Connection, run: Row) -> None:
    owner, material = run["owner_id"], run["material_id"]
    await decks.get_locked(conn, owner, material)
    await decks.set_status(conn, owner, material, "NEEDS_REVIEW", NEEDS_YOU)
    await runs.lock_line(conn, owner)
    await store.set_state(conn, owner, run["id"], "HELD")
    await runs.advance(conn, owner)


async def _save(conn: Connection, job: Job[RunToDo], run: Row, work: Work) -> None:
    owner, material, request = job.owner, run["material_id"], GenerationRequest(**run["request"])
    cards, mode = [candidate.content for candidate in work.passed], request.mode or "extractive"
    # Every material before the deck, as the library takes them.
    await materials.hold(
        conn, owner, [material, *{one.material_id for card in cards for one in card.evidences}]
    )
    deck = await decks.get_locked(conn, owner, material)
    notice = work.skipped or _notice(deck)
    if not request.adds:
        # A run that made nothing is no reason to take away what the deck has.
        if cards:
            await saving.replace_cards(conn, owner, material, cards, mode, is_whole=not work.is_partial)
        if cards or not deck["mode"]:
            await decks.set_made(conn, owner, material, run["version"], mode if cards else None, work)
    elif not await saving.add_cards(conn, owner, material, cards, mode):
        notice = notice or NOTHING_NEW
    await decks.come_to_rest(conn, owner, material, notice=notice, if_empty=notice)
    if cards:
        await publish(conn, Happened(owner, "cards.generated", deck["title"]))
    await runs.end(conn, owner, material, from_inside=True)
    await runs.catch_up(conn, job.runtime.settings, deck, run)


async def _fail(conn: Connection, job: Job[RunToDo], reason: Message) -> None:
    """A model that fails must not leave a material with no cards at all, or with quotes of its old text."""
    run = await store.get(conn, job.owner, job.payload.run_id)
    if run is None:
        return
    material, request = run["material_id"], GenerationRequest(**run["request"])
    deck = await decks.get_locked(conn, job.owner, material)
    await runs.end(conn, job.owner, material, from_inside=True)
    quotes_an_old_text = deck["mode"] == "extractive" and deck["made_from"] != deck["version"]
    if request.mode == "model" and not request.adds and (deck["mode"] is None or quotes_an_old_text):
        await runs.start(conn, deck, GenerationRequest(mode="extractive"))
        await decks.set_status(conn, job.owner, material, "PENDING", reason + QUOTED_INSTEAD)
    else:
        await decks.set_status(conn, job.owner, material, "FAILED", reason)
        await runs.catch_up(conn, job.runtime.settings, deck, run)
