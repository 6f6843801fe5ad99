"""Which name in the library a folder on a disk gets."""

import io

import pytest

from xueji.accounts.service import acting_user
from xueji.library.folders import roots
from xueji.library.materials import intake
from xueji.runtime.database import transaction
from xueji.runtime.errors import XuejiError


@pytest.fixture
async def add(runtime, user, tmp_path):
    """Adds a note from a folder. Gives its material's id, and the folder's path in the library."""
    owner = (await acting_user(runtime.db, None)).id

    async def add(folder, name=None, *, whole=True, note="x.md"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        async with transaction(runtime.db) as conn:
            place = await roots.claim(conn, owner, tmp_path / folder, name, whole=whole)
        material = await intake.add_file(
            runtime, owner, note, io.BytesIO(b"Text."), path=f"{place.path}/{note}"
        )
        return material.id, place.path

    return add


async def test_a_part_that_came_first_joins_its_folder(add):
    single, _ = await add("notes/db", whole=False)
    namesake, _ = await add("notes/notes")
    assert await add("notes", note="db/x.md") == (single, "notes")
    assert await add("notes/notes") == (namesake, "notes/notes")


async def test_a_name_is_remembered_and_never_shared(add):
    first = await add("a/notes", "mine")
    assert await add("a/notes") == first
    for folder, name, code in (
        ("b/mine", None, "FOLDER_NAME_TAKEN"),
        ("b/notes", "mine", "FOLDER_NAME_TAKEN"),
        ("a/notes", "second", "ALREADY_ADDED"),
        ("b/notes", " ", "NO_FOLDER_NAME"),
    ):
        with pytest.raises(XuejiError) as refusal:
            await add(folder, name)
        assert refusal.value.code == code


async def test_a_moved_folder_keeps_its_materials_once_the_user_says_so(add, tmp_path):
    first = await add("a/notes")
    (tmp_path / "a").rename(tmp_path / "b")
    with pytest.raises(XuejiError, match='--as "notes"'):
        await add("b/notes")
    assert await add("b/notes", "notes") == first
    assert await add("b/notes") == first
