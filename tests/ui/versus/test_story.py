"""What the result says of how a duel was won."""

from contextlib import closing

import pytest

from door.games.duels import actions
from door.ui.versus import story
from tests.games.duels.duelling import WINS, answer, play_deals, send
from tests.harness.casino import Casino


@pytest.fixture
def results(tmp_path, stack):
    """Ann's and Bob's, of a duel in which Bob bets 10 throughout."""
    stack(WINS)
    with closing(Casino(tmp_path / "casino")) as casino:

        def play(*anns_bets):
            ann, bob = casino.player("Ann"), casino.player("Bob")
            number = send(casino, ann, bob, deals=0)
            for bet in anns_bets:
                play_deals(casino, ann, bet, 1)
            answer(casino, bob, number)
            return [casino.do(actions.read_result, player, number) for player in (ann, bob)]

        yield play


def test_the_deal_that_did_most_is_told_with_both_bets(results):
    anns, bobs = results(*[20] * 8, 500, 10)
    assert story.turning_point(anns) == "Deal 9 did most: you bet 500 and won. They bet 10 and won."
    assert story.turning_point(bobs) == "Deal 9 did most: you bet 10 and won. They bet 500 and won."


def test_no_deal_is_picked_from_several_that_did_as_much(results):
    anns, bobs = results(*[50] * 7, 10, 10, 10)
    assert story.turning_point(anns) == "Your best 7 deals each gained 40 chips."
    assert story.turning_point(bobs) == "Their best 7 deals each gained 40 chips."


def test_a_tie_has_no_turning_point(results):
    anns, _ = results(*[10] * 10)
    assert story.turning_point(anns) == ""


def test_a_blind_deal_that_one_side_could_not_play(results):
    anns, _ = results(*[20] * 10)
    short = anns._replace(rivals_deals=anns.rivals_deals[:8])
    assert story.deal_words(short, 9) == "Deal 9: you bet 20 and won. They were out of chips."
