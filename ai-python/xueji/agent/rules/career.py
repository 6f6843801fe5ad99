"""Requests about jobs, applications and resumes. Each comes to one call of one tool."""

import re
from collections.abc import Sequence

from xueji.agent.rules import applying, goals, moments
from xueji.agent.rules.job_wordings import INTERVIEW_PLAN, WORDINGS
from xueji.agent.rules.patterns import any_of, bare
from xueji.agent.rules.planning import whole_number
from xueji.agent.rules.request import Request
from xueji.agent.tools.jobs.choosing import is_pasted
from xueji.agent.tools.naming import naming_terms
from xueji.readiness.plan.schemas import MOST_MINUTES

_PLAN = "save_interview_plan"
_TIME_A_DAY = any_of(
    r"(\d{1,3}(?:\.\d)?|[一二两三四五六七八九十半]{1,3}|\b(?:half an|an?|one|two|three|ten|twenty|thirty)\b)"
    r"[ -]?个?(半)?(?:(hours?\b|h\b|小时|钟头)|min|分钟)"
)
_NO_ACTIONS = any_of(
    r"\b(?:no|without|don['’]t add)(?: the| any)? action items\b", "不要?(?:添加|加|用)?行动项"
)
_KEEP_ALL = any_of(
    r"\b(?:don['’]t|do not|never) (?:drop|remove|delete|cut)|\bkeep (?:all|every)",
    "(?:不要|别|不)(?:删|去掉)|都?保留",
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_PLACE = any_of(
    rf"(?:the |number |no\.? ?|#|第)?(\d|[一二三四五六]|{'|'.join(_ORDINALS)})"
    "(?:st|nd|rd|th)?(?: one|[个份条])?"
)
_MAKE_IT = any_of(
    r"^(?:no, )?(?:make it|it['’]s|it is|change it to|move it to)\b", "^(?:改[成为到]|应该是|是)"
)
_END_OF_ASKING = re.compile(r"[:：\n]")
_TAKE_A_POSTING = ("tailor_resume", "match_resume", "diagnose_resume", "get_readiness", "read_posting")


def request_in(message: str, sentences: Sequence[str]) -> Request | None:
    for sentence in filter(None, map(bare, sentences)):
        is_whole = sentence == bare(message[:1_000]) and not message.rstrip().endswith(("?", "？", "吗"))
        if request := goals.request_in(sentence) or _by_wording(sentence, message):
            return request
        if INTERVIEW_PLAN.read(sentence) is not None:
            return with_comment(Request.to_call(_PLAN), " ".join(sentences))
        if request := applying.request_in(sentence, is_whole):
            return request
    return None


def with_detail(request: Request, reply: str) -> Request:
    reply = bare(reply)
    if (found := _PLACE.fullmatch(reply)) and request.choices:
        word = found[1].lower()
        place = _ORDINALS.index(word) + 1 if word in _ORDINALS else whole_number(word)
        if 0 < place <= len(request.choices):
            chosen = request.with_arguments(**{request.lacks: request.choices[place - 1]})
            return chosen.model_copy(update={"is_settled": True})
    if request.tool == goals.TOOL:
        return request.with_arguments(**goals.parts_of(reply))
    if request.lacks == "company":
        return request.with_arguments(**applying.named_in(reply))
    return request.with_arguments(**{request.lacks: reply}) if request.lacks else request


def with_comment(request: Request, comment: str) -> Request:
    if request.tool == _PLAN:
        adds_actions = False if _NO_ACTIONS.search(comment) else None
        return request.with_arguments(minutesPerDay=_minutes(comment), addsActions=adds_actions)
    if request.tool == "tailor_resume" and _KEEP_ALL.search(comment):
        return request.with_arguments(keepsEverything=True)
    if request.tool == applying.TOOL:
        words = bare(_MAKE_IT.sub("", comment))
        if request.dates and moments.names_a_day(words):
            return request.model_copy(update={"dates": dict.fromkeys(request.dates, words)})
        return request.with_arguments(stage=applying.stage_in(words))
    return request


def _by_wording(sentence: str, message: str) -> Request | None:
    asking = bare(_END_OF_ASKING.split(sentence)[0])
    for tool, wordings in WORDINGS.items():
        if (named := wordings.read(asking)) is not None:
            if (
                tool in _TAKE_A_POSTING
                and (job := _job_after(message))
                and not naming_terms(named.get("job", ""))
            ):
                request = Request.to_call(tool, **named | {"job": job})
                return request.model_copy(update={"is_settled": True})  # A model would have to copy it out.
            return Request.to_call(tool, **named)
    return None


def _job_after(message: str) -> str:
    """A pasted posting, or whatever a colon leads to. A short line of its own may be only a thank-you."""
    end = _END_OF_ASKING.search(message := message.strip())
    rest = message[end.end() :].strip() if end else ""
    return rest if end and (end[0] != "\n" or is_pasted(rest)) else ""


def _minutes(words: str) -> int | None:
    if not (found := _TIME_A_DAY.search(words)):
        return None
    said = found[1].lower()
    count = 0.5 if said in ("半", "half an") else float(said) if said[0].isdigit() else whole_number(said)
    return max(1, min(MOST_MINUTES, round((count + 0.5 * bool(found[2])) * (60 if found[3] else 1))))
