"""Each host does what the caller is told that they do."""

import random

import pytest

from bench.upstairs import BETTORS, share_won
from door.engine import new_shoe, play
from door.engine.round import stand_pat
from door.games.knockout.tournament import KnockoutBet, deal_hand, place_bet, settle
from door.games.knockout.view import view_for
from door.games.upstairs import hosts
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.hosts import CLIMBER, HOST


def hands_against(host, climbers_bet, seed=1):
    """The tournament once each hand's bets are in. Both seats stand on everything."""
    rng = random.Random(seed)
    tournament = hosts.start(host, rng)
    while not tournament.over:
        for seat in tournament.order:
            bet = KnockoutBet(min(climbers_bet, tournament.rules.highest_bet(tournament.entrants[seat].stack)))
            if seat == HOST:
                bet = hosts.choose_bet(host, view_for(tournament, HOST), rng)
            tournament = place_bet(tournament, seat, bet)
        yield tournament
        round = deal_hand(tournament, new_shoe(rng.randbytes(32), tournament.rules.decks)).round
        while not round.over:
            round = play(round, stand_pat(round)).round
        tournament = settle(tournament, round)


def hosts_bet(tournament):
    return tournament.bets[tournament.order.index(HOST)]


@pytest.mark.parametrize(("host", "first"), [("mae", HOST), ("prof", CLIMBER), ("owner", CLIMBER)])
def test_the_button_stays_put_where_the_twist_says_so(host, first):
    assert {hand.button for hand in hands_against(host, 50)} == {first}


def test_it_moves_elsewhere():
    assert {hand.button for hand in hands_against("gus", 50)} == {CLIMBER, HOST}


def test_the_habits():
    assert {hosts_bet(hand).chips for hand in hands_against("skip", 50)} == {120}
    assert {hosts_bet(hand).chips for hand in hands_against("baron", 70) if 1 < hand.hand < 10} == {70}
    duke = next(hands_against("duke", 10))
    assert ([one.stack for one in duke.entrants], hosts_bet(duke).chips) == ([1100, 1000], 150)
    assert all(hosts_bet(hand).secret for hand in hands_against("ivy", 50) if hand.hand <= 10)


def test_betting_well_beats_betting_the_most_or_the_least():
    """Over all the floors. The benchmark has enough matches to show it for each."""
    kinds = ("seasoned", "maximum", "minimum")
    won = {kind: sum(share_won(floor.key, BETTORS[kind], 60) for floor in FLOORS) for kind in kinds}
    assert won["seasoned"] > 1.2 * max(won["maximum"], won["minimum"])
