"""Nothing grows for ever: every table and every folder that the game writes is held to a bound."""

import os
import time
from contextlib import closing
from datetime import date

import pytest

from door.engine import Action, Move, Rules
from door.errors import Refusal
from door.games import daily_marks, decisions, fairness, handheld, marking, practice, solo, wall
from door.games.daily_score import DEALS
from door.games.duels import terms as duel_terms
from door.games.handheld import Button
from door.games.knockout import actions as knockout
from door.games.paper import readers
from door.games.review import luck, slips, summaries
from door.games.review.choices import MoveVerdict
from door.games.shared import actions as shared
from door.games.shared import talk
from door.games.upkeep import calls, dailybackup
from door.games.upstairs import actions as upstairs
from door.games.upstairs import progress
from door.home import orders
from door.home.folder import replace_file
from door.odds import cache
from door.odds.counting import Indices
from door.players import notices
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES
from door.players.career.progress import take_news
from door.players.rankings import seasons
from door.players.ranks import RANKS
from door.players.school import counting, students
from door.players.signin import tokens
from door.store import backups
from tests.games.duels.duelling import answer, send
from tests.games.knockout.test_table import play_out
from tests.games.test_days import attempt
from tests.harness.casino import Casino

DAYS, KEEP_DAYS, PLAYERS = 130, 3, 2
KEPT_DAYS, SEASONS, CHART_SQUARES = KEEP_DAYS + 2, DAYS // 7 + 2, 400
MOST_ROWS = {
    "backup_mark": 0,
    "house": 1,
    # Only while a call, a seat or a doubt lasts.
    **dict.fromkeys(("calls", "seats", "knockout_seats", "streaks_before_leap"), 0),
    # The hall of fame, which is meant to last: a few rows a season.
    "seasons": SEASONS,
    "ladder_champions": SEASONS,
    "champions": 3 * SEASONS,
    "conquests": PLAYERS * SEASONS,
    # For `keep_days`, at the rate that this test plays.
    "days": KEPT_DAYS,
    "daily_entries": PLAYERS * KEPT_DAYS,
    "notices": 2 * KEPT_DAYS,
    **dict.fromkeys(("ledger", "rounds", "news", "finished_shoes", "decisions"), 12 * KEPT_DAYS),
    # For as long as an ended duel is kept, at one a day between them and a regular's challenge to each.
    "duels": (1 + PLAYERS) * (duel_terms.DAYS_KEPT + 2),
    "duel_sides": 2 * (1 + PLAYERS) * (duel_terms.DAYS_KEPT + 2),
    "duel_records": PLAYERS * (PLAYERS - 1),
    # Only in a league. tests/games/league/test_duels.py holds their bounds there.
    **dict.fromkeys(("far_boards", "far_players", "far_duels", "far_receipts", "far_records", "far_mutes"), 0),
    # For a season, or for the longest that one can be.
    "ladder_days": PLAYERS * 7,
    "regulars_days": 8 * DAYS,
    "league_days": PLAYERS * DAYS,
    # Only in a league of boards. tests/games/league/test_exchange.py holds them to their bounds there.
    **dict.fromkeys(("league", "league_boards", "league_states", "league_titles", "league_hidden", "league_points"), 0),
    # For today.
    "daily_marks": 8,
    "daily_bets": PLAYERS * DEALS,
    # For each player.
    **dict.fromkeys(("players", "logins", "user_numbers", "careers", "students", "handhelds", "mutes"), PLAYERS),
    **dict.fromkeys(("last_places", "ladder", "ladder_entries", "wall_readers", "season_endings", "coached"), PLAYERS),
    **dict.fromkeys(("mistakes", "habits"), PLAYERS * CHART_SQUARES),
    "paper_readers": PLAYERS,
    "office_logins": PLAYERS,
    "result_sums": PLAYERS,  # and each set of rules that they have played
    "tables": PLAYERS * 5 + 3,  # and each shared table that the sysop has named
    "talk": PLAYERS * wall.KEPT_EACH + talk._KEPT,
    "tokens": tokens.MOST_FOR_A_PLAYER,
    "tallies": PLAYERS * len(Deed),
    "goals_met": PLAYERS * 4,
    "honours_told": PLAYERS * (len(BADGES) + len(RANKS)),
    "rivalries": PLAYERS * 8,
    "meetings": PLAYERS * 9 * 3,
    "matches": PLAYERS,
    "floors": PLAYERS * 9,
    "slips": slips.KEPT,
    "recent_verdicts": PLAYERS * summaries.KEPT,
    "accuracy": 60,
    "counting_bests": counting.STEPS,
    "counting_mistakes": counting.MOST_MISTAKES,
}
MOST_FILES = {".": 5, "backups": 3 * backups.KEPT_OF_A_KIND + 1, "running": 1}


def finish(casino, game, player, view):
    while view.in_play:
        view = casino.do(game.move, player, view.stamp, stand(view))


def stand(view):
    return Move(Action.STAND if Action.STAND in view.legal else Action.DECLINE)


def a_days_play(casino, day):
    """Ann does everything and is always wrong. Bob always hangs up."""
    ann, bob = casino.arrive("Ann"), casino.arrive("Bob", user_id="7")
    for player in (ann.player, bob.player):
        casino.do(seasons.take_ending, player), casino.do(take_news, player), attempt(casino, player, deals=1)
        casino.do(readers.note_read, player, casino.do(readers.reading_of, player, 0))
        casino.do(decisions.note_coaching, player, (view := casino.play(player, 10)).stamp)
        finish(casino, solo, player, view)
    wrong = {one.choice: MoveVerdict(one.choice.legal[0], 1.0) for one in casino.do(marking.unmarked, ann.player)}
    casino.do(marking.mark, ann.player, wrong), casino.do(daily_marks.posted)
    casino.do(luck.add_rounds, ann.player, {1: luck.RoundSums(Rules(), 1, 10, 100.0)})
    casino.do(tokens.issue, bytes([day]), ann.player, ann.call), casino.do(notices.notify, f"Notice {day}")
    casino.do(wall.write, ann.player, f"Day {day}"), casino.do(wall.mark_read, bob.player, day)
    casino.do(talk.say, 1, bob.player, f"Day {day}"), casino.do(wall.set_muted, ann.player, bob.player, True)
    (
        casino.do(counting.mark, ann.player, "tags", (day,), False),
        casino.do(students.mark_answer, ann.player, "hard9", 2, False),
    )
    casino.do(students.keep_place, ann.player, day % 9)
    casino.do(practice.shuffle, ann.player, casino.do(practice.sit, ann.player, Rules()).table.stamp)
    casino.do(handheld.press, ann.player, casino.do(handheld.pick_up, ann.player).table.stamp, Button.DEAL)
    if day % 10 == 3 and (climb := casino.do(progress.glance, bob.player)).can_start:
        casino.do(upstairs.start, bob.player, climb.floor)
    if day % 10 == 5:
        casino.do(wall.set_muted, ann.player, bob.player, False)
        answer(casino, bob.player, send(casino, ann.player, bob.player), deals=1)
    if day % 10 == 0:
        casino.do(knockout.start, entrant := knockout.KnockoutCall(ann.player, ann.call), True)
        play_out(casino, entrant, 500), casino.do(knockout.dismiss, entrant)
    casino.do(shared.join, shared.Visitor(1, ann.player, ann.call))
    casino.do(calls.leave, ann.call, bob.call, casino.arrive("guest", "guest").call)


# Wine keeps a descriptor for each look at a locked file until it is unlocked, and this many transactions use them up.
@pytest.mark.unix
def test_months_of_play_leave_every_table_and_folder_within_its_bound(tmp_path):
    with closing(Casino(tmp_path)) as casino:
        casino.database.connection.execute("PRAGMA synchronous = OFF")
        casino.change(season="weekly", keep_days=KEEP_DAYS, season_min_rounds=1)
        for day in range(DAYS):
            casino.now += 86400
            a_days_play(casino, day)
            casino.purge()
            if day % 10 == 0:
                dailybackup.make(casino.home, date.fromtimestamp(casino.now).isoformat())
        tables = casino.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        rows = {table: casino.sql(f"SELECT count(*) FROM {table}")[0][0] for (table,) in tables}
        assert rows.keys() == MOST_ROWS.keys(), "a new table needs a bound"
        assert {table: count for table, count in rows.items() if count > MOST_ROWS[table]} == {}
        files = {os.path.relpath(folder, tmp_path): len(names) for folder, _, names in os.walk(tmp_path)}
        assert {folder: count for folder, count in files.items() if count > MOST_FILES[folder]} == {}
        assert casino.faults() == []


def test_unmarked_decisions_and_notices_are_capped_within_a_day_too(casino, stack, monkeypatch):
    monkeypatch.setattr(decisions, "KEPT", 5), monkeypatch.setattr(notices, "KEPT", 4)
    stack("K 9 K 9 " * 9)
    ann = casino.player()
    for number in range(9):
        casino.play(ann, 10, "S"), casino.do(notices.notify, str(number))
    assert casino.sql("SELECT min(number), count(*) FROM decisions") == [(5, 5)]
    assert [notice.text for notice in casino.do(notices.waiting)] == list("5678")


def test_a_knockouts_seeds_outlast_its_table_for_keep_days(casino):
    casino.change(keep_days=3)
    casino.do(knockout.start, ann := knockout.KnockoutCall(*casino.arrive()[:2]), True)
    shown = casino.do(knockout.nudge, ann).table.shoe_hash
    play_out(casino, ann, 500), casino.do(knockout.dismiss, ann)
    assert casino.sql("SELECT 1 FROM tables WHERE game = 'knockout'") == []
    assert not casino.do(fairness.find, shown).daily and casino.do(fairness.last_finished) is None
    casino.pass_days_until("2026-03-14 13:00"), casino.purge()
    with pytest.raises(Refusal, match="no finished shoe"):
        casino.do(fairness.find, shown)


def test_the_databases_that_restores_replace(casino, tmp_path):
    backups.back_up(casino.home, tmp_path / "copy.db")
    replaced = [casino.restore(tmp_path / "copy.db") for _ in range(backups.KEPT_OF_A_KIND + 2)]
    assert len(list(casino.home.path.glob("replaced-*"))) == backups.KEPT_OF_A_KIND and replaced[-1].exists()


def test_the_cache(home, monkeypatch):
    monkeypatch.setattr(cache, "KEPT", 3)
    for decks in range(1, 7):
        cache.OddsCache(home, Rules(decks=decks)).keep_indices(Indices(3, [], 0.0, 0.0))
    assert len(list(home.cache().iterdir())) == 3


def test_old_orders_and_the_drafts_of_killed_writers(home):
    old = [home.subfolder(orders.FOLDER) / "1-old", home.path / ".SCORES.ANS.0123abcd"]
    for file in old:
        file.touch()
        os.utime(file, (time.time() - 3600,) * 2)
    orders.post(home, orders.WALL_CHANGED), replace_file(home.path / "SCORES.ANS", b"")
    assert not any(file.exists() for file in old)
