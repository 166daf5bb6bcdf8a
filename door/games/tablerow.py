"""A row of `tables`, decoded. Whatever cannot be read is replaced by something harmless, and noted."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from door.engine import Round, Rules
from door.engine.shoe import SEED_BYTES
from door.games.regulars.cast import regular_for
from door.games.tablenotices import TableNotice, dump_notice, load_notice
from door.store.faults import UNREADABLE
from door.store.rules import dump_rules, load_rules
from door.store.shoes import new_seed
from door.store.snapshots import dump_round, load_round
from door.store.transaction import Transaction

T = TypeVar("T")
_NO_NOTES = "{}"
COLUMNS = (
    "id, owner_id, CAST(name AS TEXT), number, CAST(profile AS TEXT), rules, seed, decks, dealt, round_number, step,"
    " snapshot, round_players, in_play, stacks, notes, deadline"
)


class TableRow:
    def __init__(self, tx: Transaction, row: tuple[Any, ...]) -> None:
        self.id: int
        self.owner: int | None
        self.name: str
        self.profile: str
        self.id, self.owner, self.name, number, self.profile, rules, seed, decks, dealt = row[:9]
        round_number, step, snapshot, holders, in_play, stacks, notes, deadline = row[9:]
        self.tx = tx
        self.is_damaged = False
        read = self.read
        self.number: int | None = None
        if number is not None:
            self.number = read(lambda: _whole(number), None)
        self.rules: Rules = read(lambda: load_rules(rules), None) or self.usual_rules()  # for the next round
        self.seed, self.decks, self.dealt = read(lambda: _shoe(seed, decks, dealt), (b"", self.rules.decks, 0))
        self.round_number, self.step = read(lambda: (_whole(round_number), _whole(step)), (0, 0))
        self.round: Round | None = None  # the latest, in play or over
        self.holders: list[int] = []  # of its seats
        read(lambda: self._load_round(snapshot, holders, in_play), None)
        self.was_in_play = bool(in_play)
        self.stored_stacks: str = stacks
        self.notes: dict[int, TableNotice] = read(lambda: _load_notes(notes), {})
        self.deadline: float | None = None
        if deadline is not None:
            self.deadline = read(lambda: float(deadline), None)

    @classmethod
    def insert(
        cls,
        tx: Transaction,
        game: str,
        owner: int | None,
        name: str,
        rules: Rules,
        seed: bytes | None = None,
        stacks: str = "[]",
    ) -> int:
        """A new table's id. It has a new shoe, unless given a seed."""
        if seed is None:
            seed = new_seed()
        return tx.insert(
            "INSERT INTO tables (game, owner_id, name, profile, rules, seed, decks, stacks) VALUES (?,?,?,'',?,?,?,?)",
            game,
            owner,
            name,
            dump_rules(rules),
            seed,
            rules.decks,
            stacks,
        )

    @property
    def live_round(self) -> Round | None:
        if self.round and not self.round.over:
            return self.round
        return None

    def clear_round(self) -> None:
        self.round = None
        self.holders = []

    def usual_rules(self) -> Rules:
        """For a table whose own cannot be read."""
        return self.tx.settings.rules

    def read(self, decode: Callable[[], T], harmless: T) -> T:
        try:
            return decode()
        except UNREADABLE:
            self.is_damaged = True
            return harmless

    def write(self, stacks: str) -> None:
        self.tx.run(
            "UPDATE tables SET number = ?, profile = ?, rules = ?, seed = ?, decks = ?, dealt = ?, round_number = ?,"
            " step = ?, snapshot = ?, round_players = ?, in_play = ?, stacks = ?, notes = ?, deadline = ?,"
            " changes = changes + 1 WHERE id = ?",
            self.number,
            self.profile,
            dump_rules(self.rules),
            self.seed,
            self.decks,
            self.dealt,
            self.round_number,
            self.step,
            self.round and dump_round(self.round, self.id),
            str(self.holders),
            bool(self.live_round),
            stacks,
            _dump_notes(self.notes),
            self.deadline,
            self.id,
        )

    def _load_round(self, snapshot: str | None, holders: str, in_play: int) -> None:
        round = None if snapshot is None else load_round(snapshot, self.id)
        seated = _holders(holders)
        seats = round.felt.seats if round else ()
        is_live = round is not None and not round.over
        if len(seated) != len(seats) or bool(in_play) != is_live:
            raise ValueError("the columns disagree")
        self.round, self.holders = round, seated


def _holders(text: str) -> list[int]:
    seated: list[int] = list(json.loads(text))
    for holder in seated:
        if not regular_for(holder):
            _whole(holder)
    if len(set(seated)) != len(seated):
        raise ValueError("a holder has two seats")
    return seated


def _load_notes(text: str) -> dict[int, TableNotice]:
    if text == _NO_NOTES:
        return {}
    return {int(player): load_notice(note) for player, note in json.loads(text).items()}


def _dump_notes(notes: dict[int, TableNotice]) -> str:
    if not notes:
        return _NO_NOTES
    return json.dumps({player: dump_notice(note) for player, note in notes.items()})


def _whole(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError("not a whole number")
    return value


def _shoe(seed: object, decks: int, dealt: int) -> tuple[bytes, int, int]:
    """The seed is empty on a handheld that has yet to shuffle."""
    if not isinstance(seed, bytes) or len(seed) not in (0, SEED_BYTES) or not 1 <= _whole(decks) <= 8:
        raise ValueError("not a shoe")
    return seed, decks, _whole(dealt)
