"""Studying other rules than the house's."""

import os

import pytest

from door.home.folder import Home
from door.home.settings import load_settings
from door.ui.school.profiles import offer_for, offers
from door.ui.school.rulespage import about, without_repeats


def test_no_two_entries_in_the_list_say_the_same(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "club.yaml").write_text("hit_split_aces: true\n")
    (tmp_path / "rules" / "kind.yaml").write_text("surrender: late\n")
    every = offers(home := Home(tmp_path), load_settings(home))
    listed = without_repeats(every, every[0])
    said = {offer.name: about(offer, listed) for offer in listed}
    assert len(set(said.values())) == len(listed) and "Front Room rules" not in said
    assert listed[0].remark == "the house's, also Front Room rules"
    assert said["Club rules"] == "The same as Brainex rules, except: split aces may be hit."
    assert "give up for half your bet" in said["Kind rules"] and "bets of 100 to" in said["Penthouse rules"]
    assert all(chosen.key in [offer.key for offer in without_repeats(every, chosen)] for chosen in every)


@pytest.mark.unix
def test_every_profile_and_table_is_offered_and_a_broken_file_stops_no_other(tmp_path):
    (rules := tmp_path / "rules").mkdir()
    (rules / "Bad.yml").write_text("decks: 99\n")
    (rules / "folder.yaml").mkdir()
    (rules / "junk.yaml").write_bytes(b"\x1b[2J\xff\x00: [")
    (rules / os.fsdecode(b"odd\x1b\xff.yaml")).write_text("decks: 4\n")
    home = Home(tmp_path)
    settings = load_settings(home)
    found = {offer.name.removesuffix(" rules"): offer for offer in offers(home, settings)}
    usable = [name for name, offer in found.items() if offer.rules]
    assert usable == [
        "Brainex",
        "Handheld",
        "Odd??",
        "Reno",
        "Resort",
        "Tourist",
        "Front Room",
        "Reno Room",
        "Penthouse",
    ]
    assert found["Odd??"].rules.decks == 4 and found["Penthouse"].rules.min_bet == 100
    assert found["Bad"].remark.startswith("Bad.yml: decks:")
    assert all(offer.remark.isprintable() and str(tmp_path) not in offer.remark for offer in found.values())
    assert all(offer_for(home, settings, offer.key) == offer for offer in found.values() if offer.key)
    assert offer_for(home, settings, "profile gone") is offer_for(home, settings, "table Gone") is None


def test_a_student_picks_rules_in_plain_text_and_is_told_when_they_break(board):
    (rules := board.home / "rules").mkdir(parents=True)
    (rules / "bad.yaml").write_text("decks: 99\n")
    (rules / "club.yaml").write_text("decks: 1\ndouble_on: 10-11\n")
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("l", r"Brainex rules.*First steps.*Start here.*Take next: First steps")
    caller.press("o2", r"Bad rules cannot be used\. Please tell the sysop: bad\.yaml: decks")
    caller.press("3", r"DOT'S SCHOOL Club rules")
    caller.press("qlf", r"First steps, Club rules\. Hand 1 of 11: Totals\. Dot: Welcome")
    caller.press("qc", r"under Club rules.*Hard 9 or less: hit\.")
    (rules / "club.yaml").write_text("decks: 0\n")
    caller.press("qql", r"Brainex rules.*The file of Club rules is broken")


def test_a_blank_row_parts_the_entries_however_long_they_are(board):
    (rules := board.home / "rules").mkdir(parents=True)
    for decks in range(2, 7):
        (rules / f"club{decks}.yaml").write_text(f"decks: {decks}\nsurrender: late\n")
    caller = board.door().enter_lobby()
    caller.press("lo", "PAGE 1 OF 3")
    rows = [row[2:77].strip() for row in caller.text().splitlines()[3:21]]
    titles = [at for at, row in enumerate(rows) if row.startswith("[")]
    assert titles == [0, 3, 7, 11, 15] and not any(rows[at - 1] for at in titles[1:])
    caller.press(" ", r"(?s)PAGE 2 OF 3.*\[1\] Club6")
    caller.press(" ", r"(?s)PAGE 3 OF 3.*Penthouse")
