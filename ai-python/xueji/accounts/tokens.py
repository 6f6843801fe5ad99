"""Random tokens. Only their hashes are stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_hash(token: str) -> bytes:
    """A fast hash is enough here: unlike a password, 256 random bits cannot be guessed."""
    return hashlib.sha256(token.encode()).digest()
