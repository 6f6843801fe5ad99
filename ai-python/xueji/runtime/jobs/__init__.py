"""The leased job queue."""
