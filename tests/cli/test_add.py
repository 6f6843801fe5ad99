import os
import sys
from uuid import UUID

import pytest

from tests.support.commands import library, xueji
from tests.support.remote import Remote
from xueji.cli.removals import Removals
from xueji.library.schemas import RemovedFile

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs names of any bytes, and setpriv")


def write(file, text="Zebras have stripes."):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
    return file


def test_what_cannot_work_is_refused_before_anything_starts(tmp_path):
    home, first, second = tmp_path / "home", write(tmp_path / "a/x.md"), write(tmp_path / "b/x.md")
    both = xueji(home, "add", first.parent, second.parent, "--as", "notes")
    assert (both.returncode, "--as names one folder" in both.stderr) == (1, True)
    missing = xueji(home, "add", "--watch", tmp_path / "typo")
    assert (missing.returncode, "Cannot find" in missing.stderr) == (1, True)
    assert not (home / "postgres").exists()


@pytest.mark.parametrize("is_empty", [True, False])
async def test_prune_deletes_nothing_of_a_folder_that_looks_unplugged(user, runtime, capsys, is_empty):
    material = UUID((await user.add("Zebras", "They have stripes.")).rpartition("/")[2])
    gone = [RemovedFile.model_construct(material_id=material, path="usb/zebras.md")]
    await Removals(prune=True, watching=False).settle(runtime, user.id, "usb", gone, is_empty=is_empty)
    assert bool(await user.items("/rag/materials")) == ("unplugged" in capsys.readouterr().out) == is_empty


@pytest.mark.slow
def test_two_folders_of_one_name_stay_apart_and_a_file_of_one_is_not_doubled(server, tmp_path):
    user = Remote(server.url)
    first = write(tmp_path / "a/notes/deep/x.md", "The first.")
    second = write(tmp_path / "b/notes/deep/x.md", "The second.")
    both = xueji(server.home, "add", "--prune", first.parents[1], second.parents[1])
    assert (both.returncode, "--as" in both.stderr, str(first.parents[1]) in both.stderr) == (1, True, True)

    assert xueji(server.home, "add", second.parents[1], "--as", "other").returncode == 0
    write(second, "The second, changed.")
    assert xueji(server.home, "add", first, second).returncode == 0
    texts = {
        path: user.get(f"/rag/materials/{material['id']}/preview")["content"]
        for path, material in library(user).items()
    }
    assert texts == {"notes/deep/x.md": "The first.", "other/deep/x.md": "The second, changed."}


@linux_only
@pytest.mark.slow
def test_bad_files_are_reported_each_time_and_nothing_is_lost(server, tmp_path):
    user, folder = Remote(server.url), tmp_path / "notes"
    write(folder / os.fsdecode("数据库/索引.md".encode("gbk")))
    write(folder / os.fsdecode(b"caf\xe9.md"), "In Latin-1.")
    write(folder.joinpath(*["long" * 50] * 3, "x.md"), "Too deep.")
    write(folder / "broken.pdf", "%PDF-1.7 and no more")
    locked = [write(folder / "secret.md", "One."), write(folder / "shut/inside.md", "Two.").parent]
    first = xueji(server.home, "add", tmp_path / "typo", write(tmp_path / "empty.md", ""), folder)
    assert (first.returncode, "empty.md: empty, skipped" in first.stdout) == (1, True)
    for words in (
        "typo: It cannot be read",
        "an encoding that cannot be read",
        "at most 500",
        "broken.pdf: ",
    ):
        assert words in first.stderr
    before = set(library(user))
    assert before == {
        f"notes/{path}" for path in ("数据库/索引.md", "broken.pdf", "secret.md", "shut/inside.md")
    }

    write(folder / "new.md", "Three.")
    for path in locked:
        path.chmod(0)
    try:
        second = xueji(server.home, "add", "--prune", folder, unprivileged=True)
    finally:
        for path in locked:
            path.chmod(0o700)
    for words in ("secret.md: It cannot be read", "shut: It cannot be read", "broken.pdf: "):
        assert words in second.stderr
    assert (second.returncode, "1 added, 0 changed, 0 moved, 1 unchanged, 5 failed" in second.stdout) == (
        1,
        True,
    )
    assert set(library(user)) == before | {"notes/new.md"}
