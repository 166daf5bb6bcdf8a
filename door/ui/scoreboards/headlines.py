"""The news as a page, for its room and its bulletin."""

import time
from collections.abc import Sequence

from door.players.news import Headline
from door.term.cells import BRIGHT_CYAN, CYAN, GREY, Span
from door.ui.describe.documents import Block, Document, Gap, Paragraph
from door.ui.widgets.screen import name_spans, name_words

_INVITATION = "The front page is yours for the taking."
_WAYS_IN = ("Win a knockout, the daily shoe or five rounds running.", "Take the lead, earn a rank, or go broke trying.")
_NAME_WIDTH = 44
_SHORTEST_ENDING = 10  # so that a number or a short word is not left on a row by itself


def front_page(latest: Sequence[Headline], *, dates_once: bool = False) -> Document:
    """A pager may start at any story, so each has its date. A bulletin gives a day's `dates_once`."""
    blocks: list[Block] = []
    day_before = ""
    for headline in latest:
        day = time.strftime("%b %d", time.localtime(headline.at))
        margin = day
        if dates_once and day == day_before:
            margin = "∙".rjust(len(day))
        day_before = day
        blocks.append(
            Paragraph(
                [*name_spans(headline.name, _NAME_WIDTH), Span(f" {headline.text}", GREY)],
                marker=[Span(f"{margin}  ", CYAN)],
                words=f"{day}: {name_words(headline.name)} {headline.text}",
                shortest_ending=_SHORTEST_ENDING,
            )
        )
    return Document("The news", blocks or _how_to_make_news(), "news", "news")


def _how_to_make_news() -> list[Block]:
    invitation = Paragraph(_INVITATION, BRIGHT_CYAN, words=" ".join([_INVITATION, *_WAYS_IN]))
    return [invitation, Gap(), *(Paragraph(way, words="") for way in _WAYS_IN)]
