"""What the record's pages share. Each is a function from its figures to a document."""

import time

from door.term.cells import BRIGHT_CYAN
from door.ui.describe.documents import Block, Document, Gap, Paragraph, Spoken

WIDTH = 74


def empty(title: str, headline: str, *advice: str) -> Document:
    """A page with nothing to show yet. `advice` is in rows."""
    blocks: list[Block] = [Gap(6), Paragraph(headline, BRIGHT_CYAN, align="^"), Gap()]
    blocks += [Paragraph(row, align="^", words="") for row in advice]
    return Document(title, [*blocks, Spoken(" ".join(advice))])


def empty_parts(page: Document) -> list[Block]:
    """Such a page on a phone, which folds the advice itself."""
    _, headline, *_, advice = page.blocks
    if isinstance(advice, Spoken) and isinstance(advice.words, str):
        return [Gap(), headline, Gap(), Paragraph(advice.words, align="^")]
    return list(page.blocks)


def day_of(moment: float, month: str = "%B") -> str:
    day = time.localtime(moment)
    return f"{day.tm_mday} {time.strftime(month, day)}"


def column_glyph(halves: int, row: int, glyphs: str = " ▄█") -> str:
    """The part of a column, `halves` half-cells high, that is in `row`. Rows are counted up from 0."""
    return glyphs[min(max(halves - 2 * row, 0), 2)]
