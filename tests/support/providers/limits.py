"""What each provider refuses. Every check yields the faults of a request, and the first one is sent."""

import base64
import io
import json
import re
import wave

from tests.support.providers.faults import INVALID, Fault, documented, invalid
from tests.support.providers.words import count_tokens, prompt_of

TOKENS_PER_EMBEDDED_TEXT = 8192
DASHSCOPE_DIMENSIONS = (64, 128, 256, 512, 768, 1024, 1536, 2048)
NEEDS_JSON = "must contain the word 'json' in some form, to use 'response_format' of type 'json_object'."
FOREIGN_TO_OPENAI = ("enable_thinking", "thinking", "chat_template_kwargs", "think", "top_k")


def faults_of(provider, request):
    if not isinstance(request.body, dict):
        yield invalid(provider.name, "The request body is not a JSON object.")
    elif provider.name != "llamacpp" and not request.body.get("model"):
        yield invalid(provider.name, "you must provide a model parameter")
    else:
        check = {"chat": _chat, "embeddings": _embeddings, "rerank": _rerank}[request.route]
        yield from check(provider, request)


def texts_to_embed(body):
    texts = body.get("input")
    return [texts] if isinstance(texts, str) else texts


def rerank_fields(request):
    """DashScope's own route nests what every other takes flat."""
    if request.path.endswith("/text-rerank"):
        return request.body.get("input", {}) | request.body.get("parameters", {})
    return request.body


def _chat(provider, request):
    name, body = provider.name, request.body
    if not body.get("messages"):
        yield invalid(name, "[] is too short - 'messages'")
    prompt = prompt_of(body)
    # Ollama cuts a long prompt without saying so.
    if name != "ollama" and (tokens := count_tokens(prompt)) > provider.context_tokens:
        yield documented(name, "context", limit=provider.context_tokens, tokens=tokens)
    if name in ("openai", "deepseek", "vllm") and body.get("stream_options") and not body.get("stream"):
        yield invalid(name, "Stream options can only be defined when `stream=True`.")
    # The real one goes on with no grammar, and fails only when the reply turns out not to be JSON.
    schemas = json.dumps([body.get("response_format"), body.get("tools")])
    bounds = re.findall(r'"max(?:Length|Items)": (\d+)', schemas)
    if name == "llamacpp" and any(int(bound) >= 2000 for bound in bounds):
        yield invalid(name, "failed to parse grammar")
    if name in HOSTED_CHECKS:
        yield from HOSTED_CHECKS[name](body)
        if _format_of(body) == "json_object" and "json" not in prompt.lower():
            yield invalid(name, f"'messages' {NEEDS_JSON}")
        called = set()
        for message in body["messages"]:
            called |= {call["id"] for call in message.get("tool_calls") or []}
            if message["role"] == "tool" and message.get("tool_call_id") not in called:
                yield invalid(
                    name, "Messages with role 'tool' must be a response to a message with 'tool_calls'"
                )


def _format_of(body):
    return (body.get("response_format") or {}).get("type", "text")


def sound_of(body):
    """The file in a request for speech recognition."""
    (part,) = body["messages"][-1]["content"]
    return base64.b64decode(part["input_audio"]["data"].partition(";base64,")[2])


def _dashscope_speech(body):
    """It takes one clip, of at most 10 MB once encoded and five minutes, and context only as the system's."""
    *context, last = body["messages"]
    parts = last["content"] if isinstance(last["content"], list) else []
    if [part.get("type") for part in parts] != ["input_audio"] or any(
        one["role"] != "system" for one in context
    ):
        yield invalid("dashscope", "The dedicated task `asr` does not support this input.")
    elif not re.match(r"data:audio/\w+;base64,", address := parts[0]["input_audio"]["data"]):
        yield invalid("dashscope", "The provided URL does not appear to be valid.")
    else:
        with wave.open(io.BytesIO(sound_of(body))) as sound:
            if len(address) > 10 * 2**20 or sound.getnframes() > 300 * sound.getframerate():
                yield invalid("dashscope", "The audio is too long")


def _dashscope_chat(body):
    if "ocr" in body["model"]:
        yield from _dashscope_ocr(body)
    if body["model"].startswith("qwen3-asr"):
        yield from _dashscope_speech(body)
    if "thinking" in body["model"] and not body.get("enable_thinking", True):
        yield invalid("dashscope", "The value of the enable_thinking parameter is restricted to True.")
    if _format_of(body) != "text" and body.get("enable_thinking", True):
        yield invalid("dashscope", "Json mode response is not supported when enable_thinking is true")
    # A model that cannot follow a schema treats it as plain JSON mode.
    if _format_of(body) == "json_schema" and "json" not in prompt_of(body).lower():
        yield invalid("dashscope", f"'messages' {NEEDS_JSON}")
    if any(tool["function"]["name"] == "search" for tool in body.get("tools") or []):
        yield invalid("dashscope", "Tool names are not allowed to be [search]")
    if body.get("tool_choice") == "required":
        yield invalid("dashscope", 'tool_choice is one of the strings that should be ["none", "auto"]')
    if not 0 <= (body.get("temperature") or 0) < 2:
        yield invalid("dashscope", "Temperature should be in [0.0, 2.0)")


def _dashscope_ocr(body):
    parts = [
        part for turn in body["messages"] if isinstance(turn["content"], list) for part in turn["content"]
    ]
    pictures = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    if not pictures or not all(re.match(r"data:image/(?:png|jpeg|webp);base64,", url) for url in pictures):
        yield invalid("dashscope", "The provided URL does not appear to be valid.")
    if any(len(url) > 10 * 1024 * 1024 for url in pictures):
        yield invalid("dashscope", "Exceeded limit on max bytes per data-uri item : 10485760")


def _deepseek_chat(body):
    if _format_of(body) == "json_schema":
        yield invalid("deepseek", "This response_format type is unavailable now")
    thinks = (body.get("thinking") or {}).get("type") != "disabled"
    if thinks and any(
        turn.get("tool_calls") and "reasoning_content" not in turn for turn in body["messages"]
    ):
        yield invalid(
            "deepseek", "The reasoning_content in the thinking mode must be passed back to the API."
        )


def _openai_chat(body):
    reasons = re.match(r"o\d|gpt-[5-9]", body["model"])
    for field in FOREIGN_TO_OPENAI if reasons else (*FOREIGN_TO_OPENAI, "reasoning_effort"):
        if field in body:
            yield invalid("openai", f"Unrecognized request argument supplied: {field}")
    if reasons and "max_tokens" in body:
        message = (
            "Unsupported parameter: 'max_tokens' is not supported with this model. "
            "Use 'max_completion_tokens' instead."
        )
        yield Fault(400, "unsupported_parameter", message, INVALID, "max_tokens")
    if reasons and body.get("temperature", 1) != 1 and body.get("reasoning_effort") != "none":
        message = f"Unsupported value: 'temperature' does not support {body['temperature']} with this model."
        yield Fault(400, "unsupported_value", message, INVALID, "temperature")


HOSTED_CHECKS = {"dashscope": _dashscope_chat, "deepseek": _deepseek_chat, "openai": _openai_chat}


def _embeddings(provider, request):
    name, body = provider.name, request.body
    texts = texts_to_embed(body)
    if not texts or not all(isinstance(text, str) for text in texts):
        yield invalid(name, "Value error, contents is neither str nor list of str.")
    sizes = [count_tokens(text) for text in texts]
    limit = min(TOKENS_PER_EMBEDDED_TEXT, provider.context_tokens)
    if (name != "ollama" and max(sizes) > limit) or (name == "dashscope" and "" in texts):
        yield documented(name, "context", limit=limit, tokens=max(sizes))
    if name == "dashscope":
        if len(texts) > 10:
            yield invalid(name, "Value error, batch size is invalid, it should not be larger than 10.")
        if body.get("encoding_format", "float") != "float":
            yield invalid(name, "'encoding_format' only support with [float]")
        if body.get("dimensions", 1024) not in DASHSCOPE_DIMENSIONS:
            yield invalid(name, f"'dimensions' should be in {list(DASHSCOPE_DIMENSIONS)}")
    if name == "openai":
        if len(texts) > 2048 or "" in texts:
            yield invalid(name, "'$.input' is invalid.")
        if sum(sizes) > 300_000:
            yield invalid(name, f"Requested {sum(sizes)} tokens, max 300000 tokens per request")


def _rerank(provider, request):
    fields = rerank_fields(request)
    if not fields.get("query") or not fields.get("documents"):
        yield invalid(provider.name, "Required parameter(s) missing or invalid: query, documents")
    if provider.name == "dashscope":
        # An item past 4,000 tokens is cut, not refused. The query counts once for each document.
        query, *documents = (
            min(count_tokens(text), 4000) for text in (fields["query"], *fields["documents"])
        )
        if len(documents) > 500:
            yield invalid(
                "dashscope", "Value error, batch size is invalid, it should not be larger than 500."
            )
        if (tokens := query * len(documents) + sum(documents)) > 120_000:
            yield documented("dashscope", "context", limit=120_000, tokens=tokens)
