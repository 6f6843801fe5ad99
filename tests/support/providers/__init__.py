"""Loopback stand-ins for model providers.

They follow the providers' documentation and published replies, and share no code with the gateway, so that
they can disagree with it. Only llama.cpp's has been compared with a running server.
"""

from tests.support.providers.faults import FAULTS
from tests.support.providers.provider import Provider, Request
from tests.support.providers.replies import Reply
from tests.support.providers.server import standing_in

__all__ = ["FAULTS", "Provider", "Reply", "Request", "standing_in"]
