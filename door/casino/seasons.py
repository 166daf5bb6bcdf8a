"""Seasons, and the hall of fame."""

from datetime import date, timedelta
from typing import NamedTuple

from door.casino import ledger, news, seating, shared, standings
from door.casino.bank import Books
from door.casino.names import Name, name_of
from door.casino.tables import Table
from door.home.log import log

_CHAMPIONS = 3
_MONTHS = {"monthly": 1, "quarterly": 3, "yearly": 12}


class Season(NamedTuple):
    number: int
    started: date
    last_day: date | None


class Champion(NamedTuple):
    season: int
    started: date
    rank: int
    name: Name
    chips: int


def current(books: Books) -> Season:
    number, text = books.row("SELECT id, started FROM seasons ORDER BY id DESC LIMIT 1")
    started = date.fromisoformat(text)
    following = _next_start(started, books.settings.season)
    return Season(number, started, following and following - timedelta(days=1))


def turn_if_due(books: Books, today: date) -> None:
    if not books.value("SELECT max(id) FROM seasons"):
        books.run("INSERT INTO seasons (started) VALUES (?)", today.isoformat())
    elif (last_day := current(books).last_day) and today > last_day:
        turn(books, today)


def turn(books: Books, today: date) -> None:
    """End the season, with every open hand stood and settled into it, and start the next."""
    season = current(books)
    for table in books.column("SELECT DISTINCT table_id FROM seats"):
        seating.refund_bets(books, table)
    for row in books.rows("SELECT * FROM tables WHERE in_play"):
        Table(books, row).stand_all()
    shared.advance_all(books)
    for rank, (player, chips) in enumerate(standings.top(books, _CHAMPIONS), 1):
        books.run("INSERT INTO champions VALUES (?,?,?,?)", season.number, rank, player, chips)
        if rank == 1:
            news.report(books, player, f"season {season.number}", f"wins season {season.number} with {chips:,} chips.")
    ledger.reset_bankrolls(books, books.settings.starting_chips)
    books.run("UPDATE players SET season_rounds = 0 WHERE season_rounds")
    books.run("UPDATE tables SET changes = changes + 1 WHERE owner_id IS NULL")
    log.info("season %d has ended", season.number)
    books.run("UPDATE seasons SET ended = ? WHERE id = ?", today.isoformat(), season.number)
    books.run("INSERT INTO seasons (started) VALUES (?)", today.isoformat())


def hall_of_fame(books: Books, most: int) -> list[Champion]:
    rows = books.rows(
        "SELECT season_id, started, rank, player_id, chips FROM champions JOIN seasons ON seasons.id = season_id"
        " ORDER BY season_id DESC, rank LIMIT ?",
        most,
    )
    return [
        Champion(season, date.fromisoformat(started), rank, name_of(books, player), chips)
        for season, started, rank, player, chips in rows
    ]


def _next_start(started: date, length: str) -> date | None:
    if length == "never":
        return None
    if length == "weekly":
        return started + timedelta(days=7 - started.weekday())
    months = _MONTHS[length]
    years, month = divmod((started.month - 1) // months * months + months, 12)
    return date(started.year + years, month + 1, 1)
