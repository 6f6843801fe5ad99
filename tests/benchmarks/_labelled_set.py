"""Reads a folder of documents and labelled questions."""

import json

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError, constr

Words = constr(pattern=r"\S")


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Words
    text: Words


class Document(Record):
    title: str = ""


class Question(Record):
    relevant: list[str]
    answers: list[Words] = []
    grades: dict[str, PositiveInt] = {}


class MalformedSet(Exception):
    pass


def read_records(file, shape):
    """Yields each record with its place, for error messages."""
    try:
        lines = file.read_bytes().splitlines()
    except OSError as error:
        raise MalformedSet(f"{file}: {error.strerror}") from None
    seen = set()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        place = f"{file}:{number}"
        try:
            record = shape.model_validate(json.loads(line.decode("utf-8-sig")))
        except UnicodeDecodeError:
            raise MalformedSet(f"{place}: not UTF-8") from None
        except json.JSONDecodeError as error:
            raise MalformedSet(f"{place}: not JSON: {error.msg}") from None
        except ValidationError as error:
            first = error.errors()[0]
            problem = "must not be blank" if first["type"] == "string_pattern_mismatch" else first["msg"]
            problem = f"`{first['loc'][0]}`: {problem}" if first["loc"] else "not a JSON object"
            raise MalformedSet(f"{place}: {problem}") from None
        if record.id in seen:
            raise MalformedSet(f"{place}: the id {record.id!r} is used twice")
        seen.add(record.id)
        yield place, record
    if not seen:
        raise MalformedSet(f"{file}: the file is empty")


def read_set(folder):
    documents = {document.id: document for _, document in read_records(folder / "corpus.jsonl", Document)}
    questions = []
    for place, question in read_records(folder / "queries.jsonl", Question):
        if unknown := [name for name in question.relevant if name not in documents]:
            raise MalformedSet(f"{place}: `relevant` names {unknown[0]!r}, which is not in corpus.jsonl")
        questions.append(question)
    return documents, questions
