"""A prompt on a terminal: as the bottom row of a picture, or as lines of plain text."""

from collections.abc import Sequence

from door.term.cells import HEIGHT, WHITE, WIDTH, YELLOW, Place, Span, Text, length
from door.term.terminal import PLAIN_WIDTH
from door.ui.describe.choices import Choice, Group
from door.ui.describe.prompt import Prompt

_MARGIN = 1


def choice_spans(choice: Choice | Group) -> Text:
    before, key, after = choice.parts()
    return [span for span in (Span(before, WHITE), Span(f"[{key}]", YELLOW), Span(after, WHITE)) if span.text]


class PromptRow:
    """Its left and right ends, and where each choice is. The corner gives way if both do not fit."""

    def __init__(self, prompt: Prompt, lead: str) -> None:
        self.places: list[tuple[Choice, Place]] = []
        listed = prompt.abridged or prompt.listed
        start = []
        if lead:
            start.append(Span(f"{lead} ", WHITE))
        if prompt.typed is not None:
            start += [Span(prompt.typed, YELLOW), Span("   ")]
        corner_width = _width(prompt.corner, gap=1)
        room = WIDTH - 2 * _MARGIN - length(start) - corner_width
        gap = 1 if lead or _width(listed, gap=2) > room else 2
        self.left: Text = start + self._along(listed, _MARGIN + length(start), gap)
        self.right: Text = ()
        if _width(listed, gap) <= room:
            self.right = self._along(prompt.corner, WIDTH - _MARGIN - corner_width, gap=1)

    def _along(self, entries: Sequence[Choice | Group], col: int, gap: int) -> list[Span]:
        spans: list[Span] = []
        for entry in entries:
            if spans:
                spans.append(Span(" " * gap, WHITE))
            self._note_place(entry, col + length(spans))
            spans += choice_spans(entry)
        return spans

    def _note_place(self, entry: Choice | Group, col: int) -> None:
        if isinstance(entry, Choice):
            self.places.append((entry, Place(col, HEIGHT - 1, len(str(entry)))))
            return
        for choice in entry.choices:  # where the group names keys one by one, as `[+/-]` does
            if not choice.key.isalnum() and choice.key in entry.key_name.split("/"):
                at = entry.key_name.index(choice.key)
                self.places.append((choice, Place(col + at + min(at, 1), HEIGHT - 1, 2)))


def plain_lines(lead: str, entries: Sequence[Choice | Group]) -> list[str]:
    """No choice is cut in two."""
    lines = [lead]
    for entry in map(str, entries):
        if len(lines[-1]) + len(entry) >= PLAIN_WIDTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {entry}".lstrip()
    return [line for line in lines if line]


def _width(entries: Sequence[Choice | Group], gap: int) -> int:
    return len((" " * gap).join(map(str, entries)))
