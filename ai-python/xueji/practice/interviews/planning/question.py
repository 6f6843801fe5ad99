from typing import NamedTuple

from pydantic import BaseModel

from xueji.practice.interviews.schemas import Part
from xueji.practice.judge.schemas import PracticeQuestion
from xueji.runtime.messages import Message


class Question(BaseModel):
    """A stored format."""

    part: Part
    text: str
    # Why it is asked.
    reason: Message
    # The resume's line, the skill, or the name of the behavioural theme.
    subject: str = ""
    # If it was made from the notes, what the judge holds an answer against.
    practice: PracticeQuestion | None = None

    @property
    def for_the_judge(self) -> PracticeQuestion:
        """Even with no points, the judge can tell an answer from a pass."""
        return self.practice or PracticeQuestion(text=self.text, reference="", points=[])


class Lately(NamedTuple):
    """What the latest interviews asked, which gives way to other questions."""

    subjects: list[str]
    # Only those made from the notes. They go to a model, and a line of a resume must not.
    questions: list[str]
