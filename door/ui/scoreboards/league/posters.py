"""The league drawn: its ladder under a radio mast, its boards as a town at night, and its champion on the cup."""

from collections.abc import Sequence
from functools import partial

from door.engine.words import counted
from door.games.league.views import BoardRow, LeagueChampion, LeagueRow
from door.games.scoreboards import LeagueScores
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    MAGENTA,
    PINK,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
    shortened,
)
from door.ui.describe.documents import Poster
from door.ui.scoreboards.drawing import in_parts, write_centred, write_ends
from door.ui.scoreboards.league import words
from door.ui.scoreboards.league.rows import board_rows, ladder_rows
from door.ui.scoreboards.league.town import draw_town
from door.ui.scoreboards.words import best_days_words
from door.ui.widgets.portraits import portrait, worn_portrait
from door.ui.widgets.screen import name_spans, short_name

_TOWERS = 6  # to a sheet
_MOST_BOARDS = 18
_ON_THE_ROLL = 8
_BEST_BOARDS = 3


def ladder_poster(scores: LeagueScores) -> Poster:
    legend = [Span("■ ", MAGENTA), Span("This board  ", GREY)]
    if scores.own:
        legend = [Span("■ ", GREEN), Span("You  ", GREY), *legend]
    legend.append(Span(words.tie_words(scores), CYAN))
    return Poster("league", [partial(_draw_ladder, scores)], legend)


def boards_poster(scores: LeagueScores) -> Poster:
    first = board_rows(scores, _TOWERS)
    sheets: list[Sequence[BoardRow]] = [first]
    if others := [board for board in scores.boards if board not in first]:
        sheets += in_parts(others[: _MOST_BOARDS - _TOWERS], _TOWERS)
    legend = [Span("■ ", GREEN), Span("This board  ", GREY)]
    return Poster("league_boards", [partial(_draw_boards, scores, boards) for boards in sheets], legend)


def champions_poster(scores: LeagueScores) -> Poster:
    rolls = in_parts(scores.champions[1:], _ON_THE_ROLL)
    return Poster("league_champions", [partial(_draw_champions, scores, roll) for roll in rolls])


def draw_winner(frame: Frame, place: Place, scores: LeagueScores, portraits: Art) -> None:
    if scores.champions:
        frame.paste(portrait(portraits, worn_portrait(scores.champions[0].winner.portrait)), place.col, place.row)


def featured_face(scores: LeagueScores, portraits: Art) -> Frame:
    """The reader's, or else the leader's."""
    chosen = ""
    if scores.reader:
        chosen = scores.reader.portrait
    elif scores.ladder.top:
        chosen = scores.ladder.top[0].portrait
    return portrait(portraits, worn_portrait(chosen))


def _draw_ladder(scores: LeagueScores, art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    _write_heading(frame, art["heading"], scores)
    place = art["ladder"]
    rows = ladder_rows(scores.ladder, place.height)
    digits = len(f"{max([place.height, *(row.place for row in scores.ladder.around)]):,}")
    for number in range(place.height):
        line = place.line(number)
        frame.fill(line, (BLUE, BLACK)[number % 2])
        if number >= len(rows):
            frame.write(line, [Span(f" {'·':>{digits}}", DARK_GREY)])
        elif isinstance(row := rows[number], int):
            frame.write(line, [Span(f"· · ·  {row:,} more  · · ·", GREY)], "^")
        else:
            _draw_rung(frame, line, row, digits, scores)
    if not rows:
        frame.write(place.line(4), [Span(words.NO_ENTRANTS, WHITE)], "^")
        frame.write(place.line(6), [Span("The first to score leads every board.", YELLOW)], "^")
    frame.paste(featured_face(scores, portraits), art["face"].col, art["face"].row)
    frame.write_lines(art["standing"], standing_lines(scores, art["standing"].width))
    return frame


def _write_heading(frame: Frame, place: Place, scores: LeagueScores) -> None:
    days_left = Span(f"  {words.days_left_words(scores.heading)}", WHITE)
    name = shortened(scores.heading.name, place.width - len(days_left.text))
    write_ends(frame, place, [Span(name, YELLOW)], [days_left])


def _draw_rung(frame: Frame, line: Place, row: LeagueRow, digits: int, scores: LeagueScores) -> None:
    if row == scores.own:
        frame.fill(line, GREEN)
    elif row.board == scores.heading.tag:
        frame.fill(line, MAGENTA)
    place = Span(f" {row.place:>{digits},}  ", YELLOW)
    points = [Span(f" {row.points:,} ", YELLOW)]
    name = name_spans(row.name, line.width - length([place, *points]), WHITE, BRIGHT_CYAN)
    write_ends(frame, line, [place, *name], points)


def standing_lines(scores: LeagueScores, width: int) -> list[Text]:
    lines: list[Text] = []
    if standing := words.standing_words(scores):
        lines.append([Span(standing, BRIGHT_GREEN if scores.heading.is_ranked else BRIGHT_RED)])
    elif scores.ladder.top:
        lines.append(_labelled("In the lead: ", scores.ladder.top[0], width))
    lines.append([Span(words.own_board_words(scores), WHITE)])
    if scores.reader is None and (best := _best_boards(scores, width)):
        lines.append(best)
    elif scores.heading.is_ranked and not scores.own:
        lines.append([Span(words.HOW_TO_SCORE, GREY)])
    else:
        lines.append([Span(best_days_words(scores.heading.best_days), GREY)])
    if scores.open_result:
        lines.append([Span(words.closing_words(scores.open_result, scores.heading.today), PINK)])
    elif scores.champions:
        lines.append(_labelled("Champion: ", scores.champions[0].winner, width))
    return lines


def _labelled(label: str, row: LeagueRow, width: int) -> Text:
    return [Span(label, BRIGHT_CYAN), *name_spans(row.name._replace(crowned=False), width - len(label))]


def _best_boards(scores: LeagueScores, width: int) -> Text:
    """For the bulletin, which has no second page."""
    line: list[Span] = []
    for board in scores.boards[:_BEST_BOARDS]:
        entry = [Span(f"{board.place}. {board.tag} ", GREY), Span(f"{board.points:,}  ", YELLOW)]
        if board.points and length(line + entry) <= width:
            line += entry
    return line


def _draw_boards(scores: LeagueScores, boards: Sequence[BoardRow], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    draw_town(frame, art["town"], boards, scores.boards[0].points)
    _write_heading(frame, art["heading"], scores)
    table = art["table"]
    has_room_for_names = 2 * len(boards) <= table.height
    for number, board in enumerate(boards):
        if has_room_for_names:
            _draw_board(frame, table.line(2 * number), board, BLUE)
            under = table.line(2 * number + 1).indented(5)
            frame.write(under, _best_three(board, under.width))
        else:
            _draw_board(frame, table.line(number), board, (BLACK, BLUE)[number % 2])
    about = [Span(f"{words.own_board_words(scores)} ", WHITE), Span(words.ABOUT_BOARDS, GREY)]
    if length(about) > art["notes"].width:
        about = about[:1]
    notes = [Span(words.quiet_words(scores), BRIGHT_RED)]
    tie = Span(f" {words.board_tie_words(scores)}".rstrip(), GREY)
    if length([*notes, tie]) <= art["notes"].width:
        notes.append(tie)
    frame.write_lines(art["notes"], [about, notes], "^")
    return frame


def _draw_board(frame: Frame, line: Place, board: BoardRow, stripe: int) -> None:
    frame.fill(line, GREEN if board.is_own else stripe)
    detail = Span(words.sum_words(board), WHITE if board.is_own else GREY)
    if state := words.state_words(board):
        detail = Span(state, WHITE if board.is_own else BRIGHT_RED)
    place = Span(f"{board.place:>3}  ", YELLOW)
    points = counted(board.points, "point")
    figures = [Span(" "), detail, Span(f"{points:>13} ", YELLOW)]
    write_ends(frame, line, [place, *board_spans(board, line.width - length([place, *figures]))], figures)


def _best_three(board: BoardRow, width: int) -> Text:
    if not board.best:
        return []
    each = width // len(board.best) - 2
    return [Span(", ".join(short_name(row.name, each) for row in board.best), GREY)]


def board_spans(board: BoardRow, width: int, colour: int = WHITE) -> Text:
    """Its tag is never what is cut."""
    if board.name == board.tag:
        return [Span(board.tag, colour)]
    mark = Span(f" ({board.tag})", BRIGHT_CYAN)
    return [Span(shortened(board.name, width - len(mark.text)), colour), mark]


def _draw_champions(scores: LeagueScores, roll: Sequence[LeagueChampion], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    draw_winner(frame, art["face"], scores, portraits)
    write_centred(frame, art["plinth"], [[], [Span("INTER-BBS LEAGUE", YELLOW)]])
    frame.write_lines(art["champion"], champion_lines(scores, art["champion"].width), "^")
    place = art["roll"]
    frame.write(place, [Span("PAST CHAMPIONS", BRIGHT_CYAN)], "^")
    for number in range(_ON_THE_ROLL):
        line = place.line(number + 1)
        frame.fill(line, (BLUE, BLACK)[number % 2])
        if number < len(roll):
            past = roll[number]
            when = [Span(f" {words.season_words(past.first_day, past.last_day)} ", YELLOW)]
            name = name_spans(past.winner.name, line.width - length(when) - 1, WHITE, BRIGHT_CYAN)
            write_ends(frame, line, [Span(" "), *name], when)
        else:
            frame.write(line, [Span("·  ·  ·", DARK_GREY)], "^")
    frame.write_lines(art["notes"], _result_lines(scores, art["notes"].width), "^")
    return frame


def champion_lines(scores: LeagueScores, width: int) -> list[Text]:
    league = [Span(shortened(scores.heading.name, width), YELLOW)]
    if not scores.champions:
        return [[Span("To be won", WHITE)], league]
    latest = scores.champions[0]
    when = words.season_words(latest.first_day, latest.last_day)
    return [
        name_spans(latest.winner.name, width, WHITE, BRIGHT_CYAN),
        [Span(f"{when}, with {counted(latest.winner.points, 'point')}", WHITE)],
        league,
    ]


def _result_lines(scores: LeagueScores, width: int) -> list[Text]:
    result = scores.open_result
    if result is None:
        return [[Span(words.to_be_won_words(scores.heading), CYAN)]]
    lines: list[Text] = [[Span(words.closing_words(result, scores.heading.today), PINK)]]
    if result.leader:
        lines.append(_labelled("Ahead: ", result.leader, width))
    return lines
