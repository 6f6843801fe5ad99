"""Times a report across 200 postings and their maps, after a year of heavy use, with no model."""

import argparse
import time

from tests.benchmarks._job_hunt import add_postings, job_hunter
from tests.benchmarks._timing import milliseconds, summed_up

REPORT_SECONDS, MAP_MS, MAPS = 30, 1_000, 40


def measure(user, texts):
    """Returns the postings, and whether the targets were met."""
    start = time.perf_counter()
    postings = add_postings(user, texts)
    route = f"/readiness/reports/{user.post('/readiness/reports', postingIds=postings)['id']}"
    user.http.get(f"{route}/stream")
    report, seconds = user.get(route), time.perf_counter() - start
    print(f"{len(postings)} postings pasted, analysed and reported on in {seconds:.1f} s: ", end="")
    print(report["error"] or f"{len(report['requirements'])} merged requirements")
    waits = [milliseconds(user.get, f"/readiness/postings/{posting}") for posting in postings[:MAPS]]
    summed_up("requirement map", waits)
    rows = user.get(f"/readiness/postings/{postings[0]}")["requirements"]
    cards = sum(row["recall"]["cardCount"] for row in rows)
    print(f"The first map's rows have {cards} cards.")
    is_real = report["status"] == "READY" and cards > 0
    return postings, is_real and seconds < REPORT_SECONDS and max(waits) < MAP_MS


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python run.py bench readiness", description=__doc__).parse_args()
    with job_hunter() as hunter:
        if not measure(*hunter)[1]:
            raise SystemExit("A target was missed.")
