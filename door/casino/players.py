"""Players: enrolling them, their options, and the daily top-up."""

import json
from typing import NamedTuple

from door.call import GUEST_REALM, Caller, name_key, shown_name
from door.casino import days, ledger
from door.casino.bank import Books
from door.errors import Refusal


class Barred(Refusal):
    """This player may not play. The message is for the caller."""


class Options(NamedTuple):
    display: str = "auto"
    charset: str = "auto"
    suits: str = "auto"
    speed: str = "normal"
    sound: bool = True


class Purse(NamedTuple):
    chips: int
    staked: int
    last_bet: int


def find(books: Books, realm: str, name: str) -> int | None:
    found: int | None = books.value("SELECT id FROM players WHERE realm = ? AND key = ?", realm, name_key(name))
    return found


def enrol(books: Books, caller: Caller, password: str | None = None) -> int:
    name = guest_name(books) if caller.realm == GUEST_REALM else caller.name
    player = books.insert(
        "INSERT INTO players (realm, key, name, password, joined, last_call) VALUES (?,?,?,?,?,?)",
        *(caller.realm, name_key(name), shown_name(name), password, books.now, books.now),
    )
    ledger.post(books, player, books.settings.starting_chips, "welcome")
    return player


def guest_name(books: Books) -> str:
    taken = set(books.column("SELECT name FROM players WHERE realm = ?", GUEST_REALM))
    return next(name for number in range(1, len(taken) + 2) if (name := f"Guest {number}") not in taken)


def purse(books: Books, player: int) -> Purse:
    """Raises Barred for a player who was banned or deleted, even in mid-call."""
    row = books.row("SELECT chips, staked, last_bet, banned FROM players WHERE id = ?", player)
    if row is None or row["banned"]:
        raise Barred("The sysop has barred you from the casino.")
    return Purse(*row[:3])


def top_up(books: Books, player: int) -> int:
    """Give today's top-up if it is due, and say how much it was."""
    chips, staked, _ = purse(books, player)
    short = books.settings.top_up_to - chips - staked
    if short <= 0:
        return 0
    day = days.today(books).id
    if not books.run(
        "UPDATE players SET topped_up_day = ? WHERE id = ? AND topped_up_day != ?", day, player, day
    ).rowcount:
        return 0
    ledger.post(books, player, short, "top-up")
    return short


def options_of(books: Books, player: int) -> Options:
    return Options(**json.loads(books.value("SELECT options FROM players WHERE id = ?", player)))


def save_options(books: Books, player: int, options: Options) -> None:
    books.run("UPDATE players SET options = ? WHERE id = ?", json.dumps(options._asdict()), player)


def top_up_words(gift: int) -> str:
    return f"The house gives you {gift:,} chips: today's top-up."
