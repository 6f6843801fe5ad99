"""Which words of a section become which field, in the less usual ways of setting an entry."""

import pytest
import typst
from docx import Document

from tests.support.documents import saved
from xueji.resumes import document as model
from xueji.resumes.export import fonts

FIELDS = ("name", "role", "area", "place", "start", "end")


def outline(document):
    """Each entry as its fields with bars between, and then its lines and keywords."""
    return [
        [
            "|".join(getattr(entry, name) for name in FIELDS),
            *(one.text for one in entry.lines + entry.keywords),
        ]
        for _, entry in model.entries(document)
    ]


CASES = {
    "several positions under a total, as LinkedIn prints them": (
        "Experience\nNorthgate\n5 years 2 months\nDirector of Marketing\nJanuary 2022 - Present (2 years)\n"
        "Greater Boston Area\nOwn the positioning of three products.\nMarketing Manager\n"
        "December 2018 - December 2021\nBoston, Massachusetts, United States\nRan 14 launches.\n"
        "Self-employed\nCopywriter\n2016 - 2018 (2 years)",
        [
            [
                "Northgate|Director of Marketing||Greater Boston Area|2022-01|present",
                "Own the positioning of three products.",
            ],
            [
                "Northgate|Marketing Manager||Boston, Massachusetts, United States|2018-12|2021-12",
                "Ran 14 launches.",
            ],
            ["Self-employed|Copywriter|||2016|2018"],
        ],
    ),
    "an employer above its dates, after one beside them": (
        "工作经历\n2022/7 – 至今 星河银行 （2年5个月）\n客户经理\n- 维护客户\n"
        "远山有限公司\n2021/01 – 2021/06\n测试开发",
        [["星河银行|客户经理|||2022-07|present", "维护客户"], ["远山有限公司|测试开发|||2021-01|2021-06"]],
    ),
    "a project under a job is not its position": (
        "# 工作经历\n## 星河有限公司（2020年9月 ~ 至今）\n### 数据大屏项目\n我负责整体架构。",
        [["星河有限公司||||2020-09|present", "数据大屏项目", "我负责整体架构。"]],
    ),
    "a school as the employer": (
        "Experience\nTeaching Assistant, CS 101    Fall 2023, Spring 2024\n"
        "Riverton University    Portland, OR (Hybrid)",
        [["Riverton University|Teaching Assistant|CS 101|Portland, OR (Hybrid)||Fall 2023, Spring 2024"]],
    ),
    "a year amid the words of a degree": (
        "Education\nBSc (Hons) Mathematics, Riverton College, 2014 — with distinction",
        [["Riverton College|BSc (Hons)|Mathematics, with distinction|||2014"]],
    ),
    "studies in a list": (
        "# Robin\n## Education\n- **Riverton University** — B.S. Physics (2011–15)\n"
        "- **Fernhill Bootcamp** — Web Design, 2016",
        [["Riverton University|B.S.|Physics||2011|2015"], ["Fernhill Bootcamp||Web Design|||2016"]],
    ),
    "projects that are named like jobs": (
        "# Robin\n## Projects\n### Package Manager | Rust, Tokio\n### Lead Developer | Trailmap",
        [["Package Manager|||||", "Rust", "Tokio"], ["Trailmap|Lead Developer||||"]],
    ),
    "a known title beside a deeper one": (
        "# 作品\n## 开源项目\n- 图表库：画图\n## 技术文章\n- 谈谈缓存\n# 技能\n# 致谢",
        [["图表库|||||", "画图"], ["谈谈缓存|||||"]],
    ),
    "skills with levels, after a dash, and wrapped": (
        "Skills\n工具：Axure（熟练）、SQL（了解）\nCloud – AWS, GCP\n"
        "Tools: Git, Docker,\n  Vim,\nInterests\nChess",
        [
            ["工具|||||", "Axure（熟练）", "SQL（了解）"],
            ["Cloud|||||", "AWS", "GCP"],
            ["Tools|||||", "Git", "Docker", "Vim"],
            ["|||||", "Chess"],
        ],
    ),
    "a table of languages": (
        "# Robin\n## Languages\n| Language | Level |\n|-|-|\n| German | B2 |",
        [["German|B2||||"]],
    ),
    "a type's parameter is not a tag": (
        "# Robin\n## Summary\nWrapped List<Object> and vector<int> in <b>one</b> API.",
        [["|||||", "Wrapped List<Object> and vector<int> in one API."]],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_text(reading, case):
    text, expected = CASES[case]
    assert outline(reading("a.txt", text)) == expected


TABLES = {
    "labels above": (
        [
            ["起止时间", "工作单位", "职务", "主要工作"],
            ["2022.4-至今", "星河重工", "机械工程师", "负责液压系统设计\n完成三项专利"],
            ["2020.7-2022.3", "远山汽车", "工艺员", "编制工艺文件"],
        ],
        [
            ["星河重工|机械工程师|||2022-04|present", "负责液压系统设计", "完成三项专利"],
            ["远山汽车|工艺员|||2020-07|2022-03", "主要工作：编制工艺文件"],
        ],
    ),
    "labels before": (
        [
            ["公司名称", "星河重工", "职位", "机械工程师"],
            ["起止时间", "2022.4-至今", "部门", "研发部"],
            ["工作内容", "液压系统设计"],
            ["公司名称", "远山汽车", "职位", "工艺员"],
            ["起止时间", "2020.7-2022.3"],
        ],
        [
            ["星河重工|机械工程师|研发部||2022-04|present", "工作内容：液压系统设计"],
            ["远山汽车|工艺员|||2020-07|2022-03"],
        ],
    ),
    "dates on two lines": (
        [
            ["2020 – Present", "Operations Manager\nNorthgate, Denver, CO\n- Ran a depot"],
            ["Mar 2016 –\nDec 2019", "Dispatcher\nBluepine Lines\n- Planned routes"],
        ],
        [
            ["Northgate|Operations Manager||Denver, CO|2020|present", "Ran a depot"],
            ["Bluepine Lines|Dispatcher|||2016-03|2019-12", "Planned routes"],
        ],
    ),
}


@pytest.mark.parametrize("case", TABLES)
def test_a_table_in_word(reading, case):
    rows, expected = TABLES[case]
    file = Document()
    file.add_heading("Experience")
    table = file.add_table(0, 4)
    for texts in rows:
        for cell, text in zip(table.add_row().cells, texts, strict=False):
            for line in text.split("\n"):
                cell.add_paragraph(line)
    assert outline(reading("a.docx", saved(file))) == expected


def test_a_rating_on_the_last_line_is_no_page_number(reading):
    def skills(footer):
        source = f'#set text(font: "Source Sans 3")\n#set page(footer: [{footer}])\n= Skills\nGo – 4/5'
        return outline(reading("a.pdf", typst.compile(source.encode(), font_paths=fonts.book())))

    assert skills("") == skills("1 / 1") == [["|||||", "Go – 4/5"]]


@pytest.mark.parametrize("place", ["{}\n\n## Skills\n\nGo", "## Publications\n\n- All are listed under {}."])
def test_an_orcid_is_no_phone_wherever_it_stands(reading, place):
    document = reading("a.md", "# Robin Sample\n\n" + place.format("0000-0000-0000-0001"))
    assert document.basics.phone == ""
    assert "0000-0000-0000-0001" in document.model_dump_json()


def test_part_of_a_labelled_number_is_no_phone(reading):
    basics = reading("a.md", "# Robin Sample\n\nStudent number: 021-20190001-03").basics
    assert (basics.phone, [one.value for one in basics.details]) == ("", ["021-20190001-03"])


def test_the_header_keeps_a_links_address_and_takes_no_other_number_for_a_phone(reading):
    matter = "---\nname: Robin Sample\nheader:\n  - text: GitHub\n    link: https://github.com/robin-s\n---\n"
    basics = reading("a.md", f"{matter}Portland, Oregon | ORCID: 0000-0000-0000-0001").basics
    assert (basics.phone, basics.place) == ("", "Portland, Oregon")
    assert {one.value for one in basics.details} == {"https://github.com/robin-s", "0000-0000-0000-0001"}
