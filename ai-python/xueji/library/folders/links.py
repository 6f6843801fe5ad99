"""Follows a link from one note to another: `[[Note#Heading]]`, `[[Note#^block]]` or `../note.md#heading`."""

import re
from collections.abc import Sequence
from urllib.parse import unquote
from uuid import UUID

from xueji.library.materials import store as materials
from xueji.library.paths import name_of, resolve, root_of
from xueji.library.schemas import LinkTarget
from xueji.runtime.database import Connection, Row
from xueji.runtime.errors import NotFound
from xueji.text.terms import fold

_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")


async def follow(conn: Connection, owner: UUID, material: UUID, target: str) -> LinkTarget:
    """A heading or block that is not there leaves the link pointing at the whole note."""
    name, _, fragment = target.partition("#")
    source = await materials.get(conn, owner, material)
    found = _named(name.strip(), source, await materials.names(conn, owner)) if name.strip() else source
    if found is None:
        raise NotFound(
            "NO_SUCH_NOTE", f"No note named {name} is in the library.", f"资料库中没有名为 {name} 的笔记。"
        )
    link = LinkTarget(material_id=found["id"], title=found["title"], format=found["format"])
    if fragment and found["version"]:
        version = await materials.version(conn, owner, found["id"])
        span = (
            _block(version["text"], fragment)
            if fragment.startswith("^")
            else _part(version, unquote(fragment))
        )
        link.start, link.end = span or (None, None)
    return link


def _named(name: str, source: Row, library: Sequence[Row]) -> Row | None:
    by_path = {_path(row): row for row in library}
    here = _path(source)
    own_folder = [path for path in by_path if root_of(path) == root_of(here)]
    for paths in (own_folder, by_path):
        for spelling in (f"{name.removesuffix('.html')}.md", name):
            if path := resolve(spelling, here, paths):
                return by_path[path]
    return next((row for row in library if fold(name) in map(fold, (row["title"], *row["aliases"]))), None)


def _path(material: Row) -> str:
    name = name_of(material["original_filename"] or f"{material['title']}.md")
    return str(material["source_path"] or f"{material['folder']}/{name}")


def _part(version: Row, fragment: str) -> tuple[int, int] | None:
    spans = [page for page in version["pages"] if fragment == f"page={page['page']}"]
    # Links spell a heading in many ways, which differ in case and punctuation.
    wanted = _letters(fragment.rpartition("#")[2])
    spans += [section for section in version["sections"] if _letters(section["title"]) == wanted]
    return (spans[0]["start"], spans[0]["end"]) if spans else None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


def _block(text: str, mark: str) -> tuple[int, int] | None:
    """The paragraph or list item that ends with the mark, or stands just above it."""
    found = re.search(rf"(?<!\S){re.escape(mark)}[ \t]*$", text, re.MULTILINE)
    if found is None:
        return None
    before = text[: found.start()].rstrip()
    line_start = before.rfind("\n") + 1
    if _LIST_ITEM.match(before, line_start) and line_start > text.rfind("\n", 0, found.start()):
        return line_start, len(before)
    blank_line = before.rfind("\n\n")
    return (blank_line + 2 if blank_line >= 0 else 0), len(before)
