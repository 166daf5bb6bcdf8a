import os
import random
from contextlib import suppress

import pytest

from door.errors import Refusal
from door.line.dropfiles.reader import read_drop_file
from tests.harness.dropfiles import PASSWORD, bbsdev, chain, door32, door_sys, dorinfo, write

OWL = "Night Owl"


def read(tmp_path, name, lines, environment=None, ending="\r\n"):
    return read_drop_file(write(tmp_path / name, lines, ending), environment or {})[1]


@pytest.mark.parametrize("ending", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize(
    ("name", "lines", "alias", "minutes", "ansi"),
    [
        ("DOOR.SYS", door_sys(), OWL, 42, True),
        ("door.sys", door_sys("Ren\u00e9e\x1b[2J  X", line1="COM1", line20="7E"), "Ren\u00e9e[2J X", 42, False),
        ("DOOR.SYS", door_sys(lines=31), "Real Name", 42, True),
        ("DOOR.SYS", door_sys("; notes", line38=""), "Real Name", 42, True),
        ("DOOR.SYS", door_sys("Night Ow", line10=OWL), OWL, 42, True),
        ("DOOR.SYS", door_sys("Ace Hi X", line10="Ace Hi X Ace Hi X"), "Ace Hi X", 42, True),
        ("DOOR.SYS", door_sys("Michael", line10="Michael Real"), "Michael", 42, True),
        ("DOOR.SYS", door_sys(line19=999, line20="RIP"), OWL, 42, True),
        ("DOOR.SYS", door_sys(line18=32767, line19=900), OWL, 900, True),
        ("DOOR.SYS", [OWL, "1", "9600", "42", "G"], OWL, 42, True),
        ("Door32.Sys", door32(line10=0), OWL, 42, False),
        ("door32.sys", door32(line4="WWIV 5.9", line9=2520), OWL, 42, True),
        ("door32.sys", door32(line4="WWIV Fans BBS"), OWL, 42, True),
        ("DORINFO1.DEF", dorinfo(), "NIGHT OWL", 42, True),
        ("DORINFOa.DEF", dorinfo("Ace", "Ace", line10=2), "Ace", 42, True),
        ("dorinfo.def", dorinfo("ACE", "NLN", line10=0), "ACE", 42, False),
        ("chain.txt", chain(), "NIGHT OWL", 42, True),
        ("BBSDEV.DRP", bbsdev("Жук"), "Жук", None, True),
    ],
)
def test_each_format_and_quirk(tmp_path, name, lines, alias, minutes, ansi, ending):
    drop = read(tmp_path, name, lines, ending=ending)
    assert (drop.alias, drop.seconds_left and drop.seconds_left // 60, drop.ansi) == (alias, minutes, ansi)


def test_under_synchronet_line_ten_is_the_alias_and_the_environment_gives_the_node(tmp_path):
    assert read(tmp_path, "DOOR.SYS", door_sys("Hoot", line10=OWL), {"SBBSNNUM": "4"}).alias == OWL
    assert read(tmp_path, "DORINFO1.DEF", dorinfo(), {"SBBSNNUM": "4"}).node == 4


def test_a_folder_gives_its_newest_file_and_of_one_launchs_files_the_best(tmp_path):
    os.utime(write(tmp_path / "node/DOOR32.SYS", door32("Earlier Caller")), (1, 1))
    write(tmp_path / "node/door.sys", door_sys())
    write(tmp_path / "node/dorinfo1.def", dorinfo())
    for given in ("node", "NODE/Door.Sys", "node/XTRN.DAT"):
        assert read_drop_file(tmp_path / given, {})[1].alias == OWL


@pytest.mark.parametrize(
    ("name", "lines", "reason"),
    [
        ("DOOR.SYS", [], "empty"),
        ("DOOR.SYS", door_sys()[:15], "cut off: it has 15 lines"),
        ("DOOR32.SYS", door32()[:9], "cut off"),
        ("DOOR.SYS", ["x" * 99_999], "too large"),
        ("DOOR.SYS", ["MZ\0\0\1"], "binary"),
        ("DOOR32.SYS", door32(line9=PASSWORD), "line 9 should be a number"),
        ("BBSDEV.DRP", bbsdev(line1="2.0"), "version 1.x"),
        ("BBSDEV.DRP", bbsdev(line2="fossil"), "asks for fossil"),
        ("BBSDEV.DRP", bbsdev(line11="soon"), "line 11"),
        ("PCBOARD.SYS", door_sys(), "which kind"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_none_of_its_contents(tmp_path, name, lines, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        read(tmp_path, name, lines)
    assert name in str(refusal.value) and PASSWORD not in str(refusal.value)


@pytest.mark.parametrize(
    ("given", "reason"),
    [("DOOR.SYS", "no such"), (".", "no drop file in"), pytest.param("/dev/zero", "device", marks=pytest.mark.unix)],
)
def test_what_is_no_drop_file_at_all(tmp_path, given, reason):
    with pytest.raises(Refusal, match=reason):
        read_drop_file(tmp_path / given)


@pytest.mark.parametrize("seed", range(5))
def test_fuzzed_files_are_read_or_refused(tmp_path, seed):
    chance = random.Random(seed)
    makers = {
        "DOOR.SYS": door_sys,
        "DOOR32.SYS": door32,
        "DORINFO1.DEF": dorinfo,
        "CHAIN.TXT": chain,
        "BBSDEV.DRP": bbsdev,
    }
    junk = [
        "",
        "-1",
        "9" * 5000,
        "\u00b2",
        "\x1b[2J",
        "1e9",
        "COM0:SOCKET9",
        "socket",
        "0001-01-01T00:00+23:00",
        "\x1a",
    ]
    for _ in range(150):
        name, make = chance.choice(list(makers.items()))
        lines = [chance.choice(junk) if chance.random() < 0.15 else line for line in make()]
        with suppress(Refusal):
            assert read(tmp_path, name, lines).alias.isprintable()
