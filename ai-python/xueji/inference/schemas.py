import re
from datetime import date
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, StringConstraints

from xueji.runtime.schemas import Localized, Name, Schema


class EmbedderStatus(Schema):
    """Until the state is READY, search works by words alone."""

    state: Literal["WAITING", "DOWNLOADING", "CONVERTING", "READY", "UNAVAILABLE"]
    downloaded_bytes: int = 0
    total_bytes: int = 0
    error: Localized | None = None


Role = Literal["chat", "cards", "fallback", "embedding", "rerank"]
PresetId = Literal[
    "dashscope", "dashscope-intl", "deepseek", "openai", "ollama", "llamacpp", "vllm", "custom"
]


def _base_url(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it must start with http:// or https://")
    if parts.username or parts.query or parts.fragment:
        raise ValueError("it cannot hold a password or a query; put the key in its own field")
    # People often paste a whole route.
    return re.sub(r"(/chat/completions|/embeddings|/rerank)?/*$", "", parts.geturl(), count=1)


ApiKey = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[!-~]*$")]
Price = Annotated[float, Field(ge=0, le=10_000, description="In US dollars, for a million tokens.")]


class Provider(Schema):
    """Where a model is. A field that is null takes the preset's value."""

    preset: PresetId
    base_url: Annotated[Name, AfterValidator(_base_url)]
    model: Name
    context_tokens: int | None = Field(None, ge=2048, le=10_000_000)
    patience_seconds: float | None = Field(
        None, gt=0, le=120, description="How long it may be silent while someone waits."
    )
    input_price: Price | None = None
    output_price: Price | None = None


class ProviderChange(Provider):
    api_key: ApiKey | None = Field(
        None,
        repr=False,
        description="Null keeps the saved key, unless the base URL changes. Empty removes it.",
    )


class RoleSetting(Schema):
    role: Role
    provider: Provider | None
    source: Literal["saved", "environment", "default", "off", "none"] = Field(
        description="`environment` cannot be changed here. `off` is a default that was turned off."
    )
    key: Literal["own", "shared", "none", "unreadable"] = Field(
        description="`shared`: another role's, for the same base URL. `unreadable`: the secret key changed."
    )


class Preset(Schema):
    id: PresetId
    name: str
    base_url: str
    needs_key: bool
    models: dict[Literal["chat", "embedding", "rerank"], str] = Field(
        description="Suggestions. Any name will do."
    )
    context_tokens: int
    patience_seconds: float


class Limits(Schema):
    concurrency: int = Field(
        4, ge=2, le=64, description="Calls at once. A quarter is for people who are waiting."
    )
    daily_tokens: int | None = Field(
        None, ge=1, le=10**12, description="Past it, background work waits for midnight."
    )
    writes_summaries: bool = Field(True, description="Has the chat model summarise each new material.")


class ModelSettings(Schema):
    roles: list[RoleSetting]
    presets: list[Preset]
    limits: Limits


class Trial(Schema):
    ok: bool
    message: Localized
    latency_ms: int


class Destination(Schema):
    role: Role
    model: str
    host: str
    is_this_machine: bool


class ModelStatus(Schema):
    has_chat: bool
    destinations: list[Destination] = Field(description="Every model that is sent text. Empty if nothing is.")
    writes_summaries: bool
    daily_tokens: int | None
    tokens_today: int
    is_paused: bool = Field(description="The day's budget is spent, and background work is waiting.")


class Usage(Schema):
    day: date
    feature: str
    calls: int
    cached_calls: int
    failed_calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None = Field(description="An estimate in US dollars. Null if no price is known.")
    median_latency_ms: int | None
