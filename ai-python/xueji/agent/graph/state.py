from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypedDict
from uuid import UUID

from xueji.agent import events, store
from xueji.agent.schemas import NewMessage, Step
from xueji.agent.service import TurnToRun
from xueji.answers.answering import caller_for
from xueji.inference.gateway.caller import Caller
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Job
from xueji.runtime.messages import Message
from xueji.search.wordings import SEARCHED_CHARACTERS

Intent = Literal["question", "more", "overview", "greeting", "change"]


class Call(TypedDict):
    tool: str
    arguments: dict[str, Any]
    # Calls for the same part of the message are alternatives: the first that is accepted ends the part.
    part: int
    subject: str | None
    # Words that evidence must have, because the rest of the question was borrowed from an earlier turn.
    own_words: str


class Topic(TypedDict):
    # None after an overview.
    question: str | None
    subject: str | None
    material_id: str | None


class Result(TypedDict):
    call: int
    found: dict[str, Any]
    # The places, in `found`, of the passages that the guard let through. Null until it has judged.
    accepted: list[int] | None


class TurnState(TypedDict, total=False):
    topic: Topic | None
    # Earlier turns on that topic. "Tell me more" quotes nothing that they did.
    earlier_turns: list[str]
    intent: Intent
    material_id: str | None
    calls: list[Call]
    results: list[Result]


@dataclass(frozen=True)
class TurnContext:
    """What a node is given besides the state. None of it is checkpointed."""

    job: Job[TurnToRun]
    message: NewMessage

    @property
    def runtime(self) -> Runtime:
        return self.job.runtime

    @property
    def owner(self) -> UUID:
        return self.job.owner

    @property
    def task(self) -> UUID:
        return self.job.payload.task_id

    @property
    def turn(self) -> UUID:
        return self.job.payload.turn_id

    @property
    def text(self) -> str:
        """As much of the message as is searched, which also keeps a pasted page out of the checkpoints."""
        return self.message.content.strip()[:SEARCHED_CHARACTERS]

    @cached_property
    def caller(self) -> Caller:
        return caller_for(self.runtime, self.owner)

    @asynccontextmanager
    async def step(
        self, step: Step, summary: Message, number: int = 0, **details: object
    ) -> AsyncIterator[Connection]:
        """A fenced transaction, in which what a node writes commits with the event that tells of it."""
        async with self.job.transaction() as conn:
            await store.lock_task(conn, self.owner, self.task)
            yield conn
            await events.tell(conn, self.owner, self.task, self.turn, step, summary, number, **details)

    async def tell(self, step: Step, summary: Message, number: int = 0, **details: object) -> None:
        async with self.step(step, summary, number, **details):
            pass
