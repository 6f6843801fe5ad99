from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from xueji.answers.schemas import Answer, Written
from xueji.library.schemas import MetadataFilter, Question
from xueji.runtime.schemas import Localized, Name, Schema

TaskType = Literal["pure_read_query", "planning_task", "mutation_task"]
TaskStatus = Literal["CREATED", "RUNNING", "COMPLETED", "FAILED", "CANCELED"]
Step = Literal["title", "restore", "route", "plan", "act", "accept", "write", "answer", "stop"]

ENDED = ("COMPLETED", "FAILED", "CANCELED")


class TaskInput(Schema):
    goal: Question
    metadata_filter: MetadataFilter | None = None


class NewTask(Schema):
    input: TaskInput
    task_type: TaskType = "pure_read_query"


class NewMessage(Schema):
    content: Question
    metadata_filter: MetadataFilter | None = None


class TaskChange(Schema):
    title: Name


class AgentEvent(Schema):
    """The data of an `agent_event`."""

    seq: int = Field(description="Also the SSE id.")
    turn_id: UUID
    step: Step
    summary: Localized
    tool: str | None = None
    written: Written | None = Field(
        None, description="With `write`: the answer so far, which replaces the last."
    )
    created_at: datetime


class Turn(Schema):
    id: UUID
    content: str
    metadata_filter: MetadataFilter | None
    status: TaskStatus
    events: list[AgentEvent] = []
    answer: Answer | None = None
    error: Localized | None
    created_at: datetime


class Conversation(Schema):
    id: UUID
    title: str
    task_type: TaskType
    status: TaskStatus = Field(description="That of the latest turn.")
    created_at: datetime
    updated_at: datetime


class Task(Conversation):
    final: Answer | None = Field(description="The latest turn's answer.")
    error: Localized | None
    reviews: list[Any] = Field([], description="Empty: a question needs no approval.")
    operations: list[Any] = Field([], description="Empty: a question changes nothing.")


class ToolDescription(Schema):
    name: str
    description: str
    parameters: dict[str, Any] = Field(description="A JSON Schema.")
