import random
from contextlib import suppress
from ipaddress import ip_address

import pytest

from door.errors import Refusal
from door.line.server.proxyheader import is_header, parse_opening
from tests.harness.proxy import SIGNATURE, version_1, version_2

TLVS = b"\x02\x00\x0fbbs.example.org" + b"\x04\x00\x00" + b"\xea\x00\x03\r\n\0"
HEADERS = [
    (version_1("192.0.2.1"), "192.0.2.1"),
    (version_1("2001:DB8::1"), "2001:db8::1"),
    (version_1("::ffff:192.0.2.1"), "192.0.2.1"),
    (b"PROXY UNKNOWN\r\n", None),
    (b"PROXY UNKNOWN 192.0.2.1 ".ljust(105, b"f") + b"\r\n", None),
    (version_2("192.0.2.1"), "192.0.2.1"),
    (version_2("192.0.2.1", TLVS), "192.0.2.1"),
    (version_2("2001:db8::1", TLVS), "2001:db8::1"),
    (version_2("::ffff:192.0.2.1"), "192.0.2.1"),
    (version_2("192.0.2.1", command=0x20), None),
    (version_2("192.0.2.1", family=0x00), None),
    (version_2("192.0.2.1", family=0x12), None),
    (SIGNATURE + b"\x20\x00\x00\x00", None),
    (SIGNATURE + b"\x21\x31\x00\xd8" + bytes(216), None),
]


@pytest.mark.parametrize(("header", "source"), HEADERS, ids=range(len(HEADERS)))
def test_a_header_is_read_only_when_whole_and_leaves_what_follows(header, source):
    assert {parse_opening(header[:length]) for length in range(len(header))} == {None}
    for rest in (b"", b"Ace\r\n" * 50):
        assert parse_opening(header + rest) == (True, source and ip_address(source), rest)
    assert is_header(header) and False not in {is_header(header[:length]) for length in range(len(header))}


@pytest.mark.parametrize("data", [b"SSH-2.0-x\r\n", b"\xff\xfd\x01", b"\0", b"Pete", b"PROXY\r", b"\r\0", b"\r\nAce"])
def test_other_bytes_are_no_header(data):
    assert parse_opening(data) == (False, None, data) and is_header(data) is False


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"PROXY \r\n", "not TCP4 or TCP6"),
        (b"PROXY UNKNOWNS\r\n", "not TCP4 or TCP6"),
        (b"PROXY UDP4 192.0.2.1 192.0.2.2 1 2\r\n", "not TCP4 or TCP6"),
        (b"PROXY TCP4 192.0.2.1 192.0.2.2 1\r\n", "and ports"),
        (b"PROXY TCP4 192.0.2.1 192.0.2.2 1 \xb2\r\n", "and ports"),
        (b"PROXY TCP6 fe80::1%eth0 ::1 1 2\r\n", "addresses"),
        (b"PROXY TCP4 192.0.2.1 192.0.2.2 1 65536\r\n", "over 65535"),
        (b"PROXY TCP4 192.0.2.1 192.0.2.256 1 2\r\n", "not IPv4"),
        (b"PROXY TCP4 ::1 ::1 1 2\r\n", "not IPv4"),
        (b"PROXY TCP6 192.0.2.1 192.0.2.2 1 2\r\n", "not IPv6"),
        (b"PROXY TCP4 192.0.2.1 192.0.2.2 1 2\n", "CR LF"),
        (b"PROXY UNKNOWN ".ljust(106) + b"\r\n", "too long"),
        (SIGNATURE.replace(b"QUIT", b"QUIZ"), "signature"),
        (version_2("192.0.2.1", command=0x31), "version or command"),
        (version_2("192.0.2.1", command=0x22), "version or command"),
        (version_2("192.0.2.1", family=0x41), "family"),
        (version_2("192.0.2.1", family=0x21), "too short"),
        (version_2("192.0.2.1", TLVS[:-1]), "extension"),
        (version_2("192.0.2.1", b"\x04\x00"), "extension"),
        (SIGNATURE + b"\x21\x11\xff\xff", "too long"),
    ],
)
def test_a_malformed_header_is_refused_with_the_reason(data, why):
    with pytest.raises(Refusal, match=f"PROXY header is malformed: .*{why}"):
        parse_opening(data)


def test_a_damaged_header_is_refused_or_read_and_never_crashes():
    chance = random.Random(16)
    for _ in range(3000):
        data = bytearray(chance.choice(HEADERS)[0] + b"keys")
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(Refusal):
            opening = parse_opening(bytes(data))
            assert opening is None or data.endswith(opening.rest)
