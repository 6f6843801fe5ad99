"""Tools for how the whole search stands: the dashboard, salaries and the career report."""

from typing import Any

from pydantic import Field

from xueji.agent.changes.career_report import BLOCKERS, PARTS, WEEK, SaveCareerReport
from xueji.agent.tools.jobs.choosing import posting_if_meant
from xueji.agent.tools.tool import Arguments, Proposed, Report, Result, Said, Tool, Use
from xueji.agent.tools.wording import on_the_clock, section
from xueji.career.applications.exchange.choices import STAGES
from xueji.reviews.study import clock
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message, joined, labelled, some
from xueji.runtime.schemas import Localized, Text, stored
from xueji.today.dashboard.schemas import Deadline, FunnelStage
from xueji.today.dashboard.service import dashboard
from xueji.today.reports import service as reports
from xueji.today.reports.schemas import CareerReportContent
from xueji.today.salary.schemas import PayGroup, SalaryAdvice
from xueji.today.salary.service import advice

_DEADLINES = {"APPLY": Message("apply", "投递截止"), "REPLY": Message("reply to the offer", "答复 offer")}


class DashboardInBrief(Result):
    next_step: Localized
    cards_due: int
    interviews: list[str]
    deadlines: list[Deadline]
    action_items: list[str]
    funnel: list[FunnelStage]
    failed_materials: list[str]

    def summary(self) -> Message:
        return Message("Read your dashboard", "已查看概览")

    def report(self) -> Report:
        stages = [
            Message(f"{STAGES[one.stage].en} {one.count}", f"{STAGES[one.stage].zh} {one.count}")
            for one in self.funnel
        ]
        facts: list[tuple[Message, list[Any]]] = [
            (Message("Cards to study today", "今天要学的卡片"), [str(self.cards_due)]),
            (Message("Interviews", "面试"), self.interviews),
            (Message("Deadlines", "截止日期"), list(map(_due, self.deadlines))),
            (Message("Action items", "行动项"), self.action_items),
            (Message("Applications", "投递"), stages),
            (Message("Materials that could not be read", "读取失败的资料"), self.failed_materials),
        ]
        opening = labelled(Message("The thing to do next", "下一步"), self.next_step)
        return Report(
            section(opening, (labelled(label, joined(said)) for label, said in facts if said)), ["today"]
        )


def _due(deadline: Deadline) -> Message:
    what = _DEADLINES.get(deadline.kind, Message.verbatim(deadline.next_action))
    return Message(
        f"{deadline.day} {deadline.title} ({what.en})", f"{deadline.day} {deadline.title}（{what.zh}）"
    )


class Salaries(SalaryAdvice, Result):
    def summary(self) -> Message:
        count = sum(group.posting_count for group in self.groups)
        return Message(f"Postings with a salary: {count}", f"{count} 个职位写明了薪资")

    def report(self) -> Report:
        if not self.groups:
            none = Message(
                "No salary was found in your postings or offers.", "你的职位和 Offer 中没有找到薪资。"
            )
            return Report([Said(none)], ["postings"])
        return Report(
            [*(line for group in self.groups for line in _pay(group)), Said(self.notice)], ["score"]
        )


def _pay(group: PayGroup) -> list[Said]:
    compared = [
        Said(
            Message(f"{one.title} ({one.words}):", f"{one.title}（{one.words}）：") + one.remark, is_item=True
        )
        if one.title
        else Said(labelled(Message.verbatim(one.words), one.remark), is_item=True)
        for one in group.compared
    ]
    if group.median is None:
        return compared
    count, currency = group.posting_count, f"{group.currency} " if group.currency else ""
    middle, spread = f"{currency}{group.median:,.0f}", f"{group.low:,.0f}–{group.high:,.0f}"
    opening = Message(
        f"Across {some(count, 'posting')}, the median is {middle} a year, in a range of {spread}.",
        f"{count} 个职位的年薪中位数是 {middle}，范围为 {spread}。",
    )
    if count == 1:
        opening = Message(f"One posting pays about {middle} a year.", f"有 1 个职位的年薪约为 {middle}。")
    return [Said(opening), *compared]


class ForJob(Arguments):
    job: Text = Field(
        "", max_length=300, description="Only if the user names one to measure the fit against."
    )


class CareerReportInBrief(CareerReportContent, Result):
    def summary(self) -> Message:
        return Message(
            f"Your readiness is {self.score.total} of 100.", f"你的准备度是 {self.score.total} / 100。"
        )

    def report(self) -> Report:
        score = self.score
        opening = self.summary() + score.cap_reason if score.cap_reason else self.summary()
        if title := score.posting_title:
            opening += Message(f"The fit is to “{title}”.", f"职位匹配按“{title}”计算。")
        lines = [
            *section(
                opening, (labelled(PARTS[one.name], f"{one.points:g} / {one.most}") for one in score.parts)
            ),
            *section(labelled(BLOCKERS, ""), (one.text for one in score.blockers)),
            *section(
                labelled(WEEK, ""), (labelled(Message.verbatim(str(one.day)), one.text) for one in score.week)
            ),
            *(line for group in self.salary.groups for line in _pay(group)),
        ]
        return Report(lines, ["score"])

    def readable(self) -> dict[str, Any]:
        steps = {"__all__": {"path"}}
        unread: dict[str, Any] = {"parts": {"__all__": {"grounds"}}, "blockers": steps, "week": steps}
        return self.model_dump(mode="json", exclude={"score": unread}, exclude_none=True)


async def _dashboard(use: Use, _: Arguments) -> DashboardInBrief:
    board = await dashboard(use.runtime, use.owner, clock.now())
    zone = await use.zone()
    return DashboardInBrief(
        next_step=board.next_step.text,
        cards_due=board.review.due_count,
        interviews=[
            f"{on_the_clock(one.at.astimezone(zone))} {one.company or one.role}" for one in board.interviews
        ],
        deadlines=board.deadlines,
        action_items=[one.title for one in board.actions],
        funnel=board.funnel,
        failed_materials=[one.title for one in board.failed_materials],
    )


async def _salaries(use: Use, _: Arguments) -> Salaries:
    async with snapshot(use.runtime.db) as conn:
        return Salaries(**dict(await advice(conn, use.owner)))


async def _composed(use: Use, wanted: ForJob) -> CareerReportContent:
    posting = await posting_if_meant(use, wanted.job)
    return await reports.compose(use.runtime, use.owner, clock.now(), posting.id if posting else None)


async def _report(use: Use, wanted: ForJob) -> CareerReportInBrief:
    return CareerReportInBrief(**dict(await _composed(use, wanted)))


async def _propose(use: Use, wanted: ForJob) -> Proposed:
    return Proposed(proposal=stored(await _composed(use, wanted)))


GET_DASHBOARD = Tool(
    "get_dashboard",
    Message("See your dashboard", "查看概览"),
    "Gives the thing to do next, due cards, interviews, deadlines, action items and the application funnel.",
    Arguments,
    DashboardInBrief,
    _dashboard,
)
COMPARE_SALARIES = Tool(
    "compare_salaries",
    Message("Compare salaries", "比较薪资"),
    "Compares the user's offers and expectation with their own saved postings. It has no market data.",
    Arguments,
    Salaries,
    _salaries,
)
GET_CAREER_REPORT = Tool(
    "get_career_report",
    Message("Work out your career report", "生成求职报告"),
    "Gives the overall readiness score with its parts, the blockers, a plan for the week and salary advice.",
    ForJob,
    CareerReportInBrief,
    _report,
    reads_resumes=True,
)
SAVE_CAREER_REPORT = Tool(
    SaveCareerReport.kind,
    Message("Save a career report", "保存求职报告"),
    "Proposes saving the career report as it stands today. It needs no other step.",
    ForJob,
    Proposed,
    _propose,
    reads_resumes=True,
)
