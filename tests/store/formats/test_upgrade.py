"""From a released format to the latest."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from door import engine
from door.engine import Action, Move, Record
from door.engine import round as engine_round
from door.games import daily, handheld, solo
from door.games.shared import actions
from door.games.tablenotices import HAND_DAMAGED
from door.store import shoes, snapshots
from door.store.formats import format3
from door.store.formats.dealer1 import snapshot_of
from tests.engine.test_round import random_rules
from tests.harness.board import ROOT
from tests.harness.casino import Casino, cards_in
from tests.store.formats.test_released import ANN, FORMAT_1, FORMAT_2, RENEE

FIXTURES_DAY = "2026-04-01 12:00"


def format_1_folder(home, *statements):
    shutil.copy(FORMAT_1, home.database)
    with closing(sqlite3.connect(home.database)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if "backup_mark" not in line]


def look_at_shared_table(tx):
    return actions.look(tx, actions.Visitor(2, ANN, 0))


def open_hands(casino):
    views = casino.do(solo.sit, ANN), casino.do(daily.sit, RENEE), casino.do(handheld.pick_up, ANN)
    return [*map(cards_in, views), cards_in(casino.do(look_at_shared_table).table)]


@pytest.mark.parametrize("seed", range(20))
def test_the_frozen_dealer_and_a_snapshot_both_give_the_round_that_was_played(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    for _ in range(30):
        shoe = shoes.open_shoe(chance.randbytes(32), rules.decks, chance.randrange(45))
        bets = [chance.choice([10, 20, 50]) for _ in range(chance.randint(1, 5))]
        round = engine.deal(rules, shoe, bets, [bet + chance.choice([0, 5, 50, 500]) for bet in bets]).round
        while True:
            stored = json.dumps([snapshots.dump_rules(rules), shoe.seed.hex(), shoe.dealt, *Record.of(round)])
            snapshot = snapshots.dump_round(round, 1)
            snapshots.recent_rounds.clear()
            assert snapshot_of(stored) == snapshot and snapshots.load_round(snapshot, 1) == round
            if round.over:
                break
            action = Action.SPLIT if Action.SPLIT in round.legal else chance.choice(round.legal)
            for_less = action is Action.DOUBLE and rules.double_amount == "up_to_bet"
            round = engine.play(round, Move(action, 10 if for_less else None)).round


def test_an_engine_that_deals_otherwise_changes_no_stored_hand(home, monkeypatch):
    usual_opening = engine_round._Dealer.open

    def burn_a_card(dealer):
        dealer._shoe = dealer._shoe._replace(dealt=dealer._shoe.dealt + 1)
        usual_opening(dealer)

    monkeypatch.setattr(engine_round._Dealer, "open", burn_a_card)
    format_1_folder(home)
    for _ in ("upgrading", "loading"):
        with closing(Casino(home.path, FIXTURES_DAY)) as casino:
            assert open_hands(casino) == ["9C 7H QC", "7S 7C 7D", "3H AC 9D JC TC", "QH QS JC 8S 7D"]


def test_the_old_database_is_backed_up_first(home):
    format_1_folder(home)
    Casino(home.path, FIXTURES_DAY).close()
    (copy,) = (home.path / "backups").iterdir()
    assert copy.name.startswith("format-1-") and contents(copy) == contents(FORMAT_1)


def test_a_kill_in_the_middle_loses_nothing(home):
    format_1_folder(home)
    script = """
import os, sys
from door.commands import main
from door.store.formats import format2
format2._add_handheld = lambda *_: os.kill(os.getpid(), 9)
main(["scores", "--home", sys.argv[1]])
"""
    killed = subprocess.run([sys.executable, "-c", script, home.path], cwd=ROOT, capture_output=True)
    assert killed.returncode == (9 if sys.platform == "win32" else -9)
    assert contents(home.database) == contents(FORMAT_1)
    with closing(Casino(home.path, FIXTURES_DAY)) as casino:
        assert open_hands(casino)[0] == "9C 7H QC" and casino.faults() == []


@pytest.mark.parametrize("rubbish", ["'rubbish'", "CAST(x'5bff5d' AS TEXT)", "x'00'", "replace({}, '], [', '], [[')"])
@pytest.mark.parametrize(
    ("at", "table", "column", "condition"),
    [
        (0, "tables", "round", "owner_id"),
        (1, "daily_entries", "round", "player_id = 2"),
        (2, "handhelds", "state", "1"),
        (3, "tables", "round", "id = 2"),
    ],
)
def test_one_damaged_round_is_reported_and_called_off_and_the_rest_are_whole(
    home, at, table, column, condition, rubbish
):
    format_1_folder(home, f"UPDATE {table} SET {column} = {rubbish.format(column)} WHERE {condition}")
    with closing(Casino(home.path, FIXTURES_DAY)) as casino:
        if at < 3:  # opening for play has already mended a shared table
            assert "cannot be read" in casino.faults()[0]
        expected = ["9C 7H QC", "7S 7C 7D", "3H AC 9D JC TC", "QH QS JC 8S 7D"]
        assert open_hands(casino) == [*expected[:at], "", *expected[at + 1 :]]
        assert [casino.chips(ANN), casino.chips(RENEE)] == [940 if at == 0 else 910, 1000 if at == 3 else 960]
        assert casino.faults() == []


def test_the_player_is_told_of_a_hand_that_was_called_off(home):
    format_1_folder(home, "UPDATE tables SET round = 'rubbish' WHERE owner_id")
    with closing(Casino(home.path, FIXTURES_DAY)) as casino:
        assert [casino.do(solo.sit, ANN).notice for _ in range(2)] == [HAND_DAMAGED, None]


def test_upgrades_that_fail_leave_one_copy(home, monkeypatch):
    format_1_folder(home)
    monkeypatch.setattr(format3, "upgrade", lambda connection: connection.execute("NONSENSE"))
    for _ in range(8):
        with pytest.raises(sqlite3.OperationalError):
            Casino(home.path, FIXTURES_DAY)
    (copy,) = (home.path / "backups").iterdir()
    assert contents(copy) == contents(home.database) == contents(FORMAT_1)


@pytest.mark.parametrize("step", ["_correct_misread_names", "_add_logins"])
def test_a_kill_on_the_way_from_format_2_loses_nothing(home, step):
    shutil.copy(FORMAT_2, home.database)
    script = f"""
import os, sys
from door.commands import main
from door.store.formats import format3
format3.{step} = lambda *_: os.kill(os.getpid(), 9)
main(["scores", "--home", sys.argv[1]])
"""
    assert subprocess.run([sys.executable, "-c", script, home.path], cwd=ROOT, capture_output=True).returncode
    assert contents(home.database) == contents(FORMAT_2)
    with closing(Casino(home.path, FIXTURES_DAY)) as casino:
        assert cards_in(casino.do(solo.sit, ANN)) == "2H JC 8D" and casino.faults() == []
