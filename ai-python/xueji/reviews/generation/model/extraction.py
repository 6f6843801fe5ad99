"""Runs LangExtract over one stretch of text. It is slow to import, so only a run with a model does."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from langextract.annotation import Annotator
from langextract.core.base_model import BaseLanguageModel
from langextract.core.data import Extraction
from langextract.core.format_handler import FormatHandler
from langextract.core.tokenizer import UnicodeTokenizer
from langextract.core.types import ScoredOutput
from langextract.prompting import PromptTemplateStructured
from langextract.resolver import Resolver

from xueji.reviews.cards.keys import essence_of
from xueji.text.sentences import Span

PASSES = 2
# LangExtract joins the quotes with this, and raises if one holds it.
_DELIMITER = "\u241f"

# Makes one pass over the text, and gives each unit's kind and quote.
Ask = Callable[[], Coroutine[Any, Any, list[tuple[str, str]]]]


class _Gateway(BaseLanguageModel):
    """LangExtract's own prompt is not sent: ours is versioned, and fences the text."""

    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._ask, self._loop = ask, asyncio.get_running_loop()
        self._asking: Future[list[tuple[str, str]]] | None = None
        self._is_closed = False

    def infer(self, batch_prompts: Sequence[str], **kwargs: Any) -> Iterator[Sequence[ScoredOutput]]:
        for _ in batch_prompts:
            self._asking = asyncio.run_coroutine_threadsafe(self._ask(), self._loop)
            if self._is_closed:
                self._asking.cancel()
            units = [{kind: quote} for kind, quote in self._asking.result()]
            yield [ScoredOutput(score=1, output=json.dumps({"extractions": units}))]

    def close(self) -> None:
        self._is_closed = True
        if self._asking:
            self._asking.cancel()


async def quoted_spans(text: str, ask: Ask) -> list[Span]:
    """Alignment is not verification: an invented "90%" aligns with the text's "40%". So each is compared."""
    essence = essence_of(text)

    async def ask_for_true_quotes() -> list[tuple[str, str]]:
        """A false one would take its place in the first pass, and LangExtract would drop the second's."""
        units = await ask()
        return [
            (kind, quote.replace(_DELIMITER, " ")) for kind, quote in units if essence_of(quote) in essence
        ]

    gateway = _Gateway(ask_for_true_quotes)
    # A thread of its own, since it blocks on calls that need the loop's shared ones.
    thread = ThreadPoolExecutor(1)
    try:
        found = await asyncio.get_running_loop().run_in_executor(thread, _annotate, text, gateway)
    finally:
        gateway.close()
        thread.shutdown(wait=False)
    aligned = [(one.char_interval, one.extraction_text) for one in found if one.char_interval]
    spans = [((place.start_pos or 0, place.end_pos or 0), quote) for place, quote in aligned]
    return [(start, end) for (start, end), quote in spans if essence_of(text[start:end]) == essence_of(quote)]


def _annotate(text: str, gateway: _Gateway) -> list[Extraction]:
    in_json = FormatHandler(use_fences=False)
    annotated = Annotator(
        gateway, PromptTemplateStructured(description=""), format_handler=in_json
    ).annotate_text(
        text,
        Resolver(in_json),
        max_char_buffer=len(text) + 1,
        extraction_passes=PASSES,
        tokenizer=UnicodeTokenizer(),  # The default finds no Chinese quote.
        debug=False,
        show_progress=False,
        suppress_parse_errors=False,
    )
    return annotated.extractions or []
