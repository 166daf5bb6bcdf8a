"""UTF-8 typed at a terminal that seems to be CP437, as it does behind a BBS that translates only output."""

import pytest

from door.term.keys import Pasted
from tests.term.test_keys import bytewise, decode

IN_UTF8 = ["café", "señor Müller", "Łódź", "ışık", "Ελλάδα", "я тут", "£5 €6 ½", "日本語", "🂡", "╔═╗", "é" * 100]
IN_CP437 = [
    "café", "Größe", "¿año?", "ßü", "½ £ ±", "╔═╗", "┌─┐", "─┐", "═╗", "█▓", "▄░", "░▒▓█▓▒░", "█▓▒░", "├─┤", "┼", "│é│",
]  # fmt: skip


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("text", IN_UTF8)
def test_utf8_is_read_however_it_is_split(text, plain):
    data = text.encode()
    assert decode(data, plain=plain) == [*text]
    assert decode(*bytewise(data), plain=plain) == decode(*bytewise(data), gap=0.2, plain=plain) == [*text]


@pytest.mark.parametrize("text", IN_CP437)
def test_cp437_keeps_its_accents_and_boxes_whether_pasted_or_typed(text):
    data = text.encode("cp437")
    assert decode(data) == decode(*bytewise(data), gap=0.15) == decode(*bytewise(data), gap=1) == [*text]


def test_a_pair_that_could_be_either_is_cp437_if_it_was_typed_as_two_keys():
    assert decode(b"\xc3", b"\xa9", gap=0.5) == ["├", "⌐"]


def test_it_keeps_its_place_among_other_keys_and_in_a_paste():
    assert decode("é\x7fñ\x1b[Aü\r\n".encode()) == ["é", "backspace", "ñ", "up", "ü", "enter"]
    keys = decode("\x1b[200~é\x1b[201~é".encode())
    assert [(key, isinstance(key, Pasted)) for key in keys] == [("é", True), ("é", False)]


def test_a_control_character_in_utf8_is_no_key():
    assert decode("a\x9b\u202eb".encode()) == ["a", "b"]


@pytest.mark.parametrize("typed_in", ["utf-8", "cp437"])
def test_a_doors_caller_writes_on_the_wall(board, typed_in):
    caller = board.door().enter_lobby()
    caller.press("w", r"\[W\]rite")
    caller.press("wcafé".encode(typed_in), "café")
    caller.press(" ╔═╗\r".encode(typed_in), "Night Owl: café ╔═╗")
    assert board.sql("SELECT text FROM talk") == [("café ╔═╗",)]


def test_a_name_and_a_password_are_the_same_from_either_kind_of_terminal(board):
    server = board.serve()
    board.dial(server).sign_up("Zoë", "sésame")
    for kind, typed_in in (("xterm", "utf-8"), ("syncterm", "cp437")):
        caller = board.dial(server, kind=kind)
        caller.see("Name:")
        caller.press("Zoë\rsésame\r".encode(typed_in), r"Zoë \(net\)")
