"""Makes rows of printed lines: joins what wrapped, and gives an entry's head the dates beside it."""

import re
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from xueji.parsing import prose
from xueji.parsing.pdf.page import Run, on_one_line
from xueji.resumes.importing import dates
from xueji.resumes.importing.layout import words
from xueji.resumes.importing.layout.titles import kind_of
from xueji.resumes.importing.rows import Row, joined, marker_length, rows_of, starts_mid_sentence

# In ems.
_PROSE, _HANG, _NEXT_LINE, _APART = 15, 2.6, 2.3, 2
_CELL_POINTS = 150
_PAGE_MARK = re.compile(
    r"(?:.{0,40}[-–—·|] )?(?:page \d{1,2} ?(?:/|of) ?\d{1,2}|\d{1,2} ?(?:/|of) ?(?P<total>\d{1,2}))"
    r"|(?:last updated |最后更新).{4,30}",
    re.IGNORECASE,
)


@dataclass
class _Draft:
    cells: list[Run]
    # The last printed line of its longest cell, and which cell that is.
    last: Run
    main: int
    is_bullet: bool = False
    asides: list[Run] = field(default_factory=list)


def unwrapped(blocks: list[list[Run]], titles: set[Run], body_size: float, page_count: int) -> list[Row]:
    drafts: list[_Draft] = []
    for block in blocks:
        margin = max((run.right for run in block if run.ems > _PROSE and not _is_dated(run)), default=0)
        lines = _titles_first(_lines(block), titles)
        for at, line in enumerate(lines):
            if at not in (0, len(lines) - 1) or not _is_page_mark(line, page_count):
                _add(drafts, line, margin, starts_block=at == 0)
    body = list(dropwhile(lambda draft: draft.last not in titles, drafts))
    if not any(draft.is_bullet and draft.last not in titles for draft in body):
        _mark_indented(body)
    return [
        replace(row, is_bullet=False) if draft.last in titles else row  # Its icon reads as a bullet.
        for draft in drafts
        for row in _rows(draft, body_size)
    ]


def _is_page_mark(line: list[Run], page_count: int) -> bool:
    """A column may also end in a rating, such as `Python – 4/5`."""
    mark = _PAGE_MARK.fullmatch(" ".join(run.text for run in line))
    return mark is not None and int(mark["total"] or page_count) == page_count


def _lines(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.baseline):
        if not lines or not on_one_line(lines[-1][0], run):
            lines.append([])
        lines[-1].append(run)
    return [sorted(line, key=lambda run: run.left) for line in lines]


def _titles_first(lines: list[list[Run]], titles: set[Run]) -> list[list[Run]]:
    """A title in the margin stands beside its section's first line, or a little lower."""
    ordered: list[list[Run]] = []
    for first, *rest in lines:
        if first not in titles or any(run.style == first.style for run in rest):
            ordered.append([first, *rest])
            continue
        at = len(ordered)
        while at and _is_beside(ordered[at - 1][0], first):
            at -= 1
        ordered.insert(at, [first])
        ordered += [rest] if rest else []
    return ordered


def _is_beside(run: Run, title: Run) -> bool:
    is_level = title.baseline - run.baseline < 1.2 * title.style.size
    # In a form the title is centred in its cell, and only the order of drawing tells where the cell begins.
    follows = run.order > title.order and title.baseline - run.baseline < _CELL_POINTS
    return run.left > title.right and (is_level or follows)


def _is_dated(run: Run) -> bool:
    period = dates.period_in(run.text)
    return period is not None and bool(period.start)


def _add(drafts: list[_Draft], line: list[Run], margin: float, *, starts_block: bool) -> None:
    marked = [run for run in line if marker_length(run.text)]
    before = drafts[-1] if drafts else None
    going_on = before and next((run for run in line if _goes_on(before, run, margin, starts_block)), None)
    if len(marked) == 1 and not _is_dated(line[0]) and (len(line) == 1 or marked[0].ems > 6):
        own = _with_neighbours(marked[0], line)
        drafts.append(_Draft(own, own[-1], len(own) - 1, is_bullet=True))
    elif before and going_on and (_hangs(before, going_on) or not any(map(_is_dated, line))):
        own = _with_neighbours(going_on, line)
        text = joined(before.cells[before.main].text, " ".join(run.text for run in own))
        before.cells[before.main] = before.cells[before.main]._replace(text=text)
        before.last = going_on._replace(right=own[-1].right)
    else:
        own = [run for run in line if not (before and _completes_date(before.cells, run))]
        if own:
            main = max(range(len(own)), key=lambda at: (not _is_dated(own[at]), own[at].ems))
            drafts.append(_Draft(own, own[main], main))
        return
    head = next(
        (one for one in reversed(drafts[-6:]) if not one.is_bullet and not kind_of(one.last.text)), None
    )
    for run in (run for run in line if run not in own):
        if head is None or (len(line) == 2 and _dates_its_bullet(head, run)):
            drafts[-1].asides.append(run)
        elif not _completes_date(head.cells, run):
            head.asides.append(run)


def _dates_its_bullet(head: _Draft, run: Run) -> bool:
    has_date = any(dates.period_in(one.text) for one in (*head.cells, *head.asides))
    return has_date and not _completes_date(head.cells[:], run) and dates.period_in(run.text) is not None


def _with_neighbours(first: Run, line: list[Run]) -> list[Run]:
    """Justified text falls into several runs."""
    own = [first]
    for run in line[line.index(first) + 1 :]:
        is_aside = _is_dated(run) or dates.DURATION.fullmatch(run.text) or words.is_place(run.text)
        if is_aside or run.left - own[-1].right > _APART * run.style.size:
            break
        own.append(run)
    return own


def _completes_date(cells: list[Run], run: Run) -> bool:
    """Joins the rest of a period that wrapped in a narrow column to its beginning."""
    for at, cell in enumerate(cells):
        if cell.left < run.right and run.left < cell.right and len(cell.text) + len(run.text) < 40:
            whole = f"{cell.text} {run.text}"
            if (period := dates.period_in(whole)) and period.start and period.span == (0, len(whole)):
                cells[at] = cell._replace(text=whole)
                return True
    return False


def _hangs(before: _Draft, run: Run) -> bool:
    return before.is_bullet and run.left - before.cells[0].left > 0.25 * run.style.size


def _goes_on(before: _Draft, run: Run, margin: float, starts_block: bool) -> bool:
    last, em = before.last, run.style.size
    indent = (run.left - before.cells[0 if before.is_bullet else before.main].left) / em
    is_near = starts_block or 0 < run.baseline - last.baseline < _NEXT_LINE * em
    if not is_near or abs(em - last.style.size) > 0.6 or marker_length(run.text) or kind_of(run.text):
        return False
    if not (-0.25 if before.is_bullet else -_HANG) < indent < _HANG or (
        run.style.bold and not last.style.bold
    ):
        return False
    is_full = last.right + (prose.first_word_width(run.text) / 2 + 1.5) * em > margin and last.ems > _PROSE
    is_unfinished = not prose.ends_sentence(last.text)
    is_lowercase = starts_mid_sentence(run.text)
    if _hangs(before, run):
        return is_full or is_lowercase or (not starts_block and is_unfinished and last.ems > 8)
    if (
        starts_block
        or _is_dated(run)
        or words.LABELLED.match(run.text)
        or (last.style.bold and not run.style.bold)
    ):
        return False
    if last.text.endswith((",", "，", "、", "-", " –", " and", " of", " in")) or (
        is_lowercase and is_unfinished
    ):
        return last.ems > 8
    is_head = len(before.cells) > 1 or _is_dated(last) or "@" in last.text
    return is_full and not is_head and (is_unfinished or (last.text.endswith(".") and run.text.endswith(".")))


def _mark_indented(drafts: list[_Draft]) -> None:
    """A browser draws its bullets as shapes, and OCR may overlook them, which leaves only the indent."""
    edge = None
    for draft in drafts:
        first = draft.cells[0]
        indent = 0 if edge is None else (first.left - edge) / first.style.size
        draft.is_bullet = 0.7 < indent < 4 and len(draft.cells) == 1 and not first.style.bold
        draft.is_bullet &= not _is_dated(first) and not kind_of(first.text)
        if not draft.is_bullet:
            edge = first.left


def _rows(draft: _Draft, body_size: float) -> list[Row]:
    worded = [cell for cell in draft.cells if not dates.period_in(cell.text)] or draft.cells
    text = "\t".join(
        [
            (" " if draft.is_bullet else "\t").join(one.text for one in draft.cells),
            *(one.text for one in draft.asides),
        ]
    )
    size = max(cell.style.size for cell in draft.cells) / body_size
    return rows_of(text, is_bullet=draft.is_bullet, is_bold=worded[0].style.bold, size=round(size, 2))
