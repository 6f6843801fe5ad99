"""Times the home page for a year of heavy use, with a rating between each two loads."""

import argparse
from uuid import uuid4

from tests.benchmarks._job_hunt import add_postings, job_hunter, pursue
from tests.benchmarks._timing import milliseconds, summed_up

TARGET_MS, ROUNDS = 200, 100


def measure(user, postings):
    pursue(user, postings)
    user.data("PUT", "/readiness/plan", json={"minutesPerDay": 45})
    pages, lists = [], []
    for _ in range(ROUNDS):
        pages.append(milliseconds(user.get, "/page-data/dashboard"))
        lists.append(milliseconds(lambda: user.get("/today/due", limit=10)))
        card = user.get("/today/due", limit=1)["items"][0]
        user.post(f"/reviews/cards/{card['id']}/grade", rating=3, idempotencyKey=uuid4().hex)
    print("The first load below also chooses the day's cards for three interviews.")
    slow = summed_up("Today", pages)
    summed_up("the day's due list", lists)
    for name, route in ("readiness score", "/today/score"), ("interview plan", "/readiness/plan"):
        summed_up(name, [milliseconds(user.get, route) for _ in range(5)])
    return slow < TARGET_MS


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python run.py bench today", description=__doc__).parse_args()
    with job_hunter() as (hunter, texts):
        if not measure(hunter, add_postings(hunter, texts)):
            raise SystemExit("The target was missed.")
