"""What an interview is about: a job and a resume, either of which may be lacking."""

import re
from uuid import UUID

from pydantic import BaseModel

from xueji.career.applications import service as applications
from xueji.career.postings import service as postings
from xueji.career.profile import service as profile
from xueji.practice.interviews.schemas import Length, NewInterview
from xueji.resumes import service as resumes
from xueji.resumes.document import EXPERIENCE, PlacedLine, ResumeDocument, lines, skills
from xueji.resumes.schemas import ResumeVersion
from xueji.runtime.database import Connection
from xueji.runtime.messages import Language, Message, reader_language
from xueji.text.cleaning import dotted
from xueji.text.terms import is_chinese, size

# A shorter line is a label, such as "Responsibilities:".
SHORTEST_LINE_TOKENS = 5
# Such a line gives the circumstances of the work, and nothing that was done.
_CIRCUMSTANCE = re.compile(
    r"(?:离职原因|汇报对象|下属人数|证明人|开发(?:环境|工具)|.{0,6}(?:地址|链接)|(?:公司|企业)(?:简介|介绍|规模|性质)"
    r"|reason for leaving|report(?:s|ed|ing) to|team size|environment|supervisor|link|url) ?[:：]",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"career break|gap year|(?:parental|maternity|paternity|medical) leave|空窗期|[产病]假", re.IGNORECASE
)

MOCK_INTERVIEW = Message("Mock interview", "模拟面试")


class Setting(BaseModel):
    """A stored format."""

    language: Language
    length: Length = "FULL"
    company: str = ""
    role: str = ""
    posting_id: UUID | None = None
    resume_id: UUID | None = None
    resume: ResumeDocument | None = None

    @property
    def title(self) -> str:
        return dotted(self.company, self.role) or self.say(MOCK_INTERVIEW)

    def say(self, message: Message) -> str:
        return message.said_in(self.language)

    @property
    def resume_text(self) -> str:
        """Its lines and skills."""
        placed = [*lines(self.resume), *skills(self.resume)] if self.resume else []
        return "\n".join(one.line.text for one in placed)

    def deeds(self) -> list[PlacedLine]:
        """The lines of its work and projects. A resume with neither has those of its other activities."""
        every = lines(self.resume) if self.resume else []
        told = [one for one in every if _tells_a_deed(one.line.text) and not _BREAK.search(one.entry.title)]
        others = [one for one in told if one.section.kind in ("volunteer", "education", "other")]
        return [one for one in told if one.section.kind in EXPERIENCE] or others


def _tells_a_deed(line: str) -> bool:
    return (
        size(line) >= SHORTEST_LINE_TOKENS
        and not line.endswith((":", "："))
        and not _CIRCUMSTANCE.match(line)
    )


async def setting_for(conn: Connection, owner: UUID, new: NewInterview) -> Setting:
    setting = Setting(language=reader_language.get(), length=new.length)
    if new.application_id:
        application = await applications.hold(conn, owner, new.application_id)
        setting.company, setting.role = application.company, application.role
        setting.posting_id = application.posting_id
    else:
        setting.role = next(iter((await profile.get(conn, owner)).roles), "")
    if version := await _version(conn, owner, new):
        setting.resume_id, setting.resume = version.resume_id, version.document
        setting.language = version.document.language
    elif setting.posting_id:
        posting = await postings.get(conn, owner, setting.posting_id)
        if words := " ".join([*posting.duties, *(one.quote for one in posting.requirements)]).strip():
            setting.language = "zh" if is_chinese(words) else "en"
    setting.language = new.language or setting.language
    return setting


async def _version(conn: Connection, owner: UUID, new: NewInterview) -> ResumeVersion | None:
    """The one that the interviewer would have in front of them."""
    if new.application_id:
        tied = await resumes.for_application(conn, owner, new.application_id)
        for version in filter(None, (tied.sent, *tied.tailored)):
            if new.resume_id in (None, version.resume_id):
                return await resumes.get_version(conn, owner, version.resume_id, version.id)
    resume = new.resume_id or next((one.id for one in await resumes.every_current(conn, owner)), None)
    return await resumes.get_version(conn, owner, resume) if resume else None
