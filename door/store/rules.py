"""Rules as the text that the database stores."""

import json
from functools import lru_cache

from door.engine import Ratio, Rules, check_rules

_BRAINEX = Rules().as_profile()


@lru_cache(maxsize=64)
def dump_rules(rules: Rules) -> str:
    """Only the keys that differ from the Brainex rules, as a replay file gives them."""
    return json.dumps({key: value for key, value in rules.as_profile().items() if value != _BRAINEX[key]})


@lru_cache(maxsize=64)
def load_rules(text: str) -> Rules:
    overrides = json.loads(text)
    if pays := overrides.get("blackjack_pays"):
        overrides["blackjack_pays"] = Ratio(*map(int, pays.split(":")))
    return check_rules(Rules(**overrides))
