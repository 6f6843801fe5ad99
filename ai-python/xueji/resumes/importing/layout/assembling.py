from xueji.resumes import contacts, wording
from xueji.resumes.document import ResumeDocument, ResumeEntry, ResumeSection, SectionKind
from xueji.resumes.importing.fitting import fitted, line
from xueji.resumes.importing.layout import entries, header, lists, titles
from xueji.resumes.importing.rows import Row


def assemble(rows: list[Row]) -> ResumeDocument:
    """Rows of size 0 stood outside the flow of the page, and are left for the user."""
    language = wording.language_of(" ".join(row.text for row in rows))
    parts = titles.parts([row for row in rows if row.size])
    top = header.read([row for part in parts if part.kind == "basics" for row in _personal(part)])
    sections = [
        ResumeSection.model_construct(
            kind=part.kind, title=part.title, entries=_entries(part.rows, part.kind)
        )
        for part in parts
        if part.kind != "basics"
    ]
    if top.summary and sections:
        summary = ResumeEntry(lines=[line(text, False) for text in top.summary])
        sections.insert(0, wording.section("summary", language).model_copy(update={"entries": [summary]}))
    unplaced = [
        *top.unplaced,
        *([] if sections else top.summary),
        *(row.text for row in rows if not row.size),
    ]
    document = ResumeDocument(language=language, basics=top.basics, unplaced=list(map(line, unplaced)))
    document.sections = sections
    _find_contacts(document, rows)
    return fitted(document)


def _personal(part: titles.Part) -> list[Row]:
    """Under the title 求职意向, a bare job title is the one that is sought."""
    is_sought = (
        part.title.startswith("求职") and part.rows and not any(mark in part.rows[0].text for mark in ":：")
    )
    return [Row((part.title, *part.rows[0].cells)), *part.rows[1:]] if is_sought else part.rows


def _entries(rows: list[Row], kind: SectionKind) -> list[ResumeEntry]:
    match kind:
        case "work" | "education" | "projects" | "volunteer":
            return entries.read(rows, kind)
        case "skills" | "languages" | "interests":
            return lists.skill_entries(rows, kind)
        case "awards" | "certificates" | "publications":
            return lists.dated_entries(rows)
        case "other" if rows and not rows[0].is_bullet and any(map(entries.is_dated, rows[:2])):
            return entries.read(rows, kind)
    return lists.prose_entry(rows)


def _find_contacts(document: ResumeDocument, rows: list[Row]) -> None:
    """Some layouts have them at the foot. With references in the resume, they might be someone else's."""
    if any(section.kind == "references" for section in document.sections):
        return
    details = [detail.value for detail in document.basics.details]
    for row in rows:
        for kind, start, end in contacts.find(row.text):
            value = row.text[start:end]
            if kind in ("EMAIL", "PHONE") and not getattr(document.basics, kind.lower()):
                is_part_of_a_number = any(f"{value}-" in one or f"-{value}" in one for one in details)
                setattr(document.basics, kind.lower(), "" if is_part_of_a_number else value)
