"""The wall, as callers see it."""

import pytest

from tests.harness import crowd
from tests.harness.caller import LOBBY


def test_a_line_is_written_announced_read_and_muted(board):
    board.configure(regulars=False)  # they write on a bare wall
    ann = board.door("Ann").enter_lobby()
    ann.press("w", "The wall is bare")
    ann.press("u", "nobody to mute")
    ann.press("wQuit? Me? |07 never.\r", r"(?s)now Ann: Quit\? Me\? \|07 never\..*Your line is up")
    bob = board.door("Bob", kind="dumb").enter_lobby()
    bob.see(r"The wall has 1 new line\.")
    bob.press("w", r'New\. Just now, Ann wrote: "Quit\? Me\?')
    bob.press("u", r"1: Ann\.")
    bob.press("1", r"Ann is now muted\. The wall is bare")
    bob.press("u", r"1: Ann, muted\.")
    bob.press("1", r"Ann is no longer muted\..*Ann wrote")
    bob.press("q", LOBBY)
    assert "new line" not in bob.text().rpartition("THE LOBBY")[2]
    ann.press("w2\rw3\rw4\r", "Not so fast")


def test_without_talk_there_is_no_wall(board):
    board.configure(talk=False)
    caller = board.door().enter_lobby()
    assert "[W]all" not in caller.text()
    caller.press("w?w", "the wall is closed|switched talk off")


@pytest.mark.parametrize("display", ["ansi", "lean"])
def test_the_fullest_wall_fits_and_any_writer_can_be_muted(board, display):
    crowd.fill(board, display=display)
    board.sql(f"INSERT INTO talk SELECT NULL, NULL, id, id, '{'W' * 60}' FROM players")
    caller = board.door(crowd.NAMES[0], kind="xterm").enter_lobby()
    for keys, words in (("w", "Lines 1-"), ("w" + "x" * 60, "x{60}"), ("\ru", r"\[9\] H"), (" ", r"\[6\] B")):
        caller.press(keys, words)
        assert display != "lean" or "x" in keys or crowd.bytes_to_repaint(caller) <= 1500
    caller.press("6", r"Bugustus.* is now muted")


def test_the_wall_through_the_server_outlasts_it(board):
    server = board.serve()
    ace = board.dial(server).sign_up("Ace")
    ace.press("w", r"\[W\]rite")
    ace.press("wHello from the net\r", r"Ace \(net\): Hello from the net")
    guest = board.dial(server, kind="xterm")
    guest.see("Name:")
    guest.press("guest\r", "The wall has 1 new line")
    guest.press("w", r"\[W\]rite")
    guest.press("wJust looking\r", r"(?s)\(guest\): Just looking.*Hello from the net")
    ace.press("qw", r"\(guest\): Just looking")
    server.kill()
    server.wait()
    ann = board.door("Ann").enter_lobby()
    ann.press("w", r"Ace \(net\): Hello from the net")
    assert "Just looking" not in ann.text()


def test_what_the_sysop_removes_leaves_a_wall_that_is_open(board):
    board.configure(regulars=False)  # they write on a bare wall
    bob = board.door("Bob").enter_lobby()
    bob.press("wwBuy my chips\r", "Your line is up")
    bob.press("wRude words\r", "Bob: Rude words")
    ann = board.door("Ann").enter_lobby()
    ann.press("w", "Rude words")
    board.run("wall", "--remove", board.report("wall")[-1]["id"], "-y")
    ann.see(r"(?s)\A(?!.*Rude).*Buy my chips")
    board.run("player", "ban", "Bob", "-y")
    ann.see("The wall is bare")
    ann.press("q", LOBBY)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_control_u_clears_a_line_or_a_number(board, kind):
    caller = board.door("Ann", kind=kind).enter_lobby()
    caller.press("wwOops\x15Hello\r", r'Ann(: | wrote: ")Hello')
    caller.press("qp77\x1525\r", "A bet of 25 is not")


def test_an_open_wall_shows_another_callers_line_and_plain_text_tells_only_that(board):
    ann, bob = board.door("Ann").enter_lobby(), board.door("Bob").enter_lobby()
    plain = board.door("Cy", kind="dumb").enter_lobby()
    ann.press("wwFirst\r", "Your line is up")
    bob.press("w", "Ann: First"), plain.press("w", 'wrote: "First"')
    ann.press("wSecond\r")
    bob.see("Ann: Second"), plain.see('New. Just now, Ann wrote: "Second"')
    assert plain.text().count("First") == 1
    plain.press("q", LOBBY)
    assert "new line" not in plain.text().rpartition("Second")[2]


def test_a_new_line_does_not_take_a_reader_back_to_the_top(board):
    crowd.fill(board)
    board.sql(f"INSERT INTO talk SELECT NULL, NULL, id, id, '{'W' * 60}' FROM players")
    reader, writer = board.door("Ann").enter_lobby(), board.door("Bob").enter_lobby()
    reader.press("w", "Lines 1-")
    reader.send("\x1b[B")
    count = int(reader.see(r"Lines 2-\d+ of (\d+)")[1])
    writer.press("wwHello\r", "Your line is up")
    reader.see(rf"Lines 2-\d+ of {count + 1}")


def test_a_fourth_line_is_kept_to_send_again_or_to_be_replaced(board):
    ann = board.door("Ann").enter_lobby()
    ann.press(f"ww1\rw2\rw3\rw{'x' * 60}\r", "Your line is kept")
    board.sql("UPDATE talk SET at = at - 11")
    ann.press("w", 'Enter sends "x{60}"')
    ann.press("\r", "Your line is up")
    ann.press("w5\rw6\rw7\r", "Your line is kept")
    board.sql("UPDATE talk SET at = at - 11")
    ann.press("w8\r", "Ann: 8")
    assert [line["text"] for line in board.report("wall")] == ["1", "2", "3", "x" * 60, "5", "6", "8"]
