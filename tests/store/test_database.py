import os
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from door.errors import Refusal
from door.games import solo
from door.home.settings import load_settings
from door.store import backups, database, files, formats, replacing
from door.store.database import Database
from door.store.faults import DatabaseFault
from tests.harness.casino import Casino, write_lock


def open_database(home):
    return Database(home, load_settings(home), create=True)


def run_sql(home, statement):
    with closing(sqlite3.connect(home.database)) as connection:
        connection.execute(statement)


def newer(home):
    open_database(home).close()
    run_sql(home, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (newer, "newer BJACK"),
        (lambda home: home.database.write_bytes(b"not a database " * 100), "damaged"),
        (lambda home: run_sql(home, "CREATE TABLE recipes (name)"), "not BJACK's"),
    ],
)
def test_a_file_that_is_not_for_us_is_named_and_left_unharmed(home, spoil, trouble):
    spoil(home)
    before = home.database.read_bytes()
    with pytest.raises(DatabaseFault, match=f"bjack.db is .*{trouble}"):
        open_database(home)
    assert home.database.read_bytes() == before


@pytest.mark.parametrize(
    ("pragma", "undo", "trouble"), [("query_only", 0, "read-only"), ("max_page_count", 10**9, "no room")]
)
def test_a_database_that_cannot_be_written_loses_nothing(casino, pragma, undo, trouble):
    player = casino.player()
    casino.database.connection.execute(f"PRAGMA {pragma} = 1")
    with pytest.raises(DatabaseFault, match=trouble), casino.database.writing() as tx:
        solo.bet(tx, player, solo.sit(tx, player).stamp, 10)
        tx.run("INSERT INTO notices (at, text) VALUES (0, zeroblob(99999))")
    casino.database.connection.execute(f"PRAGMA {pragma} = {undo}")
    assert casino.chips(player) == 1000


def test_every_wait_for_a_lock_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.05)
    with closing(Casino(tmp_path)) as casino, closing(sqlite3.connect(casino.home.database)) as other:
        with write_lock(casino.home), pytest.raises(DatabaseFault, match="locked"):
            casino.player()
        monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.1)
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(DatabaseFault, match="locked"):
            casino.player()
        other.rollback()
        assert casino.chips(casino.player()) == 1000


def test_migrations_run_forward_once_and_a_failed_one_changes_nothing(home, monkeypatch):
    open_database(home).close()

    def upgrade(connection):
        for statement in steps:
            connection.execute(statement)

    steps = ["ALTER TABLE players ADD COLUMN hat TEXT", "NONSENSE"]
    for module in (formats, files):
        monkeypatch.setattr(module, "LATEST", formats.LATEST + (module is formats))
    monkeypatch.setitem(sys.modules, f"door.store.formats.format{formats.LATEST}", SimpleNamespace(upgrade=upgrade))
    with pytest.raises(sqlite3.OperationalError):
        open_database(home)
    steps.pop()
    open_database(home).close()
    with closing(open_database(home)) as migrated, migrated.reading() as tx:
        assert tx.value("SELECT count(hat) FROM players") == 0


@pytest.mark.parametrize("umask", [0o000, 0o077])
@pytest.mark.unix
def test_secrets_are_for_owner_and_group_whatever_the_umask(tmp_path, umask):
    before = os.umask(umask)
    try:
        with closing(Casino(tmp_path)) as casino:
            backups.back_up(casino.home, tmp_path / "bjack.copy")
            assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("bjack.*")} == {0o660}
    finally:
        os.umask(before)


def test_a_tool_never_starts_an_empty_database(home):
    with pytest.raises(Refusal, match="no database"):
        Database(home, load_settings(home))
    assert list(home.path.iterdir()) == []


def test_the_audit_finds_chips_from_nowhere_and_a_round_paid_twice(tmp_path, stack):
    stack("K 9 K 9")
    with closing(Casino(tmp_path)) as casino:
        casino.play(casino.player(), 10, "S")
        casino.sql("UPDATE players SET chips = chips + 20")
        assert casino.faults() == ["Ann has 1,030 chips, but the ledger explains 1,010"]
        casino.sql("INSERT INTO ledger (player_id, at, amount, reason) VALUES (1, 0, 20, 'payout')")
        assert casino.faults() == ["Ann has won 10 by the rounds, but 30 by the ledger"]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
def test_what_root_makes_or_restores_belongs_to_the_folders_owner(home):
    os.chown(home.path, 4242, 4243)
    with closing(open_database(home)):
        backups.back_up(home, home.subfolder("backups") / "copy.db")
    replacing.restore(home, home.path / "backups/copy.db", database.usual_deadline(), lambda incoming: None)
    assert {(path.stat().st_uid, path.stat().st_gid) for path in home.path.rglob("*")} == {(4242, 4243)}


@pytest.mark.parametrize("command", [["play"], ["serve"], ["check"], ["scores"], ["backup", "-y", "--restore", "x.db"]])
def test_an_sqlite_that_is_too_old_is_refused_by_name_before_anything_is_written(board, command):
    board.rig["sqlite"] = "3.30.1"
    result = board.run(*command)
    assert result.returncode == 1 and not board.home.exists()
    assert "needs SQLite 3.34 or later" in result.stdout + result.stderr and "3.30.1" in result.stdout + result.stderr


@pytest.mark.parametrize("sql", ["SELECT nothing FROM players", "SELECT * FROM nowhere", "SELECT nothing(1)", "BAD"])
def test_a_fault_in_our_sql_is_not_called_damage(casino, sql):
    for transaction in (casino.database.reading, casino.database.writing):
        with pytest.raises(sqlite3.OperationalError), transaction() as tx:
            tx.run(sql)


def test_a_table_that_is_really_gone_is_damage(tmp_path):
    with closing(Casino(tmp_path)) as casino:
        casino.sql("DROP TABLE careers")
        with pytest.raises(DatabaseFault, match="is damaged: it has lost the table careers"):
            casino.player()
        assert casino.faults() == ["the table careers is missing"]


@pytest.mark.unix
@pytest.mark.parametrize("path", ["/{}/game", "{}/a?b#c%41 d", "{}/Jos\u00e9", "{}/not-\udcff-utf8"])
def test_any_path_can_be_the_game_folder(tmp_path, path):
    with closing(Casino(path.format(tmp_path))) as casino:
        assert casino.chips(casino.player()) == 1000 and casino.home.database.exists()
