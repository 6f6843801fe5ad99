"""The card observer's rules. They are code, since a model that wrote a mistake would also pass it."""

import re
from collections.abc import Sequence

from xueji.answers.written import checking
from xueji.answers.written.claims import Claim, ClaimReader
from xueji.library.evidence.passages import Passage
from xueji.library.schemas import Evidence
from xueji.reviews.cards.schemas import LONGEST_ANSWER, SHORTEST_ANSWER, CardContent
from xueji.reviews.generation.work import Unit
from xueji.reviews.quoting.wording import stands_alone
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Message
from xueji.text.blocks import Block
from xueji.text.facts import missing_facts, missing_names, missing_numbers, shared_wording
from xueji.text.terms import is_cjk, terms

# A card covers a unit if this much of the wording of one is in the other.
COVERING_SHARE = 0.3
# A hint may have this much of what the answer adds to the question.
HINTED_SHARE = 0.5

LEANS = Message("The question cannot be understood by itself.", "问题脱离原文后无法理解。")
GIVES_AWAY = Message("The hint gives the answer away.", "提示泄露了答案。")
NO_EVIDENCE = Message("It has no source to keep to.", "这张卡片没有可依据的原文。")
NO_SUMMARY = Message("None was written.", "没有生成。")
UNTIDY = Message(
    "The answer is only a link, or leads to something left out.", "答案只有链接，或引出的内容缺失。"
)
WRONG_LENGTH = Message(
    f"An answer has {SHORTEST_ANSWER} to {LONGEST_ANSWER} characters.",
    f"答案应为 {SHORTEST_ANSWER} 到 {LONGEST_ANSWER} 个字符。",
)

_DEBRIS = re.compile(r"[:：]\s*\Z|\A\W*(?:https?://\S+|\[[^\]]*\]\(\S+\))\W*\Z")
_TABLE_RULE = re.compile(r"[\s|:-]+")


def form_findings(card: CardContent) -> list[Message]:
    findings = [] if SHORTEST_ANSWER <= len(card.answer) <= LONGEST_ANSWER else [WRONG_LENGTH]
    if _DEBRIS.search(card.answer) or card.answer.count("```") % 2:
        findings.append(UNTIDY)
    return findings


def wording_findings(card: CardContent) -> list[Message]:
    added, hinted = _telling(card.answer) - _telling(card.question), _telling(card.hint)
    findings = [] if stands_alone(card.question) else [LEANS]
    figures = {term for term in added & hinted if term[0].isdigit()}
    if len(added & hinted) > HINTED_SHARE * len(added) or figures:
        findings.append(GIVES_AWAY)
    return findings


async def written_findings(runtime: Runtime, card: CardContent) -> list[Message]:
    """For a card that a model wrote."""
    if not card.evidences:
        return [NO_EVIDENCE]
    unsupported = await unsupported_sentences(runtime, card.answer, card.evidences)
    return [
        *form_findings(card),
        *wording_findings(card),
        *invented(f"{card.question}\n{card.hint}", grounds(card.evidences, card.source_questions)),
        *_quoting(unsupported),
    ]


async def summary_findings(runtime: Runtime, summary: str, evidences: Sequence[Evidence]) -> list[Message]:
    findings = _quoting(await unsupported_sentences(runtime, summary, evidences)) if summary else [NO_SUMMARY]
    return [Message("The summary:", "摘要：") + finding for finding in findings]


def _quoting(unsupported: dict[str, Message]) -> list[Message]:
    return [Message(f"“{text}” {why.en}", f"“{text}”{why.zh}") for text, why in unsupported.items()]


def invented(text: str, source: str) -> list[Message]:
    """A question or a hint may open with any word, so there only what cannot be a common word is a name."""
    missing = missing_numbers(text, source) + missing_names(text, source, doubtful=False)
    listed = ", ".join(dict.fromkeys(missing))
    return [Message(f"The material lacks: {listed}.", f"资料中没有：{listed}。")] if missing else []


def grounds(evidences: Sequence[Evidence], asked: Sequence[str] = ()) -> str:
    return "\n".join([*asked, *(_as_passage(evidence).text for evidence in evidences)])


def claims_of(answer: str) -> list[Claim]:
    # In a card `[1]` is never a citation, and what the reader took for one would go unchecked.
    reader = ClaimReader(reads_citations=False)
    return [claim for claim in reader.feed(answer) + reader.finish() if not _TABLE_RULE.fullmatch(claim.text)]


async def unsupported_sentences(
    runtime: Runtime, answer: str, evidences: Sequence[Evidence]
) -> dict[str, Message]:
    passages = [_as_passage(evidence) for evidence in evidences]
    cited = tuple(range(1, len(passages) + 1))
    unsupported = {}
    for claim in claims_of(answer):
        verdict = await checking.check(runtime, Claim(claim.kind, claim.text, cited), passages)
        # A lead-in such as "There are two:" says nothing that could be held against a sentence.
        is_lead_in = claim.text.endswith((":", "：")) and verdict == checking.NOT_SAID
        if isinstance(verdict, Message) and not is_lead_in:
            unsupported[claim.text] = verdict
    return unsupported


def covers(card: CardContent, unit: Unit) -> bool:
    """Naming a unit is not enough: a model could name them all on one card."""
    said = f"{card.question}\n{card.answer}"
    if unit.source_question:
        return shared_wording(card.answer, unit.text) >= COVERING_SHARE
    return shared_wording(unit.text, said) >= COVERING_SHARE


def keeps_claims(merged: CardContent, member: CardContent) -> bool:
    said = f"{merged.question}\n{merged.answer}"
    return all(
        not missing_facts(claim.text, said)
        and shared_wording(claim.text, said) >= checking.ENOUGH_SHARED_WORDING
        for claim in claims_of(member.answer)
    )


def lost(unit: Unit) -> Message:
    what = unit.source_question or " ".join(unit.text.split())[:120]
    return Message(f"No card covers: {what}", f"没有卡片覆盖：{what}")


def _telling(text: str) -> set[str]:
    return {term for term in terms(text) if len(term) > 1 or not is_cjk(term)}


def _as_passage(evidence: Evidence) -> Passage:
    text = evidence.quote
    return Passage(
        *(evidence.material_id, evidence.version, evidence.document_title, evidence.generated),
        ordinal=-1,
        start=evidence.start,
        page=evidence.page,
        headings=[evidence.section_name],
        snippet=text,
        masked=text,
        blocks=[Block("paragraph", 0, len(text))],
        joint=None,
    )
