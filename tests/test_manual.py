"""The manual has no dead link, and leaves out no page, command, flag, setting, tool or benchmark."""

import re
from pathlib import Path

from tests.releases import interfaces

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = {page: page.read_text("utf-8") for page in [*ROOT.glob("README*.md"), *DOCS.glob("*.md")]}


def links_of(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", PAGES[page])
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_no_link_is_dead():
    dead = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert dead == []


def test_the_code_names_no_missing_page():
    sources = [file for folder in ("ai-python", "scripts") for file in (ROOT / folder).rglob("*.py")]
    named = {name for file in sources for name in re.findall(r"docs/[\w-]+\.md", file.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_index_has_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.glob("*.md")) - {index} <= {target for target, _ in links_of(index)}


def test_everything_public_is_named():
    commands = interfaces.commands()
    flags = [name for one in commands.values() for name in one["takes"]["properties"] if name[0] == "-"]
    names = [*commands, *flags, *interfaces.settings()["settings"]["takes"]["properties"], *interfaces.mcp()]
    manual = "".join(PAGES.values())
    assert [name for name in names if name not in manual] == []


def test_every_benchmark_is_listed():
    names = [file.stem for file in (ROOT / "tests/benchmarks").glob("[a-z]*.py")]
    assert [name for name in names if f"run.py bench {name}" not in PAGES[DOCS / "benchmarks.md"]] == []
