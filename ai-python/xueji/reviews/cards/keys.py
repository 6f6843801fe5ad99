import hashlib
import re

from xueji.text.terms import fold

# Signs and decimal points stay, since `i++` is not `i--`, nor 1.5 the same as 15.
_IDLE = re.compile(
    r"^\s*(?:\d{1,2}[.、)](?!\d)|-\s)|\*\*|[^\w+#<>=&|!*/^%.-]|(?<!\d)\.|\.(?!\d)", re.MULTILINE
)


def key_of(text: str) -> int:
    """The same for texts that differ only in case, spacing, punctuation and numbering."""
    digest = hashlib.blake2b(essence_of(text).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def essence_of(text: str) -> str:
    return _IDLE.sub("", fold(text))
