"""The invitation, as mail and typing change it, and the keys' file."""

import quopri
import textwrap

import pytest

from door.errors import Refusal
from door.games.league.wire.invitation import read_invitation, write_invitation
from door.games.league.wire.keys import hub_address, keys_path, load_keys, new_league, save_keys

HUB = new_league("Café Owls", "HUB", "https://bbs.example.org/bjack").with_member("OWL").with_member("CAT")
OWL = HUB.for_member("OWL")
LINE = write_invitation(OWL)
PASTED = {
    "as it is": LINE,
    "lower case": LINE.lower(),
    "in a letter": f"Hi! Run bjack league join “{LINE}”.\r\n\r\n--- Mystic BBS v1.12",
    "quoted": textwrap.indent(textwrap.fill(LINE, 40), "> > "),
    "quoted with initials": textwrap.indent(textwrap.fill(LINE, 72), " JS> "),
    "quoted-printable": quopri.encodestring(LINE.encode()).decode(),
    "a long dash and an unseen space": LINE.replace("-", "\u2013\u200b"),
    "digits for letters": LINE[:10] + LINE[10:].replace("O", "0").replace("I", "1"),
}


@pytest.mark.parametrize("way", PASTED)
def test_an_invitation_survives_mail(way):
    assert read_invitation(PASTED[way]) == OWL


def test_a_slip_is_caught_and_the_refusal_does_not_quote_it():
    for at in range(len(LINE)):
        if LINE[at] == "-":
            continue
        wrong = "Q" if LINE[at] != "Q" else "Z"
        for slip in (LINE[:at], LINE[:at] + LINE[at + 1 :], LINE[:at] + wrong + LINE[at + 1 :]):
            with pytest.raises(Refusal, match="copy the whole line again") as raised:
                read_invitation(slip)
            assert LINE[20:28] not in str(raised.value)


def test_a_member_is_given_only_its_own_secret():
    assert read_invitation(LINE).secrets == {"HUB": HUB.secrets["OWL"]}
    assert HUB.secrets["OWL"] != HUB.secrets["CAT"]
    assert "secrets" not in repr(HUB)


def test_the_keys_come_back_from_their_file_and_damage_is_not_quoted(home):
    assert load_keys(home) is None
    keys = HUB.without_member("CAT")
    save_keys(home, keys)
    assert load_keys(home) == keys
    sound = keys_path(home).read_bytes()
    for damaged in (b"", sound[:-9], sound.replace(b'"OWL"', b'"../OWL"'), b'{"x":' + b"[" * 100_000, b'{"id":"\xff"}'):
        keys_path(home).write_bytes(damaged)
        with pytest.raises(Refusal, match="is damaged; put your own copy back"):
            load_keys(home)


def test_a_name_is_tidied_as_it_is_read(home):
    keys = new_league("Cafe\u0301 \U000e0fff", "HUB").with_member("OWL")
    save_keys(home, keys)
    assert load_keys(home).name == read_invitation(write_invitation(keys.for_member("OWL"))).name == "Café"


def test_only_the_last_hundred_removed_boards_are_remembered():
    keys = HUB
    for number in range(105):
        keys = keys.with_member(f"B{number}").without_member(f"B{number}")
    assert list(keys.removed) == [f"B{number}" for number in range(5, 105)]


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("bbs.example.org:8080", "http://bbs.example.org:8080"),
        (" HTTPS://BBS.example.org/Jack/ ", "https://bbs.example.org/Jack"),
        ("[::1]:8080", "http://[::1]:8080"),
        ("none", ""),
    ],
)
def test_an_address_is_tidied(given, address):
    assert hub_address(given) == address


@pytest.mark.parametrize("given", ["file:///x", "telnet://bbs", "http://me:pw@bbs", "bbs:99999", "bbs:0", "a b", "[::"])
def test_an_address_must_be_a_web_pages(given):
    with pytest.raises(Refusal, match="address is that of its web page"):
        hub_address(given)
