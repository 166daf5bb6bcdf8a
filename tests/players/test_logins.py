"""Nobody gets another's chips, and nobody loses their own."""

import shlex

import pytest

from door.errors import Refusal
from door.games.upkeep import removals
from door.players import notices
from door.players.ledger import Barred
from door.players.names import name_of
from door.players.signin import accounts
from door.players.sysop import roster
from tests.harness import dropfiles
from tests.harness.caller import DECIDING


def account(number=None, real_name="", drop_format="DOOR32.SYS", **more):
    return {"user_id": number and str(number), "real_name": real_name, "drop_format": drop_format, **more}


def shown(casino, player):
    return str(casino.do(name_of, player))


def told(casino):
    return [notice.text for notice in casino.do(notices.waiting)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (account(7, "Pat Doe"), account(7, "Pat Doe")),
        (account(7, "Pat Doe"), account(3, "PAT  DOE")),
        (account(7, "Pat Doe"), account(7)),
        (account(7, "Pat Doe"), account(6, "Pat Doe", "DOOR.SYS")),
        (account(7, "Ace"), account(6, "Ace", "DOOR.SYS")),
        (account(7, "Pat Doe"), account("a-key", drop_format="BBSDEV.DRP")),
        (account(7, "Pat Doe"), account()),
        (account(), account(7, "Pat Doe")),
        (account(7, "Pat Doe"), account(7, "Pat Doe", stable_id="77")),
        (account(7, "Pat Doe", stable_id="77"), account(7, "Pat Doe")),
    ],
)
def test_the_same_person_keeps_their_chips_without_troubling_the_sysop(casino, call, first, second):
    assert call("Ace", **first) == call("ACE", **second) == call("Ace", **first)
    assert told(casino) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (account(7, "Pat Doe"), account(42, "Sam Roe")),
        (account(7), account(42)),
        (account(7, "Pat Doe"), account(42)),
        (account(7, "Ace"), account(42, "ACE")),
        (account(7, "Ace Ace"), account(42, "Ace Ace")),
        (account(None, "Pat Doe"), account(None, "Sam Roe")),
        (account(7, "Pat Doe"), account(42, "Sam Roe", "CHAIN.TXT")),
        (account(7, "Pat Doe"), account(42, "Pat Doe", stable_id="42")),
        (account(), account(is_tagged=True)),
        (account(is_tagged=True), account()),
    ],
)
def test_somebody_else_with_the_alias_is_another_player_until_the_sysop_joins_them(casino, call, first, second):
    owner, other = call("Ace", **first), call("ACE", **second)
    assert (call("Ace", **first), call("ACE", **second)) == (owner, other) and shown(casino, other) == "ACE (#2)"
    (notice,) = told(casino)
    names = shlex.split(notice.partition("bjack player merge ")[2])
    casino.do(removals.merge, *(casino.do(roster.look_up, name) for name in names))
    assert call("Ace", **first) == call("ACE", **second) == owner and casino.chips(owner) == 1000


def test_a_number_that_has_been_left_behind_or_handed_on_proves_nothing(call):
    pat, sam = call("Ace", **account(7, "Pat Doe")), call("Ace", **account(42, "Sam Roe"))
    assert call("Ace", **account(7, "Sam Roe")) == sam
    assert call("Ace", **account(42, "Kim Poe")) not in (pat, sam)


def test_a_new_alias_on_an_old_number_is_a_new_player_and_the_sysop_is_told_once(casino, call):
    assert call("Ace", **account(7, "Pat Doe")) != call("Deuce", **account(7, "Pat Doe")) == call("Deuce", **account(7))
    (notice,) = told(casino)
    assert notice.startswith('User 7 played as "Ace", and has now called as "Deuce", with the same real name.')
    assert notice.endswith('merge "Ace" "Deuce"')


def test_a_notice_follows_a_rename_and_goes_once_it_is_obeyed(casino, call):
    old, new = call("Ace", **account(7)), call("Deuce", **account(7))
    casino.do(roster.rename, old, "King")
    assert told(casino)[0].endswith('merge "King" "Deuce"')
    casino.do(removals.merge, old, new)
    assert told(casino) == []


def test_a_new_real_name_keeps_the_chips_and_the_sysop_is_told_once(casino, call):
    assert len({call("Ace", **account(7, name)) for name in ("Pat Doe", "Pat Roe", "Pat Roe")}) == 1
    (notice,) = told(casino)
    assert "another real name" in notice and "Pat" not in notice


def test_the_command_in_a_notice_is_safe_to_paste(casino, call):
    alias = """$(x) "it's" `y`"""
    call(alias, **account(7)), call(alias, **account(8))
    command = told(casino)[0].partition("bjack player merge ")[2]
    assert command.startswith("'") and shlex.split(command)[1] == shown(casino, 1)


def test_under_user_id_the_number_is_the_player_and_the_name_follows_the_alias(casino, call):
    player = call("Ace", stable_id="5")
    assert call("Deuce", stable_id="5") == player and shown(casino, player) == "Deuce"
    assert shown(casino, call("Ace", stable_id="9")) == "Ace"


@pytest.mark.parametrize("new_name", ["Polite", "POLITE", "RUDE"])
@pytest.mark.parametrize("known", [account(), account(7, "Pat Doe"), account(7, stable_id="7"), {"realm": "net"}])
def test_a_rename_holds_under_either_name(casino, call, known, new_name):
    player = call("Rude", **known)
    casino.do(roster.rename, player, new_name)
    assert call("Rude", **known) == player and casino.do(name_of, player).text == new_name
    assert call(new_name, **known) == player == call("Rude", **known)


def test_a_rename_outlasts_a_change_of_alias(casino, call):
    casino.do(roster.rename, player := call("Rude", stable_id="5"), "Polite")
    assert call("Ruder", stable_id="5") == player and shown(casino, player) == "Polite"


def test_a_stranger_whose_alias_the_sysop_gave_to_a_player_is_a_stranger(casino, call):
    casino.do(roster.rename, player := call("Rude", **account(7, "Pat Doe")), "Bob")
    assert call("Bob", **account(42, "Bob Roe")) != player


def test_a_merge_opens_no_way_in_under_the_other_name(casino, call):
    bob = call("Bob", **account(7, "Bob Roe"))
    casino.do(removals.merge, call("root"), bob)
    assert call("root") == bob != call("Bob", **account(42, "Bob Poe"))


@pytest.mark.parametrize(
    ("known", "aliases"),
    [
        (account(), ["Rude", "Polite"]),
        (account(stable_id="5"), ["Rude", "Polite", "Other", "Guest"]),
        (account(7, "Pat Doe"), ["Rude", "Polite", "Other"]),
    ],
)
def test_a_ban_outlasts_a_rename_and_a_change_of_alias(casino, call, known, aliases):
    casino.do(removals.ban, player := call("Rude", **known), True)
    casino.do(roster.rename, player, "Polite")
    for alias in aliases:
        with pytest.raises(Barred):
            call(alias, **known)


def test_whoever_is_given_a_banned_users_number_is_not_banned(casino, call):
    casino.do(removals.ban, player := call("Rude", **account(7, "Pat Doe")), True)
    assert call("Bob", **account(7, "Bob Roe")) != player


@pytest.mark.parametrize(
    ("spellings", "known", "kept"),
    [
        (["ACE", "Ace", "ACE"], account(), "Ace"),
        (["ACE", "ace"], account(7), "ace"),
        (["AJ", "aj"], account(), "AJ"),
        (["McCoy", "mccoy"], account(), "McCoy"),
        (["AJ", "aj", "Aj"], {"realm": "net"}, "AJ"),
    ],
)
def test_a_name_keeps_its_capitals_unless_a_drop_file_shouted_it(casino, call, spellings, known, kept):
    (player,) = {call(spelling, **known) for spelling in spellings}
    assert casino.do(name_of, player).text == kept


def test_a_server_account_keeps_its_old_name_and_password_through_a_rename_and_a_merge(casino, call):
    casino.do(accounts.sign_up, "Ann", hashed := accounts.hash_password("sesame"))
    casino.do(accounts.sign_up, "Bob", hashed)
    casino.do(roster.rename, 1, "Annie")
    assert not casino.do(accounts.sign_up, "ann", hashed)
    with pytest.raises(Refusal, match=r"Annie \(net\) still signs in as"):
        casino.do(roster.rename, 2, "Ann")
    casino.do(removals.merge, 1, on_the_bbs := call("Ann"))
    assert call("Ann", realm="net") == on_the_bbs and casino.do(accounts.stored_password, "Ann") == hashed


@pytest.mark.parametrize("known", [account(2, "Guest"), account(2, stable_id="2"), {"realm": "board:OWL"}])
def test_each_caller_on_a_hosts_guest_account_is_a_guest(casino, call, known):
    assert call("Guest", **known) != call("GUEST", **known)
    assert casino.sql("SELECT count(*) FROM players") == [(0,)]


@pytest.mark.parametrize(
    ("file", "write", "number", "real_name"),
    [
        ("DOOR32.SYS", dropfiles.door32, "line5", "line6"),
        ("DOOR.SYS", dropfiles.door_sys, "line26", "line10"),
        ("CHAIN.TXT", dropfiles.chain, "line1", "line3"),
    ],
)
def test_a_door_tells_users_apart_and_keeps_no_real_name(board, file, write, number, real_name):
    def door(alias, user, name):
        path = board.folder / str(user) / file
        return board.on_pty("door", dropfiles.write(path, write(alias, **{number: user, real_name: name})))

    board.rig["cards"] = "K 9 6 9"
    door("Ace", 7, "Pat Winterbottom").sit().press("\r", DECIDING)
    assert door("ACE", 42, "Sam Winterbottom").enter_lobby().chips() == 1000
    assert door("Ace", 3, "Pat Winterbottom").sit().see(DECIDING)
    stored = b"".join(path.read_bytes() for path in board.home.glob("bjack.*"))
    assert b"Ace" in stored and b"winterbottom" not in stored.lower()


def test_a_password_that_was_right_until_just_now_lets_nobody_in(casino, call):
    casino.do(accounts.sign_up, "Ann", old := accounts.hash_password("sesame"))
    assert call("Ann", realm="net", password_hash=old) == 1
    casino.do(accounts.set_password, 1, accounts.hash_password("another"))
    with pytest.raises(Barred, match="password was changed"):
        call("Ann", realm="net", password_hash=old)
