"""Tools that read the library.

They return where passages are and not their text, to keep checkpoints small.
"""

from uuid import UUID

from pydantic import Field

from xueji.agent.tools.tool import Tool
from xueji.answers import finding
from xueji.answers.schemas import Diagnostics
from xueji.inference.gateway.caller import Caller
from xueji.library.evidence import passages
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.library.materials import service as materials
from xueji.library.schemas import MetadataFilter, Question
from xueji.runtime.database import snapshot
from xueji.runtime.schemas import Localized, Schema

READ_PASSAGES = 8


class Pointer(Schema):
    material_id: UUID
    version: int
    ordinal: int
    score: float = 0
    by_words: float = 0
    similarity: float | None = None


class Found(Schema):
    pointers: list[Pointer]
    rarities: dict[str, float] = {}
    notice: Localized | None = None
    is_local: bool = True
    report: Diagnostics | None = None

    async def load(self, caller: Caller) -> Retrieval:
        """Without any passage whose material has been changed or deleted since."""
        places = {(pointer.material_id, pointer.ordinal): pointer for pointer in self.pointers}
        async with snapshot(caller.runtime.db) as conn:
            found = await passages.at(conn, caller.owner, list(places))
        hits = [
            Hit(found[place], at.score, at.by_words, at.similarity)
            for place, at in places.items()
            if place in found and found[place].version == at.version
        ]
        return Retrieval(hits, self.rarities, self.notice, self.is_local)


class Search(Schema):
    question: Question
    metadata_filter: MetadataFilter | None = None


class Read(Schema):
    material_id: UUID = Field(description="From a search result.")


async def _search(caller: Caller, search: Search) -> Found:
    report = Diagnostics(question=search.question)
    found = await finding.search(caller, search.question, search.metadata_filter, report)
    pointers = [
        Pointer(
            material_id=hit.passage.material_id,
            version=hit.passage.version,
            ordinal=hit.passage.ordinal,
            score=hit.score,
            by_words=hit.by_words,
            similarity=hit.similarity,
        )
        for hit in found.hits
    ]
    return Found(
        pointers=pointers,
        rarities=found.rarities,
        notice=found.notice,
        is_local=found.is_local,
        report=report,
    )


async def _read(caller: Caller, read: Read) -> Found:
    async with snapshot(caller.runtime.db) as conn:
        material = await materials.get(conn, caller.owner, read.material_id)
        ordinals = await passages.section_openings(conn, caller.owner, read.material_id)
    spread = dict.fromkeys(
        ordinals[number * len(ordinals) // READ_PASSAGES] for number in range(READ_PASSAGES) if ordinals
    )
    return Found(
        pointers=[
            Pointer(material_id=read.material_id, version=material.version or 0, ordinal=ordinal)
            for ordinal in spread
        ]
    )


SEARCH = Tool(
    "search_materials", "Finds the passages of the user's materials that bear on a question.", Search, _search
)
READ = Tool(
    "read_material", "Reads how the sections of one material open, from its start to its end.", Read, _read
)
