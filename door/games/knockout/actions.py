"""What a caller can do in a knockout, each as one transaction."""

from collections.abc import Mapping
from typing import NamedTuple

from door.engine import Move
from door.errors import Refusal
from door.games.knockout import fields, seating
from door.games.knockout.table import KnockoutTable
from door.games.knockout.tableview import Competitor, Entrance, KnockoutTableView, Opponent
from door.games.knockout.terms import table_rules
from door.games.knockout.tournament import KnockoutBet
from door.games.regulars import rivalries
from door.games.regulars.cast import REGULARS
from door.games.season import race
from door.games.shared import talk
from door.games.view import Stamp, TableView
from door.players import ledger
from door.players.names import Name, name_of
from door.players.options import options_of
from door.players.rankings import ladder
from door.players.signin import presence
from door.store.transaction import Transaction


class KnockoutCall(NamedTuple):
    player: int
    call: int


class NoKnockout(Refusal):
    """The player has no seat: they gave it up in another call. The message is for the caller."""


def entrance(tx: Transaction, player: int, has_company: bool = False) -> Entrance:
    """A read."""
    ledger.refuse_barred(tx, player)
    seats = tx.settings.knockout.seats
    own = race.own_place(tx, player)
    special = None if has_company else fields.next_special(tx, player)
    terms, house_rules = fields.terms_and_rules(tx.settings, seats, special)
    return Entrance(
        terms=terms,
        rules=table_rules(terms, house_rules),
        own=own,
        entries_left=ladder.entries_left(tx, player),
        field=fields.field_of(fields.next_regulars(tx, player)[: seats - 1], own.rung.league),
        waiting=seating.glance(tx, player).waiting,
        special=special,
    )


def resume(tx: Transaction, caller: KnockoutCall) -> KnockoutTableView | None:
    """Take one's seat again, on a new call or after running out of time. None if there is no seat to take."""
    if (table := _up_to_date(tx, caller.player)) is None:
        return None
    table.hold(*caller)
    table.advance()
    return _view(table, caller)


def start(tx: Transaction, caller: KnockoutCall, ranked: bool) -> KnockoutTableView:
    """Begin at once, against the regulars that the entrance showed. With no entry left, it is a friendly."""
    if resumed := resume(tx, caller):
        return resumed
    if not tx.settings.has_knockout_regulars:
        return wait(tx, caller, ranked)
    table = _new_table(tx)
    table.admit(*caller, ranked)
    table.begin()
    table.advance()
    return _view(table, caller)


def wait(tx: Transaction, caller: KnockoutCall, ranked: bool) -> KnockoutTableView:
    """Join those who are waiting for company, or be the first. It begins when the table is full or the time is up."""
    if resumed := resume(tx, caller):
        return resumed
    for table in KnockoutTable.find(tx, "id = ?", seating.waiting_table(tx)):
        table.advance()
    (table,) = KnockoutTable.find(tx, "id = ?", seating.waiting_table(tx)) or [_new_table(tx)]
    table.admit(*caller, ranked)
    table.advance()
    return _view(table, caller)


def begin_now(tx: Transaction, caller: KnockoutCall) -> KnockoutTableView:
    """Stop waiting, for everyone. Without regulars it does nothing until there are two."""
    table = _own_table(tx, caller)
    if table.is_waiting and table.can_begin():
        table.begin()
        table.advance()
    return _view(table, caller)


def bet(tx: Transaction, caller: KnockoutCall, stamp: Stamp, amount: int, secret: bool = False) -> KnockoutTableView:
    table = _own_table(tx, caller)
    seat = table.holder_of(caller.player)
    if stale := table.stale_view(caller.player, stamp, is_bet=True):
        return _view(table, caller, stale)
    table.hold(*caller)
    table.place_bet(seat, KnockoutBet(amount, secret))
    table.advance()
    return _view(table, caller)


def move(tx: Transaction, caller: KnockoutCall, stamp: Stamp, choice: Move) -> KnockoutTableView:
    table = _own_table(tx, caller)
    if table.is_current(stamp):
        table.hold(*caller)
    return _view(table, caller, table.answer_move(caller.player, stamp, choice))


def watch_hand(tx: Transaction, caller: KnockoutCall, stamp: Stamp) -> KnockoutTableView:
    """Have the regulars play one more hand, if only they are left."""
    table = _own_table(tx, caller)
    if table.is_current(stamp) and table.stored and not table.callers_in():
        table.play_hand_without_callers()
    return _view(table, caller)


def skip(tx: Transaction, caller: KnockoutCall) -> KnockoutTableView:
    """Have the regulars play to the end, if only they are left."""
    table = _own_table(tx, caller)
    while table.stored and not table.callers_in() and not table.tournament.over:
        table.play_hand_without_callers()
    return _view(table, caller)


def nudge(tx: Transaction, caller: KnockoutCall) -> KnockoutTableView:
    """Like `look`, but it first does whatever is overdue."""
    return _view(_own_table(tx, caller), caller)


def look(tx: Transaction, caller: KnockoutCall) -> KnockoutTableView | None:
    """A read. None asks for a `nudge` instead: the table needs mending, or has a note to hand over."""
    for table in KnockoutTable.find(tx, "id = ?", seating.table_of(tx, caller.player), mend=False):
        if not table.is_damaged and caller.player not in table.notes:
            return _view(table, caller)
    return None


def step_away(tx: Transaction, caller: KnockoutCall) -> None:
    """Leave the screen, and keep the seat. One who was only waiting for company has spent nothing."""
    if (table := _up_to_date(tx, caller.player)) and table.entries[table.holder_of(caller.player)].call == caller.call:
        table.hold(caller.player, None)
        table.advance()


def dismiss(tx: Transaction, caller: KnockoutCall) -> None:
    """Give up the seat, once the caller has been shown how they finished. One who is still in keeps it."""
    table = _up_to_date(tx, caller.player)
    if table and table.stored and table.holder_of(caller.player) not in table.tournament.order:
        table.release(caller.player)


def _new_table(tx: Transaction) -> KnockoutTable:
    added = KnockoutTable.insert(tx, KnockoutTable.game, None, "the knockout", tx.settings.rules)
    return KnockoutTable.find(tx, "id = ?", added)[0]


def _up_to_date(tx: Transaction, player: int) -> KnockoutTable | None:
    ledger.refuse_barred(tx, player)
    presence.drop_dead_calls(tx)
    for table in KnockoutTable.find(tx, "id = ?", seating.table_of(tx, player)):
        table.advance()
        if seating.table_of(tx, player):
            return table
    return None


def _own_table(tx: Transaction, caller: KnockoutCall) -> KnockoutTable:
    if table := _up_to_date(tx, caller.player):
        return table
    raise NoKnockout("You have left that knockout in another call.")


def _competitors(table: KnockoutTable, player: int) -> tuple[Competitor, ...]:
    tx, seated = table.tx, []
    field: Mapping[int, Opponent] = {}
    seats = list(table.entries)
    if table.stored:
        field = table.stored.field
        seats = list(range(table.tournament.terms.seats))
    records = rivalries.of_player(tx, player) if field else {}
    for seat in seats:
        entry = table.entries.get(seat)
        if regular := field.get(seat):
            name = REGULARS[regular.regular].seat_name
            rivalry = records.get(regular.regular, rivalries.Rivalry())
            seated.append(Competitor(seat, name, None, True, "", *regular, rivalry))
        elif entry and entry.player:
            portrait = options_of(tx, entry.player).portrait
            seated.append(Competitor(seat, name_of(tx, entry.player), entry.player, bool(entry.call), portrait))
        else:
            seated.append(Competitor(seat, Name("Someone"), None, False))
    return tuple(seated)


def _view(table: KnockoutTable, caller: KnockoutCall, answer: TableView | None = None) -> KnockoutTableView:
    seat = table.holder_of(caller.player)
    return table.tournament_view(caller.player, _competitors(table, caller.player), answer)._replace(
        deadline=table.deadline,
        is_ranked=table.entries[seat].league is not None,
        points=table.entries[seat].points,
        special=table.stored.special if table.stored else "",
        has_company=table.is_waiting or any(table.player_at(other) for other in table.entries if other != seat),
        callers_in=len(table.callers_in()),
        remarks=talk.heard(table.tx, table.id, caller.player),
    )
