"""A file for `bjack replay`."""

import argparse
import io
import json
from contextlib import redirect_stderr, redirect_stdout

from bench.fuzz.files import reading_stock_once, write
from bench.fuzz.parsers.rules import YAML_WORDS
from bench.fuzz.properties import may_refuse
from door.commands import replay
from door.home import profiles

PARSER = ["commands.replay", "home.values", "engine.record", "engine.moves", "engine.round", "engine.legal"]
INPUTS, SEARCHED, LONGEST = 20_000, 2048, 64 * 1024  # a file may be 16 MB, which would take minutes
WORDS = [
    *YAML_WORDS, b"rules: ", b"bets: ", b"chips: ", b"cards: ", b"moves: ", b" A", b" 8", b" 10", b" KH", b" H", b" S",
    b" D", b" D10", b" P", b" R", b" I", b" N", b"-10",
]  # fmt: skip

profiles.read_yaml = reading_stock_once(profiles.read_yaml)


def seeds() -> list[bytes]:
    return [
        b"- rules: reno\n  bets: [10, 50]\n  chips: [100, 100]\n  cards: 9 6 7 9 5 K KH 8\n  moves: S D\n",
        b"- {rules: {surrender: late}, bets: 10, cards: 8 A 8 9 3 8 K 5 5 5 5, moves: N P D S}\n",
    ]


def check(data: bytes) -> None:
    (home, path), as_json = write("rounds.yaml", data), bool(len(data) % 2)
    with may_refuse(), redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        failed = replay.run(argparse.Namespace(file=path, json=as_json), home)
        if as_json:
            assert failed == any("error" in result for result in json.loads(output.getvalue()))
        else:
            assert output.getvalue().replace("\n", "").isprintable(), "a control character was printed"
