"""Finding somebody to challenge."""

from door.call import GUEST_REALM, name_key
from door.games.duels import far, limits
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


def far_callers(tx: Transaction, player: int, most: int, spelling: str = "", skipped: int = 0) -> list[Prospect]:
    """Those on the league's ladder or in a recent duel whose name, or whose board's name or tag, holds `spelling`.

    Any whose name it is come first, then those of the board that it names, old rivals, and the best on the ladder.
    """
    found = tx.column(
        f"SELECT id FROM far_players JOIN far_boards ON tag = board WHERE {far.MAY_BE_CHALLENGED}"
        " AND (points IS NOT NULL OR EXISTS (SELECT 1 FROM duel_sides WHERE far_id = id))"
        " AND (instr(far_players.key || ' (' || lower(tag) || ')', ?2) OR instr(far_boards.key, ?2))"
        " ORDER BY far_players.key = ?2 DESC, lower(tag) = ?2 DESC, instr(far_players.key, ?2) > 0 DESC,"
        " id IN (SELECT rival_id FROM far_records WHERE player_id = ?1) DESC, points DESC, id LIMIT ?3 OFFSET ?4",
        player,
        name_key(spelling),
        most,
        skipped,
    )
    return [prospect(tx, player, rival) for rival in found]


def regulars(tx: Transaction, player: int) -> list[Prospect]:
    if not tx.settings.regulars:
        return []
    return [prospect(tx, player, holder_for(regular.key)) for regular in CAST]


def prospect(tx: Transaction, player: int, rival: int) -> Prospect:
    away = "SELECT max(CAST((? - last_call) / ? AS INTEGER), 0) FROM players WHERE id = ?"
    board_name = (
        "SELECT CAST(league_boards.name AS TEXT) FROM far_players JOIN league_boards ON tag = board WHERE id = ?"
    )
    return Prospect(
        rival_view(tx, player, rival),
        limits.obstacle_to(tx, player, rival),
        limits.limit_to_challenge(tx, player, rival),
        tx.value(away, tx.now, days.SECONDS, rival),
        tx.value("SELECT points FROM far_players WHERE id = ?", rival),
        tx.value(board_name, rival) or "",
    )
