from datetime import datetime, timedelta
from uuid import UUID

from xueji.accounts.schemas import User
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.paging import Paging

_USER = "id, account, is_admin, created_at"


async def insert_user(
    conn: Connection, account: str, key: str, password_hash: str, is_admin: bool
) -> User | None:
    row = await conn.fetchrow(
        f"""INSERT INTO users (account, account_key, password_hash, is_admin) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING RETURNING {_USER}""",
        *(account, key, password_hash, is_admin),
    )
    return User(**row) if row else None


async def user_named(conn: Queryable, key: str) -> User | None:
    row = await conn.fetchrow(f"SELECT {_USER} FROM users WHERE account_key = $1", key)
    return User(**row) if row else None


async def password_hash(conn: Queryable, key: str) -> str | None:
    found: str | None = await conn.fetchval("SELECT password_hash FROM users WHERE account_key = $1", key)
    return found


async def hold_user(conn: Connection, key: str, password_hash: str) -> User | None:
    """If that is still their password. It then stays so until the transaction ends."""
    row = await conn.fetchrow(
        f"SELECT {_USER} FROM users WHERE account_key = $1 AND password_hash = $2 FOR SHARE",
        *(key, password_hash),
    )
    return User(**row) if row else None


async def users(conn: Queryable, paging: Paging) -> list[User]:
    rows = await conn.fetch(
        f"""SELECT {_USER} FROM users WHERE $1::timestamptz IS NULL OR (created_at, id) > ($1, $2)
            ORDER BY created_at, id LIMIT $3""",
        *(*paging.after(datetime, UUID), paging.fetch),
    )
    return [User(**row) for row in rows]


async def account_names(conn: Queryable, ids: list[UUID]) -> dict[UUID, str]:
    rows = await conn.fetch("SELECT id, account FROM users WHERE id = ANY($1)", ids)
    return {row["id"]: row["account"] for row in rows}


async def delete_user(conn: Connection, user: UUID) -> None:
    await conn.execute("DELETE FROM users WHERE id = $1", user)


async def set_password(conn: Connection, user: UUID, password_hash: str) -> None:
    await conn.execute("UPDATE users SET password_hash = $2 WHERE id = $1", user, password_hash)


async def insert_session(conn: Connection, user: UUID, token_hash: bytes, lifetime: timedelta) -> datetime:
    expires_at: datetime = await conn.fetchval(
        "INSERT INTO sessions VALUES ($1, $2, now() + $3::interval) RETURNING expires_at",
        *(token_hash, user, lifetime),
    )
    return expires_at


async def session_user(conn: Queryable, token_hash: bytes) -> User | None:
    row = await conn.fetchrow(
        f"""SELECT {_USER} FROM sessions JOIN users ON id = user_id
            WHERE token_hash = $1 AND expires_at > now()""",
        token_hash,
    )
    return User(**row) if row else None


async def delete_session(conn: Connection, user: UUID, token_hash: bytes) -> None:
    await conn.execute("DELETE FROM sessions WHERE user_id = $1 AND token_hash = $2", user, token_hash)


async def delete_sessions(conn: Connection, user: UUID, *, but: bytes | None) -> None:
    await conn.execute(
        "DELETE FROM sessions WHERE user_id = $1 AND token_hash IS DISTINCT FROM $2", user, but
    )


async def count_attempt(conn: Queryable, key: str) -> int:
    """Returns the attempts of the current minute, with this one."""
    attempts: int = await conn.fetchval(
        """INSERT INTO sign_in_attempts AS old (account_key, attempts) VALUES ($1, 1)
           ON CONFLICT (account_key) DO UPDATE SET
               attempts = CASE WHEN old.since > now() - interval '1 minute' THEN old.attempts + 1 ELSE 1 END,
               since = CASE WHEN old.since > now() - interval '1 minute' THEN old.since ELSE now() END
           RETURNING attempts""",
        key,
    )
    return attempts


async def clear_attempts(conn: Queryable, key: str) -> None:
    await conn.execute("DELETE FROM sign_in_attempts WHERE account_key = $1", key)


async def prune(conn: Connection) -> None:
    await conn.execute("DELETE FROM sessions WHERE expires_at < now()")
    await conn.execute("DELETE FROM sign_in_attempts WHERE since < now() - interval '1 minute'")
