"""A duel as it is stored: a row of `duels`, and two of `duel_sides`.

A side is a player's, a regular's or another board's. With none, its player has been deleted, and the duel is over here.
"""

from dataclasses import astuple, dataclass, field
from typing import Any

from door.engine import Round, Rules
from door.engine.shoe import SEED_BYTES
from door.games.duels.plays import PlayedDeal, dump_play, load_play, replayed
from door.games.duels.stages import Stage
from door.games.regulars.cast import REGULARS
from door.players import days
from door.store.faults import DamagedRecord, decoding
from door.store.rules import dump_rules, load_rules
from door.store.shoes import new_seed
from door.store.transaction import Transaction

_SIDE_COLUMNS = "player_id, regular, play, stack + 0, staked + 0, won + 0, CAST(line AS TEXT), has_news, far_id"
_CROSSING_COLUMNS = "board, key, era + 0, own_number + 0, own_seal, their_seal, receipted"


@dataclass
class Side:
    player: int | None = None
    regular: str | None = None
    play: list[PlayedDeal] = field(default_factory=list)  # the deals that are over
    stack: int | None = None  # once they all are
    staked: int = 0  # of the player's own chips, which the duel holds now
    won: int = 0  # from the other side
    line: str = ""  # their word on the result
    has_news: bool = False  # an ending or a line that the player has not seen
    far: int | None = None  # the id of a player on another board

    @property
    def caller(self) -> int | None:
        return self.player or self.far


@dataclass
class Crossing:
    """What only a duel with another board has: its row of `far_duels`."""

    board: str
    key: str
    era: int
    own_number: int
    own_seal: str = ""
    their_seal: str = ""
    receipted: str = ""


@dataclass
class Duel:
    id: int
    day: int  # on which it was made, or later accepted
    seed: bytes
    rules: Rules
    stake: int  # each side's
    taunt: str
    stage: Stage
    since: float  # when that stage began
    challenger: Side
    opponent: Side
    crossing: Crossing | None = None

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.challenger, self.opponent

    @property
    def far_side(self) -> Side:
        """Of a duel with another board."""
        return self.challenger if self.challenger.far else self.opponent

    @property
    def home_side(self) -> Side:
        """Likewise."""
        return self.opponent if self.challenger.far else self.challenger

    @property
    def side_to_play(self) -> Side | None:
        return {Stage.BEGUN: self.challenger, Stage.ACCEPTED: self.opponent}.get(self.stage)

    def seen_by(self, player: int) -> tuple[Side, Side]:
        """The player's side, and the other."""
        if self.challenger.player == player:
            return self.challenger, self.opponent
        return self.opponent, self.challenger

    def rounds(self, side: Side) -> list[Round]:
        return replayed(self.seed, self.rules, side.play)

    def move_to(self, tx: Transaction, stage: Stage) -> None:
        """Not saved by itself."""
        self.stage = stage
        self.since = days.latest_moment(tx)
        if self.crossing:
            self.crossing.receipted = ""

    def save(self, tx: Transaction) -> None:
        tx.run(
            "UPDATE duels SET day_id = ?, stake = ?, taunt = ?, stage = ?, since = ? WHERE id = ?",
            self.day,
            self.stake,
            self.taunt,
            str(self.stage),
            self.since,
            self.id,
        )
        for seat, side in enumerate(self.sides):
            tx.run(
                "INSERT OR REPLACE INTO duel_sides VALUES (?,?,?,?,?,?,?,?,?,?,?)",
                self.id,
                seat,
                side.player,
                side.regular,
                dump_play(side.play),
                side.stack,
                side.staked,
                side.won,
                side.line,
                side.has_news,
                side.far,
            )
        if self.crossing:
            tx.run("INSERT OR REPLACE INTO far_duels VALUES (?,?,?,?,?,?,?,?)", self.id, *astuple(self.crossing))


def create(tx: Transaction, challenger: Side, opponent: Side, stake: int, taunt: str, stage: Stage) -> Duel:
    duel = Duel(0, 0, new_seed(), tx.settings.rules, stake, taunt, stage, tx.now, challenger, opponent)
    insert(tx, duel)
    return duel


def insert(tx: Transaction, duel: Duel) -> None:
    """Gives it its id, its day and its time."""
    duel.id = tx.insert("INSERT INTO duels (seed, rules) VALUES (?,?)", duel.seed, dump_rules(duel.rules))
    duel.day = days.today_id(tx)
    duel.move_to(tx, duel.stage)
    duel.save(tx)


def load(tx: Transaction, number: int) -> Duel:
    """Raises DamagedRecord."""
    row = tx.row("SELECT day_id, seed, rules, stake, CAST(taunt AS TEXT), stage, since FROM duels WHERE id = ?", number)
    sides = tx.rows(f"SELECT {_SIDE_COLUMNS} FROM duel_sides WHERE duel_id = ? ORDER BY seat", number)
    with decoding(f"duel {number}"):
        day, seed, rules, stake, taunt, stage, since = row
        if not isinstance(seed, bytes) or len(seed) != SEED_BYTES:
            raise ValueError("not a seed")
        challenger, opponent = map(_decode_side, sides)
        rules = load_rules(rules)
        duel = Duel(number, int(day), seed, rules, int(stake), taunt, Stage(stage), float(since), challenger, opponent)
        if challenger.far or opponent.far:
            duel.crossing = Crossing(*tx.row(f"SELECT {_CROSSING_COLUMNS} FROM far_duels WHERE duel_id = ?", number))
        return duel


def load_checked(tx: Transaction, number: int) -> Duel:
    """Raises DamagedRecord. An open duel's play is replayed too, since chips depend on it."""
    duel = load(tx, number)
    if duel.stage.is_open:
        with decoding(f"duel {number}"):
            for side in duel.sides:
                duel.rounds(side)
                if not 0 <= side.staked <= duel.stake:
                    raise ValueError("not the duel's stake")
    return duel


def unreadable(tx: Transaction) -> list[int]:
    """For the audit."""
    found = []
    for number in tx.column("SELECT id FROM duels"):
        try:
            load_checked(tx, number)
        except DamagedRecord:
            found.append(number)
    return found


def _decode_side(row: tuple[Any, ...]) -> Side:
    player, regular, play, stack, staked, won, line, has_news, far = row
    if regular is not None and regular not in REGULARS:
        raise ValueError("not a regular")
    return Side(player, regular, load_play(play), stack, int(staked), int(won), line, bool(has_news), far)
