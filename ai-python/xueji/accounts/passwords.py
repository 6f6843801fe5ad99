"""Argon2 hashing, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from xueji.runtime.errors import Invalid

MIN_LENGTH = 8
MAX_LENGTH = 1024

_hasher = PasswordHasher()
# Each hash takes 64 MB, so a burst of sign-ins waits its turn.
_threads = ThreadPoolExecutor(max_workers=2)


async def hash_password(password: str) -> str:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise Invalid(
            "BAD_PASSWORD_LENGTH",
            f"A password needs at least {MIN_LENGTH} characters, and at most {MAX_LENGTH}.",
            f"密码至少 {MIN_LENGTH} 个字符，最多 {MAX_LENGTH} 个。",
        )
    return await asyncio.get_running_loop().run_in_executor(_threads, _hasher.hash, password)


async def matches(password_hash: str | None, password: str) -> bool:
    """With no hash it still takes the usual time, so that timing does not tell which accounts exist."""
    return await asyncio.get_running_loop().run_in_executor(_threads, _matches, password_hash, password)


def _matches(password_hash: str | None, password: str) -> bool:
    try:
        return _hasher.verify(password_hash or _decoy(), password) and password_hash is not None
    except VerifyMismatchError:
        return False


@cache
def _decoy() -> str:
    return _hasher.hash("")
