import random
from itertools import pairwise

import pytest

from door.term import probe
from door.term.keys import KeyDecoder, Pasted, Reply

NOT_KEYS = [
    *(b"\0" + bytes([code]) for code in b"HPSQKMD;hsd\x84"),  # doorway mode
    b"\0d\0h", b"\x01d\0H", b"\0P\0\r",  # WWIV's resizes
    b"\x1b]11;rgb:dddd/0000/dddd\a", b"\x1b]lshds \xe2\x9c\x93 h\r\n\x1b\\", b"\x1b]lhs\x9c",  # OSC
    b"\x1bP>|XTerm(379) hds\x1b\\", b"\x1b_Gi=1;hs\x1b\\", b"\x1b^hs\x1b\\", b"\x1bXhs\x1b\\",  # DCS, APC, PM, SOS
    b"\x1b[M hs", b"\x1b[M#\0d", b"\x1b[M \xc2\x80h", b"\x1b[<0;72;4M", b"\x1b[<0;72;4m", b"\x1b[32;9;9M",  # mice
    b"\x1b[I", b"\x1b[O", b"\x1b[200~\x1b[201~", b"\x1b[?1;2$y", b"\x1b/Z", b"\x1bO2S",
    b"\x1bh", b"\x1bD", b"\x1b\x1bs",  # Alt
]  # fmt: skip


def decode(*reads, gap=0.01, charset="cp437", plain=False):
    decoder = KeyDecoder()
    decoder.use_charset(charset, home_computers=plain)
    found = [key for at, data in enumerate(reads) for key in decoder.feed(data, at * gap)]
    return found + decoder.release(99)


def bytewise(data):
    return [bytes([byte]) for byte in data]


@pytest.mark.parametrize("enter", [b"\r", b"\n", b"\r\n", b"\r\0", b"\r\0\n"])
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


@pytest.mark.parametrize("data", NOT_KEYS)
@pytest.mark.parametrize("before", [b"", b"\r\0", b"\r\n"])
def test_what_a_terminal_sends_by_itself_is_no_key(before, data):
    whole, keys = before + data + b"c", ["enter"] * bool(before) + ["c"]
    assert decode(whole) == decode(*bytewise(whole), gap=0.1) == decode(whole, charset="utf8", plain=True) == keys


@pytest.mark.parametrize("seed", range(20))
def test_the_keys_are_the_same_however_the_bytes_are_cut_up(seed):
    chance = random.Random(seed)
    pieces = [*NOT_KEYS, *bytewise(b"\r\r\n\0\0\1\x1b[OMhH~\x9b\xc3\xa9\x14"), b"\x1b[A", b"\x1b[1;4R", b"\x1b[200~"]
    for _ in range(50):
        data = b"".join(chance.choices(pieces, k=12))
        mode = {"charset": chance.choice(["utf8", "cp437"]), "plain": chance.random() < 0.5}
        cuts = [0, *sorted(chance.choices(range(len(data)), k=chance.randint(1, 30))), len(data)]
        reads = [data[start:end] for start, end in pairwise(cuts)]
        assert decode(*reads, gap=0.0005, **mode) == decode(data, **mode), data


def test_a_nul_after_return_is_read_by_how_this_terminal_sends_enter():
    assert decode(b"A\r\0Pw\r\0P") == ["A", "enter", "P", "w", "enter", "P"]
    assert decode(b"\rp\r\0H") == ["enter", "p", "enter"]
    assert decode(b"\r", b"\0H", gap=0.1) == decode(b"\r", b"\0h", gap=0.5) == ["enter"]


@pytest.mark.parametrize("start", [b"\x1b", b"\0", b"\x1b]0;title", b"\x1bP", b"\x1b[M ", b"\x1bO", b"\x1b[200~"])
def test_a_pause_ends_what_was_never_finished(start):
    keys = decode(start, b"H", gap=1.5)
    assert keys == ["H"] and not isinstance(keys[0], Pasted)


def test_an_unfinished_string_ends_even_if_the_caller_never_pauses():
    assert "s" in decode(b"\x1b]", *[b"s"] * 30, gap=0.5)


def test_a_paste_is_marked():
    keys = decode(b"\x1b[200~h\r\x1b[201~s")
    assert [(key, isinstance(key, Pasted)) for key in keys] == [("h", True), ("enter", True), ("s", False)]


def test_home_computers_keys_work_in_plain_mode_beside_utf8():
    plain = {"charset": "utf8", "plain": True}
    assert decode(b"\xc1\xc3\xc5x\x14\xda", **plain) == ["A", "C", "E", "x", "backspace", "Z"]
    assert decode(b"~\x9b~\x9b", **plain) == ["~", "first atari enter", "backspace", "enter"]
    assert decode(*bytewise("éÛā€".encode()), **plain) == [*"éÛā€"]
    assert decode(b"\x9b\x14\xc8") == ["¢", "╚"]


def test_utf8_may_be_split():
    assert decode(b"\xc3", b"\xa9", charset="utf8") == decode(b"\x82") == ["é"]


@pytest.mark.parametrize("seed", range(10))
def test_fuzzed_input_gives_only_printable_keys_and_the_decoder_recovers(seed):
    chance = random.Random(seed)
    noise = [bytes(chance.choices(b"\x1b[O;09R\0\r\n\xff\xc3\x9bch~", k=chance.randint(1, 20))) for _ in range(200)]
    found = decode(*noise, b"\axyzs", charset=chance.choice(["utf8", "cp437"]))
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
    measured = probe.size_from([Reply(at, "R") for at in ("1;4", "1;2", size)], None)
    assert bool(measured and measured.is_cramped) is cramped


def test_a_shifted_key_of_rxvt_ends_at_its_dollar():
    assert decode(b"\x1b[11$s") == decode(b"\x1b[?2026;2$ys") == ["s"]
