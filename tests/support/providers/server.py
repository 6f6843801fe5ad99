"""The HTTP side of a stand-in."""

import json
import select
import socket
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.providers.faults import Fault, documented, error_body
from tests.support.providers.limits import faults_of
from tests.support.providers.provider import PROFILES, Provider, Request
from tests.support.providers.replies import Completion, Reply, embeddings, ranking

POLL_SECONDS = 0.01
LAST_CHUNK = b"0\r\n\r\n"


@contextmanager
def standing_in(name):
    """Raises at the end what a test's `chat` or `rerank` raised, which a gateway takes for an outage."""
    with Server(name) as server:
        thread = threading.Thread(target=server.serve_forever, args=(POLL_SECONDS,))
        thread.start()
        try:
            yield server.provider
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()
    if server.errors:
        raise server.errors[0]


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, name):
        super().__init__(("127.0.0.1", 0), Handler)
        self.provider = Provider(name, self.server_port)
        self.closing = threading.Event()
        self.errors = []

    def handle_error(self, request, client_address):
        if not isinstance(error := sys.exception(), ConnectionError):
            self.errors.append(error)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        """Requests are recorded on the provider."""

    def do_POST(self):
        self.provider = self.server.provider
        route = PROFILES[self.provider.name].routes.get(self.path) if self.command == "POST" else None
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except ValueError:
            body = None
        self.call = Request(self.path, self.headers, body, route)
        with self.provider.serving(self.call):
            last_bytes = self._answer()
        # Sent after the count has dropped, or a client's next request would seem to overlap this one.
        self.wfile.write(last_bytes)

    do_GET = do_POST

    def _answer(self):
        provider, call = self.provider, self.call
        if call.route is None:
            return self._refuse(Fault(404, None, "File Not Found", "not_found_error"))
        if provider.key and self.headers.get("Authorization") != f"Bearer {provider.key}":
            return self._refuse(self._fault("bad_key"))
        if fault := next(faults_of(provider, call), None):
            return self._refuse(fault)
        if failure := provider.failure_for(call):
            if failure.kind != "hang":
                return self._refuse(self._fault(failure.kind), failure.retry_after)
            self._wait_for(failure.over)
        if call.route == "chat":
            reply = provider.chat(call.body)
            return self._chat(Reply(reply) if isinstance(reply, str) else reply)
        return self._json(200, (embeddings if call.route == "embeddings" else ranking)(provider, call))

    def _chat(self, reply):
        completion = Completion(self.provider.name, self.call.body, reply)
        if self.call.body.get("stream"):
            return self._stream(reply, completion)
        self._wait_for(reply.hold)
        if reply.then_fail:
            return self._refuse(self._fault(reply.then_fail))
        content = self._json(200, completion.whole())
        return content if reply.drop_after is None else content[: len(content) // 2]

    def _stream(self, reply, completion):
        self._begin(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        if self.provider.name == "deepseek":
            self.wfile.write(_framed(": keep-alive"))
        self.wfile.write(_events(completion.opening()))
        pieces = [completion.chunk({"content": piece}) for piece in reply.pieces[: reply.drop_after]]
        self.wfile.write(_events(pieces[:-1]))
        self._wait_for(reply.hold)
        last = _events(pieces[-1:])
        if reply.drop_after is not None:
            return last
        if reply.then_fail:
            error = error_body(self.provider.name, "chat", self._fault(reply.then_fail))
            return last + _events([error]) + LAST_CHUNK
        return last + _events(completion.ending()) + _framed("data: [DONE]") + LAST_CHUNK

    def _wait_for(self, event):
        while event and not event.wait(POLL_SECONDS):
            readable, _, _ = select.select([self.connection], [], [], 0)
            if self.server.closing.is_set() or (readable and not self.connection.recv(1, socket.MSG_PEEK)):
                raise ConnectionAbortedError

    def _fault(self, kind):
        limit = self.provider.context_tokens
        model, key_tail = (self.call.body or {}).get("model"), self.headers.get("Authorization", "")[-4:]
        return documented(
            self.provider.name, kind, limit=limit, tokens=limit + 1, model=model, key_tail=key_tail
        )

    def _refuse(self, fault, retry_after=None):
        headers = {} if retry_after is None else {"Retry-After": retry_after}
        return self._json(fault.status, error_body(self.provider.name, self.call.route, fault), headers)

    def _json(self, status, body, headers=None):
        content = json.dumps(body, ensure_ascii=False).encode()
        self._begin(
            status, {"Content-Type": "application/json", "Content-Length": len(content), **(headers or {})}
        )
        return content

    def _begin(self, status, headers):
        self.send_response(status)
        # A connection kept alive would go on answering after the stand-in has stopped.
        for name, value in {**headers, "Connection": "close"}.items():
            self.send_header(name, str(value))
        self.end_headers()


def _framed(line):
    content = f"{line}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(content), content)


def _events(bodies):
    return b"".join(_framed(f"data: {json.dumps(body, ensure_ascii=False)}") for body in bodies)
