"""What goes wrong, silently, on early releases of Python 3.11, such as Debian 12's."""

import ast
import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "ai-python"
_PART_OF_A_PATTERN = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|(?P<opens>\((?:\?>)?)|(?P<closes>\))(?P<possessive>(?:[*+?]|\{[\d,]+\})\+)?"
)


def repeats_a_plain_group_possessively(pattern):
    """Before 3.11.5, `(?:…)*+` keeps the text that a failed last round got through. `(?>…)*+` does not."""
    opened = []
    for part in _PART_OF_A_PATTERN.finditer(pattern):
        if part["opens"]:
            opened.append(part["opens"])
        elif part["closes"] and opened and opened.pop() != "(?>" and part["possessive"]:
            return True
    return False


def mishandled(code):
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Constant(str() | bytes() as text):
                pattern = text if isinstance(text, str) else text.decode("latin-1")
                if repeats_a_plain_group_possessively(pattern):
                    yield node.lineno
            case ast.JoinedStr(parts):
                whole = "".join(part.value for part in parts if isinstance(part, ast.Constant))
                if repeats_a_plain_group_possessively(whole):
                    yield node.lineno
            case ast.TryStar(handlers=handlers):
                # Before 3.11.4, what is raised there comes out inside an ExceptionGroup.
                inside = (one for handler in handlers for one in ast.walk(handler))
                yield from (one.lineno for one in inside if isinstance(one, ast.Raise) and one.exc)


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (r"r'a(?:\.[)b])*+'", [1]),
        (r"rb'(ab){2,}+'", [1]),
        (r"rf'(?:{a}b)++'", [1]),
        (r"r'(?>a(?:b))*+[)]++\)*+'", []),
        (r"rf'(?>{a}b)++'", []),
        ("try: a()\nexcept* OSError: raise Other", [2]),
    ],
)
def test_the_search_finds_what_is_mishandled(code, lines):
    assert list(mishandled(code)) == lines


def test_the_source_has_none_of_it():
    files = SOURCE.rglob("*.py")
    assert [f"{file}:{line}" for file in files for line in mishandled(file.read_bytes())] == []
