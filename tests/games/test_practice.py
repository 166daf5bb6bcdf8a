import pytest

from door.engine import IllegalMove, Rules, parse_moves
from door.games import daily, practice, solo
from door.games.practice import Aids
from door.games.tablenotices import MOVED_ON
from door.games.upkeep import audit, removals
from door.store import snapshots

ONE_DECK = Rules(decks=1, penetration=100)


def play(casino, player, bet=10, moves="", rules=ONE_DECK):
    state = casino.do(practice.bet, player, casino.do(practice.sit, player, rules).table.stamp, bet)
    for move in parse_moves(moves):
        state = casino.do(practice.move, player, state.table.stamp, move)
    return state


def all_else(casino):
    names = [name for (name,) in casino.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = {name: casino.sql(f"SELECT * FROM {name}") for name in names if name not in ("tables", "sqlite_sequence")}
    return rows, casino.sql("SELECT * FROM tables WHERE game != 'practice'")


def test_practice_changes_nothing_else_in_the_database_and_shares_no_shoe(casino, stack):
    stack("A 9 K 7  T 9 6 8")
    ann = casino.player()
    casino.do(solo.sit, ann), casino.do(daily.sit, ann), casino.do(practice.sit, ann, ONE_DECK)
    before = all_else(casino)
    assert play(casino, ann, 500).table.chips == 1750
    state = play(casino, ann, 10, "S")
    casino.do(practice.burn, ann, state.table.stamp)
    assert all_else(casino) == before
    seeds = casino.sql("SELECT seed FROM tables WHERE owner_id = ?", ann)
    assert len(set(seeds)) == len(seeds) == 3


def test_the_cards_gone_never_include_the_round_in_play_and_survive_a_restart(casino, stack):
    stack("T 9 8 K  5 6 7 A")
    ann = casino.player()
    assert play(casino, ann, moves="S").before_next == (10, 9, 8, 10)
    state = play(casino, ann)
    assert (state.before_round, state.before_next) == ((10, 9, 8, 10), None)
    casino.do(practice.choose_aids, ann, Aids(False, False))
    snapshots.recent_rounds.clear()
    assert casino.do(practice.sit, ann, ONE_DECK) == state._replace(aids=Aids(False, False))
    assert casino.do(practice.sit, ann, Rules()).table.rules == ONE_DECK
    for action in (practice.burn, practice.shuffle):
        with pytest.raises(IllegalMove, match="finish this hand"):
            casino.do(action, ann, state.table.stamp)


def test_burning_shows_each_card_and_stops_short_of_the_shuffle(casino):
    ann = casino.player()
    first = state = casino.do(practice.sit, ann, ONE_DECK)
    shown = []
    for count in (13, 13, 2):
        state = casino.do(practice.burn, ann, state.table.stamp)
        shown += state.burned
        assert len(state.burned) == count and state.before_next == tuple(card.points for card in shown)
    with pytest.raises(IllegalMove, match="too few cards are left"):
        casino.do(practice.burn, ann, state.table.stamp)
    assert casino.do(practice.shuffle, ann, first.table.stamp).table.notice == MOVED_ON
    for _ in range(3):
        state = casino.do(practice.shuffle, ann, state.table.stamp)
    assert state.before_next == ()
    assert casino.sql("SELECT count(*) FROM finished_shoes") == [(1,)]


def test_chips_that_run_out_are_refilled(casino, stack):
    stack("T T 7 T  T T 7 T")
    ann = casino.player()
    play(casino, ann, 500, "S")
    assert not play(casino, ann, 500, "S").table.may_bet
    assert casino.do(practice.sit, ann, ONE_DECK).table.chips == 1000
    assert casino.do(practice.sit, ann, Rules(min_bet=100)).table.chips == 10_000


@pytest.mark.parametrize("damage", ["stacks = '7'", """stacks = '["[]", 1, 1]'""", "snapshot = 'x'", "dealt = -1"])
def test_a_damaged_table_is_reported_and_starts_a_new_count(casino, stack, damage):
    stack("T 9 8 K  5 6 7 A")
    ann = casino.player()
    play(casino, ann, moves="S"), play(casino, ann)
    casino.sql(f"UPDATE tables SET {damage} WHERE game = 'practice'")
    assert "the practice table" in casino.do(audit.damage)[0]
    state = casino.do(practice.sit, ann, ONE_DECK)
    assert state.table.may_bet and state.before_next == ()


def test_the_table_follows_a_merge_and_goes_with_a_delete(casino, stack):
    stack("5 6 7 A")
    ann, bob = casino.player(), casino.player("Bob")
    state = play(casino, ann)
    casino.do(removals.merge, ann, bob)
    assert casino.do(practice.sit, bob, ONE_DECK) == state
    casino.do(removals.delete, bob)
    assert not casino.sql("SELECT id FROM tables WHERE game = 'practice'")
