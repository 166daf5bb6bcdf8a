"""Finding somebody to challenge."""

from door.call import GUEST_REALM, name_key
from door.games.duels import limits
from door.games.duels.views import Prospect, rival_view
from door.games.regulars.cast import CAST, holder_for
from door.players import days
from door.store.transaction import Transaction

_OTHERS = f"SELECT id FROM players WHERE realm != '{GUEST_REALM}' AND NOT banned AND id != ?"


def callers(tx: Transaction, player: int, most: int, spelling: str = "") -> list[Prospect]:
    """Those whose names hold `spelling`: any whose name it is, and then the latest to call."""
    found = tx.column(
        f"{_OTHERS} AND instr(key, ?2) ORDER BY key = ?2 DESC, last_call DESC LIMIT ?3",
        player,
        name_key(spelling),
        most,
    )
    return [prospect(tx, player, rival) for rival in found]


def regulars(tx: Transaction, player: int) -> list[Prospect]:
    if not tx.settings.regulars:
        return []
    return [prospect(tx, player, holder_for(regular.key)) for regular in CAST]


def prospect(tx: Transaction, player: int, rival: int) -> Prospect:
    away = "SELECT max(CAST((? - last_call) / ? AS INTEGER), 0) FROM players WHERE id = ?"
    return Prospect(
        rival_view(tx, player, rival),
        limits.obstacle_to(tx, player, rival),
        limits.limit_to_challenge(tx, player, rival),
        tx.value(away, tx.now, days.SECONDS, rival),
    )
