"""Turns a heading into a question that can be answered away from its page."""

import re

from xueji.reviews.quoting.parts import NUMBERING
from xueji.reviews.quoting.sections import QUESTION_MARK, Section
from xueji.reviews.quoting.standing import stands_alone
from xueji.text.names import names
from xueji.text.questions import own_words, subject_terms, without_gloss
from xueji.text.terms import is_chinese, size, terms

LONGEST_TOPIC_TOKENS = 22

# Of a file in a series, as in "redis-questions-02".
_SERIAL = re.compile(r"[-_ ]0\d\Z")
# Words that say what kind of document or section this is, and nothing of its subject.
_GENRE_WORDS = re.compile(
    r"第.{1,3}[章节讲课][:：]?|[（(][上中下\d]+[)）]|(?:常见|高频|经典|重要|核心)?的?(?:面试题|知识点"
    r"|八股文?|问题)(?:&|\Z|(?=总结|[（(]))"
    r"|总结|详解|概述|简介|介绍\Z|笔记|汇总|基础\Z|入门\Z|相关\Z|[（(]重要[)）]"
    r"|\b(?:(?:interview )?questions|notes(?: on)?|introduction(?: to)?|overview(?: of)?|basics|faq"
    r"|primer|guide|handbook|cheat ?sheet)\b"
    r"|^(?:chapter|lecture|lesson|week|part|unit) \d+\W*",
    re.IGNORECASE,
)
_NO_SUBJECT = re.compile(
    r"(?:step \d|第.步|use case|example|(?:additional )?talking points|appendix|summary|conclusion"
    r"|exercise|additional|other|misc|todo"
    r"|untitled"
    r"|goals?\Z|(?:\w+ )?assumptions|constraints|background|agenda|out of scope|(?:we|let)(?:'|’| )|示例"
    r"|例子|案例|小结|附录|练习|其[他它]|补充|背景|未命名|注意|建议)",
    re.IGNORECASE,
)
_ASPECTS = {
    r"(?:disadvantage|drawback|downside|limitation|con)(?:s|\(s\))?": "What are the disadvantages of {}?",
    r"(?:advantage|benefit|pro)(?:s|\(s\))?": "What are the advantages of {}?",
    r"pros and cons|trade-?offs": "What are the trade-offs of {}?",
}
_CHINESE_ASPECT = re.compile(
    r"(?P<subject>.*?)\s*的?(?P<aspect>优缺点|优点|缺点|不利之处|缺陷|特点|特性|(?:应用|使用|适用)场景"
    r"|作用)(?:[:：]\s*(?P<after>.+))?"
)
_CARRIES_ON = re.compile(
    r"\A(?:(?:类似|相关)的?问题[:：]|追问[:：]|那么?[，,]?(?=为|如何|怎)|follow-up: )", re.IGNORECASE
)
_CONTRAST = re.compile(r"\s(?:vs\.?|versus)\s", re.IGNORECASE)
_ABOUT_THE_DOCUMENT = re.compile(
    r"面试|文章|教程|本书|\b(?:interviews?|articles?|resources|provided|repo(?:sitory)?|similar question"
    r"|we(?:'|’)ll)\b",
    re.IGNORECASE,
)


def bare(title: str) -> str:
    """Without its number, stars and `Q:`."""
    title = _CARRIES_ON.sub("", NUMBERING.sub("", title))
    return (title[mark.end() :] if (mark := QUESTION_MARK.match(title)) else title).strip()


def question_for(section: Section, written: str) -> str:
    """`written` is its title as Markdown."""
    question, context = bare(written), context_of(section)
    # Under "Kafka 重试机制", a question about 重试 still lacks "Kafka".
    needed = subject_terms(" ".join(names(context, doubtful=False)) or context)
    is_named = bool(names(question, doubtful=False)) or any(
        len(term) > 1 for term in {*needed} & {*terms(question)}
    )
    if not context or (is_named and stands_alone(question)):
        return question
    return in_context(context, question)


def in_context(context: str, text: str) -> str:
    return f"【{context}】{text}" if is_chinese(text) else f"[{context}] {text}"


def question_about(section: Section, answer: str) -> str | None:
    """For a heading that is no question. None unless it names something that the answer then explains."""
    title, context = bare(section.title).rstrip(":："), context_of(section)
    if aspect := _aspect_question(title, context):
        return aspect
    topic = subject_of(title)
    if not topic or size(topic) > LONGEST_TOPIC_TOKENS or not _is_explained(section, topic, answer):
        return None
    if topic.endswith("的区别"):
        question = f"{topic}是什么？"
    elif _CONTRAST.search(topic):
        question = f"{topic} 有什么区别？" if is_chinese(answer) else f"Compare: {topic}"
    else:
        question = asking_for(topic, answer)
    is_known = not context or set(terms(context)) <= set(terms(topic))
    return question if is_known else in_context(context, question)


def asking_for(topic: str, language_of: str) -> str:
    return f"说说你对「{topic}」的理解。" if is_chinese(language_of) else f"Explain: {topic}"


def subject_of(title: str) -> str:
    title = bare(title)
    rest = " ".join(piece.strip("-_") for piece in _GENRE_WORDS.split(_SERIAL.sub("", title)))
    subject = " ".join(rest.split()).strip(" :：-–—&、").removeprefix("The ")
    return subject if own_words(subject) and not _NO_SUBJECT.match(title) else ""


def context_of(section: Section) -> str:
    """The nearest subject above it. A question above serves only if this one leans on it."""
    leans = not stands_alone(bare(section.title))
    above = section.parent
    while above:
        if (leans or not above.is_question) and (subject := subject_of(above.title)):
            return subject
        above = above.parent
    return ""


def _aspect_question(title: str, context: str) -> str | None:
    for aspect, template in _ASPECTS.items():
        found = re.fullmatch(rf"(?:{aspect})(?:(?::| of) (.+))?", title, re.IGNORECASE)
        if found and (subject := found[1] or context):
            return template.format(subject)
    found = _CHINESE_ASPECT.fullmatch(title)
    if found and (subject := found["after"] or found["subject"] or context):
        return f"{subject}{' ' * subject[-1].isascii()}有哪些{found['aspect']}？"
    return None


def _is_explained(section: Section, topic: str, answer: str) -> bool:
    """The answer opens by speaking of it, or it is one of several kinds that are set side by side."""
    opening = answer.partition("\n")[0]
    is_prose = not answer.startswith(("-", "|", "```", "1."))
    wanted = set(subject_terms(without_gloss(topic)))
    if _CONTRAST.search(topic):
        return len(wanted & set(terms(answer))) * 2 > len(wanted)
    if _ABOUT_THE_DOCUMENT.search(opening):
        return False
    if not is_prose:  # Notes of a lecture are mostly a heading and its points.
        return section.level > 0 and "\n" in answer and not (answer.startswith("```") or _is_aside(section))
    if section.is_label or len(wanted & set(terms(answer[:300]))) * 2 > len(wanted):
        return True
    siblings = section.parent.children if section.parent and section.parent.level else []
    return len(siblings) > 1 and bool(context_of(section)) and size(answer) > 25 and not _is_aside(section)


def _is_aside(section: Section) -> bool:
    """In a worked example or an appendix, a heading is a stage and not a thing to know."""
    above = section.parent
    return (
        above is not None
        and above.level > 0
        and (bool(_NO_SUBJECT.match(bare(above.title))) or _is_aside(above))
    )
