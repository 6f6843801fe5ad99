"""Checks a claim against the user's evidence. The rules decide, and a model may only refuse more."""

import asyncio
from collections.abc import Sequence
from uuid import UUID

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import render
from xueji.library.materials import store as materials
from xueji.library.schemas import Evidence
from xueji.resumes import service as resumes
from xueji.resumes.claims import gate, grounds, reasons
from xueji.resumes.claims.grounds import Ground
from xueji.resumes.claims.schemas import ClaimVerdict, MarkableMaterial
from xueji.resumes.schemas import Resume
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message

CONFIRM_IT = Message(
    "If it is true, confirm it as a fact. Otherwise keep to what the evidence says.",
    "如果属实，请把它确认为事实；否则请按证据的说法来写。",
)
MARK_IT = Message(
    "If that material tells of your own work, mark it so. Or confirm this as a fact.",
    "如果那份资料写的是你自己做的事，请把它标记为个人作品；也可以把这句话确认为事实。",
)
BY_RULES_ALONE = Message("The rules alone checked it.", "本次仅由规则核查。")


class _Opinion(BaseModel):
    overstates: bool
    reason: str = ""


async def check(
    caller: Caller,
    claim: str,
    *,
    material_ids: list[UUID] | None = None,
    entry_id: str | None = None,
    told: Sequence[Ground] = (),
) -> ClaimVerdict:
    """Call it outside a transaction.

    For a line that is to stand in an entry, `entry_id` keeps the resume's other entries from supporting it.
    `told` is what the user has confirmed a moment ago (`grounds.of_text`).
    """
    async with snapshot(caller.runtime.db) as conn:
        known = await resumes.every_current(conn, caller.owner)
        for material in material_ids or ():
            await materials.get(conn, caller.owner, material)
    words = grounds.masked(claim, known)
    work = await grounds.of_materials(caller, words, "WORK", material_ids)
    own = [
        *told,
        *(grounds.of_resumes(known, entry_id) if material_ids is None else ()),
        *_written_by_people(work),
    ]
    verdict = await _judge(claim, own)
    confirmed = [*told, *(one for one in work if one.source and one.source.is_confirmed)]
    # Confirming a line is the way past a refusal, so a model that objects to everything must not bar it.
    if verdict.supported and any(gate.is_a_paragraph_of(claim, one.account) for one in confirmed):
        return _shown(verdict, own)
    if verdict.supported:
        return await _with_second_opinion(caller, claim, verdict, own, known)

    study = await grounds.of_materials(caller, words, "STUDY", material_ids)
    others = [
        *_written_by_people(study),
        *(one for one in (*work, *study) if one.source and one.source.generated),
    ]
    otherwise = await _judge(claim, others)
    sources = [read for at, _ in otherwise.places if otherwise.supported and (read := others[at].source)]
    if not sources:
        return _shown(verdict, own, way_forward=CONFIRM_IT)
    if any(read.generated for read in sources):
        return ClaimVerdict(supported=False, reasons=[reasons.GENERATED], way_forward=CONFIRM_IT)
    if gate.is_of_study(claim):
        return _shown(otherwise, others)
    refusal = _shown(
        gate.Verdict(False, [reasons.ONLY_STUDIED], otherwise.places), others, way_forward=MARK_IT
    )
    titles = {read.material_id: read.title for read in sources}
    refusal.markable = [MarkableMaterial(id=material, title=title) for material, title in titles.items()]
    return refusal


async def evidence_for(caller: Caller, claim: str, entry_id: str | None) -> list[Evidence]:
    """Where the user's own work and confirmed facts bear a claim out, by the rules alone."""
    async with snapshot(caller.runtime.db) as conn:
        known = await resumes.every_current(conn, caller.owner)
    work = await grounds.of_materials(caller, grounds.masked(claim, known), "WORK", None)
    own = [*_written_by_people(work), *grounds.of_resumes(known, entry_id)]
    verdict = await _judge(claim, own)
    return _shown(verdict, own).evidences if verdict.supported else []


def _written_by_people(found: Sequence[Ground]) -> list[Ground]:
    return [one for one in found if one.source and not one.source.generated]


async def _judge(claim: str, found: Sequence[Ground]) -> gate.Verdict:
    return await asyncio.to_thread(gate.judge, claim, [one.account for one in found])


def _shown(
    verdict: gate.Verdict, found: Sequence[Ground], way_forward: Message | None = None
) -> ClaimVerdict:
    shown = ClaimVerdict(supported=verdict.supported, reasons=verdict.reasons, way_forward=way_forward)
    for ground, sentence in ((found[at], sentence) for at, sentence in verdict.places):
        if ground.source:
            shown.evidences += ground.source.evidences(ground.spans[sentence])
        elif ground.lines and (line := ground.lines[sentence]) and line not in shown.resume_lines:
            shown.resume_lines.append(line)
    return shown


async def _with_second_opinion(
    caller: Caller, claim: str, verdict: gate.Verdict, own: Sequence[Ground], known: Sequence[Resume]
) -> ClaimVerdict:
    shown = _shown(verdict, own)
    if not await caller.chat_endpoints():
        return shown
    # With the sentences on either side, which may take back what the rules found.
    evidence = dict.fromkeys(
        text
        for at, sentence in verdict.places
        for account in (own[at].account,)
        for text in (
            *account.headings,
            *account.setting,
            *(one.text for one in account.sentences[max(0, sentence - 2) : sentence + 3]),
        )
    )
    prompt = render(
        "resumes/claim",
        claim=grounds.masked(claim, known),
        evidence=grounds.masked("\n".join(evidence), known),
    )
    try:
        opinion = await structured(caller, prompt, _Opinion)
    except ModelFault as fault:
        shown.notice = fault.message + BY_RULES_ALONE
        return shown
    shown.mode = "model"
    if opinion.overstates:
        reason = Message("The model finds it overstated:", "模型认为有夸大：") + Message.verbatim(
            opinion.reason[:300]
        )
        shown.supported, shown.reasons, shown.way_forward = False, [reason], CONFIRM_IT
    return shown
