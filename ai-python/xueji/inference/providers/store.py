"""Providers and limits belong to the instance, so these queries name no owner."""

from xueji.inference.schemas import Limits, Provider, Role
from xueji.runtime.database import Connection, Queryable, Row


async def providers(conn: Queryable) -> dict[Role, Row]:
    return {row["role"]: row for row in await conn.fetch("SELECT * FROM model_providers")}


async def set_provider(
    conn: Connection, role: Role, provider: Provider | None, encrypted_key: bytes | None
) -> None:
    await conn.execute(
        """INSERT INTO model_providers VALUES ($1, $2, $3)
           ON CONFLICT (role) DO UPDATE SET provider = $2, encrypted_key = $3""",
        *(role, provider, encrypted_key),
    )


async def delete_provider(conn: Connection, role: Role) -> None:
    await conn.execute("DELETE FROM model_providers WHERE role = $1", role)


async def limits(conn: Queryable) -> Limits:
    return Limits.model_validate(await conn.fetchval("SELECT limits FROM model_limits") or {})


async def set_limits(conn: Connection, limits: Limits) -> None:
    await conn.execute(
        "INSERT INTO model_limits (limits) VALUES ($1) ON CONFLICT (only_row) DO UPDATE SET limits = $1",
        limits,
    )


async def embedders(conn: Queryable) -> list[Provider | None]:
    """The one in use comes first. None is the local one."""
    rows = await conn.fetch("SELECT provider FROM embedders ORDER BY chosen_at DESC")
    return [row["provider"] and Provider(**row["provider"]) for row in rows]


async def choose_embedder(conn: Connection, embedder_id: str, provider: Provider | None) -> None:
    await conn.execute(
        """INSERT INTO embedders (id, provider) VALUES ($1, $2)
           ON CONFLICT (id) DO UPDATE SET provider = $2, chosen_at = clock_timestamp()""",
        *(embedder_id, provider),
    )
