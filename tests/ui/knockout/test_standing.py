"""What is said and shown of how a knockout stands."""

import pytest

from door.engine import Rules
from door.games.knockout.terms import Terms
from door.games.knockout.tournament import Bet, Entrant, place_bet, start
from door.games.knockout.view import view_for
from door.term.cells import length, unstyled
from door.ui.knockout import standing
from door.ui.knockout.stacks import stack_lines

NAMES = ["Ann", "Bob", "Cy", "Di", "Wolfeschlegelsteinhausen"]
STACKS = (900, 1200, 1000, 700, 1100)


def seen(seat, hand=4, stacks=STACKS, bets=(), waived=False):
    entrants = tuple(Entrant(stack, 1) for stack in stacks)
    tournament = start(Terms(), Rules())._replace(entrants=entrants, hand=hand, cut_waived=waived)
    for at, bet in enumerate(bets):
        tournament = place_bet(tournament, at, bet)
    return view_for(tournament, seat)


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (seen(2), "300 ahead of Di, who bets after you."),
        (seen(3, bets=[Bet(50)]), "200 behind Ann, who bet 50."),
        (seen(2, hand=13, bets=[Bet(50), Bet(370, secret=True)]), "200 behind Bob, whose bet is secret."),
        (seen(0, stacks=[1000] * 5), "All the stacks are level."),
    ],
)
def test_the_gap_is_to_the_seat_that_matters(view, words):
    assert standing.gap_words(view, view.seat, NAMES.__getitem__) == words


@pytest.mark.parametrize(
    ("view", "words", "decider"),
    [
        (seen(0, 6), "Hand 6 of 15, cut after this hand.", "cut"),
        (seen(0, 6, waived=True), "Hand 6 of 15, cut in 4 hands. The next cut is waived", ""),
        (seen(0, 13), "Hand 13 of 15, no more cuts.", ""),
        (seen(0, 15), "Hand 15 of 15, biggest stack wins.", "last"),
        (seen(0, 16), "Extra hand, biggest stack wins.", "extra"),
    ],
)
def test_the_hand_and_the_cut(view, words, decider):
    assert standing.progress_words(view).startswith(words) and standing.decider(view) == decider


def test_the_board_draws_its_line_above_whoever_is_in_danger():
    lines = stack_lines(seen(2, bets=[Bet(50), Bet(370, secret=True)]), NAMES, 21)
    assert [" ".join(unstyled(line).replace("─", "").split()) for line in lines[1:]] == [
        "Bob 1,200 ???",
        "Wolfes 1,100 ?",
        "Cy 1,000 ?",
        "B Ann 900 50 ?",
        "cut in 3",
        "Di 700 ?",
    ]


def test_the_board_holds_the_largest_stacks():
    lines = stack_lines(seen(0, stacks=[99_999_999] * 5), NAMES, 21)
    assert max(map(length, lines)) == 21 and "99,999,999" in unstyled(lines[1])
