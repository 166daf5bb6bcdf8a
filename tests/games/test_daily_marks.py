"""What a daily shoe is measured against: the regulars' marks, and the chart's play of the same bets."""

import pytest

from door.engine import Action, Felt, Move, Rules, parse_cards, stacked_shoe
from door.games import daily, daily_chart, daily_marks, scoreboards
from door.games.deals import play_alone
from door.games.regulars.book import book_play
from door.games.regulars.cast import CAST, REGULARS
from door.games.tablenotices import HAND_DAMAGED
from door.games.upkeep import removals
from door.odds.chart import Cell
from door.term.art import Gallery
from door.ui.scoreboards import bulletins


def final_stack(*play):
    return list(play_alone(*play))[-1].felt.seats[0].chips


def stacks(marks):
    return {mark.regular.key: mark.stack for mark in marks}


def by_the_book(casino, player, bets):
    for bet in bets:
        view = casino.play(player, bet, game=daily)
        while view.in_play:
            felt = Felt().after_all(view.events)
            action = book_play(view.rules, felt.hand(*felt.turn).cards, felt.dealer[0], view.legal)
            view = casino.do(daily.move, player, view.stamp, Move(action))
    return view.chips


def play(casino, bets, moves, name="Ann"):
    player = casino.player(name)
    for bet in bets:
        casino.play(player, bet, moves, game=daily)
    return player


def replay(casino, player, chart=None):
    return casino.do(daily_chart.replay, player, chart or {})


@pytest.mark.parametrize(("key", "stack"), [("prof", 1060), ("gus", 970), ("skip", 1050), ("vera", 1350)])
def test_each_regular_plays_in_their_own_style(key, stack):
    shoes = [stacked_shoe(parse_cards("K K 6 9 4"))] * 3  # 16 against 19, and a 4 to come
    assert final_stack(REGULARS[key], Rules(), shoes, ()) == stack


def test_a_regular_raises_within_the_limit_and_stops_when_broke():
    shoes = [stacked_shoe(parse_cards("K K 8 K"))] * 20
    assert final_stack(REGULARS["prof"], Rules(), shoes, (0, 5)) == 1000 - 18 * 20 - 2 * 100
    assert final_stack(REGULARS["duke"], Rules(), shoes, (4, 5)) == 0


def test_they_get_the_callers_deals_and_stack(casino, monkeypatch):
    monkeypatch.setattr(daily_marks, "_RAISES", 0)
    assert stacks(casino.do(daily_marks.post))["prof"] == by_the_book(casino, casino.player(), [20] * 20)


def test_marks_stay_put_until_the_seed_changes_and_damage_spoils_only_one(casino, stack):
    stack("K 9 K 9")
    marks = stacks(casino.do(daily_marks.post))
    assert marks["gus"] == 1000 + 16 * 10 + 4 * 50 and len(marks) == len(CAST)
    stack("K K 8 K")
    casino.sql("UPDATE daily_marks SET stack = 'x' WHERE regular = 'gus'")
    assert casino.faults() == ["daily_marks.stack has 1 damaged value"]
    assert stacks(casino.do(daily_marks.post)) == marks | {"gus": 640} and not casino.faults()
    casino.do(daily.reseed)
    assert stacks(casino.do(daily_marks.post))["prof"] == 280
    casino.set_clock("2026-03-11 00:00")
    assert casino.do(daily_marks.posted) == []


def test_they_take_no_rank_and_the_switch_removes_them(casino, stack):
    stack("K 9 K 9")
    ann = play(casino, [10] * 20, "S")
    assert max(stacks(casino.do(daily_marks.post)).values()) > 1200
    assert [one.player for one in casino.do(daily.ranking, 9)] == [ann]
    casino.change(regulars=False)
    assert casino.do(daily_marks.post) == []


def test_a_full_bulletin_has_every_mark_under_the_ranking(casino, tmp_path):
    for letter in "ABCDEFGHIJKLMN":
        casino.player(f"Caller {letter}")
    casino.sql(
        "INSERT INTO daily_entries (day_id, player_id, deals, stack, finished)"
        " SELECT 1, id, 20, 900 - id, 1 FROM players"
    )
    casino.do(daily_marks.post)
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), tmp_path)
    ranking, _, marks = (tmp_path / "DAILY.ASC").read_bytes().partition(b"The regulars' marks")
    assert b"14. Caller N" in ranking and marks.count(b"(house)") == len(CAST)
    ranking, _, marks = (tmp_path / "DAILY.ANS").read_bytes().partition(b"The regulars' marks")
    assert b"Caller G" in ranking and all(regular.nickname.encode() in marks for regular in CAST)


def test_playing_by_the_chart_matches_it_across_a_restore_and_a_merge(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    by_the_book(casino, ann, [10, 20, 30] * 3)
    assert replay(casino, ann) is None
    casino.do(lambda tx: (daily.reseed(tx), daily.DailyTable.of(tx, ann).call_off(HAND_DAMAGED)))
    chips = by_the_book(casino, ann, [10] * 11)
    casino.do(removals.merge, ann, bob)
    assert replay(casino, bob)[:5] == (chips, 1, 20, 0, None)
    casino.do(removals.delete, bob)
    assert casino.sql("SELECT * FROM daily_bets") == []


def test_the_exact_chart_overrules_the_rules_of_thumb(casino, stack):
    stack("K K 6 9 4")
    ann, cell = play(casino, [10] * 20, "S"), Cell("hard16", 10)
    guess = replay(casino, ann)
    assert guess.stack == 1200 and cell in guess.unknown
    exact = replay(casino, ann, {cell: {Action.STAND: -0.5, Action.HIT: -0.6}})
    assert (exact.stack, exact.unknown) == (800, frozenset())


def test_the_chart_bets_what_it_can_and_stops_when_its_chips_run_out(casino, stack):
    stack("K K 6 6 K")  # standing wins, and the chart's hit busts
    charts = replay(casino, play(casino, [400] * 20, "S"))
    assert (charts.stack, charts.short_deals, charts.broke_on) == (0, 1, 3)


def test_the_chart_hits_when_it_cannot_double_and_stops_where_the_player_did(casino, stack):
    stack("6 6 5 K 2 5")  # 11 against 16, and the dealer makes 21 after a double
    ann = play(casino, [300], "H S")
    casino.play(ann, 400, "H S", game=daily), casino.play(ann, 300, "H S", game=daily)
    charts = replay(casino, ann)  # it loses 600, and then all of the 400 that it cannot double
    assert (charts.stack, charts.last_deal, charts.short_deals, charts.broke_on) == (0, 3, 1, 2)


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM daily_bets WHERE deal <= 15",
        *(f"UPDATE daily_bets SET {damage} WHERE deal = 15" for damage in ("bet = 15", "seed = x'00'", "chips = 'x'")),
    ],
)
def test_without_its_early_bets_an_attempt_is_compared_from_where_they_start(casino, stack, loss):
    stack("K K 6 9 4")
    ann = play(casino, [10] * 20, "S")
    casino.sql(loss)
    assert replay(casino, ann)[:2] == (850 + 50, 16)
    casino.sql("DELETE FROM daily_bets")
    assert replay(casino, ann) is None
