"""Drafts with no model: the user's own sentences, trimmed and put in order. It adds no word of its own."""

import re
from collections.abc import Iterator, Sequence

from xueji.resumes.claims import grounds, stances
from xueji.resumes.claims.frames import frames_of
from xueji.resumes.document import ResumeLine
from xueji.resumes.rewriting import diagnosis
from xueji.resumes.rewriting.editor import ResumePatch
from xueji.resumes.rewriting.schemas import RewriteAnswer
from xueji.text.facts import shared_wording
from xueji.text.terms import is_chinese

MOST_LINES = 5
# A new line takes the place of a weak one that has this share of its words in it.
SAME_WORK = 0.4

_SUBJECT = re.compile(
    r"^(?:(?:so|then|and|also|later|finally),? )*I (?:also |then )?(?!(?:am|was|have|had)\b)"
    r"|^(?:然后|后来|最后)?，?(?:我(?![们的])|本人)[还也又]?",
    re.I,
)
# Also after the "Kafka: " that an answer about a skill is kept under.
_ASSENT = re.compile(r"(?:^|(?<=: ))(?:(?:yes|yeah)\b[,.!]? |(?:是的|对|有|嗯|[用做]过)[，,] ?)", re.I)
_POINTER = re.compile(r"^(?:this|that|it|as a result,?) (?!(?:is|was)\b)|^(?:最终|最后|结果)，?", re.I)
_SHORTER = re.compile(r"short|brief|concise|trim|too long|简短|精简|简洁|缩短|短一?[点些]|太长", re.I)
_DROP = re.compile(r"\b(?:drop|remove|delete|leave out)\b|删[掉除]?|去掉|不要", re.I)
# A line's place, and not a figure in it: "line 3" and 第三条, but not 带领3人.
_PLACES = [
    re.compile(
        rf"\b(?:{word}|{at}(?:st|nd|rd|th))\b|(?:line|bullet|#|第) ?[{at}{zh}](?!\d)|^\W*{at}\W*$", re.I
    )
    for at, (word, zh) in enumerate(
        zip(("first", "second", "third", "fourth", "fifth"), "一二三四五", strict=True), 1
    )
]
_LAST = re.compile(r"\blast\b|最后", re.I)


def lines_from(answers: Sequence[RewriteAnswer]) -> list[str]:
    """Deeds first, with the result on the last of them. The situation is background, and stays out."""

    def said(*topics: str) -> list[str]:
        return [line for answer in answers if answer.topic in topics for line in _own_sentences(answer.text)]

    deeds = said("action", "summary") or said("task")
    results = [_POINTER.sub("", line) for line in said("result")]
    if deeds and results:
        first = results.pop(0)
        deeds[-1] += f"，{first}" if is_chinese(deeds[-1]) else f"; {_lowered(first)}"
    solved = [line for line in said("difficulty") if any(frame.is_deed for frame in frames_of(line))]
    lines = [*deeds, *results, *said("more"), *solved, *said("lesson")]
    return list(dict.fromkeys(map(tidied, lines)))


def _own_sentences(text: str) -> Iterator[str]:
    """What others did, what is planned and what did not happen make no line."""
    for ground in grounds.of_text(text):
        for sentence in ground.account.sentences:
            kept = [
                clause
                for clause in stances.clauses(sentence.text)
                if clause.stance in ("DONE", "TEAM", "STUDIED")
            ]
            is_whole = len(kept) == len(stances.clauses(sentence.text))
            if kept and (is_whole or kept[0].start == 0):
                end = len(sentence.text) if is_whole else _run_end(kept)
                if len(line := _SUBJECT.sub("", sentence.text[:end]).rstrip("。.;；,， ")) > 3:
                    yield line


def _run_end(kept: Sequence[stances.Clause]) -> int:
    end = 0
    for clause in kept:
        if clause.start > end + 1:
            break
        end = clause.end
    return end


def without_assent(line: str) -> str:
    """The "Yes," of an answer has no place on a resume."""
    return _ASSENT.sub("", line)


def tidied(line: str) -> str:
    line = _SUBJECT.sub("", without_assent(line)).strip()
    return line[:1].upper() + line[1:] if line.split(" ")[0].islower() else line


def _lowered(line: str) -> str:
    is_plain = line.split(" ")[0].istitle() and frames_of(line)[0].terms[0].kind != "technology"
    return line[:1].lower() + line[1:] if is_plain else line


def patches(
    entry_id: str, old: Sequence[ResumeLine], lines: Sequence[str], told: str = ""
) -> list[ResumePatch]:
    """A line that tells a result is never replaced. `told` is all that the user answered."""
    weak = [line for line in old if diagnosis.is_weak(line.text)]
    asked_about = diagnosis.weakest(old)
    made = []
    for text in [text for text in lines if text not in [line.text for line in old]][-MOST_LINES * 2 :]:
        same = max(weak, key=lambda line: shared_wording(line.text, text), default=None)
        if same and (shared_wording(same.text, text) >= SAME_WORK or not same.text.strip()):
            weak.remove(same)
            made.append(replacing(same, text))
        elif asked_about and asked_about in weak and diagnosis.is_told_of(asked_about.text, told):
            weak.remove(asked_about)
            made.append(replacing(asked_about, text))
        else:
            made.append(ResumePatch(op="ADD_LINE", target_id=entry_id, text=text))
    replaced = {patch.target_id for patch in made}
    untidy = [
        line
        for line in old
        if line.id not in replaced and tidied(line.text) != line.text and diagnosis.says_i(line.text)
    ]
    return [*made, *(replacing(line, tidied(line.text)) for line in untidy)]


def replacing(line: ResumeLine, text: str) -> ResumePatch:
    return ResumePatch(op="REPLACE", target_id=line.id, text=text, before=line.text)


def changed(drafted: Sequence[ResumePatch], request: str) -> list[ResumePatch] | None:
    """Shorter, or without a line that is named by its number or its words. None for any other request."""
    if _DROP.search(request):
        words = _DROP.sub("", request)
        numbered = [at for at, place in enumerate(_PLACES) if place.search(words)]
        numbered += [len(drafted) - 1] if _LAST.search(words) else []
        named = numbered[-1:] or [
            at
            for at, patch in enumerate(drafted)
            if shared_wording(words, patch.text or patch.before) >= SAME_WORK
        ]
        kept = [patch for at, patch in enumerate(drafted) if at not in named]
    elif _SHORTER.search(request):
        kept = [patch.model_copy(update={"text": _shortened(patch.text)}) for patch in drafted]
    else:
        return None
    return kept if kept != list(drafted) else None


def _shortened(line: str) -> str:
    """Its first clause, and those that have a figure."""
    first, *rest = re.split(r"(?=[,;] |[，；])", line)
    return first + "".join(clause for clause in rest if diagnosis.tells_a_result(clause))
