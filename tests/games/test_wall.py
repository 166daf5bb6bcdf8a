"""The wall's lines, and whom they are shown to."""

import pytest

from door.games import wall
from door.games.shared import talk
from door.games.upkeep import calls, removals


def texts(casino, player):
    return [line.text for line in casino.do(wall.look, player).lines]


def write_slowly(casino, player, lines):
    for line in lines:
        casino.now += 11
        casino.do(wall.write, player, line)


def test_a_line_has_the_limits_of_table_talk_and_is_not_heard_at_a_table(casino):
    ann = casino.player()
    for line in (" \x00 ", "a\x1b[2J\r\nb", "x" * 99):
        casino.do(wall.write, ann, line)
    casino.do(talk.say, 1, ann, "at the table")
    with pytest.raises(talk.TooChatty):
        casino.do(wall.write, ann, "a fourth")
    assert texts(casino, ann) == ["x" * 60, "a[2J b"]
    assert [one.text for one in casino.do(talk.heard, 1, ann)] == ["at the table"]


def test_the_sysops_switch_hides_the_wall_and_takes_no_line(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.do(wall.write, ann, "before")
    casino.change(talk=False)
    casino.do(wall.write, ann, "during")
    assert (texts(casino, bob), casino.do(wall.unread, bob)) == ([], 0)
    casino.change(talk=True)
    assert texts(casino, bob) == ["before"]


def test_lines_of_the_muted_the_banned_and_the_deleted_vanish(casino):
    me, *others = map(casino.player, ("Me", "Muted", "Banned", "Deleted", "Kept"))
    for player in (me, *others):
        casino.do(wall.write, player, str(player))
    casino.do(talk.set_muted, 1, me, others[0], True)
    casino.do(removals.ban, others[1], True)
    casino.do(removals.delete, others[2])
    assert (texts(casino, me), casino.do(wall.unread, me)) == (["5", "1"], 1)
    assert texts(casino, others[3]) == ["5", "2", "1"]


def test_a_line_is_new_until_it_is_read(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    casino.do(wall.write, ann, "one")
    casino.do(wall.mark_read, bob, casino.do(wall.look, bob).lines[0].id)
    assert casino.do(wall.unread, bob) == 0
    casino.do(wall.write, ann, "two")
    assert casino.do(wall.unread, bob) == 1


def test_old_lines_go_but_no_one_caller_or_guest_can_clear_the_wall(casino, monkeypatch):
    monkeypatch.setattr(wall, "KEPT", 12)
    ann, bob, guest = casino.player("Ann"), casino.player("Bob"), casino.arrive("guest", "guest")
    write_slowly(casino, ann, "ab")
    write_slowly(casino, bob, map(str, range(15)))
    write_slowly(casino, guest.player, "xyz")
    casino.do(calls.leave, guest.call)
    assert texts(casino, ann) == [*map(str, range(14, 4, -1)), "b", "a"]
    write_slowly(casino, ann, "c")
    assert texts(casino, ann) == ["c", *map(str, range(14, 4, -1)), "b"]


def test_a_damaged_line_stops_no_other_and_is_reported(casino):
    ann = casino.player()
    write_slowly(casino, ann, "ab")
    casino.sql("UPDATE talk SET text = x'ff1b', at = 'noon' WHERE text = 'b'")
    assert texts(casino, ann)[1] == "a"
    assert "talk.text has 1 damaged value" in casino.faults()
    casino.sql("DELETE FROM talk")


def test_a_merged_players_lines_stay_up_under_the_new_name(casino):
    old, new = casino.player("Old"), casino.player("New")
    casino.do(wall.write, old, "still here")
    casino.do(removals.merge, old, new)
    assert [(line.name.text, line.text) for line in casino.do(wall.look, new).lines] == [("New", "still here")]
