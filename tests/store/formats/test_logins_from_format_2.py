"""Whoever reached a bankroll in 2.0 reaches it still."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from door.call import Caller
from door.games.upkeep import calls, opening
from door.home.settings import load_settings
from door.players import notices
from door.players.ledger import Barred
from door.players.names import name_of

ACE, SECOND = 50, 51


@pytest.fixture
def upgraded(home):
    """Takes format 2's players as (name, numbers, stable numbers), and returns a function that calls."""
    opened = []

    def upgrade(*players, realm="bbs", banned=False):
        shutil.copy(Path(__file__).parents[2] / "fixtures/format-2.db", home.database)
        with closing(sqlite3.connect(home.database)) as old, old:
            for player, (name, numbers, stable) in enumerate(players, ACE):
                old.execute(
                    "INSERT INTO players (id, realm, key, name, banned, joined, last_call) VALUES (?,?,?,?,?,0,1)",
                    (player, realm, name.casefold(), name, banned),
                )
                old.executemany(
                    "INSERT INTO user_ids VALUES (?,?,?)", [(player, one, one in stable) for one in numbers + stable]
                )
        opened.append(opening.open_database(home, load_settings(home)))
        return call

    def call(name, **known):
        with opened[0].writing() as tx:
            player = calls.arrive(tx, Caller(name, **known), "1-process").player
            call.name, call.notices = name_of(tx, player).text, [notice.text for notice in notices.waiting(tx)]
        return player

    yield upgrade
    opened[0].close()


def test_a_freed_alias_does_not_reach_an_old_bankroll_even_at_the_first_call(upgraded):
    call = upgraded(("Ace", ["7"], []))
    assert call("ACE", user_id="42", real_name="Sam Roe", drop_format="DOOR32.SYS") != ACE
    assert call("Ace", user_id="7", real_name="Pat Doe", drop_format="DOOR32.SYS") == ACE
    assert call("Ace", user_id="3", real_name="Pat Doe", drop_format="DOOR32.SYS") == ACE


@pytest.mark.parametrize("numbers", [("7", "42"), ("42", "7")])
def test_a_bankroll_that_two_numbers_shared_goes_to_the_one_that_is_still_calling(upgraded, numbers):
    call = upgraded(("Ace", ["7", "42"], []))
    assert call("Ace", user_id=numbers[0], real_name="Pat Doe") == ACE
    assert call("Ace", user_id=numbers[1], real_name="Sam Roe") != ACE


@pytest.mark.parametrize(
    ("before", "newcomer", "owner"),
    [
        (["5"], {"stable_id": "9"}, {"stable_id": "5"}),
        (["10", "9"], {"stable_id": "10"}, {"stable_id": "9"}),
        (["5"], {"stable_id": "70", "user_id": "6"}, {"stable_id": "77", "user_id": "5"}),
    ],
)
def test_a_bankroll_from_before_user_id_stays_with_its_owner_whoever_calls_first(upgraded, before, newcomer, owner):
    call = upgraded(("Ace", before, []))
    assert call("Ace", **newcomer) != ACE == call("Ace", **owner)


def test_merged_numbers_and_a_number_that_had_two_aliases(upgraded):
    call = upgraded(("Ace", [], ["5", "9"]), ("Deuce", [], ["5"]))
    assert (call("Ace", stable_id="9"), call("Ace", stable_id="5"), call("Deuce", stable_id="5")) == (ACE, ACE, SECOND)


@pytest.mark.parametrize("is_tagged", [False, True])
def test_a_boards_player_keeps_the_form_in_which_the_board_sends_the_name(upgraded, is_tagged):
    call = upgraded(("Ace", [], []), realm="board:FOX")
    assert call("Ace", realm="board:FOX", is_tagged=is_tagged) == ACE
    assert call("Ace", realm="board:FOX", is_tagged=not is_tagged) != ACE


def test_a_guest_account_that_was_banned_stays_out(upgraded):
    with pytest.raises(Barred):
        upgraded(("Guest", ["2"], []), banned=True)("Guest", user_id="2")


def test_a_bankroll_made_under_a_misreading_is_kept(upgraded):
    call = upgraded(("Jos├⌐", ["5"], []), ("▄▓Ace", [], []))
    assert call("Jos\u00e9", user_id="5") == ACE and call.name == "Jos\u00e9" and call("▄▓Ace") == SECOND


def test_the_sysop_is_told_where_both_readings_have_a_bankroll(upgraded):
    call = upgraded(("Jos├⌐", [], []), ("Jos\u00e9", [], []))
    assert call("Jos\u00e9") == SECOND and sum("misreading" in notice for notice in call.notices) == 1
