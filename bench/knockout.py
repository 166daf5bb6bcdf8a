"""How often each strength of regular wins a knockout against four chart players who always bet the same."""

import random
import time
from collections import Counter
from functools import partial
from math import sqrt

from bench import targets
from door.engine import Move, Rules, new_shoe, play
from door.games.knockout.bettors.betting import Strength, choose_bet
from door.games.knockout.bettors.playing import choose_move
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import Fate, KnockoutBet, deal_hand, place_bet, settle, start
from door.games.knockout.view import view_for
from door.games.regulars.book import book_play

FLAT_BETS = (100, 10)  # a tenth of the stack, and the minimum
REGULAR = 0  # its seat; the button starts at each seat in turn


def knockout(bench):
    tournaments = bench.size(10_000, 100)
    for flat_bet in FLAT_BETS:
        for strength in reversed(Strength):
            seconds = []
            fates = Counter(fate(strength, flat_bet, seed, seconds) for seed in range(tournaments))
            share, broke = fates[Fate.WON] / tournaments, fates[Fate.BROKE] / tournaments
            margin = 1.96 * sqrt(share * (1 - share) / tournaments)
            wins = targets.EXPERT_WINS.judge(100 * share) if strength is Strength.EXPERT else f"{share:.1%}"
            slow = sorted(seconds)[len(seconds) * 999 // 1000]
            yield (
                f"{strength.value} against flat bets of {flat_bet}: wins {wins} ± {margin:.1%} "
                f"of {tournaments:,}; goes broke in {broke:.1%}; "
                f"99.9% of decisions within {slow * 1e3:.2f} ms"
            )


def fate(strength, flat_bet, seed, seconds):
    """Play one tournament for as long as the regular is in it, adding the time of each decision to `seconds`."""

    def decide(choose, round=None):
        began = time.thread_time()
        choice = choose(view_for(tournament, REGULAR, round), strength)
        seconds.append(time.thread_time() - began)
        return choice

    dice, terms = random.Random(seed), KnockoutTerms()
    tournament = start(terms, Rules(), button=seed % terms.seats)
    bet = partial(choose_bet, rng=random.Random(f"whim {seed}"))  # apart from the dice, so the shoes stay the same
    rules, shoe = tournament.rules, None
    while REGULAR in tournament.order:
        for seat in tournament.order:
            flat = KnockoutBet(min(flat_bet, rules.highest_bet(tournament.entrants[seat].stack)))
            tournament = place_bet(tournament, seat, decide(bet) if seat == REGULAR else flat)
        if shoe is None or shoe.needs_shuffle(rules):
            shoe = new_shoe(dice.randbytes(32), rules.decks)
        round = deal_hand(tournament, shoe).round
        while turn := round.felt.turn:
            if tournament.order[turn.seat] == REGULAR:
                move = decide(choose_move, round)
            else:
                move = Move(book_play(rules, round.felt.hand(*turn).cards, round.felt.dealer[0], round.legal))
            round = play(round, move).round
        tournament, shoe = settle(tournament, round), round.shoe
    return tournament.entrants[REGULAR].finish.fate
