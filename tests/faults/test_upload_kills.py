import pytest

from tests.support.remote import Remote
from tests.support.server import running_server, wait_until
from xueji.runtime.limits import CHUNK_BYTES

pytestmark = pytest.mark.slow

UPLOAD = "/rag/materials/upload"
CHUNKS = [b"a" * CHUNK_BYTES, b"the end"]
FILE = {"filename": "book.pdf", "size": sum(map(len, CHUNKS))}


def test_the_chunks_of_an_upload_outlive_a_kill(tmp_path):
    flags = ("--without-agent-worker", "--without-cron")
    with running_server(tmp_path / "home", *flags, XUEJI_OPEN_REGISTRATION="true") as server:
        user = Remote(server.url)

        def send(index):
            form = {"uploadId": user.post(f"{UPLOAD}/resumable", **FILE)["id"], "index": index}
            return user.data("POST", f"{UPLOAD}/chunk", data=form, files={"file": CHUNKS[index]})

        send(1)
        server.kill()
        server.start()
        upload = f"{UPLOAD}/resumable/{send(0)['id']}"
        user.post(f"{upload}/finish")

        material = wait_until(lambda: user.get(upload)["materialId"], "the chunks to be joined")
        assert user.http.get(f"/rag/materials/{material}/file").content == b"".join(CHUNKS)
