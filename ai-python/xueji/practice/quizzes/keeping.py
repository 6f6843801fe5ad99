"""What the user can keep of a quiz: its summary as a note, and what they missed as cards."""

import re
from uuid import UUID

from xueji.library.materials import intake
from xueji.library.materials import store as materials
from xueji.library.schemas import NewText
from xueji.practice.judge.schemas import PointLabel, ScoringPoint
from xueji.practice.quizzes import reading, store
from xueji.practice.quizzes.reading import Asked
from xueji.practice.quizzes.schemas import Quiz
from xueji.reviews.cards import editing
from xueji.reviews.cards.schemas import BLANK, CardContent
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection
from xueji.runtime.errors import Conflict
from xueji.runtime.messages import Message
from xueji.text.terms import is_chinese

_LABELS: dict[PointLabel, Message] = {
    "HIT": Message("Said", "已答出"),
    "PARTIAL": Message("Partly said", "部分答出"),
    "MISSED": Message("Missed", "遗漏"),
}
_WHAT_ELSE = Message("Besides these, what else?", "除了以下几点，还有什么？")
_WOULD_BE_MARKUP = re.compile(r"[*`$\\<\[\]_~=#|]")


def _literal(text: str) -> str:
    return _WOULD_BE_MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


async def save_note(conn: Connection, runtime: Runtime, owner: UUID, quiz: UUID) -> Quiz:
    """Once. The user's answers are left out, or a later search would cite their mistakes."""
    row = await store.hold(conn, owner, quiz)
    shown = await reading.get(conn, owner, quiz)
    if shown.status != "FINISHED" or shown.score is None:
        raise Conflict("NO_SUMMARY", "Answer and finish the quiz first.", "请先作答并完成测验。")
    if row["note_id"]:
        return shown
    title = str(Message(f"Quiz: {shown.title[:250]}", f"测验：{shown.title[:250]}"))
    estimated = Message(" (an estimate)", "（估分）") if shown.is_estimate else Message("", "")
    score = Message(f"Score: {shown.score}{estimated.en}.", f"得分：{shown.score}{estimated.zh}。")
    asked = [one for one in await reading.questions(conn, owner, quiz) if one.counts]
    text = NewText(
        title=title, content="\n\n".join([f"# {_literal(title)}", str(score), *map(_section, asked)])
    )
    await store.set_note(
        conn, owner, quiz, await intake.add_text_within(conn, runtime, owner, text, "GENERATED")
    )
    return await reading.get(conn, owner, quiz)


def _section(asked: Asked) -> str:
    lines = [
        f"- **{_LABELS[label]}** {_literal(point.text)}"
        + (f" ({_literal(point.evidence.document_title)})" if point.evidence else "")
        for label, point in asked.labelled_points
    ]
    return "\n".join([f"## {' '.join(asked.question.text.split())}", "", f"{asked.score} / 100", "", *lines])


async def make_cards(conn: Connection, owner: UUID, quiz: UUID) -> Quiz:
    """One card for each question that is over and has points missing. Asking again adds no copies."""
    row = await store.hold(conn, owner, quiz)
    wanted = [
        one for one in await reading.questions(conn, owner, quiz) if one.counts and not one.row["card_id"]
    ]
    cards = [(one, card) for one in wanted if (card := _card(one))]
    kept = await materials.hold(
        conn, owner, [found.material_id for _, card in cards for found in card.evidences]
    )
    placed = [
        (one, card, deck)
        for one, card in cards
        if (deck := next((found.material_id for found in card.evidences if found.material_id in kept), None))
    ]
    if cards and not placed:
        raise Conflict(
            "NO_DECK_FOR_CARDS",
            "The notes that these points came from have been deleted, so the cards have no deck to go in.",
            "这些要点所在的笔记已删除，卡片没有可放入的卡组。",
        )
    for one, card, deck in sorted(placed, key=lambda placing: placing[2]):
        (added,) = await editing.append(conn, owner, {deck: [card]}, row["mode"])
        await store.set_card(conn, owner, one.row["id"], added)
    return await reading.get(conn, owner, quiz)


def _card(asked: Asked) -> CardContent | None:
    """Its front gives the points that were said, so that only the missed ones are to be recalled."""
    points = asked.labelled_points
    said = [point for label, point in points if label == "HIT"]
    missed = [point for label, point in points if label != "HIT"]
    if not missed:
        return None
    question = asked.question.text
    if said:
        besides = _WHAT_ELSE.said_in("zh" if is_chinese(question) else "en")
        question = "\n\n".join([question, besides, _listed(said)])
    return CardContent(
        question=question,
        answer=asked.question.reference if BLANK in question else _listed(missed),
        evidences=[point.evidence for point in missed if point.evidence],
    )


def _listed(points: list[ScoringPoint]) -> str:
    return "\n".join(f"- {_literal(point.text)}" for point in points)
