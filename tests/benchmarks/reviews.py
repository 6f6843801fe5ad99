"""Studies a large collection through the real server, and reports how long each request takes."""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from uuid import UUID, uuid4

import psutil

from tests.benchmarks._collection import RATING_WEIGHTS, fill
from tests.support.remote import Remote
from tests.support.server import NO_WORKERS, running_server
from xueji.supervisor.postgres import EmbeddedPostgres

CARDS_A_DECK = 100
TARGET_MS = 100
TARGETED = ("due list", "rating")


def cpu_seconds(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def study(user, decks, rounds):
    """By kind of request: each wait of the client's, and the CPU time of the server and PostgreSQL."""
    random, waits, work = Random(1), defaultdict(list), defaultdict(float)
    servers = psutil.Process().children(recursive=True)

    def timed(name, send, route, **fields):
        used = cpu_seconds(servers)
        start = time.perf_counter()
        reply = send(f"/reviews/{route}", **fields)
        waits[name].append((time.perf_counter() - start) * 1000)
        work[name] += (cpu_seconds(servers) - used) * 1000
        return reply

    for turn in range(rounds):
        due = timed("due list", user.get, "due")["items"]
        if not due:
            raise SystemExit("No card is left to study. Ask for fewer rounds or more cards.")
        (rating,) = random.choices((1, 2, 3, 4), RATING_WEIGHTS)
        timed("rating", user.post, f"cards/{due[0]['id']}/grade", rating=rating, idempotencyKey=uuid4().hex)
        timed("overview", user.get, "overview")
        timed("due-groups", user.get, "due-groups")
        if turn % 10 == 0:
            timed("due list, 50 a page", user.get, "due", limit=50)
            timed("due list of a deck", user.get, "due", materialId=random.choice(decks))
            timed("card library", user.get, "cards")
            timed("search with no match", user.get, "cards", q="zookeeper")
            timed("log", user.get, "log")
            timed("statistics", user.get, "statistics")
    return waits, work


def report(waits, work):
    slow = {name: quantiles(times, n=20, method="inclusive")[-1] for name, times in waits.items()}
    for name, times in waits.items():
        print(
            f"{name:22}p50 {median(times):6.1f} ms   p95 {slow[name]:6.1f} ms   "
            f"mean CPU {work[name] / len(times):5.1f} ms   ({len(times)} requests)"
        )
    print(f"load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")
    verdict = "met" if all(slow[name] < TARGET_MS for name in TARGETED) else "MISSED"
    print(f"the due list and a rating under {TARGET_MS} ms at p95: {verdict}")


def main():
    parser = argparse.ArgumentParser(prog="python run.py bench reviews", description=__doc__)
    parser.add_argument("--cards", type=int, default=50_000)
    parser.add_argument("--rounds", type=int, default=200)
    arguments = parser.parse_args()
    if arguments.cards < CARDS_A_DECK or arguments.rounds < 20:
        parser.error(f"it needs at least {CARDS_A_DECK} cards and 20 rounds")
    with tempfile.TemporaryDirectory() as scratch, EmbeddedPostgres(Path(scratch, "cluster")) as url:
        settings = {"XUEJI_DATABASE_URL": url, "XUEJI_OPEN_REGISTRATION": "true"}
        with running_server(Path(scratch, "home"), *NO_WORKERS, **settings) as server:
            user = Remote(server.url)
            decks = [
                UUID(user.post("/rag/materials/text", title=f"Notes {number}", content="Notes.")["id"])
                for number in range(arguments.cards // CARDS_A_DECK)
            ]
            reviews = asyncio.run(fill(url, UUID(user.get("/auth/me")["id"]), decks, arguments.cards))
            # Limits this high leave the whole backlog in the due list, which is the slower case.
            user.data("PUT", "/reviews/settings", json={"reviewsPerDay": 9999, "newCardsPerDay": 200})
            due = user.get("/reviews/overview")["dueCount"]
            print(f"{arguments.cards} cards in {len(decks)} decks, {reviews} reviews, {due} due")
            waits, work = study(user, decks, arguments.rounds)
    report(waits, work)


if __name__ == "__main__":
    main()
