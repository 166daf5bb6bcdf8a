"""A packet's bytes: what is believed, and what is refused."""

import bz2
import hmac
from dataclasses import replace
from pathlib import Path

import pytest

from door.errors import Refusal
from door.games.league.state import BoardState, Entrant, Packet, SeasonRows
from door.games.league.wire import packets
from door.games.league.wire.keys import new_league
from door.games.league.wire.packets import FromRemovedBoard, seal, seal_body, unseal
from tests.games.league import format1
from tests.games.league.crowd import crowded_boards

HUB = new_league("Night Owls", "HUB").with_member("OWL").with_member("CAT")
OWL, CAT = HUB.for_member("OWL"), HUB.for_member("CAT")
PACKET = Packet(BoardState("OWL", "The Owl", 7, 739_000, (SeasonRows(738_990, (Entrant(1, "Zoë 龍", "diva", 9),)),)), 3)
SEALED = seal(PACKET, OWL, "HUB")


def refusal(data, keys=HUB):
    with pytest.raises(Refusal) as raised:
        unseal(data, keys)
    return str(raised.value)


def with_body(text):
    return seal_body(bz2.compress(text), OWL, "HUB")


@pytest.mark.parametrize("padding", [b"", b"\x1a" * 127, bytes(1000), b"\r\n"])
def test_a_packet_comes_back_the_same_even_if_a_transfer_padded_it(padding):
    assert unseal(SEALED + padding, HUB) == PACKET


def test_a_packet_of_format_1_is_still_read():
    data = (Path(__file__).parents[2] / "fixtures" / "packet-1.bjl").read_bytes()
    assert unseal(data, format1.HUB_KEYS.for_member("OWL")) == format1.PACKET


def test_no_bit_can_be_changed_and_nothing_cut_off_or_added():
    for at in range(len(SEALED)):
        assert refusal(SEALED[:at])
        for bit in range(8):
            assert refusal(SEALED[:at] + bytes([SEALED[at] ^ 1 << bit]) + SEALED[at + 1 :])
    assert "cut short" in refusal(SEALED[:-1])
    assert "altered" in refusal(SEALED + b"more")


def test_a_member_cannot_pass_for_another_or_for_the_hub():
    assert "forged" in refusal(seal(PACKET, replace(CAT, tag="OWL"), "HUB"))
    assert "speaks for another" in refusal(seal(PACKET, CAT, "HUB"))
    assert "is for HUB, and this board is OWL" in refusal(SEALED, OWL)
    assert "forged" in refusal(SEALED.replace(b"OWL HUB", b"HUB OWL"), OWL)
    assert "another league" in refusal(SEALED, new_league("Night Owls", "HUB").with_member("OWL"))


def test_a_removed_board_is_known_by_its_old_secret_even_once_its_tag_is_given_again():
    without = HUB.without_member("OWL")
    for keys in (without, without.with_member("OWL")):
        with pytest.raises(FromRemovedBoard, match="OWL, which was removed"):
            unseal(SEALED, keys)
    assert "not linked" in refusal(seal(PACKET, replace(CAT, tag="OWL"), "HUB"), without)


def test_a_newer_format_asks_for_an_upgrade():
    signed = SEALED[:-32].replace(b"LEAGUE 1 ", b"LEAGUE 2 ")
    assert "upgrade BJACK on HUB" in refusal(signed + hmac.digest(OWL.secrets["HUB"], signed, "sha256"))


def test_nothing_is_unpacked_before_the_hash_is_checked(monkeypatch):
    monkeypatch.delattr(packets, "bz2")
    assert "forged" in refusal(SEALED[:-32] + bytes(32))


def board_with(name=b'"x"', serial=b"1", seasons=b"[]"):
    return b'[["OWL",%s,%s,739000,%s],0]' % (name, serial, seasons)


BAD_BODIES = {
    "bomb": (b" " * (packets.MAX_UNPACKED + 1), "too large"),
    "deep lists": (b"[" * 200_000, "format"),
    "deep objects": (board_with(seasons=b'{"a":' * 200_000), "format"),
    "not UTF-8": (board_with(name=b'"\xff"'), "format"),
    "half a character": (board_with(name=b'"\\ud800"'), "control codes"),
    "escape": (board_with(name=b'"\\u001b[2J"'), "control codes"),
    "right to left": (board_with(name=b'"\\u202e"'), "control codes"),
    "long text": (board_with(name=b'"%s"' % (b"x" * 1001)), "too long"),
    "large number": (board_with(serial=b"%d" % 2**60), "too large"),
    "endless number": (board_with(serial=b"9" * 100_000), "format"),
    "fraction": (board_with(serial=b"1.5"), "format"),
    "truth": (board_with(serial=b"true"), "format"),
    "long list": (board_with(seasons=b"[%s]" % b",".join([b"[1,[]]"] * 5001)), "too many"),
}


@pytest.mark.parametrize("kind", BAD_BODIES)
def test_a_linked_board_is_held_to_the_format_and_its_bounds(kind):
    assert unseal(with_body(board_with()), HUB).own.name == "x"
    body, words = BAD_BODIES[kind]
    assert words in refusal(with_body(body))


def test_the_body_must_be_one_whole_stream_of_a_bounded_size():
    packed = bz2.compress(board_with())
    for body in (b"", b"plain", packed[:-4], packed + packed):
        assert "format" in refusal(seal_body(body, OWL, "HUB"))
    assert "too large" in refusal(seal_body(bytes(packets.MAX_PACKET), OWL, "HUB"))


def test_a_hub_of_100_boards_with_100_players_in_two_seasons_sends_under_200_kb():
    own, *others = crowded_boards(100, 100, 739_031, [739_000, 739_030])
    packet = Packet(own._replace(tag="HUB"), 1, tuple(others))
    data = seal(packet, HUB, "OWL")
    assert len(data) < 200_000
    assert unseal(data, OWL) == packet
