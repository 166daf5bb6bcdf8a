"""One damaged record: `check` finds it, and it stops nobody else."""

import json
from contextlib import closing

import pytest

from door.commands import main
from door.games import daily, handheld, lobby, scoreboards, solo
from door.games.handheld import Button
from door.games.shared import actions, talk
from door.games.shared.table import open_tables
from door.games.tablenotices import notice_words
from door.games.upkeep.kinds import every_table
from door.players import notices
from door.players.sysop import roster
from door.store.faults import DamagedRecord
from tests.harness.caller import BETTING
from tests.harness.casino import Casino

SPOILERS = {
    "not UTF-8": "CAST(substr({0}, 1, 1) || x'ff' || substr({0}, 3) AS TEXT)",
    "a control": "substr({0}, 1, 1) || char(1) || substr({0}, 3)",
    "another type": "x'ff'",
}
TABLE_COLUMNS = ["rules", "seed", "decks", "dealt", "snapshot", "round_players", "notes", "step"]
PLACES = [
    *(
        ("tables", column, f"game = '{game}'")
        for game in ("solo", "shared", "daily", "handheld")
        for column in TABLE_COLUMNS
    ),
    *(("tables", "stacks", f"game = '{game}'") for game in ("daily", "handheld")),
    *(("handhelds", column, "1") for column in ("stage", "bets")),
    *(("players", column, "id = 1") for column in ("name", "options", "net")),
    *(("days", column, "1") for column in ("date", "seed", "rules")),
    ("rounds", "replay", "1"),
    ("seasons", "started", "1"),
]


@pytest.fixture
def busy(tmp_path, stack):
    """Ann has an open hand in every game, and Bob sits beside her."""
    stack("K 9 6 9 K 9 6 9")
    with closing(Casino(tmp_path)) as casino:
        casino.change(regulars=False)  # they would take the stacked cards
        ann = casino.join("Ann")
        casino.play(ann.player, 10, "S"), casino.play(ann.player, 100), casino.play(ann.player, 20, game=daily)
        casino.bet_shared(ann, 50), casino.do(talk.say, 1, ann.player, "hello")
        for _ in range(2):
            casino.do(handheld.press, ann.player, casino.do(handheld.pick_up, ann.player).table.stamp, Button.DEAL)
        yield casino, ann, casino.join("Bob")


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize(("table", "column", "condition"), PLACES)
def test_it_is_found_and_others_play_on_into_a_new_season(busy, table, column, condition, spoiler):
    casino, ann, bob = busy
    casino.sql(f"UPDATE {table} SET {column} = {SPOILERS[spoiler].format(column)} WHERE {condition}")
    assert casino.faults()
    for moment in ("2026-03-10 12:05", "2026-03-31 12:00", "2026-04-01 12:00"):
        casino.set_clock(moment)
        assert casino.arrive("Ann").player == ann.player
        casino.do(actions.nudge, bob), casino.do(lobby.look_around, bob.player, 9), casino.do(roster.details)
        casino.do(scoreboards.gather, 9, 9), casino.purge()
        assert casino.play(casino.player(f"Cy {moment}"), 10, "S").chips == 990
    if table in ("tables", "handhelds"):
        casino.do(solo.sit, ann.player), casino.do(handheld.pick_up, ann.player), casino.do(open_tables)
        assert casino.faults() == []


@pytest.mark.parametrize(("game", "chips"), [(solo, 940), (daily, 1000)])
def test_one_card_changed_into_another_is_noticed_and_the_stake_comes_back(busy, game, chips):
    casino, ann, _ = busy
    casino.sql(
        "UPDATE tables SET snapshot = replace(snapshot, 'KS', 'AS') WHERE game = ?", game.__name__.split(".")[-1]
    )
    view = casino.do(game.sit, ann.player)
    assert (view.in_play, view.may_bet, view.chips, "damaged" in notice_words(view.notice)) == (
        False,
        True,
        chips,
        True,
    )
    assert "was damaged" in casino.do(notices.waiting)[0].text and casino.faults() == []


def test_a_damaged_day_shuts_only_the_daily_shoe(busy):
    casino, _, bob = busy
    casino.sql("UPDATE days SET rules = '{'")
    with pytest.raises(DamagedRecord, match="daily shoe"):
        casino.do(daily.sit, bob.player)
    casino.set_clock("2026-03-11 12:00")
    assert casino.do(daily.sit, bob.player).may_bet


def test_a_caller_is_told_that_a_room_is_shut_and_stays_on(board):
    caller = board.door().enter_lobby()
    board.sql("UPDATE days SET rules = '{'")
    caller.press("d", "That room is shut")
    caller.press("p", BETTING)
    assert "the daily shoe of day 1 cannot be read" in board.run("check").stdout


def test_check_lists_every_mistake_in_the_settings_at_once(casino, capsys):
    (casino.home.path / "bjack.yaml").write_text(
        "coach: maybe\nprofile: vegas\ntalk: no\ntalk: yes\ntop_up_to: 5000\nsesaon: weekly\n"
        "tables: [{name: A, min_bet: x}, {profile: reno}]\nserver: {port: -1, guests: 7}\n"
    )
    assert main(["check", "--json", "--home", str(casino.home.path)]) == 1
    problems = [one["problem"].partition("bjack.yaml: ")[2] for one in json.loads(capsys.readouterr().out)["problems"]]
    starts = ["coach:", "profile:", "line 4: talk:", "'sesaon':", "tables: entry 1: min_bet:", "tables: entry 2: name:"]
    starts += ["server: port:", "server: guests:", "top_up_to:"]
    assert [problem[: len(start)] for problem, start in zip(problems, starts, strict=True)] == starts


@pytest.mark.parametrize("game", ["solo", "shared", "daily", "handheld"])
def test_a_round_that_names_a_player_who_is_not_there_is_called_off(busy, game):
    casino, _, _ = busy
    casino.sql("UPDATE tables SET round_players = '[7]' WHERE in_play AND game = ?", game)
    assert "cannot be read" in casino.faults()[0]
    casino.do(lambda tx: len(list(every_table(tx))))
    assert casino.faults() == []


def test_a_changed_seed_of_the_day_is_found(busy):
    casino, _, _ = busy
    casino.sql("UPDATE days SET seed = zeroblob(32)")
    assert "same seed for everyone" in casino.faults()[0]
