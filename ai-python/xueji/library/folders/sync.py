"""Compares a folder on the user's disk with what was added from it before."""

from collections import defaultdict
from collections.abc import Callable
from uuid import UUID

from xueji.library import files
from xueji.library.folders import store
from xueji.library.folders.attachments import is_attachment
from xueji.library.indexing.jobs import request_reading
from xueji.library.materials import store as materials
from xueji.library.paths import ending_of, folder_of, is_hidden, name_of, root_of
from xueji.library.schemas import Manifest, RemovedFile, SyncPlan
from xueji.parsing.formats import ENDINGS
from xueji.runtime.database import Connection, Row
from xueji.runtime.errors import Invalid


async def plan(conn: Connection, owner: UUID, manifest: Manifest) -> SyncPlan:
    """Applies the moves, and says what to upload. It deletes no material: the user confirms that."""
    on_disk = _visible_files(manifest)
    notes = {path: sha256 for path, sha256 in on_disk.items() if ending_of(path) in ENDINGS}
    known = {row["source_path"]: row for row in await store.lock_sources(conn, owner, manifest.root)}

    missing = {path: row["source_sha256"] for path, row in known.items() if path not in notes}
    moves = _moves(missing, {path: sha256 for path, sha256 in notes.items() if path not in known})
    for old, new in moves.items():
        await _move(conn, owner, known[old], new)
        known[new] = known.pop(old)

    removed = [
        RemovedFile(material_id=row["id"], title=row["title"], path=path)
        for path, row in sorted(known.items())
        if path not in notes
    ]
    added = [path for path in notes if path not in known]
    changed = [path for path in notes if path in known and known[path]["source_sha256"] != notes[path]]
    return SyncPlan(
        added=added,
        changed=changed,
        attachments=await _sync_attachments(conn, owner, manifest.root, on_disk, keep_missing=bool(removed)),
        moved=list(moves.values()),
        unchanged_count=len(notes.keys() - {*added, *changed, *moves.values()}),
        removed=removed,
    )


def _visible_files(manifest: Manifest) -> dict[str, str]:
    if stray := next((file.path for file in manifest.files if root_of(file.path) != manifest.root), None):
        raise Invalid(
            "OUTSIDE_FOLDER",
            f"{stray} is not inside {manifest.root}.",
            f"{stray} 不在 {manifest.root} 之内。",
        )
    return {
        file.path: file.sha256.lower()
        for file in manifest.files
        if not is_hidden(file.path.partition("/")[2])
    }


def _moves(missing: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """Pairs paths that are gone with new ones: by name and content, then by content, then by name."""
    likenesses: list[Callable[[str, str], object]] = [
        lambda path, sha256: (name_of(path), sha256),
        lambda path, sha256: sha256,
        lambda path, sha256: name_of(path),
    ]
    moves: dict[str, str] = {}
    for likeness in likenesses:
        alike: defaultdict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        paired = {*moves, *moves.values()}
        for side, paths in enumerate((missing, new)):
            for path in sorted(paths.keys() - paired):
                alike[likeness(path, paths[path])][side].append(path)
        for gone, come in alike.values():
            # Equal files can stand in for each other, but a shared name settles it only if nothing rivals it.
            if likeness is not likenesses[-1] or len(gone) == len(come) == 1:
                moves.update(zip(gone, come, strict=False))
    return moves


async def _move(conn: Connection, owner: UUID, row: Row, path: str) -> None:
    await store.set_source(conn, owner, row["id"], path, row["source_sha256"])
    if folder_of(path) != folder_of(row["source_path"]):
        await materials.update(conn, owner, [row["id"]], kind=None, folder=folder_of(path))
    if name_of(path) != name_of(row["source_path"]):
        await materials.set_filename(conn, owner, row["id"], name_of(path))
        await request_reading(conn, owner, row["id"])  # Its title may come from its name.


async def _sync_attachments(
    conn: Connection, owner: UUID, root: str, on_disk: dict[str, str], *, keep_missing: bool
) -> list[str]:
    """Images that are gone stay while a removed note, which may show them, is still here."""
    stored = await store.attachments(conn, owner, root)
    if not keep_missing:
        gone = list(stored.keys() - on_disk.keys())
        await files.discard(conn, owner, await store.delete_attachments(conn, owner, gone))
    return [
        path
        for path, sha256 in on_disk.items()
        if is_attachment(path) and (path not in stored or stored[path]["sha256"] != sha256)
    ]
