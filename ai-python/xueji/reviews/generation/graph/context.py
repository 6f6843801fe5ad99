"""What every node of one run is given."""

import asyncio
from dataclasses import dataclass

from xueji.inference.gateway.caller import Caller
from xueji.library.evidence import source
from xueji.reviews.generation import store
from xueji.reviews.generation.runs import RunToDo
from xueji.reviews.generation.schemas import GenerationRequest
from xueji.reviews.generation.work import Work
from xueji.reviews.quoting.reading import Reading, read
from xueji.runtime.database import Row
from xueji.runtime.jobs.job import Job


@dataclass
class RunContext:
    job: Job[RunToDo]
    run: Row
    # That of the node that is running.
    step: int = 0
    _reading: Reading | None = None
    _saved: tuple[int, Work] | None = None

    def __post_init__(self) -> None:
        self.runtime = self.job.runtime
        self.request = GenerationRequest(**self.run["request"])
        self.uses_model = self.request.mode == "model"
        self.caller = Caller(self.runtime, self.job.owner, "cards", is_awaited=False, role="cards")

    async def reading(self) -> Reading:
        if self._reading is None:
            found = await source.load(
                self.runtime.db, self.job.owner, self.run["material_id"], self.run["version"]
            )
            self._reading = await asyncio.to_thread(read, found)
        return self._reading

    async def work_at(self, step: int) -> Work:
        if self._saved and self._saved[0] == step:
            return self._saved[1]
        return await store.work_at(self.runtime.db, self.job.owner, self.run["id"], step)

    async def save(self, step: int, stage: str, work: Work) -> None:
        async with self.job.transaction(saves_work=True) as conn:
            await store.save_work(conn, self.job.owner, self.run["id"], step, stage, work)
        self._saved = step, work
