"""Title, company, place and salary. Each is the posting's own words, or empty."""

import re
from functools import cache
from pathlib import Path

from xueji.career.postings.extraction.headings import headings
from xueji.career.salary import salary_in
from xueji.career.skills.spelling import HAN
from xueji.career.skills.vocabulary import lines_of

Span = tuple[int, int]

# The top is what stands before the first heading, up to this length.
_TOP_CHARACTERS, _TOP_LINES, _LONGEST_TITLE = 400, 4, 80


def _labelled(chinese: str, english: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?<![{HAN}])(?:{chinese})(?:】:?|\*{{0,2}} ?[:|])"
        rf"|(?:^|(?<=[|.;*] )|(?<=\*\*))(?:{english})\*{{0,2}} ?[:|])"
        rf"\*{{0,2}}\s{{0,3}}([^\n|;。【]{{1,80}}?)"
        rf"(?= *(?:$|[|;。【]|\. | [{HAN}]{{2,4}}:| (?-i:[A-Z][a-z]+):))",
        re.MULTILINE | re.IGNORECASE,
    )


_TITLE = _labelled("(?:招聘)?(?:职位|岗位)(?:名称)?", "job title|title|position")
_COMPANY = _labelled(
    "(?:公司|企业|单位)(?:名称)?|招聘单位|用人单位", "company(?: name)?|employer|organi[sz]ation"
)
_PLACE = _labelled(
    "(?:工作|办公|上班)?(?:地点|城市|地址)|工作地|坐标|base地?", "(?:job |work |office )?locations?|city"
)

_ROLE = re.compile(
    r"[师员生家理监管长问手工官表任](?: ?\([^()]*\))?$|编导|前台|司机|秘书|主播|导购|管培|工程师|经理|专员"
    r"|主管|总监|助理|实习|开发|运营|设计|销售|会计|出纳|教师|老师|护士|医生|顾问|编辑|客服|法务|策划|负责人"
    r"|专家|前端|后端|测试|HRBP|\b(?:engineer|developer|manager|analyst"
    r"|designer|scientist|architect|specialist|lead|director"
    r"|intern|consultant|officer|assistant|associate|coordinator"
    r"|administrator|accountant|nurse|teacher|representative"
    r"|supervisor|operator|clerk|driver|chef|cook|pharmacist"
    r"|therapist|physician|lecturer|professor|auditor|controller"
    r"|buyer|planner|advis[eo]r|agent|receptionist|paralegal"
    r"|lawyer|attorney|electrician|mechanic|strategist|trainee"
    r"|executive|technician|programmer|recruiter|researcher"
    r"|writer|editor|counsel|head of|owner|tester|SRE|DevOps)s?\b",
    re.IGNORECASE,
)
A_SENTENCE = re.compile(
    r"[。!?]|熟悉|精通|负责(?!人)|要求|我们|以上|\b(?:we|you|is|are|must|experience)\b", re.IGNORECASE
)
_BETWEEN_PIECES = re.compile(r" [-–—@·] | at |  |[|丨\t【】]|招聘(?=.{3})(?![专经主总助负])|诚聘|急招|$")
_SOUGHT = re.compile(
    r"\b(?:hiring|looking for|seeking) an? ((?:[A-Z][\w+#./-]* ?){1,6})"
    r"|(?:诚聘|急招|招聘|招)"
    rf"(?:一名|一位)?([{HAN}A-Za-z+#]{{0,12}}?(?:工程师|经理|专员|主管|总监|助理|实习生|设计师|老师))"
)
_NAME = r"[A-Z][\w&'-]*(?: (?:& )?[A-Z][\w&'-]*){0,3}"
_INCORPORATED = rf"{_NAME},? (?:Inc|Ltd|LLC|GmbH|Corp|PLC)\b\.?"
_FIRM_AFTER_TITLE = re.compile(rf", ?{_INCORPORATED}|[, ][{HAN}()]{{2,20}}有限(?:责任)?公司")
_FIRM_AT_TOP = re.compile(
    rf"(?<![{HAN}])([{HAN}A-Za-z()]{{2,24}}?"
    rf"(?:有限(?:责任)?公司|集团|事务所|研究院|医院|银行|学校|科技(?![{HAN}])))"
    rf"|(?: at | @ )({_NAME})|\b({_INCORPORATED})"
)
_FIRM_ANYWHERE = re.compile(
    rf"^[#* ]*About (?!(?i:us|you|the|this|our)\b)({_NAME})[:* ]*$"
    rf"|(?:^|\. )(?!We|The|This|Our|It)({_NAME}) is (?:hiring|looking|seeking"
    r"|an? (?:[\w-]+ ){0,4}(?:company|start-?up|firm|agency|provider)\b)"
    rf"|(?<![{HAN}])(?!我们|公司|本|这)([{HAN}A-Za-z()]{{2,24}}?)(?:是一家|成立于)",
    re.MULTILINE,
)
_SECOND_LINE = re.compile(rf"\s*[^\n]+\n+([{HAN}]{{2,12}}(?= )|{_NAME}(?=,| [-–—|·]))(?:,| [-–—|·])? ")
_TERMS = re.compile(
    r"全职|兼职|[社校]招|招聘|面议|不限|本科|地点|部$|(?i:time|remote|hybrid|site|contract|permanent)"
)
_BASED_IN = re.compile(rf"\b(?:role|position|job|You will be) (?:is )?(?:based|located) in ({_NAME})")


def title_in(text: str) -> Span | None:
    """`text` is narrowed, here and below."""
    if found := _TITLE.search(text):
        return _without_asides(text, *found.span(1))
    for line in list(re.finditer(r"[^\n]+", _top(text)))[:_TOP_LINES]:
        following = line.start()
        for gap in _BETWEEN_PIECES.finditer(text, *line.span()):
            (start, end), following = _without_asides(text, following, gap.start()), gap.end()
            words = text[start:end]
            if len(words) <= _LONGEST_TITLE and _ROLE.search(words) and not A_SENTENCE.search(words):
                return start, end
    return _group(_SOUGHT.search(text))


def company_in(text: str) -> Span | None:
    top = re.sub(r"[^\n]{60,}", lambda line: " " * len(line[0]), _top(text))
    found = _COMPANY.search(text) or _FIRM_AT_TOP.search(top) or _FIRM_ANYWHERE.search(text)
    return _group(found or _before_the_place(top))


def _before_the_place(top: str) -> re.Match[str] | None:
    """Job boards put "Company · City", or the like, under the title."""
    found = _SECOND_LINE.match(top)
    if not found or not _places().match(top, found.end()):
        return None
    is_another_fact = _ROLE.search(found[1]) or _TERMS.search(found[1]) or _places().match(found[1])
    return None if is_another_fact else found


def place_in(text: str) -> Span | None:
    return _group(_PLACE.search(text) or _places().search(_top(text)) or _BASED_IN.search(text))


def _top(text: str) -> str:
    top = text[:_TOP_CHARACTERS]
    found = headings(top)
    return top[: found[0].start] if found else top


def _without_asides(text: str, start: int, end: int) -> Span:
    """A title's line often goes on with the pay, the place and the company."""
    words = text[start:end]
    lead = len(words) - len(words.lstrip(" #*:"))
    words = words[lead:]
    if salary := salary_in(words):
        words = words[: words.index(salary.words)]
    if (place := _places().search(words)) and place.start() > 1:
        words = words[: place.start()]
    if firm := _FIRM_AFTER_TITLE.search(words):
        words = words[: firm.start()]
    if words.count("(") > words.count(")"):
        words = words[: words.rindex("(")]
    return start + lead, start + lead + len(words.rstrip(" ,*(-–—·/:"))


def _group(found: re.Match[str] | None) -> Span | None:
    return found.span(found.lastindex or 0) if found else None


@cache
def _places() -> re.Pattern[str]:
    """One that stands apart, and so is not the start of a company's name."""
    place = f"(?:{'|'.join(lines_of(Path(__file__).with_name('places.txt')))})市?"
    district = rf"(?:[·-]?[{HAN}]{{1,4}}区|, [A-Z]{{2}}\b)?"
    return re.compile(
        rf"(?<![{HAN}A-Za-z])({place}(?:[/、]{place}){{0,5}}{district})(?![{HAN}A-Za-z]| [a-zA-Z]|\)[{HAN}])"
    )
