"""Reading, matching and writing, with no database."""

import csv
import io
from datetime import UTC, date, datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from xueji.career.applications import fields
from xueji.career.applications.exchange import choices, matching, reading, writing
from xueji.career.applications.exchange.rows import Calendar
from xueji.career.applications.schemas import Application
from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import reader_language

SHANGHAI = ZoneInfo("Asia/Shanghai")
NOW = datetime(2026, 2, 1, tzinfo=UTC)
TRACKER = """公司名称,投递岗位,当前进度,投递日期,面试时间,内推码
星河科技,后端工程师,一面,2026年1月5日,2026/1/20 14:00,AB12
青禾网络,数据分析,泡池子,2026-01-07,,
"""


@pytest.fixture
def read(tmp_path):
    def read(content, order=None):
        (file := tmp_path / "sheet").write_bytes(content.encode() if isinstance(content, str) else content)
        return reading.read(file, Calendar(NOW.date(), SHANGHAI), order)

    return read


def records(found):
    return [reading.as_new(entry) for entry in found.entries if not entry.is_skipped]


def saved(**values):
    return Application(**{"id": uuid4(), "revision": 1, "created_at": NOW, "updated_at": NOW} | values)


def here(found):
    return [saved(**dict(record)) for record in records(found)]


def outcomes(found, existing, *, overwrites=False):
    return [verdict.outcome for verdict in matching.judge(found.entries, existing, overwrites=overwrites)]


def workbook(merged=(), **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for name, cells in merged:
        book[name].merge_cells(cells)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_tracker_keeps_its_unknown_stage_and_its_unknown_column(read):
    found = read(TRACKER)
    first, second = records(found)
    assert (first.company, first.role, first.stage) == ("星河科技", "后端工程师", "FIRST_ROUND")
    assert (first.applied_on, first.interview_at) == (date(2026, 1, 5), datetime(2026, 1, 20, 6, tzinfo=UTC))
    assert (first.extras, found.extra_columns) == ({"内推码": "AB12"}, ["内推码"])
    assert (second.stage, second.stage_words) == ("TO_CONFIRM", "泡池子")
    assert "泡池子" in found.entries[1].remarks[0].zh


@pytest.mark.parametrize(
    "content",
    [
        TRACKER.encode("gbk"),
        TRACKER.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        TRACKER.replace(",", ";").encode("utf-8-sig"),
        f"2026 春招记录\n更新于 2 月,,,,,\n\n{TRACKER}\n合计,2,,,,\n注：以邮件为准\n---\n",
        TRACKER.replace("公司名称", " 公司 Company *").replace("当前进度", "STATUS（必填）"),
        TRACKER.replace("青禾", TRACKER.partition("\n")[0] + "\n青禾"),
    ],
    ids=["gbk", "utf-16 with tabs", "semicolons", "title and footer", "dressed header", "repeated header"],
)
def test_however_it_was_saved(read, content):
    assert records(read(content)) == records(read(TRACKER))


def test_a_workbook_of_several_sheets(read):
    content = workbook(
        [("Spring", "A3:A4")],
        Spring=[
            ["My search"],
            ["Employer", "Job title", "Date applied", "Interview date", "Interview time", "HR", "Email"],
            ["Northwind", "Analyst", date(2026, 1, 5), date(2026, 1, 9), "2:30 PM", "Kim", "kim@example.com"],
            [None, "Engineer", 46028],
        ],
        Offer=[["公司", "岗位"], ["星河科技", "后端"]],
        People=[["Name", "Company"], ["Kim", "Northwind"]],
    )
    analyst, engineer, offered = records(found := read(content))
    assert (analyst.interview_at, analyst.extras) == (datetime(2026, 1, 9, 6, 30, tzinfo=UTC), {})
    assert [(one.name, one.reach) for one in analyst.contacts] == [("Kim", "kim@example.com")]
    assert (engineer.company, engineer.applied_on, engineer.stage) == (
        "Northwind",
        date(2026, 1, 6),
        "APPLIED",
    )
    assert offered.stage == "OFFER"
    assert ["People" in notice.en for notice in found.notices] == [True]


def test_day_and_month_are_settled_by_the_file_or_by_the_user_and_never_guessed(read):
    sheet = "Company,Applied\nNorthwind,05/01/2026\n"
    assert records(read(f"{sheet}Contoso,25/01/2026"))[0].applied_on == date(2026, 1, 5)
    assert records(read(f"{sheet}Contoso,1/25/26"))[0].applied_on == date(2026, 5, 1)
    assert records(read(sheet, "DMY"))[0].applied_on == date(2026, 1, 5)
    for unsettled in sheet, f"{sheet}Contoso,25/01/2026\nFabrikam,01/25/2026":
        with pytest.raises(XuejiError, match="“05/01/2026” in row 2 could be 2026-01-05 or 2026-05-01"):
            read(unsettled)


def test_no_cell_is_lost_and_no_row_goes_unmentioned(read):
    row = f"Northwind,招满为止,★★,{'far ' * 99}away,1月9日 线上,stray"
    found = read(f"Company,Deadline,Priority,City,Interview\n{row}\n,2026-01-01\n{row}\n")
    assert records(found)[0].extras == {
        "Deadline": "招满为止",
        "Priority": "★★",
        "City": f"{'far ' * 99}away",
        "Interview": "1月9日 线上",
        "(F)": "stray",
    }
    assert [[remark.en for remark in entry.remarks] for entry in found.entries[1:]] == [
        ["It has no company and no role."],
        ["It repeats row 2."],
    ]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "EMPTY_FILE"),
        (b"%PDF-1.7", "NOT_A_SHEET"),
        ("Northwind,Analyst\nContoso,Engineer", "NO_HEADER"),
        ("Company,Role\n", "NO_ROWS"),
        ('Company,Role\n"Northwind,Analyst', "UNCLOSED_QUOTE"),
        ("Company,Role\n" + "a,b\n" * 5001, "TOO_MANY_ROWS"),
        ("Company,Role" + ",x" * 500, "TOO_MANY_COLUMNS"),
    ],
    ids=lambda value: value if value.isupper() else "",
)
def test_refusals(read, content, code):
    with pytest.raises(XuejiError) as refusal:
        read(content)
    assert refusal.value.code == code


def test_a_tracker_that_comes_again_doubles_nothing_and_overwrites_only_if_asked(read):
    existing = here(read(TRACKER))
    assert outcomes(read(TRACKER), existing) == ["UNCHANGED", "UNCHANGED"]
    later = read(TRACKER.replace("一面", "二面").replace("AB12", "") + "青禾网络,数据分析,,2026-01-08,,")
    assert outcomes(later, existing) == ["KEPT", "UNCHANGED", "ADDED"]
    updated = matching.judge(later.entries, existing, overwrites=True)[0]
    assert (updated.outcome, updated.differing) == ("UPDATED", ["stage"])
    assert outcomes(read(TRACKER.replace("2026年", "2025年")), existing) == ["ADDED", "UNCHANGED"]


def test_a_row_that_was_copied_in_an_export_is_a_new_application(read):
    existing = [saved(company="Northwind")]
    header, row = writing.as_csv(existing, SHANGHAI).decode().splitlines()
    found = read("\n".join([header, row.replace("Northwind", "Contoso"), row]))
    assert outcomes(found, existing) == ["ADDED", "UNCHANGED"]


def test_a_cell_never_becomes_a_formula():
    risky = [saved(company="=1+1", role="+1", notes="@A1", channel="＝1", extras={"-x": "#N/A"})]
    cells = [
        cell for row in csv.reader(io.StringIO(writing.as_csv(risky, SHANGHAI).decode())) for cell in row
    ]
    assert {"'=1+1", "'+1", "'@A1", "'＝1", "'-x"} <= set(cells)
    sheet = load_workbook(io.BytesIO(writing.as_xlsx(risky, SHANGHAI))).active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
    assert (sheet["A2"].value, sheet["A2"].quotePrefix) == ("=1+1", True)


PIECES = [*"'\"=+-@,;|\t\n \\#星é😀", "Company", "Stage", "合计", "2026-01-05", "007", "N/A", "a\tb\n"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
DAY = st.none() | st.dates(date(1971, 1, 1), date(2998, 1, 1))
APPLICATION = st.builds(
    saved,
    **dict.fromkeys(("company", "role", "salary", "stage_words", "notes"), TEXT),
    stage=st.sampled_from(list(choices.STAGES)),
    priority=st.sampled_from(list(choices.PRIORITIES)),
    contacts=st.lists(st.fixed_dictionaries(dict.fromkeys(("name", "role", "reach"), TEXT)), max_size=2),
    applied_on=DAY,
    interview_at=st.none() | st.datetimes(datetime(1980, 1, 1), datetime(2099, 1, 1), timezones=st.just(UTC)),
    offer=st.fixed_dictionaries({"terms": TEXT, "reply_by": DAY}),
    extras=st.dictionaries(
        st.sampled_from(["Stage", "面试日期", "邮箱", "=x"]) | TEXT.filter(str.strip),
        TEXT.filter(str.strip),
        max_size=3,
    ),
)


@pytest.mark.parametrize("write", [writing.as_csv, writing.as_xlsx])
# Shrinking a failure through whole files takes minutes.
@settings(max_examples=60, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(applications=st.lists(APPLICATION, min_size=1, max_size=3), language=st.sampled_from(["en", "zh"]))
def test_an_export_comes_back_equal(read, write, applications, language):
    token = reader_language.set(language)
    content = write(applications, ZoneInfo("America/St_Johns"))
    reader_language.reset(token)
    found = read(content)
    for before, after in zip(applications, records(found), strict=True):
        assert fields.differences(before, after) == []
    assert set(outcomes(found, applications) + outcomes(found, here(found))) == {"UNCHANGED"}


def linked(rows, **addresses):
    book = load_workbook(io.BytesIO(workbook(Jobs=rows)))
    for cell, address in addresses.items():
        book["Jobs"][cell].hyperlink = address
    return book


def content_of(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_the_address_behind_a_cell_of_the_link_column_is_the_link(read):
    cells = ["Apply", '=HYPERLINK("https://b.example/2","Apply")', "https://c.example/typed", "Apply"]
    rows = [
        ["Company", "Role", "Link"],
        *([name, "Dev", cell] for name, cell in zip("ABCD", cells, strict=True)),
    ]
    book = linked(rows, C2="https://a.example/?x=1&y=2", C4="https://c.example/old", C5="file:///jd.pdf")
    book["Jobs"]["C2"].hyperlink.location = "/job/1"
    assert [record.link for record in records(read(content_of(book)))] == [
        *("https://a.example/?x=1&y=2#/job/1", "https://b.example/2", "https://c.example/typed", "Apply"),
    ]


def test_with_no_link_column_the_roles_address_is_the_link_and_any_other_is_kept(read):
    rows = [["Company", "Role", "Prep"], ["Acme", "Dev", "Sheet"]]
    book = linked(rows, A2="https://acme.example/", B2="https://acme.example/1", C2="https://notes.example/")
    (record,) = records(read(content_of(book)))
    assert (record.company, record.role, record.link) == ("Acme", "Dev", "https://acme.example/1")
    assert record.extras == {"Prep": "Sheet\nhttps://notes.example/", "Company": "https://acme.example/"}
