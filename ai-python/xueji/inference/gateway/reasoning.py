"""Takes a model's reasoning out of its reply, as the reply arrives."""

import re

_TAGS = ("think", "thinking", "reasoning", "thought")
_MARKS = [f"<{slash}{tag}>" for tag in _TAGS for slash in ("", "/")]
_MARK = re.compile("|".join(_MARKS), re.IGNORECASE)


class ReasoningFilter:
    def __init__(self) -> None:
        # All of the reply so far that is not reasoning.
        self.text = ""
        self._held = ""
        self._is_inside = False

    def feed(self, chunk: str) -> str:
        """What can be shown now. An ending that may be the start of a tag waits for the next chunk."""
        shown, self._held = "", self._held + chunk
        while mark := _MARK.search(self._held):
            closes = mark[0][1] == "/"
            if closes and not self._is_inside:  # Some templates put the opening tag in the prompt.
                self.text = shown = ""
            elif not self._is_inside:
                shown += self._held[: mark.start()]
            self._is_inside, self._held = not closes, self._held[mark.end() :]
        cut = self._held.rfind("<")
        if cut < 0 or not any(mark.startswith(self._held[cut:].lower()) for mark in _MARKS):
            cut = len(self._held)
        shown += "" if self._is_inside else self._held[:cut]
        self._held = self._held[cut:]
        self.text += shown
        return shown

    def finish(self) -> str:
        shown, self._held = "" if self._is_inside else self._held, ""
        self.text += shown
        return shown
