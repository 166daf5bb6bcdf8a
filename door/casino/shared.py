"""Shared tables. No process runs them: deadlines are stored, and whoever comes next does what is overdue."""

from typing import NamedTuple

from door.casino import players, presence, seating, talk
from door.casino.bank import Books
from door.casino.names import Name, name_of
from door.casino.seating import sitters
from door.casino.tables import Table
from door.casino.view import MOVED_ON, Stamp, TableView
from door.engine import IllegalMove, Move, Rules
from door.engine.round import stand_pat
from door.engine.rules import MAX_SEATS

_MISSES_ALLOWED = 1  # rounds that a seated player may let go by


class Visitor(NamedTuple):
    """One call at one table, seated or watching."""

    table: int
    player: int
    call: int


class Listing(NamedTuple):
    table: int
    name: str
    profile: str
    rules: Rules
    seated: list[Name]


class Neighbour(NamedTuple):
    player: int
    name: Name
    bet: int
    present: bool


class SharedView(NamedTuple):
    table: TableView
    is_open: bool
    seated: list[Neighbour]
    round_players: list[tuple[int, Name]]  # by the latest round's seats
    deadline: float | None
    remarks: list[talk.Remark]


def open_tables(books: Books) -> None:
    """Bring the tables into line with the settings. One that is no longer listed finishes its round."""
    unlisted = {table.name: table for table in _all(books)}
    for number, wanted in enumerate(books.settings.tables, 1):
        table = unlisted.pop(wanted.name, None) or Table.create(books, *wanted)
        if (table.number, table.profile, table.rules) != (number, wanted.profile, wanted.rules):
            seating.refund_bets(books, table.id)
            table.number = number
            table.adopt(wanted.profile, wanted.rules)
    for table in unlisted.values():
        if table.number:
            seating.refund_bets(books, table.id)
            table.number = None
            table.save()


def listings(books: Books) -> list[Listing]:
    presence.drop_dead_calls(books)
    advance_all(books)
    return [
        Listing(
            table.id,
            table.name,
            table.profile,
            table.rules,
            [one.name for one in _neighbours(books, table) if one.present],
        )
        for table in _all(books, "number IS NOT NULL")
    ]


def join(books: Books, visitor: Visitor) -> SharedView:
    """Take a seat if one is free; otherwise watch."""
    table = _current(books, visitor)
    _seat(books, table, visitor)
    return _after_change(books, table, visitor)


def bet(books: Books, visitor: Visitor, stamp: Stamp, amount: int) -> SharedView:
    table = _current(books, visitor)
    mine = next((sitter for sitter in sitters(books, table.id) if sitter.player == visitor.player), None)
    if stamp != table.stamp or table.live_round or not table.number or not mine or mine.bet:
        return _view(books, table, visitor, MOVED_ON)
    table.take_bet(visitor.player, amount)
    _hold_seat(books, visitor)
    books.run(
        "UPDATE seats SET bet = ?, missed = 0 WHERE table_id = ? AND position = ?", amount, table.id, mine.position
    )
    table.deadline = table.deadline or books.now + books.settings.bet_seconds
    return _after_change(books, table, visitor)


def move(books: Books, visitor: Visitor, stamp: Stamp, choice: Move) -> SharedView:
    table = _current(books, visitor)
    if stamp != table.stamp:
        return _view(books, table, visitor, MOVED_ON)
    if table.player_to_move != visitor.player:
        raise IllegalMove("it is not your turn")
    _hold_seat(books, visitor)
    table.deadline = books.now + books.settings.turn_seconds
    table.move(choice)
    return _after_change(books, table, visitor)


def nudge(books: Books, visitor: Visitor) -> SharedView:
    """For a deadline that has passed."""
    return _view(books, _current(books, visitor), visitor)


def look(books: Books, visitor: Visitor) -> SharedView:
    return _view(books, Table.load(books, visitor.table), visitor)


def leave(books: Books, visitor: Visitor) -> None:
    books.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND call_id = ?", visitor.table, visitor.call)
    table = _current(books, visitor)
    table.save()


def change_counts(books: Books) -> dict[int, int]:
    """A number for each table that grows whenever there is something new to see."""
    return dict(books.rows("SELECT id, changes FROM tables WHERE owner_id IS NULL"))


def advance_all(books: Books) -> None:
    for table in _all(books, "id IN (SELECT table_id FROM seats)"):
        _advance(books, table)


def _all(books: Books, condition: str = "1") -> list[Table]:
    rows = books.rows(f"SELECT * FROM tables WHERE owner_id IS NULL AND {condition} ORDER BY number")
    return [Table(books, row) for row in rows]


def _current(books: Books, visitor: Visitor) -> Table:
    presence.drop_dead_calls(books)
    table = Table.load(books, visitor.table)
    _advance(books, table)
    return table


def _seat(books: Books, table: Table, visitor: Visitor) -> None:
    seated = sitters(books, table.id)
    free = sorted(set(range(MAX_SEATS)) - {sitter.position for sitter in seated})
    if any(sitter.player == visitor.player for sitter in seated):
        _hold_seat(books, visitor, "call_id IS NULL")
    elif free and table.number:
        books.run("INSERT INTO seats (position, table_id, player_id, call_id) VALUES (?,?,?,?)", free[0], *visitor)


def _hold_seat(books: Books, visitor: Visitor, condition: str = "1") -> None:
    """Of one player's two calls, the seat stays with the one that last played."""
    mine = "table_id = ? AND player_id = ?"
    books.run(f"UPDATE seats SET call_id = ? WHERE {mine} AND {condition}", visitor.call, visitor.table, visitor.player)


def _after_change(books: Books, table: Table, visitor: Visitor) -> SharedView:
    table.save()
    _advance(books, table)
    broke = not table.live_round and players.purse(books, visitor.player).chips < table.rules.min_bet
    gift = players.top_up(books, visitor.player) if broke else 0
    return _view(books, table, visitor, players.top_up_words(gift) if gift else "")


def _advance(books: Books, table: Table) -> None:
    longest = books.settings.turn_seconds if table.live_round else books.settings.bet_seconds
    if table.deadline and table.deadline > books.now + longest:  # the clock was set back
        table.deadline = books.now + longest
        table.save()
    while True:
        if seating.free_seats(books, table.id, table.players if table.live_round else []):
            table.save()
        if not (_stand_absentee(books, table) if table.live_round else _close_betting(books, table)):
            return


def _overdue(books: Books, table: Table) -> bool:
    return table.deadline is not None and table.deadline <= books.now


def _stand_absentee(books: Books, table: Table) -> bool:
    player = table.player_to_move
    present = any(sitter.player == player and sitter.call for sitter in sitters(books, table.id))
    if table.round is None or player is None or (present and not _overdue(books, table)):
        return False
    seating.mark_gone(books, table.id, player)
    table.deadline = books.now + books.settings.turn_seconds
    table.move(stand_pat(table.round))
    return True


def _close_betting(books: Books, table: Table) -> bool:
    seated = sitters(books, table.id)
    bettors = [sitter for sitter in seated if sitter.bet]
    if not bettors and table.deadline:
        table.deadline = None
        table.save()
    awaited = any(not sitter.bet and sitter.chips >= table.rules.min_bet for sitter in seated)
    if not bettors or (awaited and not _overdue(books, table)):
        return False
    books.run("UPDATE seats SET missed = missed + (bet = 0), bet = 0 WHERE table_id = ?", table.id)
    books.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND missed > ?", table.id, _MISSES_ALLOWED)
    table.deadline = books.now + books.settings.turn_seconds
    table.deal([sitter.player for sitter in bettors], [sitter.bet for sitter in bettors])
    return True


def _neighbours(books: Books, table: Table) -> list[Neighbour]:
    return [
        Neighbour(sitter.player, name_of(books, sitter.player), sitter.bet, sitter.call is not None)
        for sitter in sitters(books, table.id)
    ]


def _view(books: Books, table: Table, visitor: Visitor, notice: str = "") -> SharedView:
    return SharedView(
        table=table.view(visitor.player)._replace(notice=notice),
        is_open=bool(table.number or table.live_round),
        seated=_neighbours(books, table),
        round_players=[(player, name_of(books, player)) for player in table.players],
        deadline=table.deadline,
        remarks=talk.heard(books, table.id, visitor.player),
    )
