import hashlib
import re

from xueji.text.terms import fold

# Signs stay, since `i++` is not `i--`.
_IDLE = re.compile(r"[^\w+#<>=&|!-]|^[\s\d.、-]+(?=\s|[^\x00-\x7f])", re.MULTILINE)


def key_of(text: str) -> int:
    """The same for texts that differ only in case, spacing, punctuation and numbering."""
    digest = hashlib.blake2b(_IDLE.sub("", fold(text)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
