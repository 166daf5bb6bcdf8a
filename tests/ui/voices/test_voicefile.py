"""The files of lines: ours, and a sysop's."""

import json
import re

import pytest

from door.home.folder import STOCK
from door.home.unused import unused_files
from door.ui.voices.voicefile import (
    DOT,
    OWNER,
    STOCK_VOICES,
    headings,
    line_for,
    load_lines,
    read_voice,
    speakers,
    stock_lines,
    voice_mistakes,
)
from door.ui.widgets.portraits import REGULARS_PORTRAITS
from tests.harness.caller import BETTING
from tests.ui.table.staging import deal


def write(folder, data, name="voices/dot.txt"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def test_everyone_has_sixty_sound_lines_of_their_own():
    assert set(speakers()) == {DOT, OWNER, *REGULARS_PORTRAITS}
    everything = []
    for speaker in speakers():
        lines, mistakes = read_voice(STOCK_VOICES / f"{speaker}.txt", speaker)
        said = [line for some in lines.values() for line in some]
        assert not mistakes and len(said) >= 60
        assert lines.keys() == headings(DOT).keys() or {"match hello", "my win", "your loss"} <= lines.keys()
        everything += said
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("speaker", sorted(set(speakers()) - {DOT}))
def test_everyone_has_lines_enough_for_the_season(speaker):
    least = {"floor": 4, "ending": 4, "duel": 6, "quote": 14}
    lines = stock_lines(speaker)
    assert not [name for name in headings(speaker) if len(lines.get(name, [])) < least.get(name.split()[0], 0)]


@pytest.mark.parametrize("speaker", speakers())
def test_no_line_that_a_match_can_bring_speaks_of_cuts_a_full_table_or_the_ladder(speaker):
    in_a_match = {*headings(OWNER), "deal", "big bet", "split", "last hand", "extra hand"}
    in_a_match -= {"my close shave", "your close shave"}  # which need a cut
    said = [line for name in in_a_match for line in stock_lines(speaker).get(name, [])]
    crowd = r"\b(cuts?|ladder|belt|folks|darlings|you may all|their faces|of us!)|, every(body|one)\b"
    assert said and not [line for line in said if re.search(crowd, line, re.IGNORECASE)]


def test_a_number_chooses_the_same_line_and_the_next_number_another(home):
    write(home.path, "[floor again]\nOne: {count}.\nTwo.\nThree.\n[duel won]\n", "voices/gus.txt")
    lines = load_lines(home, "gus")
    said = [line_for(lines, "floor again", number, count=1200) for number in (3, 3, 4, 5, 6)]
    assert said == ["One: 1,200.", "One: 1,200.", "Two.", "Three.", "One: 1,200."]
    assert line_for(lines, "duel won", 7) == ""


def test_a_room_upstairs_holds_a_longer_line_than_a_bubble(home):
    path = write(home.path, f"[floor held]\n{'x' * 100}\n{'x' * 101}\n[duel won]\n{'x' * 53}", "voices/gus.txt")
    assert [mistake.split(": ")[1] for mistake in read_voice(path, "gus")[1]] == ["line 3", "line 5"]


def test_the_manual_lists_every_heading():
    manual = (STOCK / "docs/art.md").read_text("utf-8")
    names = {
        name.removeprefix("your ").removeprefix("my ") for name in (*headings(DOT), *headings("gus"), *headings(OWNER))
    }
    assert not [name for name in names if f"`{name}`" not in manual]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp437"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_editors_file_is_read(home, encoding, ending):
    text = "# Mine\n [ Your  Bust ] # ouch\n\tCafé time, {Total}. \n\n[deal]\n".replace("\n", ending)
    write(home.path, text.encode(encoding), "VOICES/Dot.TXT")
    lines = load_lines(home, DOT)
    assert lines["your bust"] == ["Café time, {Total}."] and lines["deal"] == [] and lines["shuffle"]


def test_a_word_processors_punctuation_and_a_dos_ending_are_made_plain(home):
    write(home.path, "[sit]\r\nIt\u2019s \u201cyou\u201d\u2026\r\n\x1a".encode("cp1252"))
    assert load_lines(home, DOT)["sit"] == ['It\'s "you"...']


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ("Hello.\n[sit]", "line 1: this comes before any heading"),
        ("[sit]\nOk.\n[your bsut]\nOw.", "line 3: 'your bsut' is not one of this speaker's headings; did you mean"),
        ("[my bust]\nOw.", "line 1: 'my bust' is not one"),
        ("[sit]\n[your bust\nOw.", "line 2: a heading needs both"),
        ("[sit]\n" + "x" * 53, "line 2: it is 53 characters long, and the bubble holds 52"),
        ("[your bust]\nI had {dealer}.", "line 2: {dealer} is not a placeholder under this heading, which has {total}"),
        ("[your bust]\n{total.real}", "line 2: it has a brace"),
        ("[sit]\n\x1b[2JHello.", "line 2: it has a colour code"),
        ("[sit]\nHello \U0001f600".encode("utf-8-sig"), "line 2: the character U+1F600"),
        ("", "it has no headings and no lines"),
        (b"PK\3\4\0\0", "it is not plain text"),
        ("[sit]\r\r\nOk.\r\r{", "line 4: it has a brace"),
        pytest.param("[sit]" + "\r" * 131_000 + "{", "line 131001: it has a brace", id="a long run of returns"),
        pytest.param("#" * 200_000, "too large", id="huge"),
    ],
)
def test_a_mistake_is_named_and_the_stock_lines_are_used(home, data, named):
    stock = load_lines(home, DOT)
    path = write(home.path, data)
    (mistake,) = voice_mistakes(home)
    assert mistake.startswith(f"{path}: {named}")
    assert load_lines(home, DOT) == stock


@pytest.mark.parametrize(
    ("name", "is_fault"),
    [
        ("voices/dot.txt.txt", True),
        ("voices/dot", True),
        ("voices/quill.txt", True),
        ("voice/gus.txt", True),
        ("config/voices/gus.txt", True),
        ("dot.txt", False),
    ],
)
def test_a_misnamed_file_is_found(home, name, is_fault):
    path = write(home.path, "[hello]\nHi.", name)
    for harmless in ("voices/mae.txt", "voices/mae.txt.bak", "voices/README.txt"):
        write(home.path, "[hello]\nHi.", harmless)
    (unused,) = unused_files(home)
    assert (unused.path, unused.subject, unused.certain) == (path, "voices", is_fault)


def test_a_sysops_line_is_said_as_written_and_check_names_a_bad_file(board):
    write(board.home, "[your higher]\n|04 %s $HOME: {total} to {dealer}, for {chips}.")
    path = write(board.home, "[hello]\n{total}", "voices/gus.txt")
    caller = deal(board, "K 9 K 9")
    caller.press("s", BETTING)
    assert "|04 %s $HOME: 20 to 18, for 10." in caller.text()
    (problem,) = json.loads(board.run("check", "--json").stdout)["problems"]
    assert problem["subject"] == "voices" and problem["problem"].startswith(f"{path}: line 2: ")
