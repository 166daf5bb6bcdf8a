"""A board's seal on its own side of a duel with another.

A restore may make a board forget a duel, which the other then tells it of. The seal shows that the play is truly what
its own player did. Only this board and its backups can make or check one.
"""

import hmac
import json

from door.games.duels import far
from door.games.duels.stored import Duel
from door.players import days
from door.store.rules import dump_rules
from door.store.transaction import Transaction

_DIGITS = 32
LONGEST = 50


def make(tx: Transaction, duel: Duel) -> str:
    return _seal(tx, duel, str(int(days.latest_moment(tx))))


def made_at(tx: Transaction, duel: Duel) -> int | None:
    """None unless the duel's seal is this board's, and fits it."""
    assert duel.crossing
    moment, _, _ = duel.crossing.own_seal.partition(".")
    if hmac.compare_digest(duel.crossing.own_seal.encode(), _seal(tx, duel, moment).encode()):
        return int(moment)
    return None


def _seal(tx: Transaction, duel: Duel, moment: str) -> str:
    assert duel.crossing
    plays = [duel.challenger.play]
    if duel.challenger.far:
        plays.append(duel.opponent.play)
    crossing, rival = duel.crossing, far.find(tx, duel.far_side.far)
    facts = [
        moment,
        crossing.board,
        crossing.key,
        crossing.own_number,
        rival.number,
        duel.seed.hex(),
        dump_rules(duel.rules),
        plays,
    ]
    secret = tx.value("SELECT CAST(casino_id AS BLOB) FROM house")
    return f"{moment}.{hmac.new(secret, json.dumps(facts).encode(), 'sha256').hexdigest()[:_DIGITS]}"
