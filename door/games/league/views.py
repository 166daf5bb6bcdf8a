"""All that screens read of a league. Outside one, each gives None or nothing, for one small query.

A hidden player is left out, but keeps their place and their part in their board's points, so all boards agree on those.
"""

from datetime import date
from itertools import islice
from typing import NamedTuple

from door.games.duels.numbers import number_of, player_for
from door.games.league import ranking, remote, status, titles
from door.games.league import stories as league_stories
from door.games.league.membership import Membership, membership
from door.games.league.ranking import Field, Placed
from door.games.league.state import Entrant
from door.players.names import Name, disarmed, name_of
from door.store.transaction import Transaction

BEST_OF_A_BOARD = 3
_NEIGHBOURS = 2


class LeagueHeading(NamedTuple):
    name: str
    tag: str  # this board's
    hub: str
    first_day: date
    last_day: date
    today: date
    best_days: int  # how many of a player's days count
    entries_a_day: int  # the knockouts of a day that count
    is_ranked: bool


class LeagueRow(NamedTuple):
    place: int
    name: Name  # its mark is the board's tag, unless the player is this board's
    board: str
    portrait: str  # may be empty, or one that our art lacks
    points: int
    entrant: int  # the number by which other boards know them
    player: int | None  # their id, if they are this board's


class LeagueLadder(NamedTuple):
    heading: LeagueHeading
    top: list[LeagueRow]
    around: list[LeagueRow]  # the player and their neighbours, who may be in `top` too. Empty if they have no place
    entrants: int


class BoardRow(NamedTuple):
    place: int
    tag: str
    name: str
    points: int  # of its best three
    best: list[LeagueRow]  # with their places on their own board
    players: int
    is_own: bool
    is_ranked: bool
    days_quiet: int
    is_heard: bool  # ever


class LeagueChampion(NamedTuple):
    first_day: date
    last_day: date
    winner: LeagueRow
    known_on: date  # the day on which this board learnt of it


class OpenResult(NamedTuple):
    first_day: date
    last_day: date
    leader: LeagueRow | None  # None if they are hidden
    closes_on: date  # at the earliest


class LeagueStory(NamedTuple):
    day: date
    name: Name
    board: str
    board_name: str
    text: str  # what follows the name
    portrait: str
    entrant: int


class LeagueGlance(NamedTuple):
    name: str
    place: int | None
    points: int


def heading(tx: Transaction) -> LeagueHeading | None:
    league = membership(tx)
    return league and _heading(league)


def glance(tx: Transaction, player: int) -> LeagueGlance | None:
    league = membership(tx)
    if league is None:
        return None
    field = ranking.field(tx, league, league.season)
    if own := _own_place(tx, league, field, player):
        return LeagueGlance(league.name, ranking.place_of(field, own), own.entrant.points)
    return LeagueGlance(league.name, None, 0)


def ladder(tx: Transaction, most: int, player: int | None = None) -> LeagueLadder | None:
    league = membership(tx)
    if league is None:
        return None
    field = ranking.field(tx, league, league.season)
    rows = _RowMaker(tx, league)
    shown = (placed for placed in enumerate(ranking.best_first(field), 1) if rows.may_show(placed[1]))
    top = [rows.row(*placed) for placed in islice(shown, most)]
    around = []
    if own := _own_place(tx, league, field, player):
        around = rows.rows(ranking.around(field, own, _NEIGHBOURS))
    return LeagueLadder(_heading(league), top, around, sum(map(len, field.values())))


def table_of_boards(tx: Transaction) -> list[BoardRow]:
    """By their best three. Level points go to the board with the higher player."""
    league = membership(tx)
    if league is None:
        return []
    field = ranking.field(tx, league, league.season)
    rows = _RowMaker(tx, league)
    table = []
    for board in status.boards(tx):
        entrants = field.get(board.tag, ())
        best = [Placed(board.tag, Entrant(*row)) for row in entrants[:BEST_OF_A_BOARD]]
        points = sum(one.entrant.points for one in best)
        row = BoardRow(
            0,
            board.tag,
            board.name,
            points,
            rows.rows(list(enumerate(best, 1))),
            len(entrants),
            board.is_own,
            board.is_ranked,
            board.days_quiet,
            board.is_own or board.heard_at is not None,
        )
        table.append(((-points, [ranking.order(*one) for one in best], board.tag), row))
    return [row._replace(place=place) for place, (_, row) in enumerate(sorted(table), 1)]


def quiet_boards(tx: Transaction) -> list[status.BoardStatus]:
    """Those that have spoken, and have since gone quiet."""
    return [board for board in status.boards(tx) if board.days_quiet and board.heard_at is not None]


def champions(tx: Transaction) -> list[LeagueChampion]:
    """The latest first."""
    league = membership(tx)
    if league is None:
        return []
    rows = _RowMaker(tx, league)
    found = []
    for title, known_day in titles.kept(tx):
        winner = Placed(title.board, title.entrant)
        if rows.may_show(winner):
            first_day, last_day, known_on = map(date.fromordinal, (title.first_day, title.last_day, known_day or 1))
            found.append(LeagueChampion(first_day, last_day, rows.row(1, winner), known_on))
    return found


def open_result(tx: Transaction) -> OpenResult | None:
    """Of the last season, until the hub has closed it."""
    league = membership(tx)
    if league is None:
        return None
    for season, leader in titles.open_results(tx, league, league.today).items():
        shown = _RowMaker(tx, league).rows([(1, leader)])
        first_day, last_day = map(date.fromordinal, season)
        return OpenResult(first_day, last_day, next(iter(shown), None), date.fromordinal(titles.closing_day(season)))
    return None


def stories(tx: Transaction, since: date) -> list[LeagueStory]:
    """The other boards', from that day on. The latest day is first, and in it each board's weightiest."""
    told = league_stories.of_others(tx)
    if not told:
        return []
    names = {board.tag: board.name for board in status.boards(tx)}
    hidden = remote.hidden_ids(tx)
    counts = dict.fromkeys(names, 0)
    found = []
    for tag, story in told:
        if story.day >= since.toordinal() and (tag, story.player) not in hidden:
            counts[tag] += 1
            name, day = remote.remote_name(tag, story.name), date.fromordinal(story.day)
            shown = LeagueStory(day, name, tag, names[tag], disarmed(story.text), story.portrait, story.player)
            found.append(((-story.day, counts[tag], tag), shown))
    return [story for _, story in sorted(found)]


class _RowMaker:
    def __init__(self, tx: Transaction, league: Membership) -> None:
        self.tx = tx
        self.own_tag = league.tag
        self.hidden = remote.hidden_ids(tx)

    def may_show(self, one: Placed) -> bool:
        if one.board == self.own_tag:
            return not self.tx.value("SELECT banned FROM players WHERE id = ?", player_for(self.tx, one.entrant.id))
        return (one.board, one.entrant.id) not in self.hidden

    def rows(self, placed: list[tuple[int, Placed]]) -> list[LeagueRow]:
        return [self.row(place, one) for place, one in placed if self.may_show(one)]

    def row(self, place: int, one: Placed) -> LeagueRow:
        board, entrant = one
        name = remote.remote_name(board, entrant.name)
        row = LeagueRow(place, name, board, entrant.portrait, entrant.points, entrant.id, None)
        if board == self.own_tag and (player := player_for(self.tx, entrant.id)):
            portrait = ranking.portrait_of(self.tx, player)
            return row._replace(name=name_of(self.tx, player), portrait=portrait, player=player)
        return row


def _heading(league: Membership) -> LeagueHeading:
    first_day, last_day, today = map(date.fromordinal, (*league.season, league.today))
    return LeagueHeading(
        league.name,
        league.tag,
        league.hub,
        first_day,
        last_day,
        today,
        league.season.best_days,
        league.terms.entries_a_day,
        not league.lines_to_change,
    )


def _own_place(tx: Transaction, league: Membership, field: Field, player: int | None) -> Placed | None:
    number = player and number_of(tx, player)
    for row in field[league.tag]:
        if row[0] == number:
            return Placed(league.tag, Entrant(*row))
    return None
