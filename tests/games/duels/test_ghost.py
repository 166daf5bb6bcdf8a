"""The ghost never tells a card that the player has yet to decide on."""

import random

from door.engine import Action, Move, Rules, deal, parse_cards, parse_moves, play
from door.engine.shoe import new_shoe, stacked_shoe
from door.games.duels import actions
from door.games.duels.ghost import ghost_beside
from tests.games.duels.duelling import LOSSES, answer, play_deals, send

RULES = Rules(surrender="late")


def played(cards, moves, chips=1000):
    round = deal(RULES, stacked_shoe(parse_cards(cards)), [20], [chips]).round
    for move in parse_moves(moves):
        round = play(round, move).round
    return round


def shown(cards, theirs, own, chips=1000):
    beside = ghost_beside(RULES, [played(cards, theirs, chips)], 1, played(cards, own)).deal
    hands = [" ".join(card.rank for card in hand.cards) for hand in beside.seat.hands]
    return " / ".join(hands), " ".join(map(str, beside.moves)), beside.is_over


def test_each_move_comes_after_the_players_own():
    cards = "2 9 3 9 4 5 6 K"
    assert shown(cards, "H H H S", "") == ("2 3", "", False)
    assert shown(cards, "H H H S", "H") == ("2 3 4", "H", False)
    assert shown(cards, "H H H S", "H S") == ("2 3 4 5 6", "H H H S", True)
    assert shown(cards, "S", "H H") == ("2 3", "S", False)


def test_a_card_that_only_the_ghost_has_drawn_stays_hidden():
    assert shown("2 9 2 9 9 5 6 K", "P D S", "H") == ("2 9 / 2", "P", False)
    assert shown("2 9 2 9 9 5 6 K", "P D S", "H H") == ("2 9 5 / 2", "P D", False)


def test_a_ghost_too_poor_to_insure_does_not_give_the_hole_card_away():
    assert shown("9 A 9 K", "", "", chips=20) == shown("9 A 9 7", "S", "", chips=20)


def test_whatever_either_does_the_ghost_has_only_cards_that_the_player_has_seen():
    chance = random.Random(1)

    def step(round):
        return play(round, Move(Action.SPLIT if Action.SPLIT in round.legal else chance.choice(round.legal))).round

    for _ in range(1500):
        theirs = own = deal(RULES, new_shoe(chance.randbytes(32), 1), [20], [1000]).round
        while not theirs.over:
            theirs = step(theirs)
        while not own.over:
            ghost = ghost_beside(RULES, [theirs], 1, own)
            seat = ghost.deal.seat
            seen = {card for hand in own.felt.seats[0].hands for card in hand.cards}
            assert {card for hand in seat.hands for card in hand.cards} <= seen
            assert len(ghost.deal.moves) <= len(own.moves) and not seat.returned and ghost.stack == 1000
            assert not any(hand.outcome for hand in seat.hands)
            own = step(own)


def test_the_blind_deals_show_nothing_even_of_a_ghost_that_went_broke(casino, ann, bob, stack):
    stack(LOSSES)
    duel = send(casino, ann, bob, bet=100, deals=7)
    play_deals(casino, ann, 300)
    view = answer(casino, bob, duel, deals=7)
    assert view.ghost.stack == 300 and view.ghost.deal.seat.bet == 100
    for _ in range(2):
        assert casino.do(actions.bet, bob, view.table.stamp, 10).ghost == (300, 7, None)
        view = play_deals(casino, bob, 10, deals=1)
        assert view.ghost == (300, 7, None) and view.duel.stacks is None
    assert play_deals(casino, bob, 10).duel.stacks == (900, 0)
