"""Each export is opened again by a reader that had no part in writing it."""

import io
import json
import re
from urllib.parse import unquote

import docx
import lxml.html
import pypdfium2 as pdfium
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from tests.support.resumes import CHINESE, SAMPLES, imported, portrait, sample
from xueji.resumes import document as model
from xueji.resumes.document import ResumeDocument, ResumeEntry, ResumeLine, ResumeSection
from xueji.resumes.export import files
from xueji.resumes.json_resume import reading

TEMPLATES = ["classic", "modern", "compact"]
AWKWARD = [
    '#import "a.typ" and $x^2$ at 50% // not a comment',
    "<script>alert(1)</script> &amp; *stars* _bars_ `ticks` [a](b) \\ @me",
    "1. An efficient office workflow -- “quoted”",
    "- 张喆与王堃的“双十一”项目——第①期",
]


def squeezed(text):
    return "".join(text.split())


def pdf_of(document):
    return pdfium.PdfDocument(files.export(document, None, "pdf").content)


def text_of(document, form):
    content = files.export(document, None, form).content
    if form == "pdf":
        return "".join(page.get_textpage().get_text_range() for page in pdfium.PdfDocument(content))
    if form == "docx":
        return "".join(one.text for one in docx.Document(io.BytesIO(content)).paragraphs)
    html = MarkdownIt().render(content.decode()) if form == "md" else content.decode()
    return lxml.html.document_fromstring(html).body.text_content()


def with_jobs(*line_counts, **style):
    jobs = [
        ResumeEntry(name=f"Employer {at}", lines=[ResumeLine(text=f"Deed {at}.{n}") for n in range(count)])
        for at, count in enumerate(line_counts)
    ]
    return ResumeDocument(sections=[ResumeSection(kind="work", title="Work", entries=jobs)], style=style)


@pytest.mark.parametrize("form", ["pdf", "docx", "md", "html"])
def test_text_stays_text(form):
    document = with_jobs(0)
    document.sections[0].entries[0].lines = [ResumeLine(text=text) for text in AWKWARD]
    document.unplaced = [ResumeLine(text="Zebra")]
    text = squeezed(text_of(document, form))
    assert [line for line in AWKWARD if squeezed(line) not in text] == []
    assert "Zebra" not in text


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("language", SAMPLES)
def test_a_screener_reads_everything_in_order(language, template):
    document = sample(language)
    document.style.template = template
    (page,) = files.screener_text(document, None).pages
    expected = [document.basics.name, document.basics.email]
    for section in document.sections:
        expected.append(section.title)
        for entry in section.entries:
            expected += [entry.name, entry.role, *(line.text for line in entry.lines)]
    assert re.search(".*".join(re.escape(squeezed(text)) for text in expected), squeezed(page))


def test_only_our_own_fonts_are_used_and_they_are_embedded():
    content = files.export(sample("zh"), None, "pdf").content
    names = set(re.findall(rb"/FontName ?/[A-Z]{6}\+([A-Za-z0-9]+)", content))
    assert names == {b"NotoSansSC", b"SourceSans3"}
    assert content.count(b"/FontFile") == content.count(b"/FontName") == 4


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper(paper, size):
    document = with_jobs(1, paper=paper)
    assert tuple(map(round, pdf_of(document)[0].get_size())) == size
    page = docx.Document(io.BytesIO(files.export(document, None, "docx").content)).sections[0]
    assert (round(page.page_width.pt), round(page.page_height.pt)) == size


@pytest.mark.parametrize("template", TEMPLATES)
def test_fitting_to_one_page_drops_nothing_and_gives_up_before_the_type_is_too_small(template):
    def pages(jobs, fits):
        return files.screener_text(with_jobs(*[4] * jobs, template=template, fits_one_page=fits), None).pages

    too_many = next(jobs for jobs in range(5, 20) if len(pages(jobs, False)) > 1)
    (page,) = pages(too_many, True)
    assert page.count("Deed") == 4 * too_many
    assert pages(30, True) == pages(30, False)


@pytest.mark.parametrize("template", TEMPLATES)
def test_no_entry_is_cut_badly(template):
    cuts = 0
    for first in range(1, 16):
        counts = (first, *[5, 14] * 5)
        for page in files.screener_text(with_jobs(*counts, template=template), None).pages:
            for at, count in enumerate(counts):
                here = page.count(f"Deed {at}.")
                has_head = re.search(rf"Employer {at}\b", page) is not None
                assert has_head == (f"Deed {at}.0" in page)
                assert here in (0, count) or (count > 9 and here >= 2)
                cuts += 0 < here < count
    assert cuts


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("张喆", "zh", "张喆_简历.pdf"),
        ("Alex Sample", "en", "Alex_Sample_Resume.pdf"),
        ('../a"\nb', "en", "a_b_Resume.pdf"),
        ("", "zh", "简历.pdf"),
    ],
)
def test_file_names(name, language, expected):
    assert files.file_name(ResumeDocument(language=language, basics={"name": name}), "pdf") == expected


@pytest.mark.parametrize("language", SAMPLES)
def test_json_resume_comes_back_as_it_went_in_with_what_has_no_field_here(language):
    source = SAMPLES[language] | {"certificates": [{"name": "CKA", "date": "2024-01-05", "x-id": 7}]}
    written = as_json(source)
    del written["meta"]
    assert written == source


def as_json(source):
    return json.loads(files.export(reading.read(json.dumps(source))[0], None, "json").content)


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        ("Summer 2023", "2023"),
        ("2023年秋", "2023"),
        ("Expected May 2027", "2027-05"),
        ("预计2027年6月", "2027-06"),
        ("2023-13", "2023"),
        ("last term", None),
    ],
)
def test_json_resume_has_the_nearest_iso_date_beside_the_words(typed, iso):
    written = as_json({"work": [{"name": "Acme", "startDate": "Jan 2020", "endDate": typed}]})
    (job,) = written["work"]
    assert (job["startDate"], job.get("endDate"), job["endDateText"]) == ("2020-01", iso, typed)
    assert as_json(written) == written
    job["endDate"] = "2030"
    assert as_json(written)["work"] == [{"name": "Acme", "startDate": "2020-01", "endDate": "2030"}]


def test_json_resume_keeps_paragraphs_among_bullets_in_their_places():
    said = [("内容：", False), ("规划产品", True), ("业绩：", False), ("续费率提升", True)]
    entry = ResumeEntry(name="星河", lines=[ResumeLine(text=text, is_bullet=is_one) for text, is_one in said])
    document = ResumeDocument(sections=[ResumeSection(kind="work", title="工作", entries=[entry])])
    again, _ = reading.read(files.export(document, None, "json").content.decode())
    assert [(one.line.text, one.line.is_bullet) for one in model.lines(again)] == said


def test_no_part_of_a_terminals_colour_code_is_kept():
    pasted = "\x1b[1;32mGreen\x1b[0m"
    written = as_json({"work": [{"name": pasted, "highlights": [pasted], "x-note": pasted}]})
    assert written["work"] == [{"name": "Green", "highlights": ["Green"], "x-note": "Green"}]
    assert ResumeLine(text=pasted).text == "Green"


def test_json_resume_keeps_our_titles_order_style_and_other_sections():
    document = sample("zh")
    document.sections.reverse()
    document.sections[0].title, document.style.template = "外语", "compact"
    patent = ResumeEntry(name="一种缓存方法", end="Summer 2023")
    document = model.add_section(document, ResumeSection(kind="other", title="专利", entries=[patent]))
    again, _ = reading.read(files.export(document, None, "json").content.decode())
    assert again.style == document.style
    assert text_of(again, "md") == text_of(document, "md")


async def test_a_download_is_named_and_tells_what_it_could_not_draw(user):
    resume = await imported(user, CHINESE)
    route = f"/resumes/{resume['id']}"
    reply = await user.http.get(f"{route}/export")
    assert unquote(reply.headers["Content-Disposition"]) == "attachment; filename*=utf-8''张喆_简历.pdf"
    assert "X-Missing-Characters" not in reply.headers

    resume["document"]["basics"]["label"] = "工程师🦓"
    reply = await user.http.post(f"{route}/export", json=resume["document"])
    assert unquote(reply.headers["X-Missing-Characters"]) == "🦓"
    preview = await user.post(f"{route}/preview", **resume["document"])
    assert (preview["missingCharacters"], len(preview["pages"])) == (["🦓"], 1)
    assert (await user.get(route))["versionCount"] == 1


async def test_a_photo_is_optional_and_loses_what_the_camera_recorded(user):
    resume = await imported(user, CHINESE)
    route, document = f"/resumes/{resume['id']}", resume["document"]

    async def has_picture():
        return b"/DCTDecode" in (await user.http.post(f"{route}/export", json=document)).content

    assert not await has_picture()
    refused = await user.refusal("PUT", f"{route}/photo", files={"file": ("a.jpg", b"words")})
    assert refused[1] == "NOT_A_PHOTO"
    exif, taken = Image.Exif(), io.BytesIO()
    exif[271] = "SecretCamera"
    Image.open(io.BytesIO(portrait())).save(taken, "JPEG", exif=exif)
    assert (await user.data("PUT", f"{route}/photo", files={"file": ("a.jpg", taken.getvalue())}))["hasPhoto"]
    assert await has_picture()
    assert b"SecretCamera" not in (await user.http.get(f"{route}/export")).content
    assert (await imported(user, (await user.http.get(f"{route}/export?format=json")).content))["hasPhoto"]
    document["style"]["showsPhoto"] = False
    assert not await has_picture()
