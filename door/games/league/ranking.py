"""The one order of a league's players, which every board works out alike.

Level points go to whoever had them on an earlier day, then by the board's tag, and then to its longer-standing player.
"""

import heapq
import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from door.call import BBS_REALM, GUEST_REALM, MAX_NAME, SERVER_REALM, name_key, shown_name
from door.games.duels.numbers import NUMBER, player_for
from door.games.league import terms
from door.games.league.membership import Membership
from door.games.league.state import MOST_BOARDS, MOST_ENTRANTS, Entrant
from door.players.names import name_of
from door.players.options import options_of
from door.players.rankings.interbbs import LeagueSeason
from door.store.faults import UNREADABLE, whole_number
from door.store.transaction import Transaction

# Each board's entrants as rows of Entrant's fields, the best first. Thousands are read to show a few.
Field = dict[str, Sequence[Sequence[Any]]]


class Placed(NamedTuple):
    board: str
    entrant: Entrant


def order_on_board(row: Sequence[Any]) -> tuple[int, int, int]:
    number, _, _, points, days_taken = row[:5]
    return -points, days_taken, number


def order(board: str, row: Sequence[Any]) -> tuple[int, int, str, int]:
    behind, days_taken, number = order_on_board(row)
    return behind, days_taken, board, number


def field(tx: Transaction, league: Membership, season: LeagueSeason) -> Field:
    """This board's own are as they stand now, and have no names until `named` gives them."""
    stored = tx.rows("SELECT tag, CAST(json AS BLOB) FROM league_states WHERE first_day = ?", season.first_day)
    boards = {tag: _rows_in(text) for tag, text in stored}
    boards[league.tag] = own_entrants(tx, league, season)
    return boards


def own_entrants(tx: Transaction, league: Membership, season: LeagueSeason) -> list[Entrant]:
    if league.lines_to_change:
        return []
    # Days that a wrong clock opened may have given more, and the hub would refuse the whole packet for that.
    most_points = terms.most_points(league.terms, season, league.today)
    rows = tx.rows(
        f"SELECT {NUMBER}, points, {whole_number('days_taken')} FROM league_points"
        " CROSS JOIN players ON players.id = player_id WHERE first_day = ? AND points BETWEEN 1 AND 1e9"
        " AND NOT banned AND realm != ? ORDER BY points DESC, days_taken, player_id LIMIT ?",
        season.first_day,
        GUEST_REALM,
        MOST_ENTRANTS,
    )
    entrants = [Entrant(number, "", "", min(int(points), most_points), taken) for number, points, taken in rows]
    return sorted((entrant for entrant in entrants if entrant.points), key=order_on_board)


def named(tx: Transaction, entrant: Entrant) -> Entrant:
    """One of this board's own."""
    player = player_for(tx, entrant.id)
    assert player
    return entrant._replace(name=alias_of(tx, player), portrait=portrait_of(tx, player))


def alias_of(tx: Transaction, player: int) -> str:
    """Other boards mark it with our tag alone, so a namesake's own mark goes into the alias."""
    name = name_of(tx, player)
    has_bbs_namesake = "SELECT 1 FROM players WHERE realm = ? AND key = ?"
    if name.mark and (name.mark != SERVER_REALM or tx.value(has_bbs_namesake, BBS_REALM, name_key(name.text))):
        mark = f" [{name.mark}]"
        return shown_name(name.text[: MAX_NAME - len(mark)] + mark)
    return shown_name(name.text) or "Someone"


def portrait_of(tx: Transaction, player: int) -> str:
    return shown_name(options_of(tx, player).portrait)


def best_first(boards: Field) -> Iterator[Placed]:
    each_boards = [_placed(tag, rows) for tag, rows in boards.items()]
    return heapq.merge(*each_boards, key=lambda one: order(*one))


def place_of(boards: Field, one: Placed) -> int:
    return 1 + sum(_count_ahead(tag, rows, one) for tag, rows in boards.items())


def around(boards: Field, one: Placed, each_side: int) -> list[tuple[int, Placed]]:
    """With their places."""
    near: Field = {}
    place = 1
    for tag, rows in boards.items():
        ahead = _count_ahead(tag, rows, one)
        first = max(ahead - each_side, 0)
        near[tag] = rows[first : ahead + each_side + 1]
        place += first
    at = place_of(near, one) - 1
    return list(islice(enumerate(best_first(near), place), max(at - each_side, 0), at + each_side + 1))


def _placed(tag: str, rows: Sequence[Sequence[Any]]) -> Iterator[Placed]:
    return (Placed(tag, Entrant(*row)) for row in rows)


def _count_ahead(tag: str, rows: Sequence[Sequence[Any]], one: Placed) -> int:
    return bisect_left(rows, order(*one), key=lambda row: order(tag, row))


@lru_cache(maxsize=2 * MOST_BOARDS)
def _rows_in(stored: bytes) -> Sequence[Sequence[Any]]:
    """Damaged rows count as none until their board's next packet."""
    try:
        rows = json.loads(stored)
        columns = [set(map(type, column)) for column in zip(*rows, strict=True)]
    except UNREADABLE:
        return ()
    if columns != [{kind} for kind in Entrant.__annotations__.values()]:
        return ()
    return tuple(rows)
