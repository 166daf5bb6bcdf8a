"""A player's own choices of display, speed and sound."""

import json
from typing import Any, NamedTuple

from door.home.log import log
from door.store.faults import DamagedRecord, decoding
from door.store.transaction import Transaction

# In the order in which the Options page steps through them.
CHOICES: dict[str, tuple[Any, ...]] = {
    "display": ("auto", "plain", "ansi", "lean"),
    "charset": ("auto", "cp437", "utf8", "ascii"),
    "suits": ("auto", "letters", "symbols"),
    "speed": ("normal", "fast", "off", "slow"),
    "sound": (True, False),
}


class Options(NamedTuple):
    display: str = "auto"
    charset: str = "auto"
    suits: str = "auto"
    speed: str = "normal"
    sound: bool = True


def parse_options(text: str) -> Options:
    with decoding("a player's options"):
        chosen = json.loads(text)
        if any(value not in CHOICES[name] for name, value in chosen.items()):
            raise ValueError("not one of the choices")
        return Options(**chosen)


def options_of(tx: Transaction, player: int) -> Options:
    try:
        return parse_options(tx.value("SELECT options FROM players WHERE id = ?", player))
    except DamagedRecord:
        log.warning("the options of player %d cannot be read, so they have the usual ones", player)
        return Options()


def save_options(tx: Transaction, player: int, options: Options) -> None:
    tx.run("UPDATE players SET options = ? WHERE id = ?", json.dumps(options._asdict()), player)
