import pytest

from door.errors import Refusal
from door.games import solo
from door.games.upkeep import removals
from door.players.ledger import Barred
from door.players.rankings import records, standings
from door.players.sysop import roster


def test_merging_adds_chips_and_records_and_settles_an_open_hand(casino, stack):
    stack("K 9 K 9")
    old, new = casino.player("Old"), casino.player("New")
    casino.play(new, 10, "S"), casino.play(old, 100)
    casino.do(removals.merge, old, new)
    assert [(one.name.text, one.chips, one.rounds) for one in casino.do(standings.leaders, 9)] == [("New", 1110, 2)]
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


def test_a_long_alias_is_found_as_it_is_shown(casino):
    player = casino.player("Bartholomew Winchester-Smythe III")
    assert casino.do(roster.look_up, "Bartholomew Winchester-Smythe") == player


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("later_stake", [1000, 500])
def test_merging_with_a_player_who_never_played_makes_no_chips(casino, stack, order, later_stake):
    stack("K 9 7 9")
    casino.play(played := casino.player("Old"), 20, "S")
    casino.change(starting_chips=later_stake)
    player, into = (played, casino.player("New"))[::order]
    casino.do(removals.merge, player, into)
    assert casino.chips(into) == 980


def test_two_players_who_lost_more_than_one_stake_are_left_with_nothing(casino):
    players = [casino.player(name) for name in ("Old", "New")]
    for player in players:
        casino.do(roster.grant, player, -700)
    casino.do(removals.merge, *players)
    assert casino.chips(players[1]) == 0


def test_mutes_follow_a_merge_and_nobody_mutes_themselves(casino):
    old, new, ann, bob = map(casino.player, ("Old", "New", "Ann", "Bob"))
    for pair in ((ann, old), (bob, old), (bob, new), (old, new), (new, old), (old, bob)):
        casino.sql("INSERT INTO mutes VALUES (?,?)", *pair)
    casino.do(removals.merge, old, new)
    assert set(casino.sql("SELECT * FROM mutes")) == {(ann, new), (bob, new), (new, bob)}


@pytest.mark.parametrize("banned", [0, 1])
def test_a_ban_on_either_player_survives_a_merge(casino, banned):
    players = [casino.player(name) for name in ("Old", "New")]
    casino.do(removals.ban, players[banned], True)
    casino.do(removals.merge, *players)
    for name in ("Old", "New"):
        with pytest.raises(Barred):
            casino.arrive(name)
