"""The skills that an interview could ask about, those most likely to catch the candidate out first."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from xueji.career.skills import vocabulary
from xueji.career.skills.mentions import mentions
from xueji.practice.interviews.setting import Setting
from xueji.readiness.requirements.schemas import Standing
from xueji.readiness.topics.survey import survey
from xueji.readiness.topics.topic import topic_named
from xueji.resumes.document import EXPERIENCE, ResumeDocument, lines, skills
from xueji.resumes.importing.layout.titles import kind_of
from xueji.reviews.study import clock
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Message

MOST_RESUME_SKILLS = 30
LONGEST_SKILL = 40


@dataclass(frozen=True)
class Target:
    name: str
    is_claimed: bool
    is_recalled: bool
    # None if no posting asks for it.
    is_required: bool | None
    material_ids: Sequence[UUID] = ()

    @property
    def is_exposed(self) -> bool:
        return self.is_claimed and not self.is_recalled

    @property
    def rank(self) -> tuple[bool, ...]:
        return self.is_required is None, not self.is_exposed, self.is_recalled, not self.is_required

    @property
    def reason(self) -> Message:
        name = self.name
        if self.is_exposed:
            return Message(
                f"You claim {name}, and your reviews do not show that you recall it.",
                f"你的简历或经历里有 {name}，但复习记录还不能说明你记得住。",
            )
        if self.is_required is None:
            return Message(f"Your resume names {name}.", f"你的简历提到了 {name}。")
        return Message(f"The posting asks for {name}.", f"职位要求提到了 {name}。")


async def targets(
    runtime: Runtime, owner: UUID, setting: Setting, standings: Sequence[Standing]
) -> list[Target]:
    """Those of the posting, or with none those of the resume."""
    text = setting.resume_text
    asked = [one for one in standings if one.kind == "SKILL"]
    named = await asyncio.to_thread(lambda: {one.id for one in asked if topic_named(one.name).find(text)})
    found = [
        Target(one.name, is_claimed, one.recall.is_recalled, one.is_required, one.material_ids)
        for one in asked
        if (is_claimed := one.id in named or one.level == "DONE") or one.counts_for_group
    ]
    if not found and setting.resume:
        names = await asyncio.to_thread(listed_skills, setting.resume)
        holdings = await survey(runtime.db, owner, names, clock.now())
        found = [
            Target(name, True, holding.recall.is_recalled, None, holding.material_ids)
            for name, holding in holdings.items()
        ]
    return sorted(found, key=lambda target: target.rank)


def listed_skills(resume: ResumeDocument) -> list[str]:
    """Those of its list of skills, which may be in sentences, and then its entries' tools and courses."""
    listed = [one for one in skills(resume) if one.section.kind == "skills"]
    listed = [one for one in listed if kind_of(one.entry.name) not in ("interests", "certificates", "awards")]
    others = [one for one in lines(resume) if one.section.kind == "skills"]
    others += [one for one in skills(resume) if one.section.kind in (*EXPERIENCE, "education")]
    names = [name for one in listed for name in _skills_in(one.line.text.strip(), may_be_unknown=True)]
    names += [name for one in others for name in _skills_in(one.line.text.strip(), may_be_unknown=False)]
    return list({topic_named(name).key: name for name in names}.values())[:MOST_RESUME_SKILLS]


def _skills_in(text: str, *, may_be_unknown: bool) -> list[str]:
    """A spoken language, a certificate or a soft skill is nothing to put a technical question on."""
    whole = vocabulary.known(text)
    named = [(text, whole)] if whole else [(text[one.start : one.end], one.skill) for one in mentions(text)]
    if not named:
        return [text] if may_be_unknown and 0 < len(text) <= LONGEST_SKILL else []
    return [name for name, skill in named if skill.category in ("technology", "topic")]
