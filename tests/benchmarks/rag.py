"""Asks a new instance a labelled set of questions, and reports retrieval, refusal and citation figures."""

import argparse
import math
import random
import re
import tempfile
import time
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rich.progress import track

from tests.benchmarks._labelled_set import MalformedSet, Question, read_set
from tests.benchmarks._models import copy_models_to
from tests.support.remote import Remote
from tests.support.server import running_server

SHIPPED_SET = Path(__file__).with_name("rag_set")
# A small model on a CPU can take minutes over one answer.
ANSWER_SECONDS = 600


def is_chinese(text):
    return len(re.findall(r"[\u3400-\u9fff]", text)) > len(re.findall(r"[A-Za-z]+", text))


def holds(reply, label):
    """Spacing and case aside. "5" is not in "0.5" or "[5]", nor "two" in "network"."""
    reply, label = (unicodedata.normalize("NFKC", text).casefold().strip() for text in (reply, label))
    pattern = r"\s*".join(map(re.escape, "".join(label.split())))
    if re.match(r"[0-9]", label):
        pattern = rf"(?<![0-9])(?<![0-9]\.){pattern}"
    if re.search(r"[0-9]$", label):
        pattern = rf"{pattern}(?!\.?[0-9])"
    if re.match(r"[a-z]", label):
        pattern = rf"(?<![a-z]){pattern}"
    return bool(re.search(pattern, re.sub(r"\[\d+\]", " ", reply)))


@dataclass
class Outcome:
    question: Question
    cross_language: bool
    grades: dict[str, int]
    """Of the relevant materials, by their ids."""
    ranking: list[str]
    answer: dict
    diagnostics: dict
    verbatim: list[bool]

    @property
    def answered(self):
        return self.answer["answerStatus"] == "ANSWERED"

    @property
    def ndcg(self):
        def gain(grades):
            return sum(grade / math.log2(rank + 2) for rank, grade in enumerate(grades[:10]))

        found = [self.grades.get(material, 0) for material in self.ranking]
        return gain(found) / gain(sorted(self.grades.values(), reverse=True))

    @property
    def recall(self):
        return len(self.grades.keys() & self.ranking[:5]) / len(self.grades)

    @property
    def correct(self):
        return self.answered and any(holds(self.answer["answer"], label) for label in self.question.answers)

    @property
    def cited_materials(self):
        numbers = {number for part in self.answer["parts"] for number in part["citations"]}
        return [self.answer["evidences"][number - 1]["materialId"] for number in numbers]


def add_documents(user, documents):
    """Returns the material id of each document, once all are embedded."""
    materials = {
        name: user.post(
            "/rag/materials/text", title=document.title.strip()[:300] or name, content=document.text
        )["id"]
        for name, document in track(documents.items(), "adding", transient=True)
    }
    while (library := user.get("/rag/overview"))["pendingCount"] or library["embedder"]["state"] != "READY":
        if library["embedder"]["error"]:
            raise SystemExit(library["embedder"]["error"])
        time.sleep(0.25)
    if library["failedCount"]:
        raise SystemExit(f"{library['failedCount']} documents could not be indexed")
    return materials


def ask_all(user, documents, materials, questions):
    @cache
    def text_of(material):
        return user.get(f"/rag/materials/{material}/preview")["content"]

    for question in track(questions, "asking", transient=True):
        found = (
            user.post("/rag/search", question=question.text, topK=100)["evidences"]
            if question.relevant
            else []
        )
        answer = user.post("/rag/query", question=question.text)
        languages = {is_chinese(documents[name].text) for name in question.relevant}
        yield Outcome(
            question=question,
            cross_language=is_chinese(question.text) not in languages,
            grades={materials[name]: question.grades.get(name, 1) for name in question.relevant},
            ranking=list(dict.fromkeys(evidence["materialId"] for evidence in found)),
            answer=answer,
            diagnostics=user.get(f"/rag/answers/{answer['id']}/diagnostics")[0],
            verbatim=[
                evidence["snippet"] == text_of(evidence["materialId"])[evidence["start"] : evidence["end"]]
                for evidence in answer["evidences"]
            ],
        )


def mean(values):
    return f"{sum(values) / len(values):.3f}" if values else "-"


def share(flags):
    return f"{sum(flags) / len(flags):.0%} ({sum(flags)}/{len(flags)})" if flags else "-"


def figures(outcomes):
    answerable = [each for each in outcomes if each.grades]
    answered = [each for each in outcomes if each.answered]
    return {
        "questions": len(outcomes),
        "nDCG@10": mean([each.ndcg for each in answerable]),
        "recall@5": mean([each.recall for each in answerable]),
        "answerable, answered": share([each.answered for each in answerable]),
        "unanswerable, refused": share([not each.answered for each in outcomes if not each.grades]),
        "labelled answer in the reply": share([each.correct for each in answerable if each.question.answers]),
        "snippets verbatim": share([flag for each in answered for flag in each.verbatim]),
        "citations of a relevant document": share(
            [material in each.grades for each in answered for material in each.cited_materials]
        ),
        "answers written by the model": share([each.answer["mode"] == "model" for each in answered]),
        "quoted answers with a notice": share([fell_back(each.answer) for each in answered]),
        "sentences kept": sum(each.diagnostics["keptSentences"] for each in outcomes),
        "sentences dropped": sum(len(each.diagnostics["droppedSentences"]) for each in outcomes),
    }


def fell_back(answer):
    return answer["mode"] == "extractive" and bool(answer["notice"])


def report(outcomes):
    columns = {
        "all": figures(outcomes),
        "same language": figures([each for each in outcomes if each.grades and not each.cross_language]),
        "cross-language": figures([each for each in outcomes if each.grades and each.cross_language]),
    }
    print(" " * 32 + "".join(f"{title:>19}" for title in columns))
    for name in columns["all"]:
        print(f"{name:32}" + "".join(f"{column[name]:>19}" for column in columns.values()))
    tallies = {
        "notice": Counter(each.answer["notice"] for each in outcomes if each.answer["notice"]),
        "dropped": Counter(
            sentence["reason"] for each in outcomes for sentence in each.diagnostics["droppedSentences"]
        ),
    }
    for title, tally in tallies.items():
        for reason, count in tally.most_common():
            print(f"{title}, {count} times: {reason}")


def main():
    parser = argparse.ArgumentParser(prog="python run.py bench rag", description=__doc__)
    parser.add_argument(
        "set", nargs="?", type=Path, default=SHIPPED_SET, help="a folder with corpus.jsonl and queries.jsonl"
    )
    parser.add_argument(
        "--limit", type=int, metavar="N", help="ask N of the questions, the same N every time"
    )
    arguments = parser.parse_args()
    if arguments.limit is not None and arguments.limit < 1:
        parser.error("--limit must be 1 or more")
    try:
        documents, questions = read_set(arguments.set)
    except MalformedSet as error:
        parser.error(str(error))
    if arguments.limit and arguments.limit < len(questions):
        questions = random.Random(0).sample(questions, arguments.limit)
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_server(Path(scratch, "home"), XUEJI_AUTO_CARDS="false") as server,
    ):
        user = Remote(server.url, setupToken=server.setup_link.partition("=")[2])
        user.http.timeout = ANSWER_SECONDS
        in_use = copy_models_to(user)
        outcomes = list(ask_all(user, documents, add_documents(user, documents), questions))
        tokens = user.get("/models/status")["tokensToday"]
    print(f"{arguments.set.resolve().name}: {len(documents)} documents; {in_use}; {tokens} tokens spent")
    report(outcomes)


if __name__ == "__main__":
    main()
