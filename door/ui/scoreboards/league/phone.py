"""The league's three pages on a phone."""

from door.engine.words import counted
from door.games.league.views import BoardRow, LeagueChampion, LeagueRow
from door.games.scoreboards import LeagueScores
from door.term.art import Gallery
from door.term.cells import BRIGHT_RED, GREY, PINK, WHITE, WIDTH, YELLOW, Span
from door.ui.describe.documents import Heading, Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.scoreboards.league import posters, words
from door.ui.scoreboards.league.rows import board_rows, ladder_rows
from door.ui.scoreboards.league.town import draw_town
from door.ui.widgets.screen import name_spans

_ART = "phone/league"
_PLAYERS, _BOARDS, _TOWERS = 14, 18, 3


def ladder_view(scores: LeagueScores, gallery: Gallery) -> PhoneView:
    first, *others = posters.standing_lines(scores, WIDTH)
    standing = Tile(first, others, posters.featured_face(scores, gallery["portraits"]))
    parts: list[Part] = [*_opening(scores), Tiles([standing])]
    if rows := ladder_rows(scores.ladder, _PLAYERS):
        parts.append(Tiles([_rung(row, scores) for row in rows]))
        parts.append(Paragraph(words.tie_words(scores), align="^"))
    else:
        parts.append(Paragraph(words.NO_ENTRANTS, align="^"))
    return PhoneView(gallery[_ART].sprite("strip"), parts)


def boards_view(scores: LeagueScores, gallery: Gallery) -> PhoneView:
    town = gallery[_ART].sprite("town").copy()
    towers = scores.boards[:_TOWERS]
    if scores.own_board not in towers:
        towers[-1] = scores.own_board
    draw_town(town, town.whole, towers, scores.boards[0].points)
    parts = [
        *_opening(scores),
        Paragraph(words.table_words(scores), align="^"),
        Tiles([_board(board) for board in board_rows(scores, _BOARDS)]),
        Paragraph(words.quiet_words(scores), BRIGHT_RED, align="^"),
    ]
    return PhoneView(town, parts)


def champions_view(scores: LeagueScores, gallery: Gallery) -> PhoneView:
    art = gallery[_ART]
    sheet = art.picture.copy()
    posters.draw_winner(sheet, art["face"], scores, gallery["portraits"])
    name, *lines = posters.champion_lines(scores, WIDTH)
    parts: list[Part] = [
        Tiles([Tile(name, lines, stands_out=True)]),
        Paragraph(words.open_words(scores), PINK, align="^"),
        Paragraph(words.to_be_won_words(scores.heading), align="^"),
    ]
    if past := scores.champions[1:]:
        parts += [Heading("Past champions"), Tiles([_champion(one) for one in past])]
    return PhoneView(sheet.crop(art["cup"]), parts)


def _opening(scores: LeagueScores) -> list[Part]:
    calendar = Span(words.calendar_words(scores.heading), WHITE)
    return [Paragraph([Span(f"{scores.heading.name}: ", YELLOW), calendar], align="^")]


def _rung(row: LeagueRow | int, scores: LeagueScores) -> Tile:
    if isinstance(row, int):
        return Tile([Span(f"{row:,} more", GREY)])
    title = [Span(f"{row.place:,} ", YELLOW), *name_spans(row.name, WIDTH)]
    return Tile(title, value=f"{row.points:,}", stands_out=row == scores.own)


def _board(board: BoardRow) -> Tile:
    title = [Span(f"{board.place} ", YELLOW), *posters.board_spans(board, WIDTH)]
    lines = [[Span(words.sum_words(board), GREY)], [Span(words.state_words(board), BRIGHT_RED)]]
    return Tile(title, lines, value=counted(board.points, "point"), stands_out=board.is_own)


def _champion(one: LeagueChampion) -> Tile:
    when = words.season_words(one.first_day, one.last_day)
    return Tile(name_spans(one.winner.name, WIDTH), [f"{when}, with {counted(one.winner.points, 'point')}"])
