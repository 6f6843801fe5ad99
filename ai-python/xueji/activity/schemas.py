from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from xueji.runtime.schemas import Name, Schema, Text

Source = Literal["server", "worker", "browser"]


class EventReport(Schema):
    name: Name
    detail: Text = ""


class ErrorReport(Schema):
    message: Text
    stack: Text = ""
    location: Text = Field("", description="The page, route or job in which it happened.")


class LoggedEvent(Schema):
    id: UUID
    account: str | None
    source: Source
    name: str
    detail: str
    created_at: datetime


class LoggedError(Schema):
    id: UUID
    account: str | None
    source: Source
    message: str
    stack: str
    location: str
    count: int
    first_seen_at: datetime
    last_seen_at: datetime
