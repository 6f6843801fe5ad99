"""The embedder that search uses: the local one, until an admin switches to a provider's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from xueji.inference import local_embedder
from xueji.inference.gateway import vectors
from xueji.inference.gateway.caller import Caller
from xueji.inference.local_embedder import Vector
from xueji.inference.providers import configuration, store
from xueji.inference.providers.endpoint import Endpoint
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.events import publish
from xueji.runtime.jobs.job import Job

# A few seconds of work.
LOCAL_BATCH = 40


@dataclass(frozen=True)
class EmbedderChanged:
    """Another embedder is in use, or the one in use has become ready."""


@dataclass(frozen=True)
class Embedder:
    # None for the local one.
    endpoint: Endpoint | None = None

    @property
    def id(self) -> str:
        """Stored with every vector."""
        return _id_of(self.endpoint)

    @property
    def batch(self) -> int:
        return self.endpoint.dialect.embedding_batch if self.endpoint else LOCAL_BATCH

    def is_ready(self, runtime: Runtime) -> bool:
        return self.endpoint is not None or local_embedder.is_ready(runtime)

    async def embed(self, caller: Caller, texts: Sequence[str]) -> list[Vector]:
        if self.endpoint is None:
            return await local_embedder.embed(caller.runtime, texts)
        return _unit(await vectors.embed(caller, self.endpoint, texts, is_cached=True))

    async def embed_in_job(self, job: Job[Any], texts: Sequence[str]) -> list[Vector]:
        """Not cached: the job stores these vectors itself."""
        if not texts:
            return []
        if self.endpoint is None:
            return await local_embedder.embed_in_child(job.runtime, job.children, texts)
        caller = Caller(job.runtime, job.owner, "embedding", is_awaited=False)
        return _unit(await vectors.embed(caller, self.endpoint, texts, is_cached=False))


LOCAL = Embedder()


async def current_id(conn: Queryable) -> str:
    provider = next(iter(await store.embedders(conn)), None)
    return _id_of(Endpoint(provider) if provider else None)


async def current(conn: Queryable, runtime: Runtime) -> Embedder:
    return (await ever_used(conn, runtime))[0]


async def ever_used(conn: Queryable, runtime: Runtime) -> list[Embedder]:
    """The one in use comes first."""
    providers = await store.embedders(conn)
    if not any(providers):
        return [LOCAL]
    configured = await configuration.load(conn, runtime.settings)
    return [Embedder(configured.reach(provider)) if provider else LOCAL for provider in (*providers, None)]


async def on_offer(conn: Queryable, runtime: Runtime) -> Embedder | None:
    endpoint = (await configuration.load(conn, runtime.settings)).endpoint("embedding")
    return Embedder(endpoint) if endpoint else None


async def switch_to(conn: Connection, embedder: Embedder) -> None:
    await store.choose_embedder(conn, embedder.id, embedder.endpoint.provider if embedder.endpoint else None)
    await publish(conn, EmbedderChanged())


async def was_ever_chosen(conn: Queryable) -> bool:
    return bool(await store.embedders(conn))


def _id_of(endpoint: Endpoint | None) -> str:
    return endpoint.id if endpoint else local_embedder.ID


def _unit(raw: list[list[float]]) -> list[Vector]:
    """Not every provider normalises, and search takes the dot product for the cosine."""
    return [(np.array(vector) / np.linalg.norm(vector)).astype(np.float32) for vector in raw]
