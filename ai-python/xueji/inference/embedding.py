"""The embedder that search uses."""

import asyncio
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xueji.inference.minilm import files
from xueji.runtime.context import Runtime
from xueji.runtime.database import Queryable
from xueji.runtime.jobs.job import Job

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class EmbedderReady:
    """Published when the embedder can be used, after a time when it could not."""


class LocalEmbedder:
    id = files.MODEL_ID

    def is_ready(self, runtime: Runtime) -> bool:
        return _folder(runtime).exists()

    async def embed(self, runtime: Runtime, texts: Sequence[str]) -> list[Vector]:
        """For a few short texts that someone is waiting on."""
        return await asyncio.to_thread(lambda: [_embed_remembered(_folder(runtime), text) for text in texts])

    async def embed_in_job(self, job: Job[Any], texts: Sequence[str]) -> list[Vector]:
        return await job.children.call(_embed_politely, _folder(job.runtime), texts) if texts else []


LOCAL = LocalEmbedder()


async def current(conn: Queryable) -> LocalEmbedder:
    return LOCAL


def _folder(runtime: Runtime) -> Path:
    return files.converted(runtime.settings.models_dir)


def _embed(folder: Path, text: str) -> Vector:
    from xueji.inference.minilm.encoder import load

    return load(folder).embed(text)


_embed_remembered = lru_cache(maxsize=1024)(_embed)


def _embed_politely(folder: Path, texts: Sequence[str]) -> list[Vector]:
    _yield_to_questions()
    return [_embed(folder, text) for text in texts]


@cache
def _yield_to_questions() -> None:
    if sys.platform != "win32":
        os.nice(10)
