"""A whole version with its blocks, for features that read a material through and cite any span of it."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from uuid import UUID

from xueji.library.evidence.passages import Passage
from xueji.library.materials import store
from xueji.library.schemas import Evidence
from xueji.parsing.formats import Format
from xueji.runtime.database import Queryable
from xueji.text.blocks import Block, blocks_in
from xueji.text.passages import heading_text
from xueji.text.sentences import Span


@dataclass(frozen=True)
class Source:
    material_id: UUID
    version: int
    title: str
    generated: bool
    format: Format
    text: str
    masked: str
    blocks: list[Block]
    # The user vouched for it as a fact.
    is_confirmed: bool = False

    def blocks_in(self, span: Span) -> list[Block]:
        """Those that it touches, cut to it."""
        return blocks_in(self.blocks, *span)

    def headings_at(self, position: int) -> list[str]:
        starts, paths = self._headings
        return paths[bisect_right(starts, position)]

    def passages(self, span: Span) -> list[Passage]:
        """One for each page, slide, sheet, key frame or stretch of speech that the span lies on."""
        parts = [list(run) for _, run in groupby(self.blocks_in(span), lambda block: block.location.part)]
        return [self._passage(blocks[0].start, blocks[-1].end, blocks) for blocks in parts]

    def during(self, start: float, end: float) -> list[Span]:
        """What is said between two times, and what is on screen then."""

        def is_within(block: Block) -> bool:
            begins, ends = block.location.start_time, block.location.end_time or 0
            return begins is not None and begins < end and (start <= begins or start < ends)

        runs = (list(run) for within, run in groupby(self.blocks, is_within) if within)
        return [(run[0].start, run[-1].end) for run in runs]

    def evidences(self, span: Span) -> list[Evidence]:
        return [passage.evidence() for passage in self.passages(span)]

    @cached_property
    def whole(self) -> Passage:
        """In which spans are the text's own offsets."""
        return self._passage(0, len(self.text), self.blocks)

    def _passage(self, start: int, end: int, blocks: list[Block]) -> Passage:
        return Passage(
            material_id=self.material_id,
            version=self.version,
            title=self.title,
            generated=self.generated,
            ordinal=-1,  # It is none of the passages that are searched.
            start=start,
            headings=self.headings_at(start),
            snippet=self.text[start:end],
            masked=self.masked[start:end],
            blocks=[replace(block, start=block.start - start, end=block.end - start) for block in blocks],
            joint=None,
        )

    @cached_property
    def _headings(self) -> tuple[list[int], list[list[str]]]:
        starts: list[int] = []
        paths: list[list[str]] = [[]]
        above: dict[int, str] = {}
        for block in self.blocks:
            if block.kind == "heading":
                above = {level: title for level, title in above.items() if level < block.level}
                above[block.level] = heading_text(self.masked, block)
                starts.append(block.start)
                paths.append(list(above.values()))
        return starts, paths


async def load(conn: Queryable, owner: UUID, material: UUID, version: int) -> Source:
    row = await store.parsed(conn, owner, material, version)
    blocks = list(map(Block.restored, row["blocks"]))
    is_generated = row["origin"] == "GENERATED"
    return Source(
        material,
        version,
        row["title"],
        is_generated,
        row["format"],
        row["text"],
        row["masked"],
        blocks,
        is_confirmed=row["origin"] == "CONFIRMED",
    )
