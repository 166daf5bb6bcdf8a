import pytest

from door.errors import Refusal
from door.games import solo
from door.games.upkeep import removals
from door.players import notices, records, roster, standings
from door.players.ledger import Barred


def test_merging_adds_chips_and_records_and_settles_an_open_hand(casino, stack):
    stack("K 9 K 9")
    old, new = casino.player("Old"), casino.player("New")
    casino.play(new, 10, "S"), casino.play(old, 100)
    casino.do(removals.merge, old, new)
    assert [(one.name.text, one.chips, one.rounds) for one in casino.do(standings.leaders, 9)] == [("New", 2110, 2)]
    assert len(casino.do(records.history, new, 9)) == 2


def test_a_player_who_is_on_cannot_be_deleted_but_can_be_banned(casino):
    player = casino.arrive().player
    with pytest.raises(Refusal, match="playing now"):
        casino.do(removals.delete, player)
    casino.do(removals.ban, player, True)
    for attempt in (casino.arrive, lambda: casino.do(solo.sit, player)):
        with pytest.raises(Barred):
            attempt()


def test_a_rename_keeps_the_bankroll_and_refuses_a_taken_name(casino):
    ann, _ = casino.player("Ann"), casino.player("Bob")
    with pytest.raises(Refusal, match="already"):
        casino.do(roster.rename, ann, "BOB")
    casino.do(roster.rename, ann, "Annie")
    assert casino.player("annie") == ann


def test_a_name_in_two_realms_needs_its_mark(casino):
    local, remote = casino.arrive("Ace").player, casino.arrive("Ace", "board:OWL").player
    assert [casino.do(roster.look_up, name) for name in ("ace (bbs)", "Ace (owl)")] == [local, remote]
    with pytest.raises(Refusal, match=r"Ace \(OWL\)"):
        casino.do(roster.look_up, "Ace")


def test_aliases_and_user_numbers_that_stop_matching_are_noticed_once(casino):
    for name, user_id in (("Ace", "2"), ("Ace", "2"), ("Ace", "a-key"), ("Ace", "9"), ("Ace", "2"), ("Deuce", "9")):
        casino.arrive(name, user_id=user_id)
    first, second = (notice.text for notice in casino.do(notices.waiting))
    assert first.startswith('"Ace" called as user 9, but before as user 2.')
    assert second.startswith('User 9 was "Ace" and is now "Deuce".')


def test_a_long_alias_is_found_as_it_is_shown(casino):
    player = casino.player("Bartholomew Winchester-Smythe III")
    assert casino.do(roster.look_up, "Bartholomew Winchester-Smythe") == player
