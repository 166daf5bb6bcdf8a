"""What `?` opens."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import door
from door.term.cells import Place, unstyled
from door.ui.display.audience import Audience
from door.ui.display.layout import drawn_rows
from door.ui.help.layout import HelpLayout
from door.ui.help.page import HelpPage
from door.ui.register import GROUPS, LOBBY_TOPIC, TOPICS, Topic
from tests.harness.caller import BETTING, LOBBY


def test_every_room_and_screen_has_a_topic_with_a_key_of_its_own():
    keys = [topic.key for topic in TOPICS.values()]
    assert len(set(keys)) == len(keys) and not set(keys) & set("bfmqr")
    assert {room.key for group in GROUPS for room in group} <= set(keys)
    source = "".join(file.read_text("utf-8") for file in Path(door.__file__).parent.glob("ui/**/*.py"))
    assert set(re.findall(r'help_topic = "(\w+)"', source)) <= set(TOPICS)


def test_the_list_of_rooms_holds_a_topic_for_every_free_letter_on_one_screen():
    assert all(len(str(topic.choice)) <= 14 and len(topic.hint) <= 21 for topic in TOPICS.values())
    topics = [Topic(key, key, key.ljust(12, "x"), "h" * 21, "", "") for key in "acdeghijklnopstuvwxyz"]
    page = HelpLayout(Place(0, 0, 75, 18), Audience().word).rooms([*topics, LOBBY_TOPIC], HelpPage([], ["One rule."]))
    lines = [unstyled(line).rstrip() for line in drawn_rows(page.blocks, 75)]
    assert len(lines) <= 18 and max(map(len, lines)) <= 75
    assert all(f" {topic.choice} {topic.hint}" in "".join(lines) for topic in topics)


def test_no_room_is_loaded_for_the_lobby_or_for_the_list_of_rooms():
    probe = "import sys, door.ui.lobby.room, door.ui.help.reading; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert not {f"door.ui.{room.module}" for group in GROUPS for room in group} & set(loaded)


def test_it_opens_at_the_room_that_the_caller_is_in(board):
    caller = board.door().enter_lobby()
    for way_in, shown, way_out in (
        ("", "The rooms.*pocket", ""),
        ("h", r"Handheld.*Bets are 10 to 100,.*\[K\] 1 or 6 decks", "q"),
        ("s", r"Scores.*\[Y\] Your record", "q"),
        ("n", "News.*goes to press", "q"),
        ("or", r"Options.*\[T\] Terse", "qq"),
        ("d", "Daily shoe.*One try a day", "q"),
    ):
        caller.press(way_in + "?", "(?s)Help: " + shown)
        caller.press("q" + way_out, LOBBY)


def test_the_knockouts_entrance_lists_its_own_keys_and_its_table_the_moves(board):
    caller = board.door().enter_lobby()
    caller.press("k?", r"(?s)Help: Knockout.*\[Enter\] Start.*\[W\] Wait.*\[F\] Play.*\[L\] See")
    assert "[H] Hit" not in caller.text()
    caller.press("q\r", BETTING)
    caller.press("?", r"(?s)Help: Knockout.*\[H\] Hit")
    assert "[L]" not in caller.text()


def test_it_lists_only_the_keys_that_the_sysop_allows(board):
    board.configure(coach=False, talk=False, turn_seconds=45)
    caller = board.door().enter_lobby()
    caller.press("?a", r"turn\s+is\s+45|45\s+seconds")
    assert not re.search("coach|Talk|Mute", caller.text())


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_every_room_is_explained_and_the_help_file_is_a_key_away(board, kind):
    caller = board.door(kind=kind).enter_lobby()
    caller.press("?f", "How Blackjack Is Played")
    for topic in (topic for topic in TOPICS.values() if topic != LOBBY_TOPIC):
        caller.press("r" + topic.key, re.escape(topic.about))
        caller.press("f", "How Blackjack Is Played")
    caller.press("qp", BETTING)


def test_aloud_a_key_that_is_a_symbol_is_named(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("?")
    caller.press("a", r"Plus and minus, step the bet\..*Slash, talk\..*Period, status\.")


def test_it_lists_only_the_moves_that_the_table_allows(board):
    caller = board.door().enter_lobby()
    caller.press("h?", r"(?s)Help: Handheld.*\[R\] Surrender")
    caller.press("qqp?", r"(?s)Help: Play.*\[P\] Split")
    assert "[R] Surrender" not in caller.text()


def test_it_tells_of_the_regulars_beside_a_sysops_own_help_file(board):
    board.configure(regulars=True)
    (board.home / "BJACK.HLP").write_text("Our own words.")
    caller = board.door().enter_lobby()
    caller.press("?g", r"(?s)Old Gus: Never takes a card.*marked \(house\).*daily shoe")
    caller.press("f", "Our own words")
    caller.press("rd", "Each regular's final stack")


def test_the_list_of_rooms_does_not_offer_itself(board):
    caller = board.door().enter_lobby()
    caller.press("?", "Every room opens off the lobby")
    assert "Lobb[Y]" not in caller.text()
