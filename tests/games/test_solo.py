import pytest

from door.engine import Action, IllegalMove, Move, Rules, events, new_shoe, seed_hash
from door.games import fairness, solo
from door.games.shared import actions
from door.games.tablenotices import MOVED_ON
from door.games.upkeep import calls
from door.players import ledger, news
from door.players.sysop import roster

STAND, DOUBLE = Move(Action.STAND), Move(Action.DOUBLE)


def leave_with(casino, player, chips):
    casino.do(roster.grant, player, chips - casino.chips(player))


def test_names_compare_folded_and_stay_text(casino):
    hostile = "Robert'); DROP TABLE players;--"
    assert casino.player("REN\u00e9E  Q") == casino.player("ren\u00c9e q") != casino.player(hostile)
    assert casino.player(hostile) == casino.player(hostile)


def test_a_stake_leaves_once_and_the_ledger_has_every_step(casino, stack):
    stack("6 5 5 K K K")
    casino.play(casino.player(), 50, "D")
    assert casino.sql("SELECT amount, reason FROM ledger") == [
        (1000, "welcome"),
        (-50, "stake"),
        (-50, "stake"),
        (200, "payout"),
    ]


def test_a_repeated_bet_or_move_from_another_node_does_nothing(casino, stack):
    stack("2 9 3 K 2 2")
    player = casino.player()
    empty = casino.do(solo.sit, player)
    dealt = casino.do(solo.bet, player, empty.stamp, 500)
    assert casino.do(solo.bet, player, empty.stamp, 500) == dealt._replace(notice=MOVED_ON)
    hit = casino.do(solo.move, player, dealt.stamp, Move(Action.HIT))
    assert casino.do(solo.move, player, dealt.stamp, Move(Action.HIT)) == hit._replace(notice=MOVED_ON)
    assert casino.chips(player) == 500


def test_chips_staked_at_another_table_cannot_be_doubled_with(casino, stack):
    casino.change(regulars=False)  # they would take the stacked cards
    stack("6 5 5 K K K")
    arrival = casino.arrive()
    dealt = casino.play(arrival.player, 500)
    visitor = actions.Visitor(1, arrival.player, arrival.call)
    casino.do(actions.bet, visitor, casino.do(actions.join, visitor).table.stamp, 500)
    with pytest.raises(IllegalMove, match="you have 0 in hand"):
        casino.do(solo.move, arrival.player, dealt.stamp, DOUBLE)
    assert casino.do(solo.sit, arrival.player).legal == (Action.HIT, Action.STAND)


def test_the_top_up_comes_once_a_day_and_counts_stakes_in_play(casino, stack):
    stack("6 5 5 K K K")
    player = casino.player()
    leave_with(casino, player, 60)
    casino.play(player, 50)
    assert (casino.arrive().topped_up, casino.chips(player)) == (140, 150)
    assert Action.DOUBLE in casino.do(solo.sit, player).legal
    leave_with(casino, player, 0)
    assert casino.arrive().topped_up == 0
    casino.set_clock("2026-03-11 00:01")
    assert casino.arrive().topped_up == 150


def test_going_broke_makes_the_news_and_brings_the_top_up_to_the_table(casino, stack):
    stack("K K 8 K")
    player = casino.player()
    leave_with(casino, player, 305)
    view = casino.play(player, 300, "S")
    assert (view.chips, view.gift, view.notice) == (200, 195, None)
    assert casino.do(news.latest, 1)[0].text == "goes broke at the solo table."


def test_big_wins_and_streaks_make_the_news(casino, stack):
    casino.change(season_min_rounds=1)
    stack("K 9 K 9 " * 5)
    player = casino.player()
    for bet in (10, 10, 500, 500, 10):
        casino.play(player, bet, "S")
    stories = [headline.text for headline in casino.do(news.latest, 9)]
    assert stories == [
        "wins 5 rounds in a row.",
        "wins 500 chips in one round.",
    ]


def test_a_round_keeps_the_rules_that_it_began_under(casino, stack):
    stack("K 6 8 A 4")
    player = casino.player()
    casino.play(player, 10)
    casino.change(rules=Rules(decks=2, dealer_hits_soft_17=True))
    view = casino.do(solo.move, player, casino.do(solo.sit, player).stamp, STAND)
    assert (view.chips, view.rules.decks, view.shoe.size) == (1010, 2, 104)


def test_a_shoes_hash_comes_first_and_its_seed_only_once_it_is_finished(casino):
    casino.change(rules=Rules(decks=1, penetration=30))
    player = casino.player()
    view = casino.do(solo.sit, player)
    promised, up_cards = view.shoe_hash, []
    while view.shoe_hash == promised:
        assert casino.do(fairness.last_finished, view.stamp.table) is None
        first = view.shoe.dealt
        view = casino.play(player, 10)
        up_cards.append((first + 1, next(e.card for e in view.events if isinstance(e, events.DealerDealt))))
        while view.in_play:
            view = casino.do(
                solo.move, player, view.stamp, STAND if Action.STAND in view.legal else Move(Action.DECLINE)
            )
    revealed = casino.do(fairness.find, promised[:8])
    assert seed_hash(revealed.seed) == promised
    assert all(new_shoe(revealed.seed, 1).cards[at] == card for at, card in up_cards)


def test_a_guest_goes_without_trace(casino, stack):
    stack("K 9 K 9")
    guest = casino.arrive("guest", "guest")
    casino.play(guest.player, 500, "S")
    casino.play(guest.player, 10)
    casino.do(calls.leave, guest.call)
    for table in ("players", "ledger", "rounds", "news", "calls", "tables WHERE owner_id"):
        assert casino.sql(f"SELECT * FROM {table}") == []


def test_no_balance_can_go_below_nothing(casino):
    with pytest.raises(Exception, match="CHECK"):
        casino.do(ledger.stake, casino.player(), 1001)
