"""How the regulars bet and play in a knockout."""

import random

import pytest

from door.engine import Action, IllegalMove, Move, Rules, new_shoe, parse_cards, parse_moves, play, stacked_shoe
from door.games.knockout.bettors.betting import Strength, choose_bet
from door.games.knockout.bettors.playing import choose_move
from door.games.knockout.bettors.prospects import Prospects
from door.games.knockout.bettors.showdown import ENDINGS
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import Entrant, KnockoutBet, deal_hand, place_bet, settle, start
from door.games.knockout.view import view_for

NOVICE, SEASONED, EXPERT = Strength
HOUSE = Rules()


def position(hand, stacks, bets=(), house=HOUSE, secret_bets=1):
    """Seat 0 is on the button, and everyone has bet 100 on each hand so far."""
    entrants = tuple(Entrant(stack, secret_bets, (100,) * (hand - 1)) for stack in stacks)
    tournament = start(KnockoutTerms(), house)._replace(hand=hand, entrants=entrants, order=tuple(range(len(stacks))))
    for seat, bet in enumerate(bets):
        tournament = place_bet(tournament, seat, bet if isinstance(bet, KnockoutBet) else KnockoutBet(bet))
    return tournament


def bet_of(strength, tournament):
    return choose_bet(view_for(tournament, tournament.to_bet), strength)


def move_of(strength, tournament, cards, moves=""):
    round = deal_hand(tournament, stacked_shoe(parse_cards(cards))).round
    for move in parse_moves(moves):
        round = play(round, move).round
    return choose_move(view_for(tournament, round.felt.turn.seat, round), strength)


def test_a_novice_follows_the_table_and_lunges_when_it_must():
    assert bet_of(NOVICE, position(2, [1000, 1000, 900], [40, 80])).chips == 60
    assert bet_of(NOVICE, position(6, [1000, 1000, 900], [40, 80])).chips == 300


def test_a_seasoned_player_stays_with_the_leader_when_ahead():
    assert bet_of(SEASONED, position(4, [1100, 900, 1150], [170, 30])).chips == 170


def test_a_seasoned_player_bets_against_the_table_when_behind_until_time_is_short():
    assert bet_of(SEASONED, position(2, [1100, 1100, 1000], [200, 200])).chips == 10
    assert bet_of(SEASONED, position(5, [1100, 1100, 1000], [200, 200])).chips == 310


def test_an_expert_guards_a_lead_and_goes_after_one():
    assert bet_of(EXPERT, position(13, [1000, 1300], [100])).chips < 50
    assert bet_of(EXPERT, position(13, [1050, 1000], [100])).chips > 150


def test_an_expert_lets_plungers_go_broke():
    assert bet_of(EXPERT, position(1, [1000] * 3, [500, 500])).chips == 10


@pytest.mark.parametrize("strength", [SEASONED, EXPERT])
def test_the_leader_on_the_last_hand_covers_both_a_win_and_a_loss(strength):
    bet = bet_of(strength, position(15, [1000, 1100], [300])).chips
    assert 1100 + bet > 1000 + 300
    assert 1100 - bet > 1000 - 300


def test_an_expert_out_of_reach_stays_out_of_reach():
    assert bet_of(EXPERT, position(15, [500, 1200], [200])).chips < 300


def test_an_expert_behind_on_the_last_hand_keeps_back_enough_to_beat_a_loss():
    assert 1000 - bet_of(EXPERT, position(15, [1100, 1000], [500])).chips > 1100 - 500


def test_an_expert_behind_a_small_bet_bets_enough_to_beat_its_win():
    assert 1000 + bet_of(EXPERT, position(15, [1200, 1000], [20])).chips > 1200 + 20


def test_an_expert_on_a_cut_hand_keeps_back_more_than_the_smallest_stack_can_reach():
    assert 1000 - bet_of(EXPERT, position(12, [950, 700, 1000], [100, 100])).chips > 700 + 100


def test_an_expert_far_behind_the_leader_on_a_cut_hand_still_keeps_back_enough_to_beat_a_loss():
    assert 700 - 100 < 1000 - bet_of(EXPERT, position(12, [1500, 700, 1000], [100, 100])).chips < 700


def bets_by_seed(strength, tournament, seeds=12):
    view = view_for(tournament, tournament.to_bet)
    return {choose_bet(view, strength, random.Random(seed)).chips for seed in range(seeds)}


@pytest.mark.parametrize("strength", Strength)
def test_the_seed_varies_the_bet_and_the_same_seed_repeats_it(strength):
    tournament = position(1, [1000] * 5, [100] * 4)
    assert len(bets_by_seed(strength, tournament)) >= 3
    assert bets_by_seed(strength, tournament, 3) == bets_by_seed(strength, tournament, 3)


@pytest.mark.parametrize("strength", [SEASONED, EXPERT])
def test_no_seed_gives_up_the_cover_of_a_win_and_a_loss_on_the_last_hand(strength):
    assert all(200 < bet < 400 for bet in bets_by_seed(strength, position(15, [1000, 1100], [300])))


@pytest.mark.parametrize("stack", [100, 450, 1000])
@pytest.mark.parametrize("hand", [1, 3])
def test_an_expert_makes_no_wild_bet_early_however_far_behind(hand, stack):
    assert max(bets_by_seed(EXPERT, position(hand, [1600, 1400, stack], [100, 100]), 6)) <= min(stack / 2, 350)


def test_a_novice_bets_something_at_a_table_of_least_bets():
    assert bet_of(NOVICE, position(2, [1000] * 3, [10, 10])).chips == 50


def test_a_seasoned_player_stakes_its_last_chips_only_on_a_deciding_hand():
    assert [bet_of(SEASONED, position(hand, [1000, 1000, 400], [100, 100])).chips for hand in (5, 6)] == [200, 400]


@pytest.mark.parametrize("hand", [1, 6, 13, 15])
def test_more_chips_are_never_worth_less_and_none_are_worth_nothing(hand):
    prospects = Prospects(view_for(position(hand, [1000] * 3, [100, 100]), 2), {0: {900: 0.5, 1100: 0.5}, 1: {800: 1}})
    worths = [prospects.worth(stack) for stack in range(0, 3000, 50)]
    assert worths == sorted(worths) and worths[0] == 0 and worths[-1] > 0.95


@pytest.mark.parametrize("strength", Strength)
def test_the_secret_bet_is_saved_for_a_hand_that_decides(strength):
    assert not bet_of(strength, position(5, [900, 1000, 1000])).secret
    assert not bet_of(strength, position(6, [1100, 1000, 1000])).secret
    assert bet_of(strength, position(15, [1100, 1000])).secret
    assert not bet_of(strength, position(15, [1100, 1000], secret_bets=0)).secret


@pytest.mark.parametrize("strength", [SEASONED, EXPERT])
def test_one_in_danger_spends_its_secret_only_if_a_rival_could_answer_the_bet(strength):
    assert bet_of(strength, position(6, [900, 1000, 1000])).secret
    assert not bet_of(strength, position(6, [1000, 1000, 900], [100, 100])).secret


@pytest.mark.parametrize("strength", Strength)
def test_a_rivals_secret_is_kept_from_the_regulars(strength):
    assert (
        len({bet_of(strength, position(15, [1000, 1100], [KnockoutBet(chips, True)])) for chips in (10, 200, 500)}) == 1
    )


def test_only_an_expert_doubles_for_need_and_only_on_a_deciding_hand():
    def move(strength, hand):
        return move_of(strength, position(hand, [1700, 1000], [10, 500]), "T T 6 T 3 T", "S").action

    assert (move(EXPERT, 15), move(EXPERT, 14), move(SEASONED, 15)) == (Action.DOUBLE, Action.STAND, Action.STAND)


def test_an_expert_hits_a_total_that_cannot_gain_on_its_rival():
    assert move_of(EXPERT, position(15, [1050, 1000], [100, 100]), "T T 7 9 5 T 3", "S H") == Move(Action.HIT)


def test_an_expert_does_not_double_away_a_sure_win():
    assert move_of(EXPERT, position(15, [1000, 1150], [10, 100]), "T 6 6 T 5 T", "S").action is not Action.DOUBLE


def test_a_short_stack_doubles_for_what_it_has_where_that_is_allowed():
    tournament = position(2, [145, 1000], [100, 10], Rules(double_amount="up_to_bet"))
    assert move_of(NOVICE, tournament, "6 T 6 5 T T") == Move(Action.DOUBLE, 40)


def test_nobody_decides_out_of_turn():
    with pytest.raises(IllegalMove, match="turn to bet"):
        choose_bet(view_for(position(1, [1000, 1000]), 1), EXPERT)
    with pytest.raises(IllegalMove, match="turn to play"):
        choose_move(view_for(position(1, [1000, 1000]), 0), EXPERT)


def test_the_chances_that_bets_are_chosen_by_add_up():
    assert sum(ending.chance for ending in ENDINGS) == pytest.approx(1)
    for ending in ENDINGS:
        assert sum(ending.by_the_book.values()) == pytest.approx(1)
        assert sum(ending.doubling_anything.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("terms", "house"),
    [
        (KnockoutTerms(), HOUSE),
        (
            KnockoutTerms(stack=35, secret_bets=3),
            Rules(double_amount="up_to_bet", surrender="late", hit_split_aces=True),
        ),
        (
            KnockoutTerms(hands=4, cuts=(1, 2, 3)),
            Rules(decks=1, peek="ace_and_ten", dealer_hits_soft_17=True, resplits=2),
        ),
        (KnockoutTerms(seats=2, hands=1, cuts=(), stack=10**6, largest_bet=10**6), Rules(min_bet=50, bet_step=2)),
    ],
)
def test_a_table_of_regulars_makes_only_legal_bets_and_moves(terms, house):
    dice = random.Random(1)
    for _ in range(15):
        tournament, strengths = start(terms, house), dice.choices(list(Strength), (1, 1, 2), k=terms.seats)
        while not tournament.over:
            for seat in tournament.order:
                tournament = place_bet(tournament, seat, choose_bet(view_for(tournament, seat), strengths[seat], dice))
            round = deal_hand(tournament, new_shoe(dice.randbytes(32), house.decks)).round
            while not round.over:
                seat = tournament.order[round.felt.turn.seat]
                round = play(round, choose_move(view_for(tournament, seat, round), strengths[seat])).round
            tournament = settle(tournament, round)
        assert sorted(tournament.placings.values()) == list(range(terms.seats))
