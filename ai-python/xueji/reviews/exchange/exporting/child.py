"""Where the child process starts. It imports little, since the user waits for that too."""

from importlib import import_module

from xueji.reviews.exchange.exporting.rows import Exported
from xueji.runtime.messages import Language, reader_language

_WRITERS = {"apkg": "package", "csv": "spreadsheet"}


def write(file_format: str, cards: list[Exported], language: Language) -> bytes:
    reader_language.set(language)
    content: bytes = import_module(f"{__package__}.{_WRITERS[file_format]}").write(cards)
    return content
