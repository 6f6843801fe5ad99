"""Remembers which folder on a disk each name stands for, so that none overwrites another or comes twice."""

import os
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from xueji.library.folders import store, sync
from xueji.library.folders.listing import checked_path
from xueji.library.paths import is_hidden
from xueji.runtime.database import Connection, lock
from xueji.runtime.errors import Conflict, Invalid


@dataclass(frozen=True)
class Place:
    path: str
    # False while only single files of it have been added.
    is_whole: bool


async def claim(conn: Connection, owner: UUID, folder: Path, name: str | None, *, whole: bool) -> Place:
    """Where a folder's files belong. `name` is the user's choice, if they made one."""
    await lock(conn, f"roots:{owner}")
    rows = await store.roots(conn, owner)
    folders = {row["name"]: Path(os.fsdecode(row["disk_path"])) for row in rows}
    chosen = None if name is None else _checked_name(name)

    for root in (row["name"] for row in rows if row["is_whole"]):
        if path := _path_in(root, folders[root], folder):
            if chosen not in (None, path):
                raise _already_added(path)
            return Place(path, is_whole=True)

    earlier = next((root for root in folders if folders[root] == folder), None)
    name = chosen or earlier or _checked_name(spelled(folder.name))
    parts = {
        root: path
        for root, part in folders.items()
        if (whole or part == folder) and (path := _path_in(name, folder, part))
    }
    if name in folders and name not in parts:
        # A folder that is not there may only be on a drive that is unplugged, so the user has to say.
        if _may_exist(folders[name]) or not chosen:
            raise _name_taken(name, folders[name])
        whole |= any(row["is_whole"] for row in rows if row["name"] == name)
    for root in sorted(parts, key=lambda root: root != name):  # Its namesake first, to clear the way.
        if parts[root] != root:
            await sync.absorb(conn, owner, root, parts[root])
    await store.set_root(conn, owner, name, os.fsencode(folder), whole)
    return Place(name, whole)


def spelled(path: str) -> str:
    """An archive made on Chinese Windows unpacks elsewhere with its names in GBK."""
    return "/".join(map(_decoded, path.split("/")))


def _decoded(name: str) -> str:
    try:
        name.encode()
    except UnicodeEncodeError:
        return os.fsencode(name).decode("gb18030", errors="replace")
    return name


def _path_in(root: str, outer: Path, inner: Path) -> str | None:
    """The library path of `inner`, if a sync of `outer` would reach it."""
    if not inner.is_relative_to(outer):
        return None
    inside = spelled("/".join(inner.relative_to(outer).parts))
    return None if is_hidden(inside) else checked_path(f"{root}/{inside}")


def _may_exist(folder: Path) -> bool:
    try:
        folder.stat()
    except OSError as error:
        return not isinstance(error, FileNotFoundError | NotADirectoryError)
    return True


def _checked_name(name: str) -> str:
    if checked := checked_path(name.replace("/", " ").replace("\\", " ")):
        return checked
    raise Invalid(
        "NO_FOLDER_NAME",
        "The folder needs a name. Give it one with --as.",
        "文件夹需要名称，请用 --as 指定。",
    )


def _already_added(path: str) -> Conflict:
    return Conflict(
        "ALREADY_ADDED",
        f"This folder was added as {path}. Leave out --as. To rename it, use the web app.",
        f"这个文件夹已作为 {path} 添加过。请去掉 --as；如需改名，请在网页中操作。",
    )


def _name_taken(name: str, other: Path) -> Conflict:
    shown = spelled(str(other))
    en = f"The name {name} belongs to the folder {shown}. Give this one another with --as NAME."
    zh = f"名称 {name} 已属于文件夹 {shown}。请用 --as 为这个文件夹另取名称。"
    if not _may_exist(other):
        en += f' If it is that folder, moved, use --as "{name}".'
        zh += f'如果它就是移动后的那个文件夹，请用 --as "{name}"。'
    return Conflict("FOLDER_NAME_TAKEN", en, zh)
