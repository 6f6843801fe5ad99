"""Keyset paging. A cursor is the sort key of the last item, so later writes neither skip nor repeat items."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, Field, TypeAdapter
from pydantic_core import to_json

from xueji.runtime.errors import Invalid
from xueji.runtime.schemas import Page

T = TypeVar("T")

# A client can write any cursor, and Python's types hold values that PostgreSQL's do not.
_STORABLE: dict[type, Any] = {
    str: Annotated[str, Field(pattern=r"^[^\x00]*$")],
    datetime: Annotated[
        AwareDatetime, Field(gt=datetime(2, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC))
    ],
}


@dataclass(frozen=True)
class Paging:
    limit: int = 50
    cursor: str | None = None

    @property
    def fetch(self) -> int:
        """One row more than the page holds tells whether another page follows."""
        return self.limit + 1

    def after(self, *types: Any) -> tuple[Any, ...]:
        """The cursor's sort key, or a None for each part of it on the first page."""
        if not self.cursor:
            return (None,) * len(types)
        key_type: Any = tuple.__class_getitem__(tuple(_STORABLE.get(part, part) for part in types))
        try:
            return tuple(TypeAdapter(key_type).validate_json(base64.urlsafe_b64decode(self.cursor)))
        except ValueError as error:
            raise Invalid(
                "BAD_CURSOR",
                "That cursor is not from this list. Start again from the first page.",
                "这个游标不属于此列表，请从第一页重新开始。",
            ) from error

    def page(self, fetched: Sequence[T], key: Callable[[T], tuple[object, ...]]) -> Page[T]:
        items = list(fetched[: self.limit])
        more = len(fetched) > self.limit
        cursor = base64.urlsafe_b64encode(to_json(key(items[-1]))).decode() if more else None
        return Page(items=items, next_cursor=cursor)
