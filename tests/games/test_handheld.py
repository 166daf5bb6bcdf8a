"""The handheld's buttons. What its display shows is tested with the screens."""

import pytest

from door.engine import Rules
from door.games import handheld
from door.games.handheld import Button, HandheldStage
from door.games.tablenotices import MOVED_ON

KEYS = dict(zip("nkb.hsdprio", Button, strict=True))  # the full stop is DEAL


@pytest.fixture
def press(casino):
    player = casino.player()

    def press(keys):
        view = casino.do(handheld.pick_up, player)
        for key in keys:
            view = casino.do(handheld.press, player, view.table.stamp, KEYS[key])
        assert casino.chips(player) == 1000
        return view

    return press


def test_it_starts_on_with_one_player_one_deck_and_200_points(press):
    view = press("")
    assert (view.on, view.points, view.rules.decks, view.table.shoe_hash) == (True, (200,), 1, "")


def test_player_starts_a_new_game_and_switches_the_number_of_players(press, stack):
    stack("K 9 K 9")
    assert press("..s").points == (210,)
    assert [press("n").points for _ in range(2)] == [(200, 200), (200,)]


def test_deck_switches_only_before_a_games_first_deal(press, stack):
    stack("K 9 K 9")
    assert [press(keys).rules.decks for keys in ("k", ".k", "k", ".k", "s.k", "n", "k")] == [6, 1, 6, 6, 6, 6, 1]


def test_deal_shuffles_confirms_each_bet_and_keeps_the_bets_for_the_next_hand(press, stack):
    stack("K K 9 K K 9")
    assert press("n.").table.shoe_hash
    assert (press("b.").bettor, press("bb.").stage) == (1, HandheldStage.PLAYING)
    assert press("ss").points == (220, 230)
    view = press(".")
    assert (view.stage, view.bettor, view.bets, view.events) == (HandheldStage.BETTING, 0, (20, 30), ())


def test_bet_goes_round_at_100_or_at_the_players_points(press, stack):
    stack("K K 6 K K K 6 K")
    assert [press(keys).bets for keys in ("." + "b" * 9, "b")] == [(100,), (10,)]
    assert press("b" * 9 + ".s.bbbbbbb.s.").points == (30,)
    assert [press(keys).bets[0] for keys in ("", "b", "b", "b")] == [30, 10, 20, 30]


@pytest.mark.parametrize(
    ("cards", "keys", "points"),
    [
        ("K 9 2 K K", "h", 190),
        ("6 6 5 K K K", "d", 220),
        ("8 7 8 K 8 K", "ppss", 200),
        ("K K 6 9", "r", 195),
        ("K A 9 K", "i", 200),
        ("K A 9 K", ".", 190),
        ("6 K 5 A", "", 190),
        ("A 9 K 9", "", 215),
    ],
)
def test_the_six_options(press, stack, cards, keys, points):
    stack(cards)
    assert press(".." + keys).points == (points,)


def test_each_player_decides_on_insurance_in_turn(press, stack):
    stack("K K A 9 9 K")
    assert press("n...i").stage is HandheldStage.PLAYING
    assert press(".").points == (200, 190)


def test_off_keeps_everything_and_answers_only_to_on(press, stack):
    stack("K 9 6 9")
    before = press("k..")
    assert not press("ohn").on
    after = press("o")
    assert after._replace(table=after.table._replace(stamp=before.table.stamp)) == before


def test_it_reshuffles_when_few_cards_are_left(press, stack):
    stack("K 9 K 9 " * 10)
    first = press(".").table.shoe_hash
    assert [press(".s.").table.shoe_hash == first for _ in range(10)] == [True] * 9 + [False]


def test_a_broke_player_sits_out_and_the_game_is_over_when_both_are(press, stack):
    stack("K K K 6 K K " * 2 + "K K 6 K " * 2)
    assert press("n." + "b" * 9 + "..ss...ss").points == (0, 200)
    view = press("." + "b" * 9 + ".")
    assert view.seats == (1,)
    view = press("s..s")
    assert (view.stage, view.points, view.game_in_progress) == (HandheldStage.OVER, (0, 0), False)


def test_a_press_from_another_node_that_is_out_of_date_does_nothing(casino, press):
    view = press(".b")
    earlier = view.table.stamp._replace(step=view.table.stamp.step - 1)
    unchanged = view._replace(table=view.table._replace(notice=MOVED_ON))
    assert casino.do(handheld.press, casino.player(), earlier, Button.BET) == unchanged


def test_a_sysops_handheld_profile_cannot_jam_it(casino, press, stack):
    stack("6 6 5 K K K")
    casino.change(handheld_rules=Rules(decks=1, double_amount="up_to_bet", min_bet=150))
    assert press("..d").points == (400,)
    casino.change(handheld_rules=Rules(min_bet=300))
    assert press("n..").stage is HandheldStage.OVER
