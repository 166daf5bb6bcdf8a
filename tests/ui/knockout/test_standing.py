"""What is said and shown of how a knockout stands."""

import pytest

from door.engine import Action, Move, Rules, play
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import Entrant, KnockoutBet, deal_hand, place_bet, start
from door.games.knockout.view import before_settlement, view_for
from door.term.cells import length, unstyled
from door.ui.knockout import standing
from door.ui.knockout.stacks import stack_lines, stack_row
from tests.games.knockout.test_tournament import after_hand
from tests.harness.rigged import stacked

NAMES = ["Ann", "Bob", "Cy", "Di", "Wolfeschlegelsteinhausen"]
STACKS = (900, 1200, 1000, 700, 1100)


def seen(seat, hand=4, stacks=STACKS, bets=(), waived=False):
    entrants = tuple(Entrant(stack, 1) for stack in stacks)
    tournament = start(KnockoutTerms(), Rules())._replace(entrants=entrants, hand=hand, cut_waived=waived)
    for at, bet in enumerate(bets):
        tournament = place_bet(tournament, at, bet)
    return view_for(tournament, seat)


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (seen(2), "300 ahead of Di, who bets after you."),
        (seen(3, bets=[KnockoutBet(50)]), "200 behind Ann, who bet 50."),
        (
            seen(2, hand=13, bets=[KnockoutBet(50), KnockoutBet(370, secret=True)]),
            "200 behind Bob, whose bet is secret.",
        ),
        (seen(0, stacks=[1000] * 5), "All the stacks are level."),
    ],
)
def test_the_gap_is_to_the_seat_that_matters(view, words):
    assert standing.gap_words(view, view.seat, NAMES.__getitem__) == words


@pytest.mark.parametrize(
    ("view", "words", "decider"),
    [
        (seen(0, 6), "Hand 6 of 15, cut after this hand.", "cut"),
        (
            seen(0, 5, waived=True),
            "Hand 5 of 15, cut in 5 hands, since a player went broke and hand 6's cut is waived.",
            "",
        ),
        (
            seen(0, 11, waived=True),
            "Hand 11 of 15, no more cuts, since a player went broke and hand 12's cut is waived.",
            "",
        ),
        (seen(0, 13), "Hand 13 of 15, no more cuts.", ""),
        (seen(0, 15), "Hand 15 of 15, biggest stack wins.", "last"),
        (seen(0, 16), "Extra hand, biggest stack wins.", "extra"),
    ],
)
def test_the_hand_and_the_cut(view, words, decider):
    assert standing.progress_words(view) == words and standing.decider(view) == decider


def test_the_board_draws_its_line_above_whoever_is_in_danger():
    lines = stack_lines(seen(2, bets=[KnockoutBet(50), KnockoutBet(370, secret=True)]), NAMES, 21)
    assert [" ".join(unstyled(line).replace("─", "").split()) for line in lines[1:]] == [
        "Bob 1,200",
        "Wolfeschleg 1,100 ?",
        "Cy 1,000 ?",
        "Ann 900 ?",
        "cut in 3",
        "Di 700 ?",
    ]


def test_the_lead_is_told_while_the_gap_is_about_the_cut():
    assert [standing.lead_words(seen(seat), seat) for seat in (1, 2)] == ["You lead by 100.", "200 behind the leader."]
    assert not standing.lead_words(seen(2, hand=13), 2)


def test_the_last_two_are_told_who_loses_a_tie_on_a_cut_hand():
    told = [standing.tie_words(seen(seat, hand=6), seat, NAMES.__getitem__) for seat in (0, 3, 1)]
    assert told == ["A tie with Di cuts you.", "A tie with Ann saves you.", ""]
    assert not standing.tie_words(seen(0), 0, NAMES.__getitem__)


def test_level_stacks_are_said_once():
    words = standing.stack_words(seen(0, stacks=(990, 990, 990, 990, 1010)), NAMES.__getitem__)
    assert words == "Stacks: Wolfeschlegelsteinhausen 1,010; Bob, Ann, Di and Cy level on 990."


@pytest.mark.parametrize("hand", [0, 14])
def test_nobody_is_under_the_line_while_all_stacks_are_level(hand):
    assert "─" in unstyled(stack_lines(seen(0, hand + 1, stacks=[1000] * 5), NAMES, 21)[-1])


def test_the_lean_row_is_in_order():
    row = unstyled(stack_row(seen(0), NAMES, 77))
    assert row == "Stacks: Bob 1,200, Wolfesc 1,100, Cy 1,000, Ann 900, Di 700"


def test_the_board_holds_the_largest_stacks():
    lines = stack_lines(seen(0, stacks=[99_999_999] * 5), NAMES, 21)
    assert max(map(length, lines)) == 21 and "99,999,999" in unstyled(lines[1])


def test_a_finished_hand_is_replayed_with_its_secrets_kept_until_it_is_paid():
    tournament = start(KnockoutTerms(seats=2, cuts=()), Rules())
    tournament = place_bet(place_bet(tournament, 0, KnockoutBet(370, secret=True)), 1, KnockoutBet(50))
    step = deal_hand(tournament, stacked("6 K 9 5 K K 9")(bytes(32), 6))
    step = play(step.round, Move(Action.DOUBLE))
    live = view_for(tournament, 1, step.round)
    settled = view_for(tournament, 1, play(step.round, Move(Action.STAND)).round)
    replayed = before_settlement(settled)
    assert replayed.events[: len(live.events)] == live.events and len(replayed.felt.dealer) == 2
    assert "370" in repr(settled) and "370" not in repr(replayed)


@pytest.mark.parametrize("hand", range(2, 7))
def test_of_two_who_tie_for_last_only_the_one_whom_the_cut_would_take_is_under_the_line(hand):
    entrants = tuple(Entrant(stack, 1) for stack in (700, 1200, 1000, 700, 1100))
    tournament = start(KnockoutTerms(), Rules())._replace(entrants=entrants, hand=hand)
    view = view_for(tournament, 0)
    while len(tournament.order) == 5:
        tournament = after_hand(tournament)
    (cut,) = {0, 3} - set(tournament.order)
    *_, line, last = map(unstyled, stack_lines(view, NAMES, 21))
    assert "─" in line and NAMES[cut] in last
    assert [seat for seat in range(5) if "in danger" in standing.marks(view, seat)] == [cut]
