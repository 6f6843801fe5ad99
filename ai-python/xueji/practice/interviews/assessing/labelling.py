"""A model's view of an answer. A label needs a quote that is in it, and a question may assume nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import render
from xueji.practice.interviews.assessing.elements import EXPECTED, Element
from xueji.practice.interviews.assessing.reading import Fit, Reading
from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.setting import Setting
from xueji.resumes.contacts import Masker
from xueji.runtime.schemas import Text
from xueji.text.facts import missing_names, missing_numbers
from xueji.text.terms import fold, is_chinese

LONGEST_FOLLOW_UP = 240
SHORTEST_QUOTE = 4


class _Shown(BaseModel):
    element: Element
    quote: Text


class _Reply(BaseModel):
    fit: Fit
    fit_quote: Text = ""
    elements: list[_Shown] = []
    follow_up: Text = ""
    tighter: list[Text] = []


@dataclass(frozen=True)
class Labelled:
    reading: Reading
    follow_up: str | None
    # Not checked yet.
    tighter: list[str]


async def by_model(
    caller: Caller, setting: Setting, question: Question, said: Sequence[tuple[str, str]], reading: Reading
) -> Labelled:
    """`said` has each thing that was asked with its answer, and `reading` is the rules'."""
    masker = Masker(setting.resume)
    prompt = render(
        "interviews/assess",
        part=question.part,
        expected=EXPECTED[question.part],
        language="Chinese" if setting.language == "zh" else "English",
        job=setting.title,
        exchanges=[(masker.mask(asked), masker.mask(answer)) for asked, answer in said],
    )
    reply = await structured(caller, prompt, _Reply)

    def quoted(words: str) -> str | None:
        words = masker.unmask(words).strip()
        return (
            words if len(_bare(words)) >= SHORTEST_QUOTE and _bare(words) in _bare(reading.answer) else None
        )

    shown = {one.element: quote for one in reply.elements if (quote := quoted(one.quote))}
    labelled = {one: shown[one] for one in EXPECTED[question.part] if one in shown}
    # A model that quotes nothing has more likely failed than found an answer with nothing in it.
    relabelled = replace(reading, elements=labelled or reading.elements)
    # No quote can prove an answer off the point, so the model's word alone does not take every mark.
    if reply.fit == "OFF" and reading.fit == "ON":
        relabelled = replace(relabelled, fit="PARTLY")
    elif (grounds := quoted(reply.fit_quote)) or reply.fit == "OFF":
        relabelled = replace(relabelled, fit=reply.fit, shared=[grounds] if grounds else [])
    follow_up = " ".join(masker.unmask(reply.follow_up).split())
    known = "\n".join([setting.title, *(text for exchange in said for text in exchange)])
    is_fair = _is_fair(follow_up, known, setting) and all(follow_up != asked for asked, _ in said)
    return Labelled(relabelled, follow_up if is_fair else None, [masker.unmask(one) for one in reply.tighter])


def _is_fair(follow_up: str, known: str, setting: Setting) -> bool:
    """A figure or a name that nobody has said would put an experience in the candidate's mouth."""
    return (
        follow_up.endswith(("?", "？"))
        and len(follow_up) <= LONGEST_FOLLOW_UP
        and is_chinese(follow_up) == (setting.language == "zh")
        and not missing_numbers(follow_up, known)
        and not missing_names(follow_up, known, doubtful=setting.language == "zh")
    )


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
