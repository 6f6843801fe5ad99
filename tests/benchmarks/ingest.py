"""Adds a folder of notes to a new instance, asks questions while it embeds, and reports time and memory."""

import argparse
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.support.remote import Remote
from tests.support.server import running_server
from xueji.cli.disk import survey
from xueji.library.paths import ending_of
from xueji.parsing.formats import ENDINGS

MEGABYTE = 2**20


class PeakMemory:
    """Of the whole process tree. PSS counts a shared page once; only Linux has it, so elsewhere it is USS."""

    def __init__(self, server):
        self._server = server
        self.megabytes = 0

    @contextmanager
    def sampling(self):
        done = threading.Event()
        self.megabytes = 0

        def sample():
            while not done.wait(0.25):
                self.megabytes = max(self.megabytes, sum(map(_share, self._server.family())) // MEGABYTE)

        thread = threading.Thread(target=sample)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def _share(process):
    with suppress(psutil.Error):
        memory = process.memory_full_info()
        return getattr(memory, "pss", memory.uss)
    return 0


def wait_for_embedder(user, memory):
    started = {}
    with memory.sampling():
        while (embedder := user.get("/rag/overview")["embedder"])["state"] != "READY":
            if embedder["error"]:
                raise SystemExit(embedder["error"])
            started.setdefault(embedder["state"], time.monotonic())
            time.sleep(0.1)
    if "CONVERTING" in started:
        download, conversion = (
            started["CONVERTING"] - min(started.values()),
            time.monotonic() - started["CONVERTING"],
        )
        print(
            f"once: download {download:.1f} s, conversion {conversion:.1f} s, peak memory "
            f"{memory.megabytes} MB"
        )
    else:
        print("once: the model was converted before (--fresh-model measures that)")


def ingest(user, files, memory):
    with memory.sampling():
        start = time.monotonic()
        for file in files:
            user.upload(file.name, file.read_bytes())
        while user.get("/rag/overview")["readingCount"]:
            time.sleep(0.1)
        print(f"searchable by words: {time.monotonic() - start:.1f} s")

        topics = [material["title"] for material in user.get("/rag/materials")["items"]]
        waits = []
        while (library := user.get("/rag/overview"))["pendingCount"] or len(waits) < 2:
            question, asked = topics[len(waits) % len(topics)], time.monotonic()
            user.post("/rag/query", question=question)
            waits.append(time.monotonic() - asked)
            user.http.get(f"/agent/tasks/{user.post('/agent/tasks', input={'goal': question})['id']}/stream")
            time.sleep(2)
    print(
        f"embedded: {time.monotonic() - start:.1f} s, {library['chunkCount']} passages, "
        f"{library['failedCount']} failed"
    )
    slow = quantiles(waits, n=10, method="inclusive")[-1]
    print(f"answers meanwhile: {len(waits)}, median {median(waits):.2f} s, 90th percentile {slow:.2f} s")
    print(f"peak memory: {memory.megabytes} MB")


def main():
    parser = argparse.ArgumentParser(prog="python run.py bench ingest", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fresh-model", action="store_true", help="download and convert the model anew")
    arguments = parser.parse_args()
    found = survey(arguments.folder.resolve()).files
    files = [file for file in found if ending_of(file.name) in ENDINGS]
    if not files:
        parser.error(f"{arguments.folder} holds no file that Xueji reads")
    print(f"{len(files)} files, {sum(file.stat().st_size for file in files) / MEGABYTE:.1f} MB")
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--models-dir", f"{scratch}/models"] if arguments.fresh_model else []
        with running_server(Path(scratch, "home"), *flags, XUEJI_OPEN_REGISTRATION="true") as server:
            user, memory = Remote(server.url), PeakMemory(server)
            wait_for_embedder(user, memory)
            ingest(user, files, memory)


if __name__ == "__main__":
    main()
