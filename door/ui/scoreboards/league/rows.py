"""Which players and boards a page has room for. Whoever is reading it is always among them."""

from door.games.league.views import BoardRow, LeagueLadder, LeagueRow
from door.games.scoreboards import LeagueScores


def ladder_rows(ladder: LeagueLadder, room: int) -> list[LeagueRow | int]:
    """A number stands for so many places that are left out."""
    top, around = ladder.top[:room], ladder.around
    if all(row in top for row in around):
        return [*top]
    leaders = [row for row in top[: room - len(around) - 1] if row.place < around[0].place]
    left_out = around[0].place - 1
    if leaders:
        left_out -= leaders[-1].place
    if not left_out:
        return [*leaders, *around]
    return [*leaders, left_out, *around]


def board_rows(scores: LeagueScores, room: int) -> list[BoardRow]:
    """The best, and then our own board between its neighbours."""
    at = scores.boards.index(scores.own_board)
    if at < room:
        return scores.boards[:room]
    around = scores.boards[at - 1 : at + 2]
    return scores.boards[: room - len(around)] + around
