"""A phone view's parts as the page's elements. Text goes as spans of plain text and colour, and never as markup."""

import re
from collections.abc import Iterator, Sequence

from door.term.cells import GREY, WHITE, YELLOW, Frame, Span, Text, length, unstyled
from door.term.differences import changed_runs
from door.ui.browser.buttons import page_key
from door.ui.describe import phone
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Content, Figure, Gap, Grid, Heading, Menu, Panes, Paragraph, Row
from door.ui.describe.phone import Part, Picture, Tile, Tiles
from door.ui.describe.words import Wording
from door.ui.display.audience import Audience

Element = dict[str, object]


def spans(text: Text) -> list[Span]:
    """Without the padding that lays text out on a terminal."""
    return [span._replace(text=re.sub(r" {3,}", "  ", span.text)) for span in text if span.text]


def elements_of(parts: Sequence[Part], audience: Audience) -> list[Element]:
    writer = _Writer(audience)
    return [element for part in parts for element in writer.elements(part)]


class _Writer:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience

    def elements(self, part: Part) -> Iterator[Element]:
        match part:
            case Heading():
                yield {"kind": "heading", "text": [Span(part.text, part.colour)]}
            case Paragraph():
                yield from self._paragraph(part)
            case Gap():
                yield {"kind": "gap"}
            case Grid():
                yield self._grid(part)
            case Menu():
                yield self._tiles(Tiles([_menu_tile(choice) for choice in part.choices]))
            case Figure():
                yield from self._figure(part)
            case Panes():
                yield from elements_of([block for pane in part.panes for block in pane.blocks], self._audience)
            case Picture():
                yield {"kind": "picture", "picture": _cells(part.frame)}
            case Tiles():
                yield self._tiles(part)

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Element]:
        text = self._text(paragraph.content, paragraph.colour)
        if paragraph.choice:
            yield self._tiles(Tiles([Tile(text, choice=paragraph.choice)]))
        elif unstyled(text).strip():
            marker = spans(paragraph.marker) if unstyled(paragraph.marker).strip() else []  # an indent is a terminal's
            yield {"kind": "paragraph", "text": text, "marker": marker, "align": paragraph.align}

    def _grid(self, grid: Grid) -> Element:
        """One that is too wide for a phone, or whose rows can be chosen, is a tile for each row."""
        rows = [self._cells_of(grid, row) for row in grid.rows]
        if any(row.choice for row in grid.rows) or _least_width(grid, rows) > phone.WIDTH:
            return self._tiles(Tiles([_row_tile(grid, row, cells) for row, cells in zip(grid.rows, rows, strict=True)]))
        return {
            "kind": "grid",
            "titles": [column.title for column in grid.columns],
            "aligns": [column.align for column in grid.columns],
            "rows": rows,
        }

    def _cells_of(self, grid: Grid, row: Row) -> list[Text]:
        return [self._text(cell, column.colour) for column, cell in zip(grid.columns, row.cells, strict=False)]

    def _figure(self, figure: Figure) -> Iterator[Element]:
        """A drawing that is too wide to be read is given in its words."""
        width = max(map(length, figure.lines), default=0)
        if width > phone.WIDTH:
            for sentence in self._audience.sentences(figure.words):
                yield from self._paragraph(Paragraph(sentence))
        elif width:
            frame = Frame(width, len(figure.lines))
            frame.write_lines(frame.whole, figure.lines)
            yield from self.elements(Picture(frame))

    def _tiles(self, tiles: Tiles) -> Element:
        listed = [self._tile(tile) for tile in tiles.tiles]
        return {"kind": "tiles", "columns": tiles.columns, "style": tiles.style, "tiles": listed}

    def _tile(self, tile: Tile) -> Element:
        lines = [self._text(line, GREY) for line in tile.lines]
        return {
            "title": self._text(tile.title, WHITE),
            "value": self._text(tile.value, YELLOW),
            "lines": [line for line in lines if line],
            "picture": tile.picture and _cells(tile.picture),
            "key": tile.choice and page_key(tile.choice.key),
            "standsOut": tile.stands_out,
        }

    def _text(self, content: Content, colour: int) -> Text:
        if isinstance(content, str | Wording):
            return spans([Span(self._audience.word(content), colour)])
        return spans(content)


def _menu_tile(choice: Choice) -> Tile:
    return Tile(choice.button_label, [choice.help], choice=choice)


def _least_width(grid: Grid, rows: Sequence[Sequence[Text]]) -> int:
    """In letters, with every cell wrapped at its spaces."""
    width = 0
    for at, column in enumerate(grid.columns):
        cells = [column.title, *(unstyled(row[at]) for row in rows if at < len(row))]
        width += 1 + max((len(word) for cell in cells for word in cell.split()), default=0)
    return width


def _row_tile(grid: Grid, row: Row, cells: Sequence[Text]) -> Tile:
    """Its first cell is the title, and the others follow their columns' titles."""
    lines = []
    for column, cell in zip(grid.columns[1:], cells[1:], strict=False):
        if cell and column.title:
            lines.append([Span(f"{column.title} ", grid.title_colour), *cell])
        elif cell:
            lines.append(list(cell))
    return Tile(cells[0], lines, choice=row.choice)


def _cells(frame: Frame) -> Element:
    return {"size": (frame.width, frame.height), "runs": changed_runs(None, frame)}
