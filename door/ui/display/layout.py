"""A document as passages, each with its rows of cells and its sentences, so that the two can never drift apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from door.term.cells import GREY, WIDTH, Place, Span, Text, folded, length, unstyled
from door.ui.describe.choices import Choice
from door.ui.describe.documents import (
    Block,
    Column,
    Content,
    Figure,
    Gap,
    Grid,
    Heading,
    Menu,
    Pane,
    Panes,
    Paragraph,
    Row,
    Spoken,
)
from door.ui.describe.words import Wording, Words
from door.ui.display.audience import Audience
from door.ui.widgets.promptrow import choice_spans


class Passage(NamedTuple):
    lines: Sequence[Text]
    sentences: Sequence[str]
    places: Sequence[tuple[Choice, Place]] = ()  # counted from its own first row
    own_page: bool = False


def lay_out(blocks: Sequence[Block], width: int, audience: Audience) -> list[Passage]:
    layout = _Layout(width, audience)
    return [passage for block in blocks for passage in layout.passages(block)]


def drawn_rows(blocks: Sequence[Block], width: int) -> list[Text]:
    """For a part of a picture that is not a page."""
    return [line for passage in lay_out(blocks, width, Audience()) for line in passage.lines]


def first_sheet(blocks: Sequence[Block], body: Place) -> list[Text]:
    """For a picture that is written to a file, and so cannot be turned."""
    return in_sheets(lay_out(blocks, body.width, Audience()), body.height)[0]


def sentences_of(blocks: Sequence[Block]) -> list[str]:
    """For a file of plain text."""
    return [
        sentence for passage in lay_out(blocks, WIDTH, Audience(has_picture=False)) for sentence in passage.sentences
    ]


def in_sheets(passages: Sequence[Passage], rows: int, header_rows: int = 0) -> list[list[Text]]:
    """The lines in parts of at most `rows`, each under the header. A passage that would fit a sheet is kept whole."""
    header = [line for passage in passages for line in passage.lines][: min(header_rows, rows - 1)]
    sheets: list[list[Text]] = [[]]
    for passage in passages:
        if len(sheets[-1]) + len(passage.lines) > rows >= len(header) + len(passage.lines):
            sheets.append(list(header))
        for line in passage.lines:
            if len(sheets[-1]) == rows:
                sheets.append(list(header))
            sheets[-1].append(line)
    return sheets


class _Layout:
    def __init__(self, width: int, audience: Audience) -> None:
        self._width = width
        self._audience = audience

    def passages(self, block: Block) -> Iterator[Passage]:
        match block:
            case Heading():
                yield self._paragraph(Paragraph(block.text, block.colour, words=block.words))
            case Paragraph():
                yield self._paragraph(block)
            case Spoken():
                yield Passage([], self._audience.sentences([block.words]))
            case Gap():
                yield Passage([[] for _ in range(block.rows)], [""] if block.is_said else [])
            case Grid():
                yield from self._table(block)
            case Menu():
                yield from self._menu(block)
            case Figure():
                yield self._figure(block)
            case Panes():
                yield from self._side_by_side(block.panes)

    def _paragraph(self, paragraph: Paragraph) -> Passage:
        text = self._spans(paragraph.content, paragraph.colour)
        indent = length(paragraph.marker)
        width = self._width - indent
        rows = folded(text, width, whole_words=True)
        if len(rows) == 2 and length(rows[1]) < paragraph.shortest_ending:
            rows = folded(text, min(length(text) - paragraph.shortest_ending, width), whole_words=True)
        if paragraph.align != "<":
            rows = [_aligned(row, width, paragraph.align) for row in rows]
        lines: list[Text] = [[*paragraph.marker, *rows[0]], *([Span(" " * indent), *row] for row in rows[1:])]
        lines = [self._thrifty(line, paragraph.lean_colour) for line in lines]
        return Passage(lines, self._said(paragraph.words, unstyled(text)), self._places(paragraph.choice, len(lines)))

    def _table(self, table: Grid) -> Iterator[Passage]:
        if any(column.title for column in table.columns):
            columns = [column._replace(colour=table.title_colour, lean_colour=None) for column in table.columns]
            yield Passage([self._row(columns, [column.title for column in columns])], [])
        for row in table.rows:
            sentences = self._said(row.words, _read_across(table, row))
            yield Passage([self._row(table.columns, row.cells)], sentences, self._places(row.choice, 1))

    def _places(self, choice: Choice | None, rows: int) -> list[tuple[Choice, Place]]:
        if choice is None:
            return []
        return [(choice, Place(0, 0, self._width, rows))]

    def _row(self, columns: Sequence[Column], cells: Sequence[str | Text]) -> Text:
        line: list[Span] = []
        start = 0
        for column, cell in zip(columns, cells, strict=False):
            text = self._thrifty(self._spans(cell, column.colour), column.lean_colour)
            indent = start + _padding(length(text), column.width, column.align)
            line += [Span(" " * (indent - length(line))), *text]
            start += column.width
        return line

    def _menu(self, menu: Menu) -> Iterator[Passage]:
        """Its columns are filled one after another."""
        height = -(-len(menu.choices) // menu.columns)
        width = self._width // menu.columns
        lines: list[list[Span]] = [[] for _ in range(height)]
        places = []
        for number, choice in enumerate(menu.choices):
            column, row = divmod(number, height)
            lines[row] += [Span(" " * (column * width - length(lines[row]))), *choice_spans(choice)]
            if menu.label_width:
                lines[row] += [Span(" " * (menu.label_width - len(str(choice)))), Span(choice.help, GREY)]
            places.append((choice, Place(column * width, row, width)))
        words = menu.words or [self._menu_words(choice) for choice in menu.choices]
        yield Passage(
            [self._thrifty(line, menu.lean_colour) for line in lines], self._audience.sentences(words), places
        )

    def _menu_words(self, choice: Choice) -> str:
        name = self._audience.word(Wording(str(choice), with_buttons=choice.button_label))
        if choice.help:
            return f"{name}: {choice.help}"
        return name

    def _figure(self, figure: Figure) -> Passage:
        lines = figure.lines
        if self._audience.is_lean and figure.lean_lines is not None:
            lines = figure.lean_lines
        return Passage(lines, self._audience.sentences(figure.words), own_page=figure.own_page)

    def _side_by_side(self, panes: Sequence[Pane]) -> Iterator[Passage]:
        """A passage for each row, with the sentences and the places that start on it."""
        lines: defaultdict[int, list[Span]] = defaultdict(list)
        sentences: defaultdict[int, list[str]] = defaultdict(list)
        places: defaultdict[int, list[tuple[Choice, Place]]] = defaultdict(list)
        for pane in panes:
            top = 0
            for passage in lay_out(pane.blocks, pane.width, self._audience):
                sentences[top] += passage.sentences
                for choice, place in passage.places:
                    places[top + place.row].append((choice, place._replace(col=pane.col + place.col, row=0)))
                for row, line in enumerate(passage.lines, top):
                    lines[row] += [Span(" " * (pane.col - length(lines[row]))), *line]
                top += len(passage.lines)
        for row in range(len(lines)):
            yield Passage([lines[row]], sentences[row], places[row])
        yield Passage([], sentences[len(lines)])

    def _thrifty(self, text: Text, lean_colour: int | None) -> Text:
        if self._audience.is_lean and lean_colour is not None:
            return [Span(unstyled(text), lean_colour)]
        return text

    def _spans(self, content: Content, colour: int) -> Text:
        if isinstance(content, str | Wording):
            return [Span(self._audience.word(content), colour)]
        return content

    def _said(self, words: Words | None, as_written: str) -> list[str]:
        sentence = as_written
        if words is not None:
            sentence = self._audience.word(words)
        return [sentence] if sentence else []


def _aligned(text: Text, width: int, align: str) -> Text:
    """A space that it was folded at is not counted, since that would put it off centre."""
    return [Span(" " * _padding(len(unstyled(text).rstrip()), width, align)), *text]


def _padding(letters: int, width: int, align: str) -> int:
    spare = max(width - letters, 0)
    return {"<": 0, "^": spare // 2, ">": spare}[align]


def _read_across(table: Grid, row: Row) -> str:
    cells = (cell if isinstance(cell, str) else unstyled(cell) for cell in row.cells)
    parts = [f"{column.title} {cell}".strip() for column, cell in zip(table.columns, cells, strict=False) if cell]
    return ", ".join(parts) + "."
