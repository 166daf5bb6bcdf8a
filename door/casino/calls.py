"""The start and end of a call."""

from typing import NamedTuple

from door.call import GUEST_REALM, Caller, shown_name
from door.casino import identity, players, shared, upkeep
from door.casino.bank import Books
from door.casino.names import Name, name_of
from door.casino.players import Options


class Arrival(NamedTuple):
    player: int
    call: int
    name: Name
    options: Options
    is_new: bool
    topped_up: int


def arrive(books: Books, caller: Caller, process: str) -> Arrival:
    upkeep.catch_up(books)
    known = None if caller.realm == GUEST_REALM else players.find(books, caller.realm, caller.name)
    player = known or players.enrol(books, caller)
    topped_up = players.top_up(books, player)
    is_new = books.value("SELECT last_call = joined FROM players WHERE id = ?", player)
    books.run("UPDATE players SET last_call = max(?, joined + 1) WHERE id = ?", books.now, player)
    if name_of(books, player).text.isupper() and known:  # some drop files shout; take a gentler spelling
        books.run("UPDATE players SET name = ? WHERE id = ?", shown_name(caller.name), player)
    if caller.user_id:
        identity.note_user_id(books, player, caller.user_id)
    call = books.insert("INSERT INTO calls (player_id, process) VALUES (?,?)", player, process)
    return Arrival(player, call, name_of(books, player), players.options_of(books, player), bool(is_new), topped_up)


def leave(books: Books, *calls: int) -> None:
    for call in calls:
        books.run("DELETE FROM calls WHERE id = ?", call)
    shared.advance_all(books)
    upkeep.forget_guests(books)
