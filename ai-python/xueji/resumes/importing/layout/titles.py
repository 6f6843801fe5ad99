"""Section titles: the usual ones by their words, and others by being set like those."""

import re
from collections import Counter
from typing import Literal, NamedTuple

from xueji.parsing import prose
from xueji.resumes.document import SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.importing.layout import words
from xueji.resumes.importing.rows import Row

Kind = SectionKind | Literal["basics"]

_STORY = "(?:经历|经验|背景|履历|情况|实践)"
# Against a title with no spaces or punctuation. The first that fits wins.
_TITLES: dict[Kind, str] = {
    "basics": "(?:personal|contact|basic)(?:info|information|details|data)|contacts?(?:me)?|links|socials?"
    "|info|details|(?:个人|基本|基础|联系)(?:信息|资料|情况|方式)|求职(?:意向|目标)",
    "summary": "(?:professional|career|executive|personal)?(?:summary|profile|objective|statement|overview)"
    "(?:ofqualifications)?|about(?:me)?|(?:个人|自我)(?:简介|评价|介绍|总结|优势|描述|概述|陈述|亮点)|简介"
    "|关于我",
    "education": "education(?:al)?(?:background|history|experience|training|qualifications)?"
    f"|academic(?:background|history|qualifications)|(?:教育|学习|学历){_STORY}|教育",
    "projects": "(?:selected|personal|academic|side|key|technical|notable|research|opensource|course|software"
    "|relevant)?projects?(?:experiences?|work)?|portfolio|opensource(?:contributions?)?"
    f"|(?:个人|开源|科研|主要)?项目{_STORY}?|(?:科研|研究|学术){_STORY}|开源(?:贡献|经历|作品)"
    "|(?:个人)?作品集?",
    "volunteer": "(?:volunteer(?:ing)?|leadership|extracurriculars?|campus|community)"
    "(?:experiences?|work|activity|activities|service|involvement)?|activities|involvement"
    f"|(?:校园|校内|在校|社团|志愿者?|志愿服务|学生工作|学生|社会|课外|组织)(?:{_STORY}{{1,2}}|活动)|学生工作"
    "|志愿服务",
    "work": "(?:(?:work(?:ing)?|professional|relevant|industry|research|teaching|internship|career|employment"
    "|other|additional|technical|engineering|selected|related){0,2}experiences?)"
    "|(?:work|employment|career|professional)(?:history|background)|employment|internships?|work"
    "|(?:academic|professional)?appointments|(?:academic|professional)positions"
    f"|(?:工作|实习|职业|任职|实践){{1,2}}{_STORY}|工作|实习",
    "skills": "(?:technical|core|key|top|professional|programming|computer|it|relevant|soft|hard)?"
    "(?:skills?(?:set|summary)?|competenc(?:ies|es)|expertise|proficiencies|strengths)|technologies"
    "|tech(?:nical)?stack|areasofexpertise|技术栈|技术专长"
    "|(?:专业|个人|职业|相关|技术|掌握|核心|it)?(?:技能|能力)(?:清单|特长|专长|列表)?",
    "awards": "(?:selected)?(?:awards?|honou?rs?|achievements|scholarships|accomplishments)"
    "|grants|fellowships|(?:个人|所获|主要|曾获|竞赛)?(?:荣誉|奖项|获奖|奖励){1,2}(?:情况|经历|证书)?|竞赛经历",
    "certificates": "(?:professional)?(?:certificat(?:es?|ions?)|licen[sc]es)|(?:资格|技能|专业|所获)?证书"
    "|资格认证",
    "publications": "(?:selected)?(?:publications?|papers)|(?:发表|学术)?论文(?:发表|著作)?"
    "|(?:学术|科研|研究)成果|技术文章",
    "languages": "languages?(?:skills)?|(?:语言|外语)(?:能力|水平|技能)?",
    "interests": "(?:research|personal)?interests|hobbies|(?:兴趣|爱好|特长){1,2}|个人爱好",
    "references": "references|referees|推荐人",
    "other": "others?|additional(?:information)?|miscellaneous|misc|patents|(?:invited)?talks|presentations"
    "|(?:relevant)?coursework|courses|training|其他(?:信息|经历)?|专利|培训经历|致谢",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _TITLES.items()}
_NUMBERING = re.compile(r"^(?:[一二三四五六七八九十]{1,2}[、.．]|\d{1,2}[.、 ]|[IVX]{1,4}\.) ?")
# Honors & Awards, 技能与证书, and a title that is given in both languages.
_JOINT = re.compile(r" and |[&/,|与及和、]|(?<=[\u4e00-\u9fff])[ (（]*(?=[a-z]{4})")
_CORE: tuple[Kind, ...] = ("work", "education", "projects")
_ORNAMENT = " 【】[]「」<>《》:：=-—–_*#|｜▌■◆●"


class Part(NamedTuple):
    kind: Kind
    title: str
    rows: list[Row]


class _Look(NamedTuple):
    level: int
    size: float
    is_bold: bool
    is_upper: bool
    is_bullet: bool
    ornament: str


def kind_of(text: str) -> Kind | None:
    if len(text) > 60 or words.LABELLED.match(text):
        return None
    text = _NUMBERING.sub("", text.strip(_ORNAMENT)).lower()
    first, *rest = _JOINT.split(text)
    candidates = [
        text,
        *([first, rest[-1]] if rest and len(text.split()) <= 5 and prose.width(text) < 40 else []),
    ]
    for letters in ("".join(filter(str.isalnum, candidate)) for candidate in candidates):
        if kind := next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(letters)), None):
            return kind
    return None


def parts(rows: list[Row]) -> list[Part]:
    """The first is what stands above every title."""
    looks = Counter(_look(row) for row in rows if len(row.cells) == 1 and kind_of(row.text))
    looks += Counter(_look(row) for row in rows if kind_of(row.cells[0]) in _CORE)
    usual = max(looks, key=lambda look: (looks[look], -look.level, look.size), default=None)
    found = [Part("basics", "", [])]
    is_run_in, level = True, 0  # That of the last title, if it was a heading.
    for at, row in enumerate(rows):
        label = words.LABELLED.match(row.text)
        whole = kind_of(row.text)
        if (kind := whole or kind_of(row.cells[0])) and (
            0 < row.level <= level or _is_title(row, kind, usual, stands_alone=bool(whole))
        ):
            title, rest = (row.text, ()) if whole else (row.cells[0], row.cells[1:])
            found.append(Part(kind, _tidy(title), [Row(rest)] if rest else []))
            is_run_in, level = False, row.level
        elif (
            label
            and (kind := kind_of(label["label"]))
            and kind != "basics"
            and not row.is_bullet
            and (is_run_in or label["label"] == "自我评价")
        ):
            cells = (row.cells[0][label.start("value") :], *row.cells[1:])
            found.append(Part(kind, label["label"], [Row(tuple(filter(None, cells)))]))
        elif at and usual and _is_set_as_title(row, usual, found[-1]):
            found.append(Part(_guessed_kind(row.text), _tidy(row.text), []))
            is_run_in, level = False, row.level
        else:
            found[-1].rows.append(row)
    return found


def _look(row: Row) -> _Look:
    text = row.cells[0]
    ornament = text[-1] if text[-1] in ":：】]" else ""
    return _Look(row.level, row.size, row.is_bold, text.isupper(), row.is_bullet, ornament)


def _tidy(title: str) -> str:
    return _NUMBERING.sub("", title.strip(_ORNAMENT))


def _is_title(row: Row, kind: Kind, usual: _Look | None, *, stands_alone: bool) -> bool:
    """The same words, set more plainly than the titles, are a label inside an entry."""
    look = _look(row)
    if usual is None or look == usual:
        return stands_alone or kind in _CORE or (usual is not None and kind != "languages")
    if look.level:
        return look.level <= usual.level or not usual.level or kind in _CORE
    if look.is_bullet or not stands_alone or (look.ornament and not usual.ornament):
        return False
    is_as_strong = look.size >= 0.9 * usual.size and look.is_bold >= usual.is_bold and not usual.level
    # OCR sees no bold, and only guesses at sizes.
    is_plain_word = usual.is_bold and row.text.istitle() and " " not in row.text and kind != "education"
    return (
        (is_as_strong and look.is_upper >= usual.is_upper)
        or look.size > 1.1
        or (kind in (*_CORE, "skills", "basics") and not is_plain_word and not usual.level)
    )


def _is_set_as_title(row: Row, usual: _Look, current: Part) -> bool:
    stands_out = (
        usual.level or usual.size > 1.08 or (usual.is_upper and usual.is_bold) or usual.ornament == "】"
    )
    if not stands_out or _look(row) != usual or len(row.cells) > 1 or prose.width(row.text) > 40:
        return False
    if not current.rows or dates.period_in(row.text) or words.LABELLED.match(row.text) or "@" in row.text:
        return False
    is_name = not current.title and not any(
        one.size > row.size or 0 < one.level < row.level for one in current.rows
    )
    return not (is_name or words.ROLE.search(row.text) or words.is_organisation(row.text))


def _guessed_kind(title: str) -> Kind:
    """By one of its words, as in `Where I studied: Education` or `主要项目介绍`."""
    signs: dict[Kind, str] = {
        "projects": "project|项目", "education": "education|教育",
        "volunteer": "volunteer|leadership|志愿|社团", "work": "experience|employment|工作|实习",
        "skills": "skill|技能", "awards": "award|honou?r|奖|荣誉",
    }  # fmt: skip
    return next((kind for kind, sign in signs.items() if re.search(sign, title, re.IGNORECASE)), "other")
