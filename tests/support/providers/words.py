"""Token counts, vectors and relevance, from nothing but the words of a text."""

import hashlib
import math
import re
from collections import Counter

import numpy as np

HAN = "\u3400-\u9fff"
WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")
HAN_PAIR_OR_WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\W{HAN}]+")


def count_tokens(text):
    """Errs low, so that what a real tokenizer would let through is not refused."""
    return len(HAN_PAIR_OR_WORD.findall(text))


def words_of(text):
    return WORD.findall(text.casefold())


def vector_of(text, model, dimensions):
    """Each word has a random direction of its own in each model."""
    total = np.zeros(dimensions)
    for word, count in Counter(words_of(text) or [""]).items():
        seed = int.from_bytes(hashlib.sha256(f"{model}\0{word}".encode()).digest()[:8])
        total += math.sqrt(count) * np.random.default_rng(seed).standard_normal(dimensions)
    return (total / np.linalg.norm(total)).astype("<f4")


def word_overlap(query, document):
    asked = set(words_of(query))
    return len(asked & set(words_of(document))) / max(len(asked), 1)


def prompt_of(body):
    """The text of every message of a chat request."""
    contents = [message.get("content") or "" for message in body.get("messages", [])]
    return "\n".join(
        content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
        for content in contents
    )
