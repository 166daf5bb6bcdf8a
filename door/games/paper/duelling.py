"""The duels that the paper reports."""

from typing import NamedTuple

from door.games.duels import far, records
from door.games.duels.records import EndedDuel
from door.games.duels.stages import BOTH_SIDES, IS_MINE_TO_ANSWER, RIVAL
from door.games.paper.people import Person, may_be_named, person
from door.games.regulars.cast import REGULARS, holder_for
from door.store.transaction import Transaction

_MOST_OWN = 2
_REGULARS_SECONDS = 2 * 86400  # a regular plays at once, so the reader has long known any older result


class DuelReport(NamedTuple):
    about: Person  # the reader's rival, or else the winner
    duel: EndedDuel


def challengers(tx: Transaction, player: int, since: float) -> list[Person]:
    """Those whom the player has yet to answer, the earliest first. An older challenge is left to the lobby."""
    if not records.may_duel(tx, player):
        return []
    sides = tx.rows(
        f"SELECT {RIVAL}, theirs.regular FROM {BOTH_SIDES}"
        f" WHERE mine.player_id = ? AND {IS_MINE_TO_ANSWER} AND since >= ? ORDER BY duels.id",
        player,
        since,
    )
    return [*dict.fromkeys(filter(None, (_side(tx, *side) for side in sides)))]


def own(tx: Transaction, player: int, since: float) -> list[DuelReport]:
    """Those against callers first, and then the latest."""
    if not records.may_duel(tx, player):
        return []
    reports: list[DuelReport] = []
    for duel in sorted(records.ended_since(tx, since, player), key=lambda duel: bool(duel.rival_regular)):
        if duel.rival_regular and duel.at < tx.now - _REGULARS_SECONDS:
            continue
        if len(reports) < _MOST_OWN and (rival := _side(tx, duel.rival_player, duel.rival_regular)):
            reports.append(DuelReport(rival, duel))
    return reports


def greatest(tx: Transaction, start: float, end: float, but: int | None) -> DuelReport | None:
    """Of those that one caller won from another, the one with the most at stake."""
    if not tx.settings.duels:
        return None
    won = [duel for duel in records.ended_since(tx, start) if duel.at < end and duel.lead]
    others = [duel for duel in won if but not in (duel.player, duel.rival_player)]
    best = max(others, key=lambda duel: (duel.stake, duel.lead), default=None)
    return DuelReport(person(tx, best.player), best) if best else None


def _side(tx: Transaction, player: int | None, regular: str | None) -> Person | None:
    if regular in REGULARS:
        return person(tx, holder_for(regular))
    if player and (name := records.far_name(tx, player)):
        return Person(player, name, far.find(tx, player).portrait)
    if player and may_be_named(tx, player):
        return person(tx, player)
    return None
