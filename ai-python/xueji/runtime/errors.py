"""The one family of expected errors. Each says what went wrong and what to do, in both languages."""

from typing import ClassVar

from xueji.runtime.messages import Message


class XuejiError(Exception):
    status: ClassVar[int] = 500
    # How long whoever refused asked to be left alone, in seconds.
    retry_after: float = 0

    def __init__(self, code: str, en: str, zh: str) -> None:
        super().__init__(code, en, zh)  # All three, so that the error survives pickling from a child process.
        self.code = code
        self.message = Message(en, zh)

    def __str__(self) -> str:
        return str(self.message)


class Invalid(XuejiError):
    status = 400


class Unauthenticated(XuejiError):
    status = 401


class Forbidden(XuejiError):
    status = 403


class NotFound(XuejiError):
    """Also for what another user owns, so that ids cannot be probed."""

    status = 404


class Conflict(XuejiError):
    status = 409


class TooLarge(XuejiError):
    status = 413


class Unsupported(XuejiError):
    status = 415


class TooOften(XuejiError):
    status = 429


class Unavailable(XuejiError):
    """May pass by itself. It is the only error of this family after which a job is tried again."""

    status = 503
