import pytest

from xueji.resumes.importing.formats import format_of
from xueji.resumes.importing.reading import read


@pytest.fixture
def reading(tmp_path):
    """Imports a file by the rules, with no database."""

    def document_of(name, content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return read(tmp_path / "file", format_of(name)).document

    return document_of
