"""A player's finished rounds for chips, played through again from their replays."""

import json
from typing import NamedTuple

from door.engine import Card, Record, Rules, Seat, deal, parse_cards, parse_moves, play
from door.engine.shoe import stacked_shoe
from door.games.review import stored
from door.games.review.choices import ChosenMove
from door.odds.counting import OpeningCount
from door.store.rules import load_rules
from door.store.transaction import Transaction

COLUMNS = "id, at, seat, net, replay, cards_gone, running_count"


class PlayedRound(NamedTuple):
    id: int
    at: float
    rules: Rules
    seat: Seat
    dealer: tuple[Card, ...]
    dealer_blackjack: bool
    choices: tuple[ChosenMove, ...]  # with any that the house made for a player who had gone
    short_of_chips: frozenset[ChosenMove]  # those made with less than the bet in hand


def decode(
    number: int, at: float, seat: int, net: int, text: str, cards_gone: int | None, running: int | None
) -> PlayedRound:
    opening = None
    if cards_gone is not None and (running := stored.card_count(running)) is not None:
        opening = OpeningCount(stored.count(cards_gone), running)
    replay = json.loads(text)
    rules = load_rules(json.dumps(replay.pop("rules")))
    shoe = stacked_shoe(parse_cards(replay.pop("cards")))
    record = Record(**replay)
    round = deal(rules, shoe, record.bets, record.chips).round
    choices = []
    short = set()
    for move in parse_moves(record.moves):
        if (turn := round.felt.turn) and turn.seat == seat:
            choices.append(choice := ChosenMove.of(round, move, opening))
            if round.felt.seats[seat].chips < choice.bet:
                short.add(choice)
        round = play(round, move).round
    felt = round.felt
    if not round.over or felt.seats[seat].net != net or not all(card.suit for card in round.drawn):
        raise ValueError("not the round that was paid")
    return PlayedRound(
        number,
        stored.moment(at),
        rules,
        felt.seats[seat],
        felt.dealer,
        felt.dealer_blackjack,
        tuple(choices),
        frozenset(short),
    )


def latest(tx: Transaction, player: int, most: int) -> list[PlayedRound]:
    """The newest first."""
    rows = tx.rows(f"SELECT {COLUMNS} FROM rounds WHERE player_id = ? ORDER BY id DESC LIMIT ?", player, most)
    return list(stored.readable(rows, decode))
