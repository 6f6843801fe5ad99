"""A model that makes faithful cards. A test overrides the step that is to go wrong."""

import json
import re

from tests.support.models import prompt_of

STEPS = {
    "You find the knowledge units": "curate",
    "You write flashcards": "write",
    "You summarise a deck": "summary",
    "You look for flashcards": "plan",
    "You merge flashcards": "merge",
    "You rewrite a student's": "rewrite",
}


def step_of(body):
    return next((step for opening, step in STEPS.items() if opening in prompt_of(body)), None)


def fenced(prompt):
    return re.findall(r"<data>\n(.*?)\n?</data>", prompt, re.DOTALL)


class CardModel:
    def __init__(self, **overrides):
        self.prompts = {step: [] for step in STEPS.values()}
        vars(self).update(overrides)

    def __call__(self, body):
        step, prompt = step_of(body), prompt_of(body)
        if step is None:
            return json.dumps({"summaries": [], "queries": []})
        self.prompts[step].append(prompt)
        reply = getattr(self, step)(prompt)
        return json.dumps(reply) if isinstance(reply, dict) else reply

    def curate(self, prompt):
        lines = [] if "second reading" in prompt else fenced(prompt)[-1].splitlines()
        return {"units": [{"kind": "statement", "quote": line} for line in lines if line[-1] in ".。"]}

    def write(self, prompt):
        units = re.findall(
            r"Unit (\d+)\n<data>\n.*?\n(?:Question: (.*?)\n)?(.*?)\n</data>", prompt, re.DOTALL
        )
        cards = [
            {"units": [int(number)], "question": asked or self.question(text), "answer": text, "hint": ""}
            for number, asked, text in units
        ]
        return {"cards": [self.card(card, prompt) for card in cards]}

    def question(self, text):
        return f"What about {' '.join(text.split()[:3])}?" if text.isascii() else f"{text[:4]}是怎样的？"

    def card(self, card, prompt):
        return card

    def summary(self, prompt):
        return {"summary": fenced(prompt)[0].splitlines()[0]}

    def plan(self, prompt):
        return {"groups": []}

    def merge(self, prompt):
        questions, answers = (
            re.findall(rf"^{field}: (.*)", prompt, re.MULTILINE) for field in ("Question", "Answer")
        )
        return {"question": questions[0], "answer": " ".join(answers), "hint": ""}

    def rewrite(self, prompt):
        cards = re.findall(r"Card (\d+)\n<data>\nQuestion: (.*?)\nAnswer: (.*?)\nSource", prompt, re.DOTALL)
        return {
            "cards": [
                {"id": int(number), "question": f"In short: {question}", "answer": self.reworded(answer)}
                for number, question, answer in cards
            ]
        }

    def reworded(self, answer):
        return answer
