"""Questions that a model writes. A point is kept only if the passage that it cites bears it out."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from xueji.answers.written import checking
from xueji.answers.written.claims import Claim
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.chat import room_for
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import Prompt, render
from xueji.library.evidence.passages import Passage
from xueji.practice.judge import depth
from xueji.practice.judge.schemas import Aspect, PracticeQuestion, ScoringPoint
from xueji.practice.quizzes.quoting import MOST_POINTS
from xueji.reviews.generation.checking import unsupported_sentences
from xueji.reviews.generation.model.batches import batched
from xueji.reviews.quoting.standing import stands_alone
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Message
from xueji.runtime.schemas import Text
from xueji.text.facts import missing_facts, shared_wording
from xueji.text.terms import is_chinese

MOST_TOKENS = 6000
# Our estimate of a text's tokens is rough, and the schema needs room too.
USABLE_SHARE = 0.6
GIVEN_AWAY = 0.9


class _Point(BaseModel):
    text: Text = Field(max_length=600)
    weight: int = 2
    passage: int


class _Question(BaseModel):
    question: Text = Field(max_length=600)
    reference: Text = Field(max_length=3000)
    points: list[_Point]
    calls_for: list[Aspect] = []


class _Reply(BaseModel):
    questions: list[_Question]


async def written(
    caller: Caller, offered: Sequence[tuple[str, Passage]], count: int, asked_before: Sequence[str]
) -> list[PracticeQuestion]:
    """Each passage comes with its topic. As many of the first are sent as the model has room for."""

    def prompt(shown: Sequence[tuple[str, Passage]]) -> Prompt:
        return render("practice/questions", passages=shown, count=count, asked_before=asked_before[:20])

    room = min(MOST_TOKENS, await room_for(caller, prompt([])) * USABLE_SHARE)
    shown = batched(offered, lambda one: one[1].text, room)[0]
    reply = await structured(caller, prompt(shown), _Reply)
    checked = [await _verified(caller.runtime, one, shown) for one in reply.questions[: count * 2]]
    return [question for question in checked if question]


async def _verified(
    runtime: Runtime, draft: _Question, shown: Sequence[tuple[str, Passage]]
) -> PracticeQuestion | None:
    passages = [passage for _, passage in shown]
    points: list[ScoringPoint] = []
    cited: list[int] = []
    for point in draft.points[:MOST_POINTS]:
        support = await checking.check(runtime, Claim("text", point.text, (point.passage,)), passages)
        if not isinstance(support, Message) and shared_wording(point.text, draft.question) < GIVEN_AWAY:
            evidence = support[0].passage.evidence(span=support[0].span)
            points.append(
                ScoringPoint(text=point.text, weight=min(3, max(1, point.weight)), evidence=evidence)
            )
            cited.append(point.passage - 1)
    # With most of its points gone, what is left would not answer the question.
    if not points or len(points) * 2 < len(draft.points[:MOST_POINTS]) or not stands_alone(draft.question):
        return None
    used = [passages[place] for place in dict.fromkeys(cited)]
    topic = shown[cited[0]][0]
    texts = [passage.text for passage in used]
    is_in_their_language = is_chinese(draft.question) in map(is_chinese, texts)
    if missing_facts(draft.question, "\n".join([topic, *texts])) or not is_in_their_language:
        return None
    context = [passage.evidence() for passage in used]
    is_sound = draft.reference.strip() and not await unsupported_sentences(runtime, draft.reference, context)
    return PracticeQuestion(
        text=draft.question,
        reference=draft.reference if is_sound else "\n".join(f"- {point.text}" for point in points),
        points=points,
        aspects=list(dict.fromkeys([*depth.called_for(draft.question), *draft.calls_for])),
        topic=topic,
        context=context,
    )
