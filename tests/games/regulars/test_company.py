import json

import pytest

from door.engine import Action, Felt, Move, Record, parse_cards, replay, stacked_shoe
from door.games.regulars import cast, rivalries
from door.games.shared import actions
from door.games.shared.table import SharedTable
from door.games.upkeep import calls, removals
from door.home.settings import load_settings
from door.players.rankings import records
from door.store import backups, replacing
from door.store.database import usual_deadline

TWENTIES = "K " * 60  # nobody but the Baron does anything with these


@pytest.fixture
def ann(casino, monkeypatch):
    """At a table with the Professor, Gus and Ivy."""
    due_at = cast.due_at
    monkeypatch.setattr(cast, "due_at", lambda *args: ["prof", "gus", "ivy"] if due_at(*args) else [])
    return casino.join("Ann")


def look(casino, visitor):
    return casino.do(actions.nudge, visitor)


def play_round(casino, *visitors):
    for visitor in visitors:
        casino.bet_shared(visitor)
    while look(casino, visitors[0]).table.in_play:
        stand(casino, *visitors)
    return look(casino, visitors[0])


def stand(casino, *visitors):
    for visitor in visitors:
        if legal := (table := look(casino, visitor).table).legal:
            casino.do(actions.move, visitor, table.stamp, Move(Action.STAND if Action.STAND in legal else legal[-1]))


def regulars(view):
    return {one.regular: one for one in view.seated if one.regular}


def test_they_play_around_the_caller_and_never_hold_up_the_deal(stack, casino, ann):
    stack("K 9 K 5 7 K 9 Q 6 K 2")
    view = casino.bet_shared(ann)
    names = [str(name) for _, name in view.round_players]
    assert names == ["Professor Quill (house)", "Old Gus (house)", "Ann", "Ivy Ledger (house)"]
    assert view.table.legal and view.table.house_seats == (0, 1, 3)
    stand(casino, ann)
    view = look(casino, ann)
    assert {key: one.chips for key, one in regulars(view).items()} == {"prof": 1020, "gus": 1010, "ivy": 980}
    assert [one.rivalry[:3] for one in regulars(view).values()] == [(1, 0, 0), (1, 0, 0), (1, 1, 0)]
    assert casino.sql("SELECT name, chips FROM players") == [("Ann", 1010)]
    assert json.loads(casino.sql("SELECT stacks FROM tables WHERE id = 1")[0][0])[2] == ["ivy", 3, 980, -1, -2]


def test_the_books_hold_only_the_caller_and_every_round_replays(casino, ann):
    felts = [Felt().after_all(play_round(casino, ann).table.events) for _ in range(40)]
    for felt, past in zip(felts, casino.do(records.history, ann.player, 40), strict=True):
        record = Record(*(past.replay[field] for field in Record._fields))
        assert (
            replay(casino.database.settings.rules, stacked_shoe(parse_cards(past.replay["cards"])), record).felt == felt
        )
    ((for_goals,),) = casino.sql("SELECT total(amount) FROM ledger WHERE reason = 'goal'")
    assert casino.chips(ann.player) == 1000 + for_goals + sum(felt.seats[2].net for felt in felts)
    assert casino.sql("SELECT DISTINCT player_id FROM ledger") == [(ann.player,)]
    assert casino.do(rivalries.of_player, ann.player)["gus"].rounds == 40


def test_a_shuffle_ends_the_count(stack, casino, ann):
    stack(TWENTIES)
    play_round(casino, ann)

    def counts_around_a_shuffle(tx):
        (table,) = SharedTable.find(tx, "id = 1")
        before = {one.running_count for one in table.company.by_holder.values()}
        table.shuffle()
        return before, {one.running_count for one in table.company.by_holder.values()}

    assert casino.do(counts_around_a_shuffle) == ({-10}, {0})


def test_they_give_way_to_callers_but_finish_their_hands(stack, casino, ann):
    stack(TWENTIES)
    casino.bet_shared(ann)
    callers = [ann, *map(casino.join, ("Bob", "Cy", "Di", "Ed"))]
    view = look(casino, ann)
    assert (len(view.callers), len(regulars(view))) == (5, 3)
    stand(casino, ann)
    assert not regulars(look(casino, ann))
    assert [str(name) for _, name in play_round(casino, *callers).round_players] == ["Cy", "Di", "Ann", "Ed", "Bob"]
    for visitor in callers[2:]:
        casino.do(calls.leave, visitor.call)
    assert list(regulars(play_round(casino, *callers[:2]))) == ["prof", "gus"]


def test_a_round_outlasts_the_process_and_the_caller(stack, casino, ann):
    stack(TWENTIES)
    casino.bet_shared(ann)
    casino.close()
    casino.open()
    casino.do(calls.leave, ann.call)
    assert casino.sql("SELECT in_play FROM tables WHERE id = 1") == [(0,)]
    assert casino.chips(ann.player) == 1000 and casino.do(rivalries.of_player, ann.player)["ivy"][:3] == (1, 0, 0)


def test_a_restore_in_mid_round_costs_nobody_anything(stack, casino, ann):
    stack(TWENTIES)
    casino.bet_shared(ann)
    backups.back_up(casino.home, copy := casino.home.path / "copy.db")
    stand(casino, ann)
    casino.close()
    replacing.restore(casino.home, copy, usual_deadline(), lambda incoming: None)
    casino.open()
    view = look(casino, casino.join("Ann"))
    assert not view.table.in_play
    assert [(one.chips, one.rivalry.rounds) for one in view.seated] == [(1000, 0)] * 4


def test_a_season_ends_in_mid_round(stack, casino, ann):
    stack(TWENTIES)
    casino.pass_days_until("2026-03-31 23:59")
    casino.bet_shared(ann)
    casino.pass_days_until("2026-04-01 00:01")
    assert casino.do(rivalries.of_player, ann.player)["prof"].rounds == 1


@pytest.mark.parametrize("stacks", ["junk", "[]", '[["zed", 0, 5]]', '[["gus", 9, 5]]', '[["gus", 1, "5"]]', "[7]"])
def test_damaged_regulars_are_reported_and_mended(stack, casino, ann, stacks):
    stack(TWENTIES)
    casino.bet_shared(ann)
    casino.sql("UPDATE tables SET stacks = ? WHERE id = 1", stacks)
    assert "table 1" in casino.faults()[0]
    assert look(casino, ann).table.chips == 1000
    assert len(regulars(play_round(casino, ann))) == 3


def test_a_broke_regular_buys_in_again(stack, casino, ann):
    stack(TWENTIES)
    casino.sql("""UPDATE tables SET stacks = '[["gus", 1, 5]]' WHERE id = 1""")
    assert regulars(play_round(casino, ann))["gus"].chips == 1000


def test_records_are_added_in_a_merge_and_go_with_a_deleted_player(stack, casino, ann):
    stack(TWENTIES)
    bob = casino.join("Bob")
    play_round(casino, ann, bob)
    casino.do(calls.leave, ann.call, bob.call)
    casino.do(removals.merge, bob.player, ann.player)
    assert casino.sql("SELECT player_id, rounds FROM rivalries") == [(ann.player, 2)] * 2
    casino.do(removals.delete, ann.player)
    assert casino.sql("SELECT player_id FROM rivalries") == []


@pytest.mark.parametrize(("everywhere", "expected"), [("true", [0, 3, 3]), ("false", [0, 0, 3])])
def test_the_sysop_can_switch_them_off_for_all_tables_or_one(casino, everywhere, expected):
    tables = "[{name: A, regulars: no}, {name: B}, {name: C, regulars: yes}]"
    (casino.home.path / "bjack.yaml").write_text(f"regulars: {everywhere}\ntables: {tables}")
    casino.close()
    casino.open()
    casino.change(regulars=load_settings(casino.home).regulars)
    assert [len(listing.regulars) for listing in casino.do(actions.listings)] == expected


def test_switching_them_off_clears_the_table_at_the_next_deal(casino, ann):
    casino.change(regulars=False)
    assert len(play_round(casino, ann).round_players) == 1
