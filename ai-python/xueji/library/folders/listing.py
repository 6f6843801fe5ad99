"""Turns a client's list of files into library paths. One that cannot have a path fails by itself."""

from contextlib import suppress
from dataclasses import dataclass, field

from xueji.library.paths import MAX_PATH_CHARACTERS, clean_path, is_hidden
from xueji.library.schemas import FailedFile, FileEntry, Manifest
from xueji.runtime.errors import Invalid


@dataclass
class Listing:
    # Both by library path.
    digests: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    failed: list[FailedFile] = field(default_factory=list)
    failed_digests: set[str] = field(default_factory=set)
    unreadable: list[str] = field(default_factory=list)

    def may_hold(self, path: str, sha256: str | None = None) -> bool:
        """Whether a file that is not among `digests` may be in the folder all the same."""
        return sha256 in self.failed_digests or any(
            f"{path}/".startswith(f"{unreadable}/") for unreadable in self.unreadable
        )


def checked_path(spelling: str) -> str:
    if "\N{REPLACEMENT CHARACTER}" in spelling:
        raise Invalid(
            "UNREADABLE_NAME",
            "Its name, or a folder's above it, is in an encoding that cannot be read. Rename it.",
            "它或上级文件夹的名称使用了无法识别的编码，请重命名。",
        )
    try:
        return clean_path(spelling)
    except ValueError as error:
        raise Invalid(
            "BAD_PATH",
            f'A path can have at most {MAX_PATH_CHARACTERS} characters, and no "..". Rename or move it.',
            f"路径最多 {MAX_PATH_CHARACTERS} 个字符，且不能包含“..”。请重命名或移动它。",
        ) from error


def listing_of(manifest: Manifest) -> Listing:
    listing = Listing()
    by_path: dict[str, list[FileEntry]] = {}
    for file in manifest.files:
        try:
            path = checked_path(file.path)
        except Invalid as error:
            _fail(listing, file, error)
            continue
        if not is_hidden(_inside(manifest.root, path)):
            by_path.setdefault(path, []).append(file)
    for path, files in by_path.items():
        # The order must not depend on the client's, or the rivals would take turns.
        first, *rivals = sorted(files, key=lambda file: (file.path != path, file.path, file.sha256))
        listing.digests[path], listing.spellings[path] = first.sha256.lower(), first.path
        for rival in rivals:
            _fail(listing, rival, same_path(path))
    for spelling in manifest.unreadable:
        with suppress(Invalid):  # Nothing can have been added from there.
            listing.unreadable.append(checked_path(spelling))
    return listing


def same_path(path: str) -> Invalid:
    return Invalid(
        "SAME_PATH",
        f"It and another file would both be {path} in the library. Rename one of them.",
        f"它和另一个文件在资料库中的路径都是 {path}，请重命名其中一个。",
    )


def _fail(listing: Listing, file: FileEntry, error: Invalid) -> None:
    listing.failed.append(FailedFile(path=file.path, reason=error.message))
    listing.failed_digests.add(file.sha256.lower())


def _inside(root: str, path: str) -> str:
    if not path.startswith(f"{root}/"):
        raise Invalid("OUTSIDE_FOLDER", f"{path} is not inside {root}.", f"{path} 不在 {root} 之内。")
    return path.removeprefix(f"{root}/")
