"""The layout rules, on files and with no database."""

import re

import pypdfium2 as pdfium
import pytest

from tests.resumes import layouts
from tests.resumes.layouts import EN, HEADS, TEXTS, ZH
from tests.support.documents import saved
from tests.support.resumes import sample
from xueji.resumes import document as model
from xueji.resumes.export import files
from xueji.resumes.importing import dates
from xueji.runtime.errors import XuejiError


def of_kind(document, kind):
    return [entry for section, entry in model.entries(document) if section.kind == kind]


def placed(document):
    return {
        "name": document.basics.name.title(),
        "email": document.basics.email,
        "work": [(one.name, one.role, one.start) for one in of_kind(document, "work")],
        "education": [(one.name, one.start[:4]) for one in of_kind(document, "education")],
        "projects": [one.name for one in of_kind(document, "projects")],
    }


@pytest.mark.parametrize("name", TEXTS)
def test_text_and_markdown(reading, name):
    expected, text = TEXTS[name]
    assert placed(reading(name, text)) == expected


@pytest.mark.parametrize("expected", [EN, ZH], ids=["en", "zh"])
@pytest.mark.parametrize(
    ("head", "side"), [*((head, None) for head in HEADS), ("two lines", "left"), ("title first", "right")]
)
def test_pdf(reading, expected, head, side):
    document = reading("a.pdf", layouts.typeset(expected, head, side))
    assert placed(document) == expected
    first, second = of_kind(document, "work")[0].lines
    assert re.fullmatch("Built the billing .* payment provider|负责订单[^ ]*依赖人工", first.text)
    assert second.text in ("Wrote its alerts", "参与数据库迁移")


@pytest.mark.parametrize(
    ("make", "expected"),
    [(layouts.word_with_a_side_column, EN), (layouts.word_form, ZH), (layouts.word_of_text_boxes, ZH)],
)
def test_word(reading, make, expected):
    assert placed(reading("a.docx", make())) == expected


@pytest.mark.parametrize(("expected", "name", "form"), [(ZH, "a.pdf", "PDF"), (EN, "a.png", "PNG")])
def test_a_scan_and_a_picture(reading, expected, name, form):
    page = pdfium.PdfDocument(layouts.typeset(expected, "two lines"))[0]
    picture = page.render(scale=1.7, crop=(40, 380, 40, 40)).to_pil()
    assert placed(reading(name, saved(picture, form))) == expected


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "how", ["classic.pdf", "modern.pdf", "compact.pdf", "classic.docx", "classic.md", "classic.html"]
)
def test_our_own_exports_import_back(reading, language, how):
    def content(document):
        squeezed = lambda held: ["".join(one.text.split()) for one in held]  # noqa: E731
        fields = {"name", "role", "area", "place", "start", "end", "score"}
        return [document.basics.model_dump(include={"name", "label", "email", "phone", "place"})] + [
            (section.kind, entry.model_dump(include=fields), squeezed(entry.lines), squeezed(entry.keywords))
            for section, entry in model.entries(document)
        ]

    original = sample(language)
    original.style.template, form = how.split(".")
    again = reading(how, files.export(original, None, form).content)
    assert content(again) == content(original)
    assert (again.language, again.unplaced) == (language, [])


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16", "utf-8-sig"])
def test_as_windows_saves_it(reading, encoding):
    assert placed(reading("a.txt", TEXTS["日期在左.txt"][1].replace("\n", "\r\n").encode(encoding))) == ZH


@pytest.mark.parametrize("name", TEXTS)
def test_no_word_is_dropped_wherever_it_stands(reading, name):
    lines = TEXTS[name][1].split("\n")
    for at in range(7, len(lines)):
        for changed in ([lines[at], "Zebra"], [lines[at] + " Zebra"]):
            document = reading(name, "\n".join([*lines[:at], *changed, *lines[at + 1 :]]))
            assert "Zebra" in document.model_dump_json() or lines[at].startswith((":::", "|")), changed


def test_what_has_no_place_is_left_for_the_user(reading):
    document = reading("a.txt", "Robin Sample\nrobin@example.com\nlikes long walks\n" + "x" * 6000)
    assert [len(line.text) for line in document.unplaced] == [16, 5000, 1000]


def test_a_graduate_with_no_jobs(reading):
    document = reading(
        "a.txt", "李示例\n教育背景\n江南示例大学 软件工程 本科 2022.09-2026.06\n专业技能：Java、SQL"
    )
    (study,) = of_kind(document, "education")
    assert (study.name, study.role, study.area, study.end) == ("江南示例大学", "本科", "软件工程", "2026-06")
    assert of_kind(document, "work") == document.unplaced == []


def test_a_second_position_keeps_its_employer(reading):
    text = "# Robin\n## Experience\n### Northgate\nLead Engineer, 2022 - 2024\n- Led\n\n"
    text += "Engineer, 2020 - 2022\n- Built"
    jobs = of_kind(reading("a.md", text), "work")
    assert [(job.name, job.role) for job in jobs] == [
        ("Northgate", "Lead Engineer"),
        ("Northgate", "Engineer"),
    ]


def test_a_head_that_no_word_explains_is_read_like_the_others(reading):
    jobs = (
        "Analyst, Northgate – Leeds, UK",
        "Summer Scheme, Bluepine – Ely",
        "Clerk, Fernhill – Search Team",
    )
    text = "Robin\nExperience\n" + "".join(f"{job}    2020 - 2021\n- Counted\n" for job in jobs)
    assert [(job.name, job.role, job.place, job.area) for job in of_kind(reading("a.txt", text), "work")] == [
        ("Northgate", "Analyst", "Leeds, UK", ""),
        ("Bluepine", "Summer Scheme", "Ely", ""),
        ("Fernhill", "Clerk", "", "Search Team"),
    ]


@pytest.mark.parametrize("name", ["a.pdf", "a.docx"])
def test_the_address_behind_a_profiles_words_is_kept(reading, name):
    document = reading(name, layouts.linked(name))
    assert document.basics.email == "robin@example.com"
    assert [(one.label, one.value) for one in document.basics.details] == [
        ("LinkedIn", layouts.LINKS["LinkedIn"]),
        ("GitHub", layouts.LINKS["robin-s"]),
    ]
    assert document.unplaced == []


def test_separate_accents_joined_emoji_and_spaces_after_front_matter(reading):
    document = reading("a.md", "--- \nname: Zoe\u0308 Sample \n--- \n## 👩\u200d💻 Skills\nSQL")
    assert (document.basics.name, document.sections[0].title) == ("Zoë Sample", "Skills")


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.md", "# Robin\n## 🧑\u200d⚕\ufe0f Projects\n### Chat\n- 🚀 {}"),
        ("a.html", "<h1>Robin</h1><h2>🧑\u200d⚕\ufe0f Projects</h2><h3>Chat</h3><ul><li>🚀 {}</ul>"),
    ],
)
def test_an_emoji_in_a_sentence_stays_whole_and_one_that_labels_goes_whole(reading, name, form):
    said = "Made 👩\u200d💻 and ❤\ufe0f\u200d🔥 count as one character"
    document = reading(name, form.format(said))
    assert (document.sections[0].title, [one.line.text for one in model.lines(document)]) == (
        "Projects",
        [said],
    )


def test_a_rating_keeps_all_its_stars(reading):
    document = reading("a.md", "# Robin\n## Skills\n- ★★☆ Java\n\n★ Go")
    assert [one.line.text for one in model.skills(document)] == ["★★☆ Java", "Go"]


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("2019-2020", ("2019", "2020")),
        ("2019-09-2020-06", ("2019-09", "2020-06")),
        ("2019年9月至今", ("2019-09", "present")),
        ("7月 2022 – 至今", ("2022-07", "present")),
        ("Jun – Aug 2023", ("2023-06", "2023-08")),
        ("Sep '19 - Current", ("2019-09", "present")),
        ("9/2019 to 6/2020", ("2019-09", "2020-06")),
        ("Expected May 2027", ("", "Expected May 2027")),
        ("Summer 2023", ("", "Summer 2023")),
        ("2015–18", ("2015", "2018")),
        ("2011–12", ("2011", "2012")),
        ("2011-12", ("", "2011-12")),
        ("2019/20", ("2019", "2020")),
        ("2019-2020学年", ("2019", "2020")),
        ("2023.06-09", ("2023-06", "2023-09")),
        ("2022年7月-9月", ("2022-07", "2022-09")),
        ("2023-06-09", ("", "2023-06-09")),
        ("06/17 - 08/18", ("2017-06", "2018-08")),
        ("03/22 – Present", ("2022-03", "present")),
        ("Since March 2021", ("2021-03", "present")),
        ("a member since 2019", ("", "2019")),
        ("Fall 2023, Spring 2024", ("", "Fall 2023, Spring 2024")),
        ("2020.09 - 2024.06（预计）", ("2020-09", "2024.06（预计）")),
        ("2020/5 AFP（有效期至 2024年5月）", ("", "2020-05")),
        ("expires Mar 2023", None),
        ("served 2000万 users for $2020", None),
    ],
)
def test_periods(text, period):
    found = dates.period_in(text)
    assert (found and found[:2]) == period


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.json", '{"basics": {"name": "A",}}', "BAD_JSON"),
        ("a.json", "[1]", "NOT_JSON_RESUME"),
        ("a.txt", "word\n" * 4000, "RESUME_TOO_LONG"),
        ("a.md", "x" * 600_000, "RESUME_TOO_LONG"),
        ("a.xlsx", "x", "UNSUPPORTED_RESUME"),
    ],
    ids=range(5),
)
def test_refusals(reading, name, content, code):
    with pytest.raises(XuejiError) as refused:
        reading(name, content)
    assert refused.value.code == code
