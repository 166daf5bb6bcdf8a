"""Rules, shoes and rounds as the text that the bank stores.

A round is stored as what decides it, and is played again when it is loaded.
"""

import json
import os
from collections import OrderedDict
from functools import lru_cache

from door.engine import Ratio, Record, Round, Rules, Shoe, new_shoe, resume
from door.engine.shoe import SEED_BYTES

_BRAINEX = Rules().as_profile()
_ROUNDS_REMEMBERED = 4096
# Each shoe's latest round and its text, which spares playing the round again for every move.
recent_rounds: OrderedDict[str, tuple[str, Round]] = OrderedDict()


def new_seed() -> bytes:
    return os.urandom(SEED_BYTES)


def open_shoe(seed: bytes, decks: int, dealt: int = 0) -> Shoe:
    return new_shoe(seed, decks)._replace(dealt=dealt)


@lru_cache(maxsize=64)
def dump_rules(rules: Rules) -> str:
    """Only the keys that differ from the Brainex rules, as a replay file gives them."""
    return json.dumps({key: value for key, value in rules.as_profile().items() if value != _BRAINEX[key]})


@lru_cache(maxsize=64)
def load_rules(text: str) -> Rules:
    overrides = json.loads(text)
    if pays := overrides.get("blackjack_pays"):
        overrides["blackjack_pays"] = Ratio(*map(int, pays.split(":")))
    return Rules(**overrides)


def dump_round(round: Round) -> str:
    shoe = round.opening_shoe
    text = json.dumps([dump_rules(round.rules), shoe.seed.hex(), shoe.dealt, *Record.of(round)])
    _remember(shoe.seed.hex(), text, round)
    return text


def load_round(text: str) -> Round:
    rules_text, seed, dealt, *record = json.loads(text)
    remembered, round = recent_rounds.get(seed, ("", None))
    if round is None or remembered != text:
        rules = load_rules(rules_text)
        round = resume(rules, open_shoe(bytes.fromhex(seed), rules.decks, dealt), Record(*record))
        _remember(seed, text, round)
    return round


def _remember(seed: str, text: str, round: Round) -> None:
    recent_rounds[seed] = text, round
    if len(recent_rounds) > _ROUNDS_REMEMBERED:
        recent_rounds.popitem(last=False)


def dump_replay(round: Round) -> str:
    """A finished round as `bjack replay` reads it: with its cards, and without the seed."""
    cards = " ".join(map(str, round.drawn))
    return json.dumps({"rules": json.loads(dump_rules(round.rules)), "cards": cards, **Record.of(round)._asdict()})
