"""A source file. Its text stays as it is, and each top-level definition is a block."""

import re
from pathlib import Path

from xueji.parsing.decoding import read_text
from xueji.parsing.document import Context, Document
from xueji.text.blocks import Block

# Lines up to a blank one that something unindented follows.
_DEFINITION = re.compile(r"^[^\S\n]*\S.*?(?=\n[^\S\n]*\n(?>[^\S\n]*\n)*+[^\s})\]]|\Z)", re.M | re.S)
_STANZA = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.M)
_LONGEST_WHOLE = 1200


def read(file: Path, context: Context) -> Document:
    text = read_text(file)
    blocks = []
    for definition in _DEFINITION.finditer(text):
        is_long = len(definition[0]) > _LONGEST_WHOLE
        for piece in _STANZA.finditer(text, *definition.span()) if is_long else [definition]:
            blocks.append(Block("code", piece.start(), piece.start() + len(piece[0].rstrip())))
    return Document(text, text, blocks)
