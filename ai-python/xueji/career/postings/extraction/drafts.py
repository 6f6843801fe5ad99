"""What a model extracts, and the checks that keep only what the posting really says."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from pydantic import BaseModel

from xueji.career.postings.extraction.clauses import LONGEST_CLAUSE, Clause, clauses
from xueji.career.postings.extraction.facts import A_SENTENCE
from xueji.career.postings.extraction.merging import Ask, Weight, merged
from xueji.career.postings.schemas import FACT_CHARACTERS, MOST_DUTIES, PostingAnalysis, RequirementKind
from xueji.career.skills.mentions import mentions
from xueji.career.skills.spelling import folded, narrowed
from xueji.career.skills.vocabulary import Skill, known
from xueji.text.terms import is_chinese

_LONGEST_MENTION = 80


class DraftRequirement(BaseModel):
    mention: str
    quote: str
    kind: RequirementKind
    is_required: bool
    choice: int | None = None


class Draft(BaseModel):
    title: str = ""
    company: str = ""
    place: str = ""
    salary: str = ""
    duties: list[str] = []
    requirements: list[DraftRequirement]


def verified(text: str, draft: Draft, by_rules: PostingAnalysis) -> tuple[PostingAnalysis, int]:
    """With the number of requirements that were dropped. A fact that fails is the rules'."""
    asides = [clause for clause in clauses(narrowed(text)) if clause.purpose == "other"]
    choices: defaultdict[object, list[Ask]] = defaultdict(list)
    for at, row in enumerate(draft.requirements):
        if ask := _ask(text, row, asides):
            # Alternatives stand in one quote, so a model that gives every row one number merges nothing.
            choices[at if row.choice is None else (row.choice, ask.quote, ask.kind)].append(ask)

    def fact(name: str) -> str:
        written = _as_written(text, getattr(draft, name), FACT_CHARACTERS)
        return written if written and not A_SENTENCE.search(written) else str(getattr(by_rules, name))

    duties = [
        duty for said in draft.duties[:MOST_DUTIES] if (duty := _as_written(text, said, LONGEST_CLAUSE))
    ]
    analysis = PostingAnalysis(
        title=fact("title"),
        company=fact("company"),
        place=fact("place"),
        salary=fact("salary"),
        duties=duties or by_rules.duties,
        requirements=merged(_completed(list(choices.values()), by_rules), in_chinese=is_chinese(text)),
    )
    return analysis, len(draft.requirements) - sum(map(len, choices.values()))


def overlooks_most(analysis: PostingAnalysis, by_rules: PostingAnalysis) -> bool:
    """Of the known skills that the rules found. A short list would pass for a job with few gaps."""
    wanted = {skill for requirement in by_rules.requirements if (skill := known(requirement.name))}
    named = {each.skill for requirement in analysis.requirements for each in mentions(requirement.mention)}
    named |= {skill for requirement in analysis.requirements if (skill := known(requirement.name))}
    return len(wanted - named) > len(wanted) / 2


def _completed(choices: list[list[Ask]], by_rules: PostingAnalysis) -> list[list[Ask]]:
    """With the known skills that the model passed over in a line that it quoted. Each could hide a gap."""
    asks = [ask for choice in choices for ask in choice]
    named = {each.skill for ask in asks for each in mentions(ask.mention)} | {ask.skill for ask in asks}
    completed = [list(choice) for choice in choices]
    for _, alternatives in groupby(by_rules.requirements, lambda row: row.group):
        rows = [(row, skill) for row in alternatives if row.kind == "SKILL" and (skill := known(row.name))]
        missed = [
            Ask(row.mention, row.quote, row.kind, skill, _weight(row.is_required))
            for row, skill in rows
            if skill not in named and any(ask.quote in row.quote or row.quote in ask.quote for ask in asks)
        ]
        skills = {skill for _, skill in rows}
        if home := next((choice for choice in completed if any(ask.skill in skills for ask in choice)), None):
            home += missed
        elif missed:
            completed.append(missed)
    return completed


def _weight(is_required: bool) -> Weight:
    return Weight.REQUIRED if is_required else Weight.PLUS


def _ask(text: str, row: DraftRequirement, asides: Sequence[Clause]) -> Ask | None:
    quote = _as_written(text, row.quote, LONGEST_CLAUSE)
    mention = _as_written(quote, row.mention, _LONGEST_MENTION)
    if not mention:
        return None
    at = text.index(quote) + quote.index(mention)
    if text.count(quote) == 1 and any(aside.start <= at < aside.end for aside in asides):
        return None
    skill = _skill_named(mention) if row.kind in ("SKILL", "SOFT") else None
    return Ask(mention, quote, row.kind, skill, _weight(row.is_required))


def _skill_named(mention: str) -> Skill | None:
    inside = {each.skill for each in mentions(mention)}
    return known(mention) or (inside.pop() if len(inside) == 1 else None)


def _as_written(text: str, said: str, longest: int) -> str:
    """The text's own words, whatever their width, case and spacing. "Java" is not in "JavaScript"."""
    characters = "".join(folded(said).split())
    if not 0 < len(characters) <= longest:
        return ""
    pattern = r"\s{0,3}".join(map(re.escape, characters))
    before = "(?<![a-z])" if characters[0].isascii() and characters[0].isalpha() else ""
    after = r"(?![a-z#]|\+\+)" if characters[-1].isascii() and characters[-1].isalpha() else ""
    found = re.search(before + pattern + after, folded(text))
    return text[found.start() : found.end()] if found and len(found[0]) <= longest else ""
