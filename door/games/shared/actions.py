"""What a caller can do at the shared tables, each as one transaction, and what they are shown."""

from typing import NamedTuple

from door.engine import Move, Rules
from door.games.regulars import rivalries
from door.games.regulars.cast import REGULARS, regular_for
from door.games.regulars.rivalries import Rivalry
from door.games.shared import seating, talk
from door.games.shared.table import SharedTable
from door.games.view import Stamp, TableView
from door.players.names import Name, name_of
from door.players.signin import presence
from door.store.transaction import Transaction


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
    seated: list[Name]  # callers
    regulars: tuple[Name, ...] = ()


class Neighbour(NamedTuple):
    player: int
    name: Name
    bet: int
    present: bool
    position: int  # from 0
    chips: int
    portrait: str  # as chosen, so perhaps empty
    seat_ends_at: float | None  # unless they bet first
    regular: str = ""  # their key, if they are one
    rivalry: Rivalry = Rivalry()  # a regular's record with the player who is looking


class SharedView(NamedTuple):
    table: TableView
    is_open: bool
    seated: list[Neighbour]  # the callers, then the regulars. One who is giving way shares a caller's position
    round_players: list[tuple[int, Name]]  # by the latest round's seats
    deadline: float | None  # of the betting countdown or the turn
    nudge_at: float | None  # that, or when an idle seat is given up
    remarks: list[talk.Remark]
    place_in_line: int = 0  # from 1, if this player waits for a seat
    regulars_may_play: bool = False  # see `watch_regulars`

    @property
    def callers(self) -> list[Neighbour]:
        return [one for one in self.seated if not one.regular]


def listings(tx: Transaction) -> list[Listing]:
    """A read. It leaves out those whose calls are dead."""
    tables = SharedTable.find(tx, "owner_id IS NULL AND number IS NOT NULL", mend=False)
    live_calls = presence.live_calls(tx)

    def listing(table: SharedTable) -> Listing:
        sitters = [one for one in table.sitters() if one.call in live_calls]
        taken = {sitter.position for sitter in sitters}
        here = [one.key for one in table.company.by_holder.values() if one.position not in taken]
        if not sitters:
            here = table.regulars_due()
        regulars = tuple(REGULARS[key].seat_name for key in here)
        callers = [name_of(tx, sitter.player) for sitter in sitters]
        return Listing(table.id, table.name, table.profile, table.rules, callers, regulars)

    tables.sort(key=lambda table: table.number or 0)
    return list(map(listing, tables))


def join(tx: Transaction, visitor: Visitor) -> SharedView:
    """Take a seat if one is free; otherwise watch, and wait for one."""
    table = _up_to_date(tx, visitor)
    table.seat(visitor.player, visitor.call)
    return _view(table, visitor)


def bet(tx: Transaction, visitor: Visitor, stamp: Stamp, amount: int) -> SharedView:
    """Of one player's two calls, the seat stays with the one that last bet or moved."""
    table = _up_to_date(tx, visitor)
    if table.is_bet_in_time(visitor.player, stamp):
        seating.hold(tx, *visitor)
        stamp = table.stamp
    return _view(table, visitor, table.answer_bet(visitor.player, stamp, amount))


def move(tx: Transaction, visitor: Visitor, stamp: Stamp, choice: Move) -> SharedView:
    table = _up_to_date(tx, visitor)
    if table.is_current(stamp) and table.holder_to_move == visitor.player:
        seating.hold(tx, *visitor)
    return _view(table, visitor, table.answer_move(visitor.player, stamp, choice))


def watch_regulars(tx: Transaction, visitor: Visitor, stamp: Stamp) -> SharedView:
    """Have them play a round by themselves. Nothing else does, so they play only while somebody is looking.

    However many ask, only the first with this stamp brings a round.
    """
    table = _up_to_date(tx, visitor)
    if table.is_current(stamp) and table.regulars_may_play():
        table.deal_to_regulars()
    return _view(table, visitor)


def nudge(tx: Transaction, visitor: Visitor) -> SharedView:
    """Like `look`, but it first does whatever is overdue."""
    return _view(_up_to_date(tx, visitor), visitor)


def show_portrait(tx: Transaction, visitor: Visitor) -> SharedView:
    """Have the others look again, since this player's options have changed."""
    table = _up_to_date(tx, visitor)
    table.save()
    return _view(table, visitor)


def look(tx: Transaction, visitor: Visitor) -> SharedView | None:
    """A read. None asks for a `nudge` instead: the table needs mending, or has a note to hand over."""
    (table,) = SharedTable.find(tx, "id = ?", visitor.table, mend=False)
    if table.is_damaged or visitor.player in table.notes:
        return None
    return _view(table, visitor)


def leave(tx: Transaction, visitor: Visitor) -> None:
    tx.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND call_id = ?", visitor.table, visitor.call)
    _up_to_date(tx, visitor).save()


def change_counts(tx: Transaction, tables: list[int]) -> dict[int, int]:
    """A number for each of the tables, which grows whenever there is something new to see."""
    return dict(tx.rows(f"SELECT id, changes FROM tables WHERE id IN ({','.join('?' * len(tables))})", *tables))


def _up_to_date(tx: Transaction, visitor: Visitor) -> SharedTable:
    presence.drop_dead_calls(tx)
    (table,) = SharedTable.find(tx, "id = ?", visitor.table)
    table.advance()
    return table


def _seated(table: SharedTable) -> list[Neighbour]:
    return [
        Neighbour(
            player=one.player,
            name=(name := name_of(table.tx, one.player)),
            bet=one.bet,
            present=bool(one.call),
            position=one.position,
            chips=one.chips,
            portrait=one.options.within(name.rank).portrait,
            seat_ends_at=table.seat_ends_at(one),
        )
        for one in table.sitters()
    ]


def _regulars(table: SharedTable, player: int, callers: list[Neighbour]) -> list[Neighbour]:
    given_up = set() if table.live_round else {caller.position for caller in callers}
    companions = [one for one in table.company.by_holder.values() if one.position not in given_up]
    records = rivalries.of_player(table.tx, player) if companions else {}
    return [
        Neighbour(
            player=one.holder,
            name=REGULARS[one.key].seat_name,
            bet=0,
            present=True,
            position=one.position,
            chips=one.chips,
            portrait="",
            seat_ends_at=None,
            regular=one.key,
            rivalry=records.get(one.key, Rivalry()),
        )
        for one in companions
    ]


def _holders_name(tx: Transaction, holder: int) -> Name:
    if regular := regular_for(holder):
        return regular.seat_name
    return name_of(tx, holder)


def _place_in_line(table: SharedTable, player: int) -> int:
    waiting = table.waiting()
    if player in waiting:
        return waiting.index(player) + 1
    return 0


def _view(table: SharedTable, visitor: Visitor, answer: TableView | None = None) -> SharedView:
    callers = _seated(table)
    return SharedView(
        table=answer or table.view(visitor.player),
        is_open=bool(table.number or table.live_round),
        seated=callers + _regulars(table, visitor.player, callers),
        round_players=[(holder, _holders_name(table.tx, holder)) for holder in table.holders],
        deadline=table.shown_deadline(),
        nudge_at=table.next_due(),
        remarks=talk.heard(table.tx, table.id, visitor.player),
        place_in_line=_place_in_line(table, visitor.player),
        regulars_may_play=table.regulars_may_play(),
    )
