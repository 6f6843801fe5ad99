"""PDFs and pictures. A scan is read by OCR on this machine, whatever models are configured."""

from collections import Counter
from pathlib import Path

from xueji.parsing import pictures, refusals
from xueji.parsing.document import Context
from xueji.parsing.pdf import scans
from xueji.parsing.pdf.page import Run, Style, usual_size
from xueji.parsing.pdf.reader import opened
from xueji.parsing.pdf.recognition import recognised
from xueji.parsing.pdf.text_layer import read_page
from xueji.resumes import limits
from xueji.resumes.importing.layout.titles import kind_of
from xueji.resumes.importing.rows import Row, rows_of
from xueji.resumes.importing.sources import hyperlinks
from xueji.resumes.importing.sources.columns import Piece, in_columns
from xueji.resumes.importing.sources.unwrapping import unwrapped


def pdf_rows(file: Path, context: Context) -> tuple[list[Row], list[int]]:
    """With the pages that could not be read."""
    with opened(file) as pdf:
        if len(pdf) > limits.PAGES:
            raise limits.too_long()
        typed = [read_page(pdf, number, joins_cells=False) for number in range(1, len(pdf) + 1)]
        found = recognised(pdf, typed, context)
        links = list(hyperlinks.in_pdf(pdf[0]))
    pages = [page.runs for page in found.pages]
    if pages and pages[0] and typed[0].runs:
        # Contacts that are repeated at the head of each page are not a running header to be left out.
        kept = set(pages[0])
        pages[0] += [
            run
            for run in typed[0].runs
            if run not in kept and run.top < typed[0].height / 4 and _is_new(run, kept)
        ]
    loose = [run.text for page in found.pages for runs in page.turned for run in runs]
    loose += [text for blocks in found.in_pictures.values() for _, text in blocks]
    if not any(pages) and found.unread:
        raise refusals.illegible_pdf()
    rows = hyperlinks.with_addresses(_rows(pages), links)
    return rows + rows_of("\n".join(loose), size=0 if rows else 1), found.unread


def _is_new(run: Run, kept: set[Run]) -> bool:
    return any(map(str.isalpha, run.text)) and all(run.text != other.text for other in kept)


def picture_rows(file: Path, context: Context) -> list[Row]:
    boxes = pictures.recognise_file(context, file)
    if isinstance(boxes, str) or not (runs := scans.runs_of(boxes)):
        raise refusals.no_text_in_picture()
    size = scans.middle_size(runs)
    return _rows([scans.evened(runs, size, size)])


def _rows(pages: list[list[Run]]) -> list[Row]:
    """Side columns come last, so that the main one runs on from page to page."""
    runs = [run for page in pages for run in page]
    if sum(len(run.text) for run in runs) > limits.CHARACTERS:
        raise limits.too_long()
    looks = Counter((run.style, run.text.isupper()) for run in runs if kind_of(run.text))
    usual = max(looks, key=lambda look: (looks[look], look[0].size), default=None)
    titles = {run for run in runs if _is_title(run, usual)}
    main: list[list[Run]] = []
    aside: list[list[Run]] = []
    for number, page in enumerate(pages):
        pieces = [Piece(run.left, run.right, run.baseline, run in titles, run) for run in page]
        for blocks, found in zip((main, aside), in_columns(pieces, is_first_page=number == 0), strict=True):
            blocks += [[piece.content for piece in block] for block in found if block]
    return unwrapped(main + aside, titles, usual_size(runs), len(pages))


def _is_title(run: Run, usual: tuple[Style, bool] | None) -> bool:
    """`Languages` beside a list of them is a label, and is set more plainly than the titles are."""
    if usual is None or not kind_of(run.text):
        return False
    style, is_upper = usual
    is_as_strong = run.style.size >= 0.95 * style.size and run.style.bold >= style.bold
    is_set_off = run.style.bold and run.style.size >= 0.8 * style.size and is_upper and run.text.isupper()
    return is_set_off or (is_as_strong and run.text.isupper() >= is_upper)
