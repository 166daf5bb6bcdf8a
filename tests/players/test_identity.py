"""No name can pass for another player's, or for one of the house's marks."""

import pytest

from door.call import board_realm
from door.errors import Refusal
from door.games.upkeep import removals
from door.home.settings import load_settings
from door.line.dropfiles.reader import read_drop_file
from door.players.names import disarmed, name_of
from door.players.signin import namesakes
from door.players.sysop import roster
from door.term.charset import to_ascii
from door.ui.widgets.screen import ASCII_CROWN, CROWN
from tests.harness import dropfiles
from tests.harness.caller import DECIDING

LONG = "Bartholomew Winchester-Smythe, the "


def test_the_same_alias_with_another_stable_id_is_another_player_who_can_be_told_apart(casino, call):
    players = [call("Ace", stable_id=number) for number in ("5", "9", "12")]
    assert [call("ACE", stable_id=number) for number in ("5", "9", "12")] == players and call("Ace") == players[0]
    shown = [str(casino.do(name_of, player)) for player in players]
    assert shown == ["Ace", "Ace (#2)", "Ace (#3)"] == [one["name"] for one in casino.do(roster.details)]
    assert [casino.do(roster.look_up, name) for name in shown] == players
    assert call("Ace (#2)", stable_id="13") not in players
    assert casino.do(roster.look_up, "Ace [#2]") not in players
    assert casino.do(roster.look_up, "Ace (#2)") == players[1]


@pytest.mark.parametrize("names", [("Zed (net)", "Zed [net]"), ("Ace", "\u0410ce"), ("Ace", "\uff21ce")])
@pytest.mark.parametrize("order", [1, -1])
def test_the_second_of_two_names_that_look_alike_gets_a_number(casino, call, names, order):
    players = [call(name) for name in names[::order]]
    assert [casino.do(name_of, player).mark for player in players] == ["", "#2"]
    listed = [casino.do(roster.name_and_realm, player)[0] for player in players]
    assert [casino.do(roster.look_up, name) for name in listed] == players


def test_a_player_with_no_known_number_keeps_the_bankroll(call):
    assert call("Ace") == call("Ace", stable_id="5") != call("Ace", stable_id="9")


@pytest.mark.parametrize("into", [0, 1])
def test_namesakes_who_are_one_person_can_be_merged_either_way(casino, call, into):
    players = [call("Ace", stable_id="5"), call("Ace", stable_id="9")]
    casino.do(removals.merge, players[1 - into], players[into])
    assert {call("Ace", stable_id="5"), call("Ace", stable_id="9"), call("Ace")} == {players[into]}
    assert str(casino.do(name_of, players[into])) == "Ace"


def test_two_long_names_that_are_shown_alike_can_each_be_named(casino, call):
    players = [call(LONG + "Elder"), call(LONG + "Younger"), call(LONG + "Elder", realm="board:OWL")]
    assert [casino.do(roster.look_up, name) for name in (LONG + "Elder (bbs)", LONG + "younger")] == players[:2]
    listed = [f"{one['name']} ({one['realm']})" for one in casino.do(roster.details)]
    assert sorted(casino.do(roster.look_up, name) for name in listed) == players
    with pytest.raises(Refusal, match="more than one"):
        casino.do(roster.look_up, LONG[:30])
    assert casino.do(roster.look_up, str(casino.do(name_of, players[1]))) == players[1]


def test_two_local_boards_share_neither_aliases_nor_numbers(board):
    board.rig["cards"] = "K 9 6 9"
    first = board.on_pty("door", board.drop_file("Ace"), "--user-id", 5).sit()
    first.press("\r", DECIDING)
    for alias, number, shown in (("Ace", 5, "Ace (OWL)"), ("Ace", 6, "Ace (OWL #2)")):
        caller = board.on_pty("--board", "owl", "door", board.drop_file(alias), "--user-id", number).enter_lobby()
        assert caller.chips() == 1000 and shown in caller.text()
        assert board.report("player", "show", shown)["user_ids"] == [str(number)]
    listed = [(one["name"], one["realm"]) for one in board.report("scores")]
    assert listed == [("Ace", "bbs"), ("Ace", "OWL"), ("Ace (#2)", "OWL")]
    assert len(board.report("player", "notices")) == 1
    assert "marks other players" in board.run("door", board.drop_file(), "--board", "net").stderr


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zed (net)", "Zed [net]"),
        ("Zed(OWL) x", "Zed[OWL] x"),
        ("Zed \uff08house\uff09", "Zed [house]"),
        ("Zed \u2768n\u0435t\u2769", "Zed [n\u0435t]"),
        ("Zed ( crowned )", "Zed [ crowned ]"),
        (f"{CROWN}Zed", "?????Zed"),
        (f"{ASCII_CROWN}Zed", "?????Zed"),
        ("█▄█▄█ Zed", "????? Zed"),
        ("▐▅▉▅▍Zed", "?????Zed"),
        ("▐▄\u200b█▄▌Zed", "?????Zed"),
        ("\uff3c\uff3e▲^╱Zed", "?????Zed"),
        ("█▓▒░Ace░▒▓█ ^_^", "█▓▒░Ace░▒▓█ ^_^"),
        ("\u265b Zed\u2800", "? Zed?"),
        ("Bob (The Man) :-)", "Bob (The Man) :-)"),
        ("─═Ren\u00e9e C++═─", "─═Ren\u00e9e C++═─"),
    ],
)
def test_a_name_cannot_imitate_a_mark_or_the_crown(name, shown):
    assert disarmed(name) == shown


def test_nor_can_it_on_a_seven_bit_terminal():
    assert ASCII_CROWN not in to_ascii(disarmed("╲↑▲⌂⁄Zed"))


def test_an_imitation_cannot_be_signed_up_with(board):
    board.dial(board.serve()).press("Zed (house)\r", "cannot look like")


@pytest.mark.parametrize(
    ("written", "alias"),
    [
        ("Jos\u00e9".encode(), "Jos\u00e9"),
        ("Jose\u0301".encode(), "Jos\u00e9"),
        ("\u0416\u0443\u043a".encode()[:-1], "\u0416\u0443"),
        *((name.encode("cp437"), name) for name in ("Jos\u00e9", "\u00c5sa\u00df", "▄▓Ace", "█▓▒░Ace░▒▓█", "Ace─═")),
    ],
)
@pytest.mark.parametrize("name", ["DOOR32.SYS", "DOOR.SYS", "CHAIN.TXT"])
def test_an_alias_is_read_as_utf8_where_it_is_that(tmp_path, name, written, alias):
    make = {"DOOR32.SYS": dropfiles.door32, "DOOR.SYS": dropfiles.door_sys, "CHAIN.TXT": dropfiles.chain}[name]
    path = dropfiles.write(tmp_path / name, make("ALIAS"))
    path.write_bytes(path.read_bytes().replace(b"ALIAS", written).replace(b"Real", b"R\x82al"))
    assert read_drop_file(path, {})[1].alias == alias


def test_no_character_makes_a_mark_or_a_crown_once_a_terminal_has_its_look_alike():
    for glyph in filter(str.isprintable, map(chr, range(0x80, 0x3100))):
        for genuine in ("(net)", ASCII_CROWN, to_ascii(CROWN)):
            if to_ascii(glyph) in genuine:
                imitation = genuine.replace(to_ascii(glyph), glyph)
                assert genuine not in to_ascii(disarmed(f"Zed {imitation}")), glyph


@pytest.mark.parametrize("unfilled", ["", "%#", "{userId}"])
def test_a_user_id_that_was_not_filled_in_is_nobodys(board, unfilled):
    assert board.report("dropfile", board.drop_file(line5=5), "--user-id", unfilled)["user_id"] == "5"
    refused = board.run("door", board.drop_file(), "--user-id", unfilled)
    assert refused.returncode == 1 and "nobody's number" in refused.stderr


@pytest.mark.parametrize("tag", ["HOUSE", "CROWNED"])
def test_a_board_with_one_of_our_marks_for_a_tag_loads_but_does_not_lend_it_to_its_players(casino, call, tag):
    settings = casino.home.path / "bjack.yaml"
    settings.write_text(f"server:\n  boards:\n    - tag: {tag.lower()}\n      address: ::1\n      name_field: first\n")
    (board,) = load_settings(casino.home).server.boards
    player = call("Old Gus", realm=board_realm(board.tag))
    assert str(casino.do(name_of, player)) == f"Old Gus (BBS:{tag})"
    assert casino.do(roster.name_and_realm, player) == ("Old Gus", tag)
    assert disarmed(f"Ann (BBS:{tag})") == f"Ann [BBS:{tag}]"


def test_placing_a_new_name_reads_only_the_names_that_could_look_like_it(casino):
    plan = [row[-1] for row in casino.sql(f"EXPLAIN QUERY PLAN {namesakes._NEARBY}", "bbs", None, "ann", "ann")]
    searches = [step for step in plan if "players" in step]
    assert len(searches) == 3 and all("key" in step or "players_oddly_named" in step for step in searches), plan
