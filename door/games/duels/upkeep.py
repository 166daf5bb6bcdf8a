"""What is due in the duels when a caller arrives. A door does this before its title, so it loads no table to look."""

from door.games.duels import terms
from door.games.duels.stages import BOTH_SIDES, IS_OPEN
from door.players import days
from door.store.transaction import Transaction

_IS_UNSETTLED = "EXISTS (SELECT 1 FROM far_duels WHERE duel_id = id AND (receipted = '' OR stage = 'called off'))"
_AWAITS_OTHER_BOARD = (
    "(stage != 'begun' AND EXISTS (SELECT 1 FROM duel_sides WHERE duel_id = id AND seat = 1 AND far_id))"
)


def catch_up(tx: Transaction) -> None:
    """No time runs out by a clock that is in doubt."""
    now = days.trusted_now(tx)
    # What began under a clock that ran ahead for days would otherwise wait for that date to come.
    tx.run("UPDATE duels SET since = ?1 WHERE since > ?1 + ?2", days.latest_moment(tx), days.SECONDS)
    if numbers := _overdue(tx, now):
        from door.games.duels import course

        course.advance(tx, numbers)
    tx.run(
        f"DELETE FROM duels WHERE since < ? AND NOT {IS_OPEN} AND (since < ? OR NOT {_IS_UNSETTLED})",
        now - terms.DAYS_KEPT * days.SECONDS,
        now - terms.DAYS_KEPT_UNSETTLED * days.SECONDS,
    )


def invite(tx: Transaction, player: int) -> None:
    """A regular challenges a caller who has no duel open, at most once a day. It costs nothing until it is accepted."""
    if not (tx.settings.regulars and tx.settings.duels):
        return
    is_busy = f"({IS_OPEN} OR theirs.regular IS NOT NULL AND theirs.seat = 0 AND day_id = ?)"
    if tx.value(f"SELECT 1 FROM {BOTH_SIDES} WHERE mine.player_id = ? AND {is_busy}", player, days.today_id(tx)):
        return
    from door.games.duels import invitations

    invitations.send(tx, player)


def _overdue(tx: Transaction, now: float) -> list[int]:
    """With any that the sysop has switched off. A large board has thousands open, so the usual search is by index."""
    if not tx.settings.duels:
        return tx.column(f"SELECT id FROM duels WHERE {IS_OPEN}")
    numbers = tx.column(
        "SELECT id FROM (SELECT id, stage, since FROM duels WHERE stage = 'sent' AND since <= ?"
        " UNION ALL SELECT id, stage, since FROM duels WHERE stage IN ('begun', 'accepted') AND since <= ?)"
        f" WHERE since <= ? OR NOT {_AWAITS_OTHER_BOARD}",
        now - terms.DAYS_TO_ANSWER * days.SECONDS,
        now - terms.DAYS_TO_FINISH * days.SECONDS,
        now - terms.DAYS_TO_HEAR * days.SECONDS,
    )
    if not tx.settings.regulars:
        sides = "duels CROSS JOIN duel_sides ON duel_id = id"
        numbers += tx.column(f"SELECT id FROM {sides} WHERE {IS_OPEN} AND regular IS NOT NULL")
    return sorted(set(numbers))
