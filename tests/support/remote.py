"""A signed-in user of a running server."""

import httpx

PASSWORD = "correct horse"


class Remote:
    def __init__(self, url, account="reader", **registration):
        self.http = httpx.Client(base_url=f"{url}/api", timeout=120, trust_env=False)
        session = self.post("/auth/register", account=account, password=PASSWORD, **registration)
        self.http.headers["Authorization"] = f"Bearer {session['token']}"

    def data(self, method, route, **request):
        reply = self.http.request(method, route, **request)
        assert reply.status_code == 200, reply.text
        return reply.json()["data"]

    def get(self, route, /, **params):
        return self.data("GET", route, params=params)

    def post(self, route, /, **body):
        return self.data("POST", route, json=body)

    def upload(self, name, content):
        return self.data("POST", "/rag/materials/upload", files={"file": (name, content)})
