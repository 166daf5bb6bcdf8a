"""Setting a front page on the picture `paper`, for a screen or a bulletin."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from door.games.paper.people import Person
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    GREY,
    RED,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    parts,
    shortened,
    unstyled,
)
from door.ui.paper import bigtype
from door.ui.paper.frontpage import FrontPage
from door.ui.paper.story import Story
from door.ui.widgets.portraits import portrait, worn_portrait

_COLUMNS = ("column1", "column2", "column3")
# No row ends at these spaces, which would part a number from the word that explains it.
_BESIDE_A_NUMBER = re.compile(r"(?<=\d) (?=point|chip|day|other|round)|(?<=[Ff]loor|eason) (?=\d)| (?=[\d,]+\.?$)")
_TIE = "\N{NO-BREAK SPACE}"


class Inks(NamedTuple):
    banner: int
    body: int
    coda: int
    head: int
    own_head: Span  # the colours of one over a story that speaks to the reader


ON_NEWSPRINT = Inks(BLACK, BLACK, BLUE, RED, Span("", WHITE, BLUE))
ON_BLACK = Inks(YELLOW, GREY, GREY, BRIGHT_CYAN, Span("", BRIGHT_GREEN))


def printed(page: FrontPage, art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    inks = ON_BLACK if _background(frame, art["lead"]) == BLACK else ON_NEWSPRINT
    _print_dateline(frame, art["dateline"], page)
    _print_ear(frame, art["ear"], page)
    _print_banner(frame, art["banner"], page.lead.head, inks)
    if page.lead.subject and (place := art.places.get("face")):
        frame.paste(portrait(portraits, face_of(page.lead.subject)), place.col, place.row)
    frame.write_lines(art["lead"], _lead_lines(page.lead, art["lead"], inks))
    columns = _columns(art)
    for column, stories in zip(columns, _shared_out(page.stories, columns), strict=True):
        frame.write_lines(column, _column_lines(stories, column, inks))
    return frame


def stories_in_print(page: FrontPage, art: Art) -> list[Story]:
    """Those under the lead that its columns have room for, in order."""
    placed = [story for column in _shared_out(page.stories, _columns(art)) for story in column]
    return [story for story in page.stories if story in placed]


def _columns(art: Art) -> list[Place]:
    return [art[name] for name in _COLUMNS if name in art.places]


def _background(frame: Frame, place: Place) -> int:
    return parts(frame.row(place.row)[place.col])[2]


def face_of(person: Person) -> str:
    if person.holder < 0:
        return person.portrait
    return worn_portrait(person.portrait)


def _print_dateline(frame: Frame, place: Place, page: FrontPage) -> None:
    frame.write(place, [Span(page.date_words, GREY)])
    frame.write(place, [Span(page.season_day, GREY)], ">")


def _print_ear(frame: Frame, place: Place, page: FrontPage) -> None:
    label, title, words = page.ear
    if place.height == 1:
        frame.write(place, [Span(str(page.ear), YELLOW)])
        return
    lines: list[Text] = [[Span(label.upper(), BRIGHT_CYAN)]]
    if title:
        lines.append([Span(title, YELLOW)])
    frame.write_lines(place, lines + _rows(words, place.width, WHITE), "^")


def _print_banner(frame: Frame, place: Place, head: str, inks: Inks) -> None:
    if place.height < bigtype.ROWS or not bigtype.can_set(head, place.width):
        frame.write(place, [Span(head, inks.banner)])
    else:
        frame.write_lines(place, [[Span(row, inks.banner)] for row in bigtype.rows_of(head, place.width)], "^")


def _lead_lines(story: Story, place: Place, inks: Inks) -> list[Text]:
    lines = _rows(story.body, place.width, inks.body)
    coda = _rows(story.coda, place.width, inks.coda)
    if len(lines) + len(coda) < place.height:
        return [*lines, [], *coda]
    if len(lines) + len(coda) == place.height:
        return lines + coda
    if len(lines) > place.height:  # two of the longest names, or stored words of any length
        return _rows(shortened(story.body, place.width * place.height // 2), place.width, inks.body)
    return lines


def _shared_out(stories: Sequence[Story], columns: Sequence[Place]) -> list[list[Story]]:
    """Each goes in the first column that has room for it, if any has."""
    placed: list[list[Story]] = [[] for _ in columns]
    rows_left = [column.height for column in columns]
    for story in stories:
        for number, column in enumerate(columns):
            rows = 1 + len(_rows(story.body, column.width, BLACK))
            if rows <= rows_left[number]:
                placed[number].append(story)
                rows_left[number] -= rows + 1  # and a blank one
                break
    return placed


def _column_lines(stories: Sequence[Story], column: Place, inks: Inks) -> list[Text]:
    """Any rows that are spare go to the codas."""
    bodies = [_rows(story.body, column.width, inks.body) for story in stories]
    spare = column.height + 1 - sum(len(body) + 2 for body in bodies)
    lines: list[Text] = []
    for story, body in zip(stories, bodies, strict=True):
        lines += [[_head(story, column.width, inks)], *body]
        coda = _rows(story.coda, column.width, inks.coda)
        if len(coda) <= spare:
            lines += coda
            spare -= len(coda)
        lines.append([])
    return lines


def _head(story: Story, width: int, inks: Inks) -> Span:
    if not story.is_own:
        return Span(story.head, inks.head)
    if inks.own_head.bg is None:
        return inks.own_head._replace(text=story.head)
    return inks.own_head._replace(text=story.head.center(width))


def _rows(words: str, width: int, ink: int) -> list[Text]:
    if not words:
        return []
    rows = folded([Span(_BESIDE_A_NUMBER.sub(_TIE, words))], width, whole_words=True)
    return [[Span(unstyled(row).rstrip().replace(_TIE, " "), ink)] for row in rows]
