"""What the league's pages say alike in a list, on a poster and on the web.

It is always "the inter-BBS league", since Bronze to Diamond are leagues too.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from door.engine.words import counted, ordinal
from door.games.league.views import BoardRow, LeagueHeading, LeagueRow, OpenResult
from door.games.scoreboards import LeagueScores

ABOUT_BOARDS = "A board scores its best three players' points."
HOW_TO_SCORE = "The daily shoe and knockouts earn points."
NO_CHAMPION = "The league has had no champion yet."
NO_ENTRANTS = "Nobody has a point yet."
UNRANKED = "This board's points do not count for now."
_QUIET_NAMED = 3


def days_left_words(heading: LeagueHeading) -> str:
    left = (heading.last_day - heading.today).days + 1
    return "The last day" if left == 1 else f"{left} days left"


def calendar_words(heading: LeagueHeading) -> str:
    return f"{days_left_words(heading)}, to {day_words(heading.last_day)}."


def day_words(day: date) -> str:
    return f"{day.day} {day:%b}"


def season_words(first_day: date, last_day: date) -> str:
    if first_day.day != 1 or (last_day + timedelta(days=1)).day != 1:
        return f"{day_words(last_day)} {last_day.year}"
    if first_day.month == last_day.month:
        return f"{last_day:%b %Y}"
    return f"{first_day:%b}-{last_day:%b %Y}"


def row_words(row: LeagueRow) -> str:
    return f"{row.name}, {counted(row.points, 'point')}"


def standing_words(scores: LeagueScores) -> str:
    """Empty where nobody is reading it as a player."""
    if not scores.heading.is_ranked:
        return UNRANKED
    if own := scores.own:
        return f"You are {ordinal(own.place)} of {scores.ladder.entrants:,}, with {counted(own.points, 'point')}."
    if scores.reader is None:
        return ""
    if scores.may_enter:
        return "You have no place here yet."
    return "Guests are not ranked."


def own_board_words(scores: LeagueScores) -> str:
    board = scores.own_board
    if len(scores.boards) == 1:
        return f"{board.tag} is the only board so far."
    if not board.points:
        return f"{board.tag} is one of {len(scores.boards)} boards."
    return f"{board.tag} is {ordinal(board.place)} of {len(scores.boards)} boards."


def state_words(board: BoardRow) -> str:
    """Empty for a board with nothing amiss."""
    if not board.is_heard:
        return "No word yet"
    if board.days_quiet:
        return f"Quiet {board.days_quiet:,} days"
    if not board.is_ranked:
        return "Unranked"
    return ""


def sum_words(board: BoardRow) -> str:
    if not board.best:
        return ""
    label = "Best player" if len(board.best) == 1 else "Best players"
    return f"{label}: " + " + ".join(f"{row.points:,}" for row in board.best)


def tie_words(scores: LeagueScores) -> str:
    """Empty unless two players are level, among the best or beside the reader."""
    if _has_tie(scores.ladder.top) or _has_tie(scores.ladder.around):
        return "Ties go to the earlier day, then by tag, A to Z."
    return ""


def board_tie_words(scores: LeagueScores) -> str:
    if _has_tie(scores.boards):
        return "Ties go to the board with the higher player."
    return ""


def _has_tie(rows: Sequence[LeagueRow | BoardRow]) -> bool:
    return any(above.points == below.points > 0 for above, below in pairwise(rows))


def table_words(scores: LeagueScores) -> str:
    return f"{own_board_words(scores)} {ABOUT_BOARDS} {board_tie_words(scores)}".rstrip()


def board_label(board: BoardRow) -> str:
    if board.name == board.tag:
        return board.tag
    return f"{board.name} ({board.tag})"


def quiet_words(scores: LeagueScores) -> str:
    quiet = [board.tag for board in scores.boards if board.days_quiet and board.is_heard]
    if not quiet:
        return ""
    named = ", ".join(quiet[:_QUIET_NAMED])
    if others := len(quiet[_QUIET_NAMED:]):
        named += f" and {others} more"
    return f"Gone quiet: {named}."


def closing_words(result: OpenResult, today: date) -> str:
    if result.closes_on <= today:
        return "Last season's result is still open."
    return f"Last season's result is open until {day_words(result.closes_on)}."


def open_words(scores: LeagueScores) -> str:
    result = scores.open_result
    if result is None:
        return ""
    words = closing_words(result, scores.heading.today)
    if result.leader:
        words += f" Ahead: {row_words(result.leader)}."
    return words


def to_be_won_words(heading: LeagueHeading) -> str:
    return f"This season ends on {day_words(heading.last_day)}."
