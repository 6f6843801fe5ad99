"""What differs between providers that all speak OpenAI's protocol."""

from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlsplit

from xueji.inference.schemas import PresetId

Kind = Literal["chat", "embedding", "rerank"]


@dataclass(frozen=True)
class Dialect:
    name: str
    base_url: str
    models: dict[Kind, str] = field(default_factory=dict)
    needs_key: bool = False
    # A server on a laptop often has a small context, and reads a prompt slowly.
    context_tokens: int = 4096
    patience_seconds: float = 45
    # It works on one call at a time, or shares a few cores, so further calls would time out in its queue.
    is_narrow: bool = False
    thinking_off: dict[str, Any] = field(default_factory=dict)
    thinking_on: dict[str, Any] = field(default_factory=dict)
    length_parameter: str = "max_tokens"
    takes_json_schema: bool = False
    embedding_batch: int = 10
    # From the base URL, or from the host if it starts with a slash.
    rerank_route: str = "rerank"


def _hosted(name: str, base_url: str, models: dict[Kind, str], **differences: Any) -> Dialect:
    return Dialect(
        name, base_url, models, needs_key=True, context_tokens=32_768, patience_seconds=10, **differences
    )


def _dashscope(name: str, host: str) -> Dialect:
    return _hosted(
        name,
        f"https://{host}/compatible-mode/v1",
        {"chat": "qwen3.6-flash", "embedding": "text-embedding-v4", "rerank": "qwen3-rerank"},
        thinking_off={"enable_thinking": False},
        thinking_on={"enable_thinking": True},
        rerank_route="/compatible-api/v1/reranks",
    )


def _self_hosted(name: str, port: int, thinking_off: dict[str, Any], *, is_narrow: bool) -> Dialect:
    base_url = f"http://127.0.0.1:{port}/v1"
    return Dialect(name, base_url, is_narrow=is_narrow, thinking_off=thinking_off, takes_json_schema=True)


_TEMPLATE_WITHOUT_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}

DIALECTS: dict[PresetId, Dialect] = {
    "dashscope": _dashscope("DashScope", "dashscope.aliyuncs.com"),
    "dashscope-intl": _dashscope("DashScope International", "dashscope-intl.aliyuncs.com"),
    "deepseek": _hosted(
        "DeepSeek",
        "https://api.deepseek.com",
        {"chat": "deepseek-flash"},
        thinking_off={"thinking": {"type": "disabled"}},
    ),
    "openai": _hosted(
        "OpenAI",
        "https://api.openai.com/v1",
        {"embedding": "text-embedding-3-small"},
        thinking_off={"reasoning_effort": "none"},
        length_parameter="max_completion_tokens",
        embedding_batch=32,
    ),
    "ollama": _self_hosted("Ollama", 11434, {"reasoning_effort": "none"}, is_narrow=True),
    "llamacpp": _self_hosted("llama.cpp", 8080, _TEMPLATE_WITHOUT_THINKING, is_narrow=True),
    "vllm": _self_hosted("vLLM", 8000, _TEMPLATE_WITHOUT_THINKING, is_narrow=False),
    "custom": Dialect("OpenAI-compatible", "", patience_seconds=20),
}

# List prices in US dollars for a million tokens in and out, as of December 2026. A provider can set its own.
PRICES = {
    "qwen3.6-flash": (0.25, 1.5),
    "text-embedding-v4": (0.07, 0),
    "qwen3-rerank": (0.1, 0),
    "deepseek-flash": (0.3, 1.2),
}

_DOMAINS: dict[str, PresetId] = {
    ".aliyuncs.com": "dashscope",
    ".deepseek.com": "deepseek",
    ".openai.com": "openai",
}


def preset_for(base_url: str) -> PresetId:
    """For an address from the environment, which comes with no preset."""
    parts = urlsplit(base_url)
    by_port: PresetId = "ollama" if parts.netloc.endswith(":11434") else "custom"
    return next(
        (preset for domain, preset in _DOMAINS.items() if (parts.hostname or "").endswith(domain)), by_port
    )
