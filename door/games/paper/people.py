"""Whom a story is about."""

from typing import NamedTuple

from door.games.regulars.cast import regular_for
from door.players.names import Name, name_of
from door.players.options import options_of
from door.store.transaction import Transaction


class Person(NamedTuple):
    holder: int  # a player's id, or a regular's negative number
    name: Name
    portrait: str = ""  # that a player has chosen, or a regular's key


def person(tx: Transaction, holder: int) -> Person:
    if holder < 0:
        return regular_person(holder)
    return Person(holder, name_of(tx, holder), options_of(tx, holder).portrait)


def regular_person(holder: int) -> Person:
    regular = regular_for(holder)
    assert regular
    return Person(holder, regular.seat_name, regular.key)


def may_be_named(tx: Transaction, player: int | None) -> bool:
    return bool(tx.value("SELECT NOT banned FROM players WHERE id = ?", player))
