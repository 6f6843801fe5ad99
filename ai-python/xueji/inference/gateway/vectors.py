"""Embeddings and reranking from a provider, in batches and sizes that it takes."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from pydantic import BaseModel, FiniteFloat, ValidationError

from xueji.inference import tokens
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.calls import Call, Meter
from xueji.inference.gateway.faults import fault
from xueji.inference.providers.endpoint import Endpoint

# Under the limits of DashScope (8,192 to embed; 4,000 to rerank) and of OpenAI, by any way of counting.
TEXT_TOKENS = 3000
# DashScope counts the question once for each document, against 30,000 tokens a request in some regions.
RERANK_QUESTION_TOKENS = 500
RERANK_BATCH = 8
# The most that pgvector's halfvec holds.
MAX_DIMENSIONS = 16_000


class _Usage(BaseModel):
    total_tokens: int = 0


class _Embedding(BaseModel):
    index: int
    embedding: list[FiniteFloat]


class _Score(BaseModel):
    index: int
    relevance_score: FiniteFloat


class _Response(BaseModel):
    data: list[_Embedding] = []
    results: list[_Score] = []
    usage: _Usage | None = None


async def embed(
    caller: Caller, endpoint: Endpoint, texts: Sequence[str], *, is_cached: bool
) -> list[list[float]]:
    def read(response: _Response) -> dict[int, Any]:
        lengths = {len(item.embedding) for item in response.data}
        is_sound = len(lengths) == 1 and max(lengths) <= MAX_DIMENSIONS
        return {item.index: item.embedding for item in response.data if is_sound and any(item.embedding)}

    vectors = []
    for batch in await _batches(endpoint, texts, endpoint.dialect.embedding_batch):
        # The library's own default is base64, which DashScope refuses.
        body = {"model": endpoint.model, "input": batch, "encoding_format": "float"}
        vectors += await _one_each(caller, endpoint, "embeddings", body, len(batch), read, is_cached)
    return vectors


async def rerank(
    caller: Caller, endpoint: Endpoint, question: str, documents: Sequence[str], *, is_cached: bool = True
) -> list[float]:
    """A score for each document, in their order."""

    def read(response: _Response) -> dict[int, Any]:
        return {item.index: item.relevance_score for item in response.results}

    query, scores = await tokens.shortened(question, RERANK_QUESTION_TOKENS), []
    for batch in await _batches(endpoint, documents, RERANK_BATCH):
        body = {"model": endpoint.model, "query": query, "documents": batch, "top_n": len(batch)}
        scores += await _one_each(caller, endpoint, "rerank", body, len(batch), read, is_cached)
    return scores


async def _batches(endpoint: Endpoint, texts: Sequence[str], size: int) -> list[list[str]]:
    most = min(TEXT_TOKENS, endpoint.context_tokens * 3 // 4)
    fitting = [await tokens.shortened(text, most) for text in texts]
    return [fitting[start : start + size] for start in range(0, len(fitting), size)]


async def _one_each(
    caller: Caller,
    endpoint: Endpoint,
    operation: Literal["embeddings", "rerank"],
    body: dict[str, Any],
    count: int,
    read: Callable[[_Response], dict[int, Any]],
    is_cached: bool,
) -> list[Any]:
    """Goes by each result's index, since they need not come in order."""

    async def send(meter: Meter) -> list[Any]:
        from xueji.inference.gateway import wire

        route = endpoint.dialect.rerank_route if operation == "rerank" else operation
        try:
            response = _Response.model_validate(
                await wire.post(endpoint, route, body, caller.patience(endpoint))
            )
        except ValidationError:
            raise fault("MALFORMED", endpoint) from None
        meter.tokens = (response.usage.total_tokens, 0) if response.usage else None
        results = read(response)
        if results.keys() != set(range(count)):
            raise fault("MALFORMED", endpoint)
        return [results[index] for index in range(count)]

    each: list[Any] = await Call(caller, endpoint, operation, body, is_cached=is_cached).make(send)
    return each
