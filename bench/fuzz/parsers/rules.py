"""A rules file. A round is then played by it."""

from bench.fuzz.files import as_saved, write
from bench.fuzz.properties import may_refuse
from door.engine import Move, Rules, deal, new_shoe, play
from door.engine.words import describe_rules, tell
from door.errors import Refusal
from door.home import profiles

YAML = [f"home.yamlfile.{name}" for name in ("builder", "limits", "nodes", "reading", "syntax")]
YAML.append("home.decoding")
YAML_WORDS = [
    b": ", b"\n", b"\n  ", b"- ", b", ", b" #", b"&a ", b"*a", b"<<: ", b"!x ", b"!!str ", b"? ", b"|\n ", b">-\n ",
    b"---\n", b"%TAG ", b"null", b"yes", b"[", b"{", b"'", b'"', b"\t", b"\\U00110000", b"\\ud800", b"\\e", b"\\0",
    b"\\n", b"1e999", b"1,000", b"1_000", *(glyph.encode() for glyph in "“٣²\u2028\u202e🂡İ"),
]  # fmt: skip

PARSER = [*YAML, "home.values"]
INPUTS, SEARCHED, LONGEST = 40_000, 2048, 1024 * 1024
WORDS = [*YAML_WORDS, *(f"\n{key}: ".encode() for key in profiles.READERS), b"6 to 5", b"9-11", b"up_to_bet"]

_SHOES = {decks: new_shoe(bytes(32), decks) for decks in range(1, 9)}


def seeds() -> list[bytes]:
    return [
        *as_saved("# Renée's\ndecks: 2\nblackjack_pays: 6:5\nsurrender: late\n"),
        b'{"min_bet": 1e2, "insurance": false, "peek": "ace_and_ten"}',
        b"<<: {decks: &a 2}\nresplits: *a\ndouble_on: '10-11'\n",
    ]


def check(data: bytes) -> None:
    home, _ = write("rules/mine.yaml", data)
    with may_refuse():
        check_playable(profiles.load_profile(home, "mine"), len(data))


def check_playable(rules: Rules, choice: int) -> None:
    """`choice` picks the moves."""
    try:
        describe_rules(rules)
        round = deal(rules, _SHOES[rules.decks], [rules.min_bet, rules.max_bet], [10**9] * 2).round
        while not round.over:
            round = play(round, Move(round.legal[choice % len(round.legal)])).round
        tell(round.events, ["One", "Two"])
    except Refusal as refusal:
        raise AssertionError(f"rules were accepted that cannot be played: {refusal}") from None
