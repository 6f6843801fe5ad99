"""Gives a scratch instance the models that the user has configured, in the app or in the environment."""

import asyncio

from xueji.inference import embedding
from xueji.inference.providers import configuration
from xueji.runtime.context import open_runtime
from xueji.runtime.settings import Settings
from xueji.supervisor.instance import attached


async def _endpoints(settings):
    async with open_runtime(settings) as runtime:
        configured = await configuration.load(runtime.db, settings)
        embedder = await embedding.current(runtime.db, runtime)
    return {role: configured.endpoint(role) for role in ("chat", "fallback", "rerank")} | {
        "embedding": embedder.endpoint
    }


def copy_models_to(admin):
    """Returns a line that names them."""
    with attached(Settings(), []) as settings:
        endpoints = asyncio.run(_endpoints(settings))
    # Summaries would spend the user's tokens on something that is not measured.
    admin.data("PUT", "/models/limits", json={"writesSummaries": False})
    for role, endpoint in endpoints.items():
        if endpoint:
            admin.data(
                "PUT",
                f"/models/providers/{role}",
                json=endpoint.provider.model_dump() | {"apiKey": endpoint.key},
            )
        else:
            admin.data("DELETE", f"/models/providers/{role}")
    if endpoints["embedding"]:
        admin.data("PUT", "/models/embedder", json={"id": endpoints["embedding"].id})
    return (
        ", ".join(f"{role} {endpoint.model}" for role, endpoint in endpoints.items() if endpoint)
        or "no hosted model"
    )
