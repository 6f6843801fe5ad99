from pydantic import Field

from xueji.runtime.schemas import Schema, Text


class EmbedderOption(Schema):
    id: str
    model: str
    host: str | None = Field(description="Null for the local embedder, which sends nothing.")
    is_in_use: bool
    passages_left: int = Field(description="Everyone's passages that it has yet to embed.")
    tokens_left: int = Field(description="An estimate of what those would send.")
    cost: float | None = Field(description="An estimate in US dollars. Null if no price is known.")


class Embedders(Schema):
    options: list[EmbedderOption]
    passage_count: int


class EmbedderChoice(Schema):
    id: Text
