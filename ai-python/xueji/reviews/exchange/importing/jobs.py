from uuid import UUID

from pydantic import BaseModel

from xueji.runtime.jobs.queue import JobType


class Importing(BaseModel):
    import_id: UUID


IMPORT = JobType("reviews.import", "parse", Importing, timeout_seconds=3600)
