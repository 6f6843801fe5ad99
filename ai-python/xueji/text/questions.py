"""What a question is about, apart from the words that only make it a question."""

import re

from xueji.text.terms import terms

# Each is a whole word wherever it stands. Single characters that also form other words are left in.
_CHINESE_ASKING = """
    请问 请你 帮我 给我 告诉我 我想知道 我想了解 介绍一下 解释一下 总结一下 说一下 讲一下 说说 讲讲 谈谈 聊聊
    一下
    根据我的笔记 我的笔记[里中]? 是为什么 为什么 为何 为啥 [有是]?啥 什么时候 什么地方 什么样 什么意思 是什么
    什么是
    有什么 叫什么 什么
    怎么样 怎么办 怎么 怎样 如何 有哪些 是哪些 哪些 哪里 哪儿 是?哪一?[个种位年家部座条类国]? 是?多少 多久
    何时 何处 何种
    是谁 谁 几[个种次年位] 有没有 是不是 能不能 是否 这么 那么 到底 究竟 分别 [吗呢吧啊呀]
"""
_ENGLISH_ASKING = """
    what which who whom whose when where why how many much do does did can could should would may might
    please tell explain describe define say says me my i you your we so about make makes mean means
    according notes kind type sort called name
"""
_ASKING = re.compile(
    "|".join(_CHINESE_ASKING.split()) + rf"|(?<![a-z])(?:{'|'.join(_ENGLISH_ASKING.split())})(?![a-z])",
    re.IGNORECASE,
)
# Particles join words without being part of them, so a pair across one would be an accident of phrasing.
_PARTICLE = re.compile("(?<!目)的|(?<![为除])了(?!解)")
PRONOUN = re.compile(
    r"\b(?:its?|they|them|their|(?:that|this|these|those)(?= *[?.]| *$| (?:is|are|do|does|work|mean"
    r"|happen)\b))\b"
    r"|(?<!其)[它他她]们?|[这那](?:个|些|种|样)|上面|上述|前者|后者",
    re.IGNORECASE,
)
# What can be asked of any subject. A message of nothing else has no subject of its own.
_ASPECTS = """
    优缺点 优点 缺点 优势 劣势 好处 坏处 原因 原理 作用 用途 特点 场景 例子 举个?例 示例
    步骤 流程 方案 办法 方法 区别 问题 影响 代价 解决 避免 防止 预防 应对 实现 使用 优化
    工作 处理 导致 适用 常见 主要 具体 举个 一个 [有用做会能要该的了是]
    advantages? disadvantages? drawbacks? benefits? pros cons trade-?offs? downsides? reasons? causes?
    examples? steps? alternatives? cases? solutions? main common give show any some one
    prevent avoid solve fix use used works? implement happens? matter
"""
_ASPECT = re.compile(
    "|".join(rf"\b{word}\b" if word.isascii() else word for word in _ASPECTS.split()), re.IGNORECASE
)
# Ways to ask for one aspect. A question may use one and its answer's heading another.
_DRAWBACK, _ADVANTAGE, _DIFFERENCE = _SYNONYMS = [
    re.compile(words, re.IGNORECASE)
    for words in (
        r"\b(?:disadvantage|drawback|downside|shortcoming|weakness|limitation)(?:e?s)?\b|\bcons\b"
        r"|\bwrong with\b|缺点|劣势|坏处|弊端|缺陷|局限性?|不[利足]之处|短板",
        r"\b(?:advantage|benefit|upside|strength)s?\b|\bpros\b|优点|优势|好处|有利之处",
        r"\b(?:differences?(?: between)?|differs?|versus|vs|compared?|comparison)\b|区别|差异|差别|对比",
    )
]
# These may be after drawbacks too, without saying so.
_TROUBLE = re.compile(
    r"\b(?:problem|issue|risk|cost|trade-?off|catch|bad|avoid|not|fail)|n['’]t\b|问题|风险|代价|权衡|不|坑",
    re.IGNORECASE,
)
_HOW_TO_REMEDY = re.compile(
    r"\bhow\b.{0,80}\b(?:avoid|prevent|solve|fix)|(?:怎么|怎样|如何)(?:办|解决|避免|防止|保证)", re.IGNORECASE
)
_REMEDY = re.compile(r"\b(?:solutions?|fix(?:es)?|remed(?:y|ies))\b|解决(?:方案|办法|方法)", re.IGNORECASE)
_GLOSS = re.compile(r"[（(][^()（）]*[)）]")
WHY = re.compile(r"\bwhy\b|为什么|为何|为啥", re.IGNORECASE)


def implied_terms(question: str, text: str) -> list[str]:
    """Those of the question that the text has in other words: "downsides", if it says "disadvantages"."""
    said = ((asked, aspect) for aspect in _SYNONYMS if (asked := aspect.search(question)))
    return [term for asked, aspect in said if aspect.search(text) for term in terms(asked[0])]


def without_aspect(question: str) -> str:
    """Of "What are the downsides of sharding?", only "sharding". Any other question stays as it is."""
    left = question
    for aspect in _SYNONYMS:
        left = aspect.sub(" ", left)
    return question if left == question else " ".join(phrases(left)) or question


def without_gloss(heading: str) -> str:
    """Of "Reverse proxy (web server)", only the name that someone would ask about."""
    return _GLOSS.sub("", heading).strip() or heading


def has_unasked_drawbacks(question: str, heading: str) -> bool:
    """Such a section names its subject often, and so ranks well for questions that it does not answer."""
    is_asked = _TROUBLE.search(question) or _DRAWBACK.search(question) or _DIFFERENCE.search(question)
    has_both_sides = _ADVANTAGE.search(heading) or "优缺点" in heading
    return bool(_DRAWBACK.search(heading) and not (is_asked or has_both_sides))


def labels_what_is_asked(question: str, label: str) -> bool:
    """As "Cons:" does for a question about drawbacks alone, and "Solution:" for one on how to avoid."""
    if _DRAWBACK.search(question) and (_ADVANTAGE.search(question) or "优缺点" in question):
        return False
    pairs = ((_DRAWBACK, _DRAWBACK), (_ADVANTAGE, _ADVANTAGE), (_HOW_TO_REMEDY, _REMEDY))
    return any(asked.search(question) and named.search(label) for asked, named in pairs)


def phrases(question: str) -> list[str]:
    """The stretches between the asking words."""
    return [phrase.strip() for phrase in _ASKING.split(question) if terms(phrase)]


def subject_terms(question: str) -> list[str]:
    return list(dict.fromkeys(terms(_PARTICLE.sub(" ", " ".join(phrases(question))))))


def own_words(text: str) -> str:
    """What is left without pronouns and aspects. Empty if the text names no subject."""
    left = _ASPECT.sub(" ", " ".join(phrases(PRONOUN.sub(" ", text))))
    return left if subject_terms(left) else ""
