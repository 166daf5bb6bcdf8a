"""The knockout's rules, on rounds that the real engine deals from stacked shoes."""

import pickle
import random

import pytest

from door.engine import Action, IllegalMove, Move, Rules, new_shoe, parse_cards, parse_moves, play, stacked_shoe
from door.engine.round import stand_pat
from door.games.knockout.terms import BadTerms, KnockoutTerms
from door.games.knockout.tournament import Fate, Finish, KnockoutBet, deal_hand, place_bet, settle, start
from door.games.knockout.view import SeenBet, view_for

HOUSE = Rules()


def with_bets(tournament, *bets):
    for bet in bets:
        tournament = place_bet(tournament, tournament.to_bet, bet if isinstance(bet, KnockoutBet) else KnockoutBet(bet))
    return tournament


def dealt(tournament, cards, moves=""):
    round = deal_hand(tournament, stacked_shoe(parse_cards(cards))).round
    for move in parse_moves(moves):
        round = play(round, move).round
    return round


def after_hand(tournament, nets=None):
    """Each seat in `nets` wins or loses that much against the dealer's 19. The others push."""
    nets = [(nets or {}).get(seat, 0) for seat in tournament.order]
    tournament = with_bets(tournament, *(abs(net) or 10 for net in nets))
    seconds = " ".join("T" if net > 0 else "8" if net else "9" for net in nets)
    return settle(tournament, dealt(tournament, f"{'T ' * len(nets)} T {seconds} 9", "S " * len(nets)))


def at_hand(hand, tournament):
    while tournament.hand < hand:
        tournament = after_hand(tournament)
    return tournament


def opening(button=0, **terms):
    return start(KnockoutTerms(**terms), HOUSE, button)


def finishes(tournament):
    return {seat: each.finish for seat, each in enumerate(tournament.entrants) if each.finish}


def test_five_equal_stacks_may_bet_up_to_half():
    tournament = start(KnockoutTerms(), Rules(max_bet=100, decks=2))
    assert [each.stack for each in tournament.entrants] == [1000] * 5
    assert tournament.rules == Rules(max_bet=500, decks=2)
    assert (tournament.hands_left, tournament.hands_to_cut, tournament.in_danger) == (15, 6, ())


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("seats", 1), ("seats", 6), ("hands", 0), ("secret_bets", -1), ("stack", 5), ("button", 5), ("button", -1)],
        *[("cuts", cuts) for cuts in [(0,), (15,), (9, 6), (6, 6), (3, 6, 9, 12)]],
        *[("largest_bet", bet) for bet in (0, 255, 2_000_000)],
    ],
)
def test_terms_that_cannot_be_played_name_their_fault(field, value):
    with pytest.raises(BadTerms, match=f"^{field}: "):
        opening(**{field: value})


def test_the_button_moves_one_seat_and_skips_those_who_are_out():
    tournament = opening(button=3, cuts=(2,))
    assert tournament.order == (3, 4, 0, 1, 2)
    tournament = after_hand(tournament)
    assert tournament.order == (4, 0, 1, 2, 3)
    assert after_hand(tournament, {0: -10}).order == (1, 2, 3, 4)
    assert after_hand(tournament, {4: -10}).order == (0, 1, 2, 3)


def test_hands_are_played_in_the_order_of_the_bets_and_paid_to_the_right_seats():
    tournament = with_bets(opening(button=2, seats=3, cuts=()), 30, 10, 20)
    round = dealt(tournament, "A 5 T T K 6 8 9 T", "D S")
    assert [seat.bet for seat in round.felt.seats] == [30, 10, 20]
    entrants = settle(tournament, round).entrants
    assert [(each.stack, each.past_bets) for each in entrants] == [(1020, (10,)), (980, (20,)), (1045, (30,))]


@pytest.mark.parametrize(
    ("seat", "chips", "reason"),
    [(1, 10, "seat 1's turn"), (0, 0, "minimum"), (0, 510, "maximum"), (0, 15, "multiple"), (0, 310, "in hand")],
)
def test_a_bad_bet_is_refused(seat, chips, reason):
    with pytest.raises(IllegalMove, match=reason):
        place_bet(opening(stack=300), seat, KnockoutBet(chips))


def test_each_step_is_refused_out_of_its_turn():
    tournament = with_bets(opening(seats=2, cuts=(), hands=2), 10)
    with pytest.raises(IllegalMove, match="seat 2 has yet to bet"):
        dealt(tournament, "T T T T T 9")
    tournament = with_bets(tournament, 20)
    with pytest.raises(IllegalMove, match="every bet"):
        place_bet(tournament, 0, KnockoutBet(10))
    with pytest.raises(IllegalMove, match="still being played"):
        settle(tournament, dealt(tournament, "T T T T T 9"))
    round = dealt(tournament, "T T T T T 9", "S S")
    with pytest.raises(IllegalMove, match="not hand 2"):
        settle(with_bets(settle(tournament, round), 10, 20), round)
    with pytest.raises(IllegalMove, match="is over"):
        place_bet(after_hand(settle(tournament, round)), 0, KnockoutBet(10))


def test_a_whole_tournament_cuts_after_6_9_and_12_and_places_everyone():
    tournament = after_hand(opening(), {0: -20, 1: 50, 2: -40, 3: 30, 4: -30})
    countdown = []
    while not tournament.over:
        countdown.append(tournament.hands_to_cut)
        tournament = after_hand(tournament)
    assert countdown == [5, 4, 3, 2, 1, 3, 2, 1, 3, 2, 1, None, None, None]
    assert finishes(tournament) == {
        2: Finish(5, 6, Fate.CUT),
        4: Finish(4, 9, Fate.CUT),
        0: Finish(3, 12, Fate.CUT),
        3: Finish(2, 15, Fate.BEATEN),
        1: Finish(1, 15, Fate.WON),
    }
    assert list(tournament.placings.items()) == [(1, 1), (2, 3), (3, 0), (4, 4), (5, 2)]
    assert (tournament.hand, tournament.hands_left, tournament.button, tournament.to_bet) == (15, 0, None, None)


@pytest.mark.parametrize(("button", "out"), [(0, 1), (1, 1), (2, 3), (3, 3), (4, 1)])
def test_a_tie_for_smallest_goes_against_whoever_bet_first_in_that_hand(button, out):
    tournament = after_hand(at_hand(6, opening(button)), {1: -50, 3: -50})
    assert tournament.placings == {5: out}


def test_a_seat_that_goes_broke_is_out_at_once_and_spares_the_others_one_cut():
    tournament = after_hand(opening(stack=505), {2: -500})
    assert (finishes(tournament), tournament.entrants[2].stack) == ({2: Finish(5, 1, Fate.BROKE)}, 5)
    assert tournament.hands_to_cut == 8
    assert len(at_hand(9, tournament).order) == 4
    assert len(at_hand(10, tournament).order) == 3


def test_the_minimum_bet_is_not_broke():
    assert not after_hand(opening(stack=510), {2: -500}).placings


def test_going_broke_on_a_cut_hand_stands_for_that_cut_alone():
    tournament = after_hand(at_hand(6, opening(stack=500)), {2: -500, 3: -100})
    assert (finishes(tournament), tournament.hands_to_cut) == ({2: Finish(5, 6, Fate.BROKE)}, 3)


def test_two_seats_broke_still_spare_only_one_cut():
    tournament = at_hand(10, after_hand(opening(stack=500), {0: -500, 1: -500, 2: -10}))
    assert finishes(tournament)[2] == Finish(3, 9, Fate.CUT)


def test_a_cut_that_leaves_one_seat_ends_the_tournament():
    tournament = at_hand(9, after_hand(opening(stack=500), {0: -500, 1: -500, 2: -500, 3: 10}))
    assert finishes(after_hand(tournament))[3] == Finish(1, 9, Fate.WON)


def test_seats_broke_together_are_placed_by_chips_and_then_by_who_bet_first():
    tournament = opening(button=3, stack=500)
    tournament = tournament._replace(
        entrants=(*tournament.entrants[:3], *[tournament.entrants[3]._replace(stack=505)] * 2)
    )
    assert after_hand(tournament, {0: -500, 1: -500, 3: -500}).placings == {5: 0, 4: 1, 3: 3}


def test_the_last_seat_with_chips_wins_at_once():
    tournament = after_hand(opening(stack=500), {0: -500, 1: -500, 2: -400, 3: -500, 4: -500})
    assert tournament.over
    assert finishes(tournament)[2] == Finish(1, 1, Fate.WON)


def test_there_is_a_winner_even_if_all_go_broke_at_once():
    tournament = after_hand(opening(button=1, stack=500), dict.fromkeys(range(5), -500))
    assert tournament.placings == {1: 0, 2: 4, 3: 3, 4: 2, 5: 1}
    assert finishes(tournament)[0].fate is Fate.WON


def test_only_those_tied_for_the_lead_play_on_and_until_the_tie_is_broken():
    tournament = after_hand(opening(hands=1, cuts=()), {0: 50, 1: 10, 2: 50, 3: 10, 4: 50})
    assert (tournament.order, tournament.placings, tournament.hands_left) == ((2, 4, 0), {4: 3, 5: 1}, 1)
    tournament = after_hand(after_hand(tournament), {4: -500})
    assert (tournament.hand, tournament.placings) == (4, {3: 4, 4: 3, 5: 1})
    assert finishes(after_hand(tournament, {0: -10}))[2] == Finish(1, 4, Fate.WON)


def test_danger_is_the_smallest_stack_before_a_cut_and_all_but_the_leader_after_the_last():
    nets = {0: -20, 1: 50, 2: -20}
    assert after_hand(opening(), nets).in_danger == (0, 2)
    assert after_hand(opening(cuts=()), nets).in_danger == (0, 2, 3, 4)


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_secret_bets_run_out(allowed):
    tournament = opening(seats=2, cuts=(), secret_bets=allowed)
    for _ in range(allowed):
        tournament = with_bets(tournament, KnockoutBet(10, True), KnockoutBet(10, True))
        tournament = settle(tournament, dealt(tournament, "T T T T T T", "S S"))
    with pytest.raises(IllegalMove, match="no secret bet left"):
        with_bets(tournament, KnockoutBet(10, True))


def test_a_secret_bet_is_seen_only_by_its_owner_until_the_hand_is_settled():
    tournament = with_bets(opening(button=1, seats=2, cuts=()), KnockoutBet(370, True), 20)
    assert view_for(tournament, 1).bets == {1: SeenBet(370, True), 0: SeenBet(20, False)}
    assert view_for(tournament, 0).bets[1] == view_for(tournament, None).bets[1] == SeenBet(None, True)
    assert "370" not in repr(tournament)
    playing = dealt(tournament, "T T T T T 9", "S")
    assert view_for(tournament, 1, playing).felt == playing.felt
    over = play(playing, Move(Action.STAND)).round
    assert view_for(tournament, 0, over).bets[1] == SeenBet(370, True)
    assert view_for(tournament, 0, over).events == over.events


@pytest.mark.parametrize(
    ("cards", "small", "large"),
    [
        ("5 T 6 6 T T 9", (10, "D"), (350, "D")),
        ("8 T 6 8 T T T T", (10, "P S S"), (350, "P S S")),
        ("T T A T T 5", (10, "I"), (350, "I")),
        ("T T A T T 5", (10, "N"), (500, "")),  # too large to insure, so it is never asked
    ],
)
@pytest.mark.parametrize("watcher", [1, None])
def test_nothing_in_a_view_depends_on_the_size_of_a_secret_bet(cards, small, large, watcher):
    views = []
    for chips, moves in (small, large):
        tournament = with_bets(opening(seats=2, cuts=(), stack=700), KnockoutBet(chips, True), 20)
        views.append(view_for(tournament, watcher, dealt(tournament, cards, moves)))
    assert views[0] == views[1]
    assert views[0].felt.turn.seat == 1


@pytest.mark.parametrize("seed", range(40))
def test_wild_play_always_ends_with_every_place_filled(seed):
    dice = random.Random(seed)
    tournament = opening(dice.randrange(5), stack=dice.choice([50, 1000]))
    while not tournament.over:
        for seat in tournament.order:
            most = tournament.rules.highest_bet(tournament.entrants[seat].stack)
            tournament = with_bets(tournament, dice.choice([10, 10, most]))
        round = deal_hand(tournament, new_shoe(dice.randbytes(32), 1)).round
        while not round.over:
            round = play(round, dice.choice([stand_pat(round), Move(dice.choice(round.legal))])).round
        tournament = pickle.loads(pickle.dumps(settle(tournament, round)))
    assert list(tournament.placings) == [1, 2, 3, 4, 5]
    ends = [tournament.entrants[seat].finish for seat in tournament.placings.values()]
    assert [end.hand for end in ends] == sorted((end.hand for end in ends), reverse=True)
    assert [end.fate is Fate.WON for end in ends] == [True, False, False, False, False]
