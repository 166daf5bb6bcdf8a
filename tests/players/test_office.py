"""Who may enter the sysop's office."""

import asyncio

import pytest

from door.call import Caller, Origin
from door.commands.common.reaching import controls_of
from door.errors import Refusal
from door.games import sysop, wall
from door.games.upkeep import calls, officebackup
from door.players import notices
from door.players.signin import accounts
from door.players.sysop import office, search
from door.players.sysop.admitted import AdmittedClient
from door.store import backups

ACE = Caller("Ace", user_id="7", real_name="Al Smith", drop_format="DOOR32.SYS")


def call(casino, caller, is_owner=False):
    origin = Origin("telnet" if caller.realm == "net" else "door")
    arrival = casino.do(calls.arrive, caller, casino.process.token, origin)
    return office.Credentials(arrival.player, arrival.call, caller, is_owner)


def may_enter(casino, caller, is_owner=False):
    shown = call(casino, caller, is_owner)
    is_admitted = casino.do(office.may_enter, shown)
    casino.do(calls.leave, shown.call)
    return is_admitted


def player_of(casino, caller):
    shown = call(casino, caller)
    casino.do(calls.leave, shown.call)
    return shown.player


@pytest.fixture
def ace(casino):
    player = player_of(casino, ACE)
    assert not may_enter(casino, ACE)
    casino.do(sysop.give_office, player)
    assert may_enter(casino, ACE)
    return player


@pytest.mark.parametrize(
    "stranger",
    [
        ACE._replace(user_id="8", real_name="Bo Jones"),
        ACE._replace(user_id="8"),
        ACE._replace(real_name="Bo Jones"),
        Caller("Ace"),
        ACE._replace(realm="board:OWL"),
        ACE._replace(name="Guest"),
        Caller("Ace", "guest"),
        Caller("Ace", "net"),
    ],
    ids=["namesake", "number", "real name", "alias alone", "board", "shared guest", "guest", "server"],
)
def test_nobody_else_enters_by_the_alias(casino, ace, stranger):
    assert not may_enter(casino, stranger)
    assert not may_enter(casino, stranger)  # by now, their login may have taken on what they gave
    assert may_enter(casino, ACE)


def test_the_right_follows_a_rename_and_the_new_name_does_not_carry_it(casino, ace):
    casino.do(sysop.rename, ace, "King")
    assert may_enter(casino, ACE)
    assert player_of(casino, Caller("King")) == ace and not may_enter(casino, Caller("King"))


def test_a_permanent_number_carries_it_under_any_alias(casino):
    casino.do(sysop.give_office, player_of(casino, ACE._replace(stable_id="7")))
    assert may_enter(casino, ACE._replace(name="Deuce", stable_id="7"))
    assert not may_enter(casino, ACE._replace(user_id="8", stable_id="8"))


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_merge_takes_it_from_both(casino, ace, is_kept):
    bob = ACE._replace(name="Bob", user_id="8")
    other = player_of(casino, bob)
    pair = (other, ace) if is_kept else (ace, other)
    with pytest.raises(Refusal, match="only `bjack player merge`"):
        casino.do(sysop.merge, *pair, False)
    assert "no longer enter the office" in casino.do(sysop.merge, *pair, True).words
    assert not may_enter(casino, ACE) and not may_enter(casino, bob)


def test_another_boards_account_never_enters_even_as_the_same_player(casino):
    abroad, player = ACE._replace(realm="board:OWL"), player_of(casino, ACE)
    casino.do(sysop.merge, player_of(casino, abroad), player, True)
    casino.do(sysop.give_office, player)
    assert player_of(casino, abroad) == player and not may_enter(casino, abroad)


def test_lifting_a_ban_does_not_give_it_back(casino, ace):
    casino.do(sysop.ban, ace)
    casino.do(sysop.unban, ace)
    assert not may_enter(casino, ACE)


def test_it_goes_with_a_deleted_player(casino, ace):
    casino.do(sysop.delete, ace)
    assert not may_enter(casino, ACE)


def test_a_restore_does_not_bring_it_back(casino, ace, tmp_path):
    backups.back_up(casino.home, tmp_path / "copy.db")
    casino.do(sysop.take_office, ace)
    casino.restore(tmp_path / "copy.db")
    assert not may_enter(casino, ACE)


@pytest.mark.parametrize(
    ("caller", "reason"),
    [
        (Caller("Bare"), "only by an alias"),
        (ACE._replace(realm="board:OWL"), "never"),
        (Caller("guest", "guest"), "never"),
        (ACE._replace(user_id="8", real_name="Bo Jones"), "name of their own"),
    ],
)
def test_some_players_cannot_be_given_it(casino, ace, caller, reason):
    with pytest.raises(Refusal, match=reason):
        casino.do(sysop.give_office, call(casino, caller).player)


def test_the_owner_enters_unless_as_a_guest(casino):
    assert may_enter(casino, Caller("sysop"), is_owner=True)
    assert not may_enter(casino, Caller("guest"), is_owner=True)


def test_a_new_password_shuts_out_the_call_that_gave_the_old_one(casino):
    shown = call(casino, Caller("Ann", "net"))
    casino.do(sysop.give_office, shown.player)
    assert casino.do(office.may_enter, shown._replace(caller=None))
    casino.do(sysop.set_password, shown.player, accounts.hash_password("another"))
    assert not casino.do(office.may_enter, shown._replace(caller=None))


def test_each_transaction_checks_the_right_for_itself(casino, ace):
    database = AdmittedClient(controls_of(casino.database).database, call(casino, ACE))
    asyncio.run(database.write(sysop.grant, ace, 5))
    casino.do(sysop.take_office, ace)
    with pytest.raises(office.NotAdmitted):
        asyncio.run(database.write(sysop.grant, ace, 5))
    assert casino.chips(ace) == 1005


def test_only_what_the_sysop_saw_is_removed(casino, ace):
    casino.do(wall.write, ace, "first")
    seen = casino.do(wall.every_line)
    casino.do(sysop.remove_lines, seen)
    casino.now += 60
    casino.do(wall.write, ace, "second")
    with pytest.raises(Refusal, match="already gone"):
        casino.do(sysop.remove_lines, seen)
    casino.do(notices.notify, "unseen")
    with pytest.raises(Refusal, match="have changed"):
        casino.do(sysop.clear_notices, [])


def test_a_player_is_found_among_ten_thousand(casino, ace):
    casino.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)"
        " INSERT INTO players (realm, key, name, joined, last_call)"
        " SELECT 'net', 'face ' || i, 'Face ' || i, 1, i FROM n"
    )

    def names(typed):
        return [one.name.text for one in casino.do(search.find, typed)]

    assert names("ACE")[:2] == ["Ace", "Face 10000"] and len(names("ace")) == search.MOST_FOUND
    assert names("Face 9999 (net)") == ["Face 9999"] and names("%") == []
    casino.do(sysop.rename, ace, "King")
    assert names("king") == ["King"]


def test_the_offices_backups_are_bounded(casino):
    made = [officebackup.make(casino.home) for _ in range(backups.KEPT_OF_A_KIND + 2)]
    assert len(list(made[0].parent.glob("*.db"))) == backups.KEPT_OF_A_KIND and made[-1].exists()
