"""What an interview asks of a resume, with no database."""

import pytest

from xueji.practice.interviews.planning import deep_dive
from xueji.practice.interviews.planning.targets import listed_skills
from xueji.practice.interviews.setting import Setting
from xueji.resumes.importing.layout.assembling import assemble
from xueji.resumes.importing.rows import rows_of


def asked_of(text):
    return deep_dive.questions(Setting(language="en", resume=assemble(rows_of(text))), [], 5, [])


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        (
            "教育经历\n示例大学 本科\n主修课程：操作系统、形势与政策\n"
            "专业技能\n- 熟练掌握 Java，了解 Redis\n英语：CET-6\n证书：PMP\n兴趣爱好\n篮球、摄影",
            ["Java", "Redis", "操作系统"],
        ),
        (
            "Skills\nTools: Go, Python/SQL, Wound care\nSpoken: English\nInterests: chess, climbing",
            ["Go", "Python", "SQL", "Wound care"],
        ),
    ],
)
def test_with_no_posting_it_asks_about_skills_and_not_about_hobbies(text, skills):
    assert listed_skills(assemble(rows_of(text))) == skills


def test_only_what_was_done_is_asked_about():
    text = (
        "Experience\nEngineer, Northgate, 2020 - 2022\nNorthgate is a freight firm with 2,000 staff.\n"
        "- Built the feed that prices each delivery\nReason for leaving: the office was closed down\n"
        "Career break, 2018 - 2019\n- Cared for a member of my family"
    )
    assert [one.subject for one in asked_of(text)] == [
        "Built the feed that prices each delivery",
        "Northgate is a freight firm with 2,000 staff.",
    ]


@pytest.mark.parametrize(
    ("line", "probe"),
    [
        ("Led the move to a new warehouse", "What did you decide"),
        ("Helped to move to a new warehouse", "Which part was yours"),
        ("Cut the lead time of orders by 30%", "how that figure was measured"),
        ("Wrote a guide that helped new staff", "the hardest part"),
        ("改版首页，用户参与度提升 30%", "how that figure was measured"),
    ],
)
def test_the_question_goes_by_the_lines_own_verb(line, probe):
    (question,) = asked_of(f"Experience\nEngineer, Northgate, 2020 - 2022\n- {line}")
    assert probe in question.text
