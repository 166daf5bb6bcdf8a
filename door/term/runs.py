"""The difference between two frames, as runs of text in one colour."""

from door.term.cells import BLANK, Frame, parts

Run = tuple[int, int, str, int, int]  # row, column, text, foreground and background


def changed_runs(before: Frame | None, after: Frame) -> list[Run]:
    """Without a frame before, the screen is taken to be blank."""
    runs: list[Run] = []
    blank = [BLANK] * after.width
    for row in range(after.height):
        old, new = blank if before is None else before.row(row), after.row(row)
        if old == new:
            continue
        start, text, ink, paper = 0, "", 0, 0
        for col, (was, packed) in enumerate(zip(old, new, strict=True)):
            if was == packed:
                continue
            glyph, fg, bg = parts(packed)
            # A space has no ink, so it joins a run of any.
            if col == start + len(text) and text and bg == paper and (fg == ink or glyph == " " or text.isspace()):
                text, ink = text + glyph, ink if glyph == " " else fg
                continue
            if text:
                runs.append((row, start, text, ink, paper))
            start, text, ink, paper = col, glyph, fg, bg
        if text:
            runs.append((row, start, text, ink, paper))
    return runs
