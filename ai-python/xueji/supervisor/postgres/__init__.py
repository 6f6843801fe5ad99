"""The embedded PostgreSQL server."""

from xueji.supervisor.postgres.server import EmbeddedPostgres

__all__ = ["EmbeddedPostgres"]
