"""What a player sees on looking round the lobby."""

from typing import NamedTuple

from door.games import solo
from door.players import ledger, news, presence
from door.players.names import Name
from door.store.transaction import Transaction


class LobbyView(NamedTuple):
    chips: int
    hand_waiting: bool
    on: list[Name]
    on_in_all: int
    headline: news.Headline | None


def look_around(tx: Transaction, player: int, most_names: int) -> LobbyView:
    ledger.refuse_barred(tx, player)
    headline = next(iter(news.latest(tx, 1)), None)
    on = presence.who_is_on(tx, most_names)
    return LobbyView(ledger.purse(tx, player).chips, solo.is_waiting(tx, player), *on, headline)
