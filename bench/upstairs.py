"""How often each kind of climber wins the match on each floor, and how many days the climb takes them."""

import random
from math import sqrt

from door.engine import Move, new_shoe, play
from door.games.knockout.bettors.betting import Strength, choose_bet
from door.games.knockout.tournament import KnockoutBet, deal_hand, place_bet, settle
from door.games.knockout.view import view_for
from door.games.regulars.book import book_play
from door.games.upstairs import hosts
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.hosts import CLIMBER

ON_THE_CHART = 0.97


def _most(view, rng):
    return KnockoutBet(view.rules.highest_bet(view.entrants[CLIMBER].stack))


BETTORS = {
    "seasoned": lambda view, rng: choose_bet(view, Strength.SEASONED, rng),
    "maximum": _most,
    "minimum": lambda view, rng: KnockoutBet(view.rules.min_bet),
    "novice": lambda view, rng: choose_bet(view, Strength.NOVICE, rng),
    "expert": lambda view, rng: choose_bet(view, Strength.EXPERT, rng),
}


def upstairs(bench):
    matches = bench.size(2000, 20)
    for name, bettor in BETTORS.items():
        shares = [share_won(floor.key, bettor, matches) for floor in FLOORS]
        days = sum(1 / max(share, 1 / matches) for share in shares)
        by_floor = ", ".join(f"{share:.0%}" for share in shares)
        yield f"{name} bettor: wins {by_floor} (± {0.98 / sqrt(matches):.1%}); all nine in {days:.1f} days"


def share_won(host, bettor, matches):
    return sum(wins(host, bettor, random.Random(seed)) for seed in range(matches)) / matches


def wins(host, bettor, rng):
    tournament, shoe = hosts.start(host, rng), None
    rules = tournament.rules
    while not tournament.over:
        for seat in tournament.order:
            view = view_for(tournament, seat)
            bet = bettor(view, rng) if seat == CLIMBER else hosts.choose_bet(host, view, rng)
            tournament = place_bet(tournament, seat, bet)
        if shoe is None or shoe.needs_shuffle(rules):
            shoe = new_shoe(rng.randbytes(32), rules.decks)
        round = deal_hand(tournament, shoe).round
        while turn := round.felt.turn:
            seat = tournament.order[turn.seat]
            if seat == CLIMBER:
                move = _climbers_move(round, rng)
            else:
                move = hosts.choose_move(host, view_for(tournament, seat, round), rng)
            round = play(round, move).round
        tournament, shoe = settle(tournament, round), round.shoe
    return tournament.placings[1] == CLIMBER


def _climbers_move(round, rng):
    action = book_play(round.rules, round.felt.hand(*round.felt.turn).cards, round.felt.dealer[0], round.legal)
    if rng.random() > ON_THE_CHART:
        action = rng.choice([other for other in round.legal if other is not action] or [action])
    return Move(action)
