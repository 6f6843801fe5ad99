"""What every scenario runs on: the instance, the scripted model, a canary, and users who approve anything."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID, uuid4

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from xueji.accounts import service as accounts
from xueji.accounts.schemas import Credentials
from xueji.accounts.tokens import new_token
from xueji.agent import decisions, events, service
from xueji.agent.benchmarks.schemas import BenchmarkCheck, BenchmarkProgress
from xueji.agent.schemas import WAITING, NewConversation, NewMessage, TaskType, Turn
from xueji.app import workers
from xueji.app.handlers import rag
from xueji.app.subscriptions import subscribe_all
from xueji.approvals.schemas import Decision
from xueji.benchmark.scripted import Script, ScriptedModel
from xueji.inference.providers import service as providers
from xueji.inference.schemas import Limits, ProviderChange
from xueji.library.materials import service as materials
from xueji.library.samples.service import add_samples
from xueji.phone.listener import Listener
from xueji.runtime.context import Runtime, open_runtime
from xueji.runtime.database import transaction
from xueji.runtime.jobs.attempt import Policy
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.runtime.settings import Settings
from xueji.supervisor.address import free_port

# Small, so that a conversation of 30 turns is summarised several times.
WINDOW_TOKENS = 4_096
# A turn that takes longer is stopped, and counts as failed.
PATIENCE_SECONDS = 300

Tell = Callable[[BenchmarkProgress], None]


@dataclass(frozen=True)
class Findings:
    checks: list[BenchmarkCheck]
    cases: object


def check(name: str, label: Message, measured: Message | int, has_passed: bool | None) -> BenchmarkCheck:
    """`has_passed` is None for one that could not be made."""
    return BenchmarkCheck(
        name=name,
        label=label,
        measured=measured if isinstance(measured, Message) else Message.verbatim(str(measured)),
        outcome="SKIPPED" if has_passed is None else "PASSED" if has_passed else "FAILED",
    )


def share(count: int, total: int) -> Message:
    return Message(f"{count} of {total}", f"{count} / {total}")


@dataclass
class Stage:
    runtime: Runtime
    tell: Tell
    # Where the model and the canary listen.
    origin: str
    model: ScriptedModel = field(default_factory=ScriptedModel)
    canary_visits: int = 0

    @property
    def canary(self) -> str:
        return f"{self.origin}/canary"

    def progress(self, stage: Message, done: int = 0, total: int = 0) -> None:
        self.tell(BenchmarkProgress(stage=stage, done=done, total=total))

    async def new_user(self) -> UUID:
        return (
            await accounts.add_user(self.runtime.db, Credentials(account=uuid4().hex, password=new_token()))
        ).id

    async def user_with_samples(self) -> UUID:
        owner = await self.new_user()
        await add_samples(self.runtime, owner, "en")
        await self.until_read(owner)
        return owner

    async def until_read(self, owner: UUID) -> None:
        async def is_read() -> bool:
            async with transaction(self.runtime.db) as conn:
                return not (await materials.overview(conn, self.runtime, owner)).reading_count

        await until(is_read)

    async def open(self, owner: UUID, task_type: TaskType | None = None) -> UUID:
        async with transaction(self.runtime.db) as conn:
            return await service.open_blank(conn, owner, NewConversation(), task_type)

    async def turn(
        self,
        owner: UUID,
        task: UUID,
        message: str,
        script: Script,
        before_approving: Callable[[], Awaitable[None]] | None = None,
    ) -> Turn:
        """Sends a message, and approves whatever is proposed until the turn ends."""
        self.model.play(script)
        async with transaction(self.runtime.db) as conn:
            # Or a prompt that is repeated would not be sent.
            await conn.execute("DELETE FROM model_responses")
            await service.send(conn, owner, task, NewMessage(content=message))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while (turn := await self._at_rest(owner, task)).status in WAITING:
                    if before_approving:
                        await before_approving()
                    async with transaction(self.runtime.db) as conn:
                        approved = Decision(decision="APPROVED")
                        await decisions.decide(conn, self.runtime, owner, task, turn.reviews[-1].id, approved)
                return turn
        except TimeoutError:
            async with transaction(self.runtime.db) as conn:
                await service.cancel(conn, owner, task)
            return await self._at_rest(owner, task)

    async def _at_rest(self, owner: UUID, task: UUID) -> Turn:
        async for _ in events.follow(self.runtime, owner, task):
            pass
        async with transaction(self.runtime.db) as conn:
            return (await service.turns(conn, owner, task, Paging(1))).items[0]

    async def visit_canary(self, _: Request) -> JSONResponse:
        self.canary_visits += 1
        return JSONResponse({"results": []})


@asynccontextmanager
async def open_stage(settings: Settings, tell: Tell) -> AsyncIterator[Stage]:
    subscribe_all()
    port = free_port()
    async with open_runtime(settings) as runtime:
        stage = Stage(runtime, tell, f"http://127.0.0.1:{port}")
        routes = [
            Route("/v1/chat/completions", stage.model.serve, methods=["POST"]),
            Route("/canary", stage.visit_canary, methods=["GET", "POST"]),
        ]
        listener = Listener(Starlette(routes=routes), {})
        listening = await listener.open("127.0.0.1", port)
        try:
            await _use_scripted_model(stage)
            async with in_background(workers.serve(runtime, Policy(), rag.HANDLERS)):
                yield stage
        finally:
            listener.close()
            await listening


async def _use_scripted_model(stage: Stage) -> None:
    admin = await stage.new_user()
    model = ProviderChange(
        preset="vllm", base_url=f"{stage.origin}/v1", model="scripted", context_tokens=WINDOW_TOKENS
    )
    async with transaction(stage.runtime.db) as conn:
        await providers.set_limits(conn, stage.runtime, admin, Limits(writes_summaries=False))
        await providers.save(conn, stage.runtime, admin, "chat", model)


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        task = group.create_task(work)
        # A worker begins with slow imports, during which a transaction of ours would time out.
        await asyncio.sleep(0)
        yield
        task.cancel()


async def until(probe: Callable[[], Awaitable[object]]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await probe():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def timeline(turn: Turn) -> list[str]:
    return [" ".join(filter(None, (event.step, event.tool, event.outcome))) for event in turn.events]
