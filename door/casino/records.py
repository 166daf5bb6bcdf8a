"""What a finished round leaves behind: history, lifetime records, and perhaps a headline."""

import json
from typing import Any, NamedTuple

from door.casino import news, standings
from door.casino.bank import Books
from door.casino.saved import dump_replay
from door.engine import Round

_STREAK_WORTH_TELLING = 5


class PastRound(NamedTuple):
    at: float
    place: str
    seat: int
    net: int
    replay: dict[str, Any]


def enter_round(books: Books, player: int, place: str, round: Round, at: int) -> None:
    seat = round.felt.seats[at]
    worth, streak = books.row("SELECT chips + staked, streak FROM players WHERE id = ?", player)
    streak = streak + 1 if seat.net > 0 else 0 if seat.net else streak
    books.run(
        "UPDATE players SET rounds = rounds + 1, season_rounds = season_rounds + 1, wins = wins + (:net > 0),"
        " net = net + :net, best_win = max(best_win, :net), blackjacks = blackjacks + :blackjack, streak = :streak,"
        " best_streak = max(best_streak, :streak), peak = max(peak, :worth, :worth - :net) WHERE id = :player",
        net=seat.net,
        blackjack=seat.hands[0].blackjack,
        streak=streak,
        worth=worth,
        player=player,
    )
    books.run(
        "INSERT INTO rounds (player_id, at, place, seat, net, worth, replay) VALUES (?,?,?,?,?,?,?)",
        *(player, books.now, place, at, seat.net, worth, dump_replay(round)),
    )
    if seat.net * 2 >= books.settings.starting_chips:
        news.report(books, player, "win", f"wins {seat.net:,} chips in one round.")
    if seat.net > 0 and streak % _STREAK_WORTH_TELLING == 0:
        news.report(books, player, f"streak {streak}", f"wins {streak} rounds in a row.")
    if worth < books.settings.rules.min_bet:
        news.report(books, player, "broke", f"goes broke at {place}.")


def note_leader(books: Books) -> None:
    for leader, worth in standings.top(books, 1):
        take_lead = "UPDATE seasons SET leader_id = :leader WHERE ended IS NULL AND leader_id IS NOT :leader"
        if worth > books.settings.starting_chips and books.run(take_lead, leader=leader).rowcount:
            news.report(books, leader, "leader", f"takes the lead with {worth:,} chips.")


def history(books: Books, player: int, most: int) -> list[PastRound]:
    """The latest rounds, oldest first."""
    rows = books.rows(
        "SELECT at, place, seat, net, replay FROM rounds WHERE player_id = ? ORDER BY id DESC LIMIT ?", player, most
    )
    return [PastRound(at, place, seat, net, json.loads(replay)) for at, place, seat, net, replay in reversed(rows)]
