"""What a player sees on looking round the lobby."""

from datetime import date
from typing import NamedTuple

from door.games import daily, solo
from door.players import ledger, news, presence, seasons
from door.players.names import Name
from door.store.transaction import Transaction


class LobbyView(NamedTuple):
    chips: int
    hand_waiting: bool
    on: list[Name]
    on_in_all: int
    headline: news.Headline | None
    attempt: daily.Attempt | None  # at today's daily shoe
    season: int
    days_left: int | None  # in the season, counting today
    has_season_ending: bool  # that this player has yet to see


def look_around(tx: Transaction, player: int, most_names: int) -> LobbyView:
    ledger.refuse_barred(tx, player)
    on, on_in_all = presence.who_is_on(tx, most_names)
    season = seasons.current(tx)
    return LobbyView(
        chips=ledger.purse(tx, player).chips,
        hand_waiting=solo.is_waiting(tx, player),
        on=on,
        on_in_all=on_in_all,
        headline=next(iter(news.latest(tx, 1)), None),
        attempt=daily.attempt_of(tx, player),
        season=season.number,
        days_left=season.days_left(date.fromtimestamp(tx.now)),
        has_season_ending=seasons.has_ending(tx, player),
    )
