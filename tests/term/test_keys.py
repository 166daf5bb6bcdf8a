import random

import pytest

from door.term import probe
from door.term.keys import KeyDecoder, Reply


def decode(*reads, gap=0.01, charset="cp437"):
    decoder = KeyDecoder()
    decoder.use_charset(charset)
    found = [key for at, data in enumerate(reads) for key in decoder.feed(data, at * gap)]
    return found + decoder.release(99)


def bytewise(data):
    return [bytes([byte]) for byte in data]


@pytest.mark.parametrize("enter", [b"\r", b"\n", b"\r\n", b"\r\0"])
def test_every_spelling_of_enter_is_one_enter(enter):
    data = enter * 2 + b"h" + enter
    assert decode(data) == decode(*bytewise(data)) == decode(*bytewise(data), gap=5) == ["enter", "enter", "h", "enter"]


@pytest.mark.parametrize(
    ("data", "key"),
    [(b"\x1b[A", "up"), (b"\x1bOB", "down"), (b"\x1b[V", "page up"), (b"\x1b[6~", "page down"), (b"\x7f", "backspace")],
)
def test_special_keys_however_they_are_split(data, key):
    assert decode(data) == decode(*bytewise(data)) == [key]


@pytest.mark.parametrize("data", [b"\x1bOP", b"\x1b[11~", b"\x1b[[D", b"\x1b[1;5D", b"\x1b[" + b"1" * 999 + b"H"])
def test_unknown_sequences_are_not_letters(data):
    assert decode(data + b"s") == ["s"]


def test_a_reply_is_never_a_key_however_slowly_it_comes():
    assert decode(*bytewise(b"\x1b[24;80R\x1b[?6c"), gap=60) == [Reply("24;80", "R"), Reply("?6", "c")]


@pytest.mark.parametrize("before", [b"", b"\r", b"\r\0"])
@pytest.mark.parametrize("leak", [b"\0d\0(", b"\0h\0S", b"\0P\0\r", b"\x01d\0H"])
def test_a_resize_leaking_through_wwiv_is_no_key(before, leak):
    keys = ["enter"] * bool(before) + ["s"]
    assert decode(before, leak, b"s") == decode(before + leak + b"s") == decode(*bytewise(before + leak + b"s")) == keys


def test_utf8_may_be_split():
    assert decode(b"\xc3", b"\xa9", charset="utf8") == decode(b"\x82") == ["é"]


@pytest.mark.parametrize("seed", range(10))
def test_fuzzed_input_gives_only_printable_keys_and_the_decoder_recovers(seed):
    chance = random.Random(seed)
    noise = [bytes(chance.choices(b"\x1b[O;09R\0\r\n\xff\xc3\x9bch~", k=chance.randint(1, 20))) for _ in range(200)]
    found = decode(*noise, b"xyzs", charset=chance.choice(["utf8", "cp437"]))
    assert all(key.isprintable() for key in found if isinstance(key, str))
    assert found[-1] == "s"
    assert probe.abilities_from([key for key in found if isinstance(key, Reply)], True, "").ansi


@pytest.mark.parametrize(
    ("claimed", "terminal_type", "ansi"),
    [(True, "", True), (True, "dumb", False), (None, "", False), (None, "ansi-bbs", True)],
)
def test_a_silent_terminal_is_taken_at_the_hosts_word(claimed, terminal_type, ansi):
    assert probe.abilities_from([], claimed, terminal_type).ansi is ansi


@pytest.mark.parametrize(("size", "cramped"), [("24;80", False), ("25;40", True), ("1;1", False), ("20;80", True)])
def test_only_a_believably_small_screen_is_cramped(size, cramped):
    assert probe.abilities_from([Reply(at, "R") for at in ("1;4", "1;2", size)], None, "").cramped is cramped
