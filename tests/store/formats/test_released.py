"""A database written by each released format must open whole. Never regenerate a fixture."""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from door.engine import Action, Move, Rules
from door.games import daily, daily_chart, handheld, marking, practice, solo, wall
from door.games.daily_score import DEALS
from door.games.knockout import actions as knockout
from door.games.review import slips
from door.games.shared import actions
from door.games.upkeep import audit, routine
from door.home.settings import load_settings
from door.players import ledger
from door.players.options import Options, options_of
from door.players.rankings import calendar, ladder, records, seasons, standings
from door.players.school import counting, students
from door.players.signin import accounts, tokens
from door.players.sysop import roster
from door.store import formats
from door.store.database import Database
from tests.harness.casino import Casino, cards_in

ROWS = {
    "players": 3,
    "user_ids": 2,
    "notices": 1,
    "ledger": 83,
    "rounds": 53,
    "calls": 5,
    "tables": 4,
    "seats": 2,
    "finished_shoes": 3,
    "talk": 1,
    "mutes": 1,
    "handhelds": 1,
    "mistakes": 1,
    "days": 3,
    "daily_entries": 2,
    "seasons": 2,
    "champions": 1,
    "news": 3,
}
ANN, RENEE, OWLS_ANN = 1, 2, 3

FORMAT_1 = Path(__file__).parents[2] / "fixtures/format-1.db"
FORMAT_2 = FORMAT_1.with_name("format-2.db")


def test_format_1(home):
    shutil.copy(FORMAT_1, home.database)
    with closing(Database(home, load_settings(home), clock=lambda: 1775044800.0)) as database, database.writing() as tx:
        counted = {table: table for table in ROWS} | {"tables": "tables WHERE game IN ('solo', 'shared')"}
        counted["user_ids"] = "user_numbers"
        assert {table: tx.value(f"SELECT count(*) FROM {rows}") for table, rows in counted.items()} == ROWS
        leaders = standings.leaders(tx, 9)
        assert [(str(one.name), one.chips, one.in_play, one.lifetime_rounds) for one in leaders] == [
            ("Renée (net)", 960, 40, 0),
            ("Ann (OWL)", 960, 40, 0),
            ("Ann", 910, 30, 53),
        ]
        assert [(one.name, one.score) for one in seasons.hall_of_fame(tx, 9)] == [(("Ann", "", True, 0), 950)]
        assert not seasons.has_ending(tx, ANN)  # the upgrade replays no season's end
        assert records.history(tx, ANN, 1)[0].replay["cards"] == "3C 3D 2C 6D 3S 2C 2D 2S"
        assert options_of(tx, ANN) == Options(speed="fast", sound=False, portrait="redhead")
        assert accounts.password_matches("sesame", accounts.stored_password(tx, "Renée"))

        # Every kind of unfinished hand is still there, card for card.
        assert cards_in(solo.sit(tx, ANN)) == "9C 7H QC"
        assert cards_in(daily.sit(tx, RENEE)) == "7S 7C 7D"
        machine = handheld.pick_up(tx, ANN)
        assert (cards_in(machine), machine.points, machine.rules.decks) == ("3H AC 9D JC TC", (180, 190), 6)
        assert cards_in(actions.look(tx, actions.Visitor(2, RENEE, 0)).table) == "QH QS JC 8S 7D"

        routine.catch_up(tx)
        assert ledger.purse(tx, RENEE).staked == 0
        assert audit.damage(tx) == audit.discrepancies(tx) == []


def rows_in(path):
    """How many each table of a fixture holds, read with no help from the game."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables.fetchall()}


def test_format_2(home):
    shutil.copy(FORMAT_2, home.database)
    rows = rows_in(FORMAT_2)
    assert len(rows) == 42 and [table for table, count in rows.items() if not count] == ["backup_mark"]
    with closing(Database(home, load_settings(home), clock=lambda: 1775044900.0)) as database, database.writing() as tx:
        assert sum(len(one["user_ids"]) for one in roster.details(tx)) == rows.pop("user_ids")
        rows["last_places"] = rows.pop("bearings")
        assert {table: tx.value(f"SELECT count(*) FROM {table}") for table in rows} == rows
        leaders = standings.leaders(tx, 9)
        assert [(str(one.name), one.chips, one.in_play, one.lifetime_rounds) for one in leaders] == [
            ("Ann", 1030, 20, 62),
            ("Renée (net)", 1000, 0, 0),
            ("Ann (OWL)", 910, 30, 2),
        ]
        assert options_of(tx, ANN) == Options(speed="fast", terse=True, portrait="redhead", muted_regulars="duke")
        assert accounts.password_matches("sesame", accounts.stored_password(tx, "Renée"))
        assert tokens.holder(tx, tokens.hash_token("a token")).player == RENEE
        assert (ladder.rung_of(tx, RENEE).points, students.student(tx, RENEE).hands_done) == (1, 2)
        assert counting.standing(tx, ANN)[:2] == ({("tags", ""): (19, 30000, True)}, {"tags": [(5,)]})
        assert (len(slips.latest(tx, ANN)), len(marking.unmarked(tx, ANN)) > 0) == (5, True)
        assert [line.text for line in wall.every_line(tx)] == ["Renée was here."]

        assert cards_in(solo.sit(tx, ANN)) == "2H JC 8D"
        assert cards_in(daily.sit(tx, RENEE)) == "2S 2C KS"
        assert cards_in(handheld.pick_up(tx, ANN)) == "2C 2H 8C"
        assert cards_in(practice.sit(tx, ANN, Rules(decks=2)).table) == "AS 7S 7D"
        assert (
            cards_in(actions.look(tx, actions.Visitor(1, OWLS_ANN, 0)).table) == "3D 7H 3D 8S TC JH 8C 2D 3H AS 6S 6C"
        )
        assert cards_in(knockout.look(tx, knockout.KnockoutCall(RENEE, 0)).table) == "TS JD JS 8D 7C AD KS 9S 8D 3D 2D"

        routine.catch_up(tx)
        assert audit.damage(tx) == audit.discrepancies(tx) == []


def test_the_season_in_progress_keeps_its_titles_points_and_leagues_and_the_next_is_won_by_points(home):
    shutil.copy(FORMAT_2, home.database)
    with closing(sqlite3.connect(home.database)) as old, old:
        old.execute("UPDATE ladder SET points = 340 WHERE player_id = ?", (RENEE,))
        old.execute("UPDATE players SET season_rounds = 25 WHERE id = ?", (ANN,))
    with closing(Casino(home.path, "2026-04-01 18:00")) as casino:
        casino.earn(RENEE, 3)
        rung = casino.do(ladder.rung_of, RENEE)
        assert (rung.points, rung.league.name) == (343, "Diamond")
        honoured = []
        for _ in range(2):
            number = casino.do(calendar.current).number
            casino.end_season(date(2026, 4, 1))
            honoured.append([(one.rank, one.name.text, one.unit) for one in casino.do(seasons.hall_of_fame, 9, number)])
            casino.earn(RENEE, 3)
        assert honoured == [[(1, "Ann", "chip"), (None, "Renée", "point")], [(1, "Renée", "point")]]
        assert not casino.faults()


def layout(connection):
    rows = connection.execute("SELECT type, name, sql FROM sqlite_master ORDER BY name")
    return [(kind, name, words_of(sql or "")) for kind, name, sql in rows]


def words_of(sql):
    without_comments = re.sub("--.*", "", sql)
    return re.findall(r"\w+", without_comments)


def test_the_latest_released_format_is_laid_out_as_its_fixture_is(monkeypatch):
    """A released format is never edited: a change to the layout needs a new format, and a fixture of its own."""
    monkeypatch.setattr(formats, "LATEST", 2)
    with (
        closing(sqlite3.connect(":memory:", isolation_level=None)) as new,
        closing(sqlite3.connect(f"{FORMAT_2.as_uri()}?immutable=1", uri=True)) as released,
    ):
        formats.migrate(new, 0)
        assert layout(new) == layout(released)


def test_a_restore_keeps_every_record_that_holds_no_seed(board):
    board.home.mkdir()
    assert board.run("backup", "--restore", FORMAT_2, "--yes").returncode == 0
    lasting = ("players", "careers", "tallies", "students", "counting_bests", "counting_mistakes", "slips", "habits")
    lasting += ("accuracy", "result_sums", "ladder", "ladder_champions", "rivalries", "rounds", "talk", "mutes")
    rows = rows_in(FORMAT_2)
    assert [board.sql(f"SELECT count(*) FROM {table}")[0][0] for table in lasting] == [rows[table] for table in lasting]
    assert board.report("check")["ok"]


def test_a_daily_shoe_begun_in_format_1_is_compared_with_the_chart_from_its_next_deal(home):
    shutil.copy(FORMAT_1, home.database)
    with closing(Database(home, load_settings(home), clock=lambda: 1775044800.0)) as database, database.writing() as tx:
        view = daily.sit(tx, RENEE)
        dealt = view.round_number
        while view.in_play or view.may_bet:
            move = Move(Action.STAND if Action.STAND in view.legal else Action.DECLINE)
            view = daily.move(tx, RENEE, view.stamp, move) if view.in_play else daily.bet(tx, RENEE, view.stamp, 10)
        assert daily_chart.replay(tx, RENEE, {})[1:3] == (dealt + 1, DEALS)
