"""The league's three pages, as lists. Screens and the bulletin share them."""

from door.engine.words import counted
from door.games.league.views import BoardRow, LeagueChampion, LeagueRow
from door.games.scoreboards import LeagueScores
from door.term.cells import BRIGHT_GREEN, CYAN, GREY, WHITE, YELLOW, Span, shortened
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Poster, Row, Spoken
from door.ui.scoreboards.league import posters, words
from door.ui.scoreboards.league.rows import board_rows, ladder_rows
from door.ui.scoreboards.pages import HEADER_ROWS, WIDTH
from door.ui.widgets.screen import name_spans

LADDER_TITLE = "The inter-BBS ladder"
BOARDS_TITLE = "The inter-BBS boards"
CHAMPIONS_TITLE = "The inter-BBS champions"
_PLAYERS, _BOARDS, _CHAMPIONS = 10, 8, 8  # which keep a page within a lean screen's bytes
_FOOTNOTES = 2  # rows
_POINTS = 7  # columns


def ladder_page(scores: LeagueScores, height: int) -> Document:
    """`height` is its frame's, in rows. The reader is on its first sheet."""
    blocks = _opening(scores, words.standing_words(scores))
    rows = ladder_rows(scores.ladder, min(_PLAYERS, height - HEADER_ROWS))
    if rows:
        digits = max(len(f"{row.place:,}") for row in rows if isinstance(row, LeagueRow))
        columns = [Column("", digits + 2), Column("Player", 0), Column("Points", WIDTH - digits - 2, ">")]
        blocks.append(Grid(columns, [_rung(row, digits, scores) for row in rows], CYAN))
    else:
        blocks += [Paragraph(words.NO_ENTRANTS), Paragraph(words.HOW_TO_SCORE)]
    notes = [words.tie_words(scores)]
    if scores.open_result:
        notes.insert(0, words.closing_words(scores.open_result, scores.heading.today))
    for row, note in enumerate(filter(None, notes), HEADER_ROWS + len(rows)):
        has_room = row < height  # else the help or the page of champions has it
        blocks.append(Paragraph(note, CYAN) if has_room else Spoken(note))
    return _page(LADDER_TITLE, blocks, posters.ladder_poster(scores))


def boards_page(scores: LeagueScores, height: int) -> Document:
    columns = [Column("", 5), Column("Board", 0), Column("Points", WIDTH - 5, ">")]
    room = min(_BOARDS, height - HEADER_ROWS - _FOOTNOTES)
    table = Grid(columns, [_board(board) for board in board_rows(scores, room)], CYAN)
    blocks = [*_opening(scores, words.own_board_words(scores)), table, Paragraph(words.ABOUT_BOARDS, CYAN)]
    if quiet := words.quiet_words(scores):
        blocks.append(Paragraph(quiet, CYAN))
    if tie := words.board_tie_words(scores):
        blocks.append(Spoken(tie) if quiet else Paragraph(tie, CYAN))
    return _page(BOARDS_TITLE, blocks, posters.boards_poster(scores))


def champions_page(scores: LeagueScores, height: int) -> Document:
    blocks = _opening(scores, words.open_words(scores))
    if scores.champions:
        columns = [Column("Champion", 0), Column("Season", WIDTH, ">")]
        latest = scores.champions[: min(_CHAMPIONS, height - HEADER_ROWS)]
        blocks.append(Grid(columns, [_champion(one) for one in latest], CYAN))
    else:
        blocks.append(Paragraph(words.NO_CHAMPION))
    return _page(CHAMPIONS_TITLE, blocks, posters.champions_poster(scores))


def whole_league(scores: LeagueScores, height: int) -> Document:
    """For a file of plain text."""
    blocks = list(ladder_page(scores, height).blocks)
    for page in (boards_page(scores, height), champions_page(scores, height)):
        blocks += [Gap(0, is_said=True), Heading(page.title), *page.blocks[1:]]
    return Document(LADDER_TITLE, blocks)


def _page(title: str, blocks: list[Block], poster: Poster) -> Document:
    return Document(title, blocks, art="scores", help_topic="league", header_rows=1, poster=poster)


def _opening(scores: LeagueScores, note: str) -> list[Block]:
    name, calendar = scores.heading.name, words.calendar_words(scores.heading)
    heading = Heading(f"{shortened(name, WIDTH - len(calendar) - 2)}: {calendar}", words=f"{name}: {calendar}")
    return [heading, Paragraph(note, WHITE)]


def _rung(row: LeagueRow | int, digits: int, scores: LeagueScores) -> Row:
    if isinstance(row, int):
        return Row(["", f"{row:,} more", ""], f"{row:,} more.")
    colour, said = GREY, f"{row.place}. {words.row_words(row)}"
    if row == scores.own:
        colour, said = BRIGHT_GREEN, f"{said}. That is you."
    elif row.board == scores.heading.tag:
        colour = WHITE
    name = name_spans(row.name, WIDTH - digits - 2 - _POINTS, colour, colour)
    return Row([[Span(f"{row.place:>{digits},}", colour)], name, [Span(f"{row.points:,}", colour)]], said)


def _board(board: BoardRow) -> Row:
    colour, figure = GREY, f"{board.points:,}"
    said = f"{board.place}. {words.board_label(board)}, {counted(board.points, 'point')}"
    if state := words.state_words(board):
        figure, said = f"{state}  {figure}", f"{said}. {state}"
    if board.is_own:
        colour, said = BRIGHT_GREEN, f"{said}. This board."
    name = [span._replace(fg=colour) for span in posters.board_spans(board, WIDTH - 6 - len(figure))]
    return Row([[Span(f"{board.place:>3}", colour)], name, [Span(figure, colour)]], said)


def _champion(one: LeagueChampion) -> Row:
    when = words.season_words(one.first_day, one.last_day)
    name = name_spans(one.winner.name, WIDTH - len(when) - 1, WHITE, WHITE)
    return Row([name, [Span(when, YELLOW)]], f"{when}: {words.row_words(one.winner)}")
