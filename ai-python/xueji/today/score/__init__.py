"""The readiness score. Code computes it, and `docs/jobs.md` states the sums."""
