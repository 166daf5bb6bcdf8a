"""BJACK.HLP as editors save it, and at its largest."""

import random

import pytest

from door.errors import Refusal
from door.term.cells import BRIGHT_RED, Span, folded, unstyled
from door.term.helpfile import BODY, as_paragraphs, parse_help, read_help
from tests.harness.caller import LOBBY

TYPESET = "It’s “play money” – café… 1½ — €5"
LIMIT = 128 * 1024


def shown(home, data, charset="utf8"):
    (home.path / "BJACK.HLP").write_bytes(data)
    return "\n".join(map(unstyled, parse_help(read_help(home), 75, charset)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [TYPESET, "café", "Señor", "Bet £5", "3½ to 1", "Glück", "Open 9–5", "Wait… what"])
def test_help_reads_as_it_was_written(home, encoding, text):
    assert shown(home, f"{{Rules}}\r\n{text}\r\n".encode(encoding)) == f"Rules\n{text}"


@pytest.mark.parametrize(
    "text", ["café voilà", "Größe schön", "Señor Æsop", "╔╗ ─┐", "■ 3½ ≥ 2°", "a · b", "Città è più", "┌────┐\n│où│"]
)
def test_cp437_help_stays_cp437(home, text):
    assert shown(home, text.encode("cp437")) == text


def test_a_terminal_gets_what_a_typist_would_write_for_what_it_lacks(home):
    assert shown(home, TYPESET.encode(), "cp437") == "It’s “play money” – café... 1½ -- EUR5"
    assert shown(home, TYPESET.encode(), "ascii") == "It’s “play money” – café... 1 1/2 -- EUR5"


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("xterm", "It’s “play money” – café…"),
        ("syncterm", 'It\'s "play money" - café...'),
        ("dumb", 'It\'s "play money" - cafe...'),
    ],
)
def test_callers_read_typeset_help(board, kind, expected):
    board.home.mkdir()
    (board.home / "BJACK.HLP").write_bytes(TYPESET.encode())
    caller = board.door(kind=kind).enter_lobby()
    caller.press("?f", "play money.*caf")
    assert expected in caller.text()
    caller.press("q", LOBBY)


def test_ansi_colours_in_help_are_obeyed():
    assert parse_help(b"\x1b[2J\x1b[1;31mHot\x1b[0m\x1b[2Cnot", 75) == [[Span("Hot", BRIGHT_RED), Span("  not", BODY)]]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\xef\xbb\xbf\r\n", "empty"),
        (rb"{\rtf1 Rules}", "RTF"),
        (b"PK\x03\x04\0", "word processor"),
        (b"a\0\0\0b", "not plain text"),
        (b"x" * (LIMIT + 1), "too large"),
    ],
    ids=range(5),
)
def test_help_is_refused_for_its_true_reason(home, data, reason):
    with pytest.raises(Refusal, match=reason):
        shown(home, data)


@pytest.mark.parametrize("unit", [b"x", b"{x}y", b"{a }b "])
def test_the_largest_one_line_help_is_folded_whole(unit):
    data = unit * (LIMIT // len(unit))
    lines = parse_help(data, 75)
    assert max(len(unstyled(line)) for line in lines) <= 75
    assert "".join(as_paragraphs(lines)).replace(" ", "") == data.translate(None, b"{} ").decode()


@pytest.mark.parametrize("seed", range(10))
def test_folding_keeps_each_letter_in_its_colour(seed):
    chance = random.Random(seed)
    line = [Span("".join(chance.choices("ab ", k=chance.randrange(30))), chance.randrange(16)) for _ in range(20)]
    width = chance.randrange(1, 40)
    lines = folded(line, width)

    def letters(spans):
        return [(letter, span.fg) for span in spans for letter in span.text if letter != " "]

    assert letters(span for part in lines for span in part) == letters(line)
    assert all(len(unstyled(part)) <= width for part in lines)
