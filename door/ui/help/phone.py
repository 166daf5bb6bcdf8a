"""The help on a phone, which has buttons in place of keys."""

from collections.abc import Callable, Iterable, Sequence

from door.term.cells import CYAN, WHITE, YELLOW, Span, Text
from door.term.helpfile import HEADING, TITLE, coloured_paragraphs
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Column, Document, Gap, Grid, Heading, Paragraph, Row
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.words import Words
from door.ui.display.pager import PageHost, Pager
from door.ui.help.page import HelpPage, key_help
from door.ui.register import Topic

_BULLET = (Span("■ ", CYAN),)


class HelpPager(Pager):
    def __init__(self, session: PageHost, document: Document, parts: Sequence[Part], footer: Text = ()) -> None:
        super().__init__(session, document, footer)
        self._parts = parts

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._parts, status=())


def rooms(topics: Sequence[Topic], lobby: HelpPage, word: Callable[[Words], str]) -> list[Part]:
    tiles = [Tile(topic.title, [topic.hint], choice=topic.choice) for topic in topics]
    return [*_rules(lobby.rules, word), Heading("Read about a room"), Tiles(tiles, columns=2)]


def topic(topic: Topic, page: HelpPage, word: Callable[[Words], str]) -> list[Part]:
    """A button whose label says it all is left out."""
    parts: list[Part] = [Paragraph(topic.about, WHITE), *_rules(page.rules, word)]
    lines = [key_help(key) if isinstance(key, Choice) else key for key in page.keys]
    rows = [
        Row([line.buttons, does])
        for line in lines
        if line.buttons and (does := word(line.does)) and does not in line.buttons
    ]
    if rows:
        parts += [Heading("The buttons"), Grid([Column("", 0, colour=YELLOW), Column("", 0)], rows)]
    return parts


def help_file(lines: list[Text]) -> list[Part]:
    parts: list[Part] = []
    for text, colour, _ in coloured_paragraphs(lines):
        if colour == TITLE:
            parts.append(Heading(text, colour))
        elif colour == HEADING:
            parts += [Gap(), Paragraph(text, colour)]
        else:
            parts.append(Paragraph(text, colour))
    return parts


def _rules(rules: Iterable[Words], word: Callable[[Words], str]) -> list[Paragraph]:
    return [Paragraph(rule, marker=_BULLET) for rule in map(word, rules) if rule]
