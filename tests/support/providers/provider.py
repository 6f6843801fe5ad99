"""What a test sets on a stand-in, and reads from it."""

import secrets
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.message import Message

from tests.support.providers.faults import FAULTS
from tests.support.providers.words import word_overlap


@dataclass(frozen=True)
class Profile:
    base_path: str
    context_tokens: int
    hosted: bool
    routes: dict[str, str]


def _routes(base, *, rerank=()):
    common = {f"{base}/chat/completions": "chat", f"{base}/embeddings": "embeddings"}
    return common | dict.fromkeys(rerank, "rerank")


DASHSCOPE_RERANK = ("/compatible-api/v1/reranks", "/api/v1/services/rerank/text-rerank/text-rerank")
PROFILES = {
    "dashscope": Profile(
        "/compatible-mode/v1", 991_808, True, _routes("/compatible-mode/v1", rerank=DASHSCOPE_RERANK)
    ),
    "deepseek": Profile("", 1_000_000, True, {"/chat/completions": "chat", "/v1/chat/completions": "chat"}),
    "ollama": Profile("/v1", 4096, False, _routes("/v1")),
    "llamacpp": Profile("/v1", 4096, False, _routes("/v1", rerank=("/rerank", "/v1/rerank"))),
    "vllm": Profile("/v1", 32_768, False, _routes("/v1", rerank=("/rerank", "/v1/rerank"))),
    "openai": Profile("/v1", 272_000, True, _routes("/v1")),
}


@dataclass(frozen=True)
class Request:
    path: str
    headers: Message
    body: dict | None
    route: str | None


@dataclass(eq=False)
class Failure:
    kind: str
    times: int | None
    retry_after: float | str | None
    route: str | None
    over: threading.Event = field(default_factory=threading.Event)


class Provider:
    def __init__(self, name, port):
        profile = PROFILES[name]
        self.name = name
        self.base_url = f"http://127.0.0.1:{port}{profile.base_path}"
        self.key = f"sk-{secrets.token_hex(16)}" if profile.hosted else ""
        self.context_tokens = profile.context_tokens
        self.dimensions = 1536 if name == "openai" else 1024
        self.chat = lambda body: "OK"
        self.rerank = word_overlap
        self.requests = []
        self.most_at_once = 0
        self._at_once = 0
        self._failures = []
        self._lock = threading.Lock()

    def calls(self, route):
        """The bodies sent to "chat", "embeddings" or "rerank", refused ones included."""
        return [request.body for request in self.requests if request.route == route]

    def fail(self, kind, times=1, retry_after=None, route=None):
        """Failures queue up. `times=None` lasts until `recover()`; "no_tools" waits for tools."""
        if kind not in FAULTS[self.name]:
            raise ValueError(f"{self.name} has no fault {kind!r}, only {', '.join(FAULTS[self.name])}")
        with self._lock:
            self._failures.append(Failure(kind, times, retry_after, route))

    def recover(self):
        """Also lets the requests that hang go on to their answers."""
        with self._lock:
            for failure in self._failures:
                failure.over.set()
            self._failures.clear()

    def failure_for(self, request):
        with self._lock:
            for failure in self._failures:
                spared = failure.kind == "no_tools" and not request.body.get("tools")
                if failure.times != 0 and failure.route in (None, request.route) and not spared:
                    if failure.times is not None:
                        failure.times -= 1
                    return failure
        return None

    @contextmanager
    def serving(self, request):
        with self._lock:
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            yield
        finally:
            with self._lock:
                self._at_once -= 1
