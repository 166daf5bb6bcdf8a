"""Who has had today's paper, and who is near the title. The lobby asks too, so this loads nothing that prints."""

import json
from datetime import date
from typing import NamedTuple

from door.call import GUEST_REALM
from door.games.season import changes, race
from door.games.season.changes import RankSnapshot
from door.players import days
from door.players.rankings import calendar, seasons
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction

_TITLE_RACE_DAYS = 5  # at the end of a season


class Reading(NamedTuple):
    """What a player's edition is measured from. It is kept, so that theirs is the same all day."""

    since: float  # when they had the edition before
    days_away: int
    stood: RankSnapshot


def is_due(tx: Transaction, player: int) -> bool:
    """Never for a guest, nor on the day that a player joins."""
    return bool(
        tx.value(
            "SELECT 1 FROM players, days WHERE players.id = ? AND days.id = ? AND realm != ? AND joined < days.at"
            " AND NOT EXISTS (SELECT 1 FROM paper_readers WHERE player_id = players.id AND day_id = days.id)",
            player,
            days.today_id(tx),
            GUEST_REALM,
        )
    )


def is_near_title(tx: Transaction, standing: RankSnapshot) -> bool:
    """The season is closing, and nobody is ahead but regulars, who take no title."""
    season = calendar.current(tx)
    days_left = season.days_left(date.fromtimestamp(tx.now))
    if days_left is None or days_left > _TITLE_RACE_DAYS or seasons.is_won_by_chips(tx, season.number):
        return False
    if race.is_overtime(tx):
        return False
    return bool(standing.season) and all(holder < 0 for holder in standing.ahead)


def reading_of(tx: Transaction, player: int, days_away: int) -> Reading:
    """A damaged note counts as none."""
    fresh = Reading(tx.now - (days_away + 1) * days.SECONDS, days_away, changes.noted(tx, player))
    row = tx.row(
        f"SELECT day_id, at, since, days_away, {changes.COLUMNS} FROM paper_readers WHERE player_id = ?", player
    )
    if row is None:
        return fresh
    day, at, since, away, *stood = row
    try:
        if day == days.today_id(tx):
            return Reading(float(since), int(away), changes.decode(*stood))
        return fresh._replace(since=float(at))
    except UNREADABLE:
        return fresh


def note_read(tx: Transaction, player: int, reading: Reading) -> None:
    """Only the day's first reading is kept. The paper has told them where they stand, so the lobby need not."""
    today = days.today_id(tx)
    if tx.value("SELECT 1 FROM paper_readers WHERE player_id = ? AND day_id = ?", player, today):
        return
    tx.run(
        "INSERT OR REPLACE INTO paper_readers SELECT id, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?",
        today,
        tx.now,
        reading.since,
        reading.days_away,
        reading.stood.season,
        json.dumps(reading.stood.ahead),
        player,
    )
    changes.note(tx, player, changes.snapshot(tx, player))
