"""What a finished round leaves behind: history, lifetime records, and perhaps a headline."""

import json
from typing import Any, NamedTuple

from door.engine import Round
from door.odds.counting import OpeningCount
from door.players import news
from door.players.career import deeds, tallies
from door.store.faults import decoding
from door.store.snapshots import dump_replay
from door.store.transaction import Transaction

_STREAK_WORTH_TELLING = 5


class PastRound(NamedTuple):
    at: float
    place: str
    seat: int
    net: int
    replay: dict[str, Any]


def enter_round(tx: Transaction, player: int, place: str, round: Round, at: int) -> None:
    seat = round.felt.seats[at]
    net = seat.net
    worth, streak = tx.row("SELECT chips + staked, streak + 0 FROM players WHERE id = ?", player)
    if net > 0:
        streak += 1
    elif net < 0:
        streak = 0
    tx.run(
        "UPDATE players SET rounds = rounds + 1, season_rounds = season_rounds + 1, wins = wins + (:net > 0),"
        " net = net + :net, best_win = max(best_win, :net), blackjacks = blackjacks + :blackjack, streak = :streak,"
        " best_streak = max(best_streak, :streak), peak = max(peak, :worth, :worth - :net) WHERE id = :player",
        net=net,
        blackjack=seat.hands[0].blackjack,
        streak=streak,
        worth=worth,
        player=player,
    )
    tx.run(
        "INSERT INTO rounds (player_id, at, place, seat, net, worth, replay, cards_gone, running_count)"
        " VALUES (?,?,?,?,?,?,?,?,?)",
        player,
        tx.now,
        place,
        at,
        net,
        worth,
        dump_replay(round),
        *OpeningCount.of(round.opening_shoe),
    )
    tallies.count(tx, player, deeds.deeds_in(round.felt, at))
    if net * 2 >= tx.settings.starting_chips:
        news.report(tx, player, "win", f"wins {net:,} chips in one round.")
    if net > 0 and streak % _STREAK_WORTH_TELLING == 0:
        news.report(tx, player, f"streak {streak}", f"wins {streak} rounds in a row.")
    if worth < tx.settings.rules.min_bet:
        news.report(tx, player, "broke", f"goes broke at {place}.")


def history(tx: Transaction, player: int, most: int) -> list[PastRound]:
    """The latest rounds, oldest first."""
    rows = tx.rows(
        "SELECT at, place, seat, net, replay FROM rounds WHERE player_id = ? ORDER BY id DESC LIMIT ?", player, most
    )
    with decoding("one of those rounds is damaged, and"):
        return [PastRound(at, place, seat, net, json.loads(replay)) for at, place, seat, net, replay in rows[::-1]]
