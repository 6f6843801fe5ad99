"""A Jupyter notebook, written out as Markdown: its cells, and what each of them printed or drew."""

import base64
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ValidationError

from xueji.parsing import refusals
from xueji.parsing.decoding import read_text
from xueji.parsing.document import Context, Document
from xueji.parsing.markdown.reader import leading_title
from xueji.parsing.writer import Writer
from xueji.text.cleaning import without_colours
from xueji.text.fences import fenced

# A training log would otherwise outweigh the notebook.
OUTPUT_LINES = 60
_PLACEHOLDER = re.compile(r"<[\w. ]+(?: at 0x\w+| object| size .*)>")
_OVERWRITTEN = re.compile(r"^.*\r(?!\n)", re.M)


def _joined(value: Any) -> Any:
    return "".join(map(str, value)) if isinstance(value, list) else value


_Lines = Annotated[str, BeforeValidator(_joined)]


class _Output(BaseModel):
    text: _Lines = ""
    data: dict[str, Any] = {}
    ename: str = ""
    evalue: str = ""


class _Cell(BaseModel):
    cell_type: str
    source: _Lines = ""
    outputs: list[_Output] = []
    attachments: dict[str, dict[str, Any]] | None = None


class _Language(BaseModel):
    name: str = ""


class _Metadata(BaseModel):
    language_info: _Language = _Language()


class _Notebook(BaseModel):
    cells: list[_Cell]
    metadata: _Metadata = _Metadata()


def read(file: Path, context: Context) -> Document:
    try:
        notebook = _Notebook.model_validate_json(read_text(file))
    except ValidationError as error:
        raise refusals.not_a_notebook() from error
    writer = Writer()
    language = re.sub(r"[^\w+#-]", "", notebook.metadata.language_info.name)
    for number, cell in enumerate(notebook.cells, 1):
        is_prose = cell.cell_type == "markdown"
        writer.markdown(cell.source if is_prose else _fenced(cell.source, language))
        for output in cell.outputs:
            writer.markdown(str(_joined(output.data.get("text/markdown", ""))) or _fenced(_printed(output)))
        bundles = [*(cell.attachments or {}).values(), *(output.data for output in cell.outputs)]
        for index, bundle in enumerate(bundles, 1):
            if encoded := bundle.get("image/png") or bundle.get("image/jpeg"):
                writer.picture(f"{number}.{index}", partial(_decoded, encoded), is_packed=False)
    document = writer.finish(context)
    return replace(document, title=leading_title(document.masked, document.blocks))


def _printed(output: _Output) -> str:
    text = output.text or str(_joined(output.data.get("text/plain", "")))
    if output.ename:
        return f"{output.ename}: {without_colours(output.evalue)}"
    lines = _OVERWRITTEN.sub("", without_colours(text)).splitlines()
    if len(lines) > OUTPUT_LINES:
        lines[OUTPUT_LINES // 2 : -OUTPUT_LINES // 2] = ["…"]
    return "" if _PLACEHOLDER.fullmatch(text) else "\n".join(lines)


def _fenced(code: str, language: str = "") -> str:
    return fenced(code.rstrip(), language) if code.strip() else ""


def _decoded(encoded: Any) -> bytes:
    try:
        return base64.b64decode(str(_joined(encoded)))
    except ValueError as error:
        raise refusals.damaged() from error
