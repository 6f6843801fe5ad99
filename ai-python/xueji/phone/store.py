from xueji.runtime.database import Queryable


async def is_enabled(conn: Queryable) -> bool:
    return bool(await conn.fetchval("SELECT true FROM phone_access"))


async def set_enabled(conn: Queryable, is_enabled: bool) -> None:
    await conn.execute(
        "INSERT INTO phone_access DEFAULT VALUES ON CONFLICT DO NOTHING"
        if is_enabled
        else "DELETE FROM phone_access"
    )
