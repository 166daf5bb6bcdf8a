"""A player's own choices of display, speed and sound."""

import json
from typing import Any, NamedTuple

from door.home.log import log
from door.players.ranks import PORTRAIT_RANKS, RANK_HELD
from door.store.faults import DamagedRecord, decoding
from door.store.transaction import Transaction

# In the order in which the Options page steps through them.
CHOICES: dict[str, tuple[Any, ...]] = {
    "display": ("auto", "plain", "ansi", "lean"),
    "charset": ("auto", "cp437", "utf8", "ascii"),
    "suits": ("auto", "letters", "symbols"),
    "speed": ("normal", "fast", "off", "slow"),
    "sound": (True, False),
    "terse": (False, True),
    "long_clock": (False, True),
}
_LONGEST_NAME = 32


class Options(NamedTuple):
    display: str = "auto"
    charset: str = "auto"
    suits: str = "auto"
    speed: str = "normal"
    sound: bool = True
    terse: bool = False  # plain text in as few words as will do
    long_clock: bool = False  # more time to act at a shared table
    portrait: str = ""  # its name; with none, or one that the art lacks, the game picks
    felt: str = ""  # the names of what a rank has unlocked
    back: str = ""

    def within(self, rank: int) -> "Options":
        """Without a portrait that this rank has yet to unlock."""
        if PORTRAIT_RANKS.get(self.portrait, 0) > rank:
            return self._replace(portrait="")
        return self

    muted_regulars: str = ""  # their keys, with spaces between


def _is_allowed(name: str, value: object) -> bool:
    if name in ("portrait", "felt", "back"):
        return isinstance(value, str) and len(value) <= _LONGEST_NAME
    if name == "muted_regulars":
        return isinstance(value, str)
    return value in CHOICES[name]


def parse_options(text: str) -> Options:
    with decoding("a player's options"):
        chosen = json.loads(text)
        if not all(_is_allowed(name, value) for name, value in chosen.items()):
            raise ValueError("not one of the choices")
        return Options(**chosen)


def options_of(tx: Transaction, player: int) -> Options:
    text, rank = tx.row(f"SELECT options, {RANK_HELD} FROM players WHERE id = ?", player) or ("{}", 0)
    try:
        return parse_options(text).within(rank)
    except DamagedRecord:
        log.warning("the options of player %d cannot be read, so they have the usual ones", player)
        return Options()


def save_options(tx: Transaction, player: int, options: Options) -> None:
    tx.run("UPDATE players SET options = ? WHERE id = ?", json.dumps(options._asdict()), player)
