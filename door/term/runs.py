"""The difference between two frames, as runs of text in one colour."""

from functools import lru_cache

from door.term.cells import Frame
from door.term.differences import Stretch, changed_stretches, unpacked

Run = tuple[int, int, str, int, int]  # row, column, text, foreground and background


def changed_runs(before: Frame | None, after: Frame) -> list[Run]:
    """Without a frame before, the screen is taken to be blank."""
    return [
        (row, col + start, text, ink, paper)
        for row, col, stretch in changed_stretches(before or Frame(after.width, after.height), after)
        for start, text, ink, paper in _runs_in(stretch)
    ]


@lru_cache(maxsize=1024)
def _runs_in(stretch: Stretch) -> list[tuple[int, str, int, int]]:
    (cells, changed), runs = unpacked(stretch), []
    start, text, ink, paper = 0, "", 0, 0
    for col in changed:
        packed = cells[col]
        glyph, fg, bg = chr(packed >> 8), packed & 15, packed >> 4 & 7
        # A space has no ink, so it joins a run of any.
        if bg == paper and col == start + len(text) and text and (fg == ink or glyph == " " or text.isspace()):
            text, ink = text + glyph, ink if glyph == " " else fg
            continue
        if text:
            runs.append((start, text, ink, paper))
        start, text, ink, paper = col, glyph, fg, bg
    return [*runs, (start, text, ink, paper)]
