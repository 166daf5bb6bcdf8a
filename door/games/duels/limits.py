"""Who may challenge whom, and for how much. The caps keep second accounts and the house from being wells of chips."""

from enum import Enum, auto
from typing import NamedTuple

from door.games.duels import far, terms
from door.games.duels.records import is_far, may_duel
from door.games.duels.stages import BOTH_SIDES, IS_FROM_MUTED, IS_MINE_TO_PLAY, IS_OPEN, RIVAL
from door.games.regulars.cast import Regular, regular_for
from door.players import days, ledger
from door.store.transaction import Transaction

_WEEK_SECONDS = 7 * days.SECONDS
_WITH_HOUSE = "theirs.regular IS NOT NULL"
_DECLINED_TODAY = (
    f"mine.seat = 0 AND {RIVAL} = ? AND stage = 'declined' AND since >= (SELECT at FROM days ORDER BY id DESC LIMIT 1)"
)


class Obstacle(Enum):
    """Why a challenge cannot be made now."""

    DEALS_TO_FINISH = auto()
    TOO_MANY_OPEN = auto()
    TOO_MANY_TODAY = auto()
    ALREADY_OPEN = auto()  # between these two
    DECLINED_TODAY = auto()
    MUTED = auto()  # by the challenger, so they could be taunted and could not answer
    NOT_TAKING = auto()  # they have enough challenges, or are gone, or have muted the challenger, who is not told which


class Cap(Enum):
    """What holds a stake down."""

    STAKE = auto()
    OWN_CHIPS = auto()
    FROM_ONE = auto()
    FROM_CALLERS = auto()
    FROM_HOUSE = auto()
    HOUSE_TODAY = auto()
    RIVALS_WINNINGS = auto()
    OTHER_BOARD = auto()


class StakeLimit(NamedTuple):
    chips: int
    cap: Cap


def obstacle_to_any(tx: Transaction, player: int) -> Obstacle | None:
    if has_deals_to_finish(tx, player):
        return Obstacle.DEALS_TO_FINISH
    if _count(tx, player, "mine.seat = 0 AND day_id = ?", days.today_id(tx)) >= terms.MOST_SENT_A_DAY:
        return Obstacle.TOO_MANY_TODAY
    return None


def obstacle_to(tx: Transaction, player: int, rival: int) -> Obstacle | None:
    if obstacle := obstacle_to_any(tx, player):
        return obstacle
    if regular := regular_for(rival):
        return _obstacle_to_regular(tx, player, regular)
    if _count(tx, player, f"mine.seat = 0 AND {IS_OPEN}") >= terms.MOST_SENT_OPEN:
        return Obstacle.TOO_MANY_OPEN
    if _count(tx, player, f"{RIVAL} = ? AND {IS_OPEN}", rival):
        return Obstacle.ALREADY_OPEN
    if _count(tx, player, _DECLINED_TODAY, rival):
        return Obstacle.DECLINED_TODAY
    if has_muted(tx, player, rival):
        return Obstacle.MUTED
    if rival == player or not _takes_challenge(tx, rival, player):
        return Obstacle.NOT_TAKING
    return None


def admits(tx: Transaction, player: int, challenger: far.FarPlayer) -> bool:
    """Whether a challenge from another board is taken. That board should have kept to the limits, but may not have.

    Two challenges that cross in the post both stand.
    """
    rival, today = challenger.id, days.today_id(tx)
    from_board = "theirs.seat = 0 AND theirs.far_id IN (SELECT id FROM far_players WHERE board = ?)"
    boards_today = (
        "SELECT count(*) FROM far_duels CROSS JOIN duels ON id = duel_id CROSS JOIN duel_sides USING (duel_id)"
        " WHERE board = ? AND day_id = ? AND seat = 0 AND far_id"
    )
    return (
        far.may_be_challenged(tx, rival)
        and _takes_challenge(tx, player, rival)
        and not _count(tx, rival, f"mine.seat = 0 AND {RIVAL} = ? AND {IS_OPEN}", player)
        and not _count(tx, rival, _DECLINED_TODAY, player)
        and _count(tx, rival, f"mine.seat = 0 AND {IS_OPEN}") < terms.MOST_SENT_OPEN
        and _count(tx, rival, "mine.seat = 0 AND day_id = ?", today) < terms.MOST_SENT_A_DAY
        and _count(tx, player, f"{from_board} AND {IS_OPEN}", challenger.board) < terms.MOST_RECEIVED_FROM_A_BOARD
        and tx.value(boards_today, challenger.board, today) < terms.MOST_FROM_A_BOARD_A_DAY
    )


def has_deals_to_finish(tx: Transaction, player: int) -> bool:
    return bool(_count(tx, player, IS_MINE_TO_PLAY))


def limit_to_challenge(tx: Transaction, player: int, rival: int) -> StakeLimit:
    """Either may win, so the rival's caps count too."""
    limit = limit_to_accept(tx, player, rival)
    if is_far(rival):
        return limit
    if not regular_for(rival) and (theirs := min(_room_to_win(tx, rival, player).values())) < limit.chips:
        return StakeLimit(max(theirs, 0), Cap.RIVALS_WINNINGS)
    return limit


def limit_to_accept(tx: Transaction, player: int, rival: int) -> StakeLimit:
    """A challenger's own room was set aside when they staked."""
    if is_far(rival):
        return StakeLimit(0, Cap.OTHER_BOARD)
    room = {
        Cap.STAKE: terms.scaled(terms.MOST_STAKE, tx.settings),
        Cap.OWN_CHIPS: ledger.chips_in_hand(tx, player),
        **_room_to_win(tx, player, rival),
    }
    cap = min(room, key=room.__getitem__)
    return StakeLimit(max(room[cap], 0), cap)


def _obstacle_to_regular(tx: Transaction, player: int, regular: Regular) -> Obstacle | None:
    if not tx.settings.regulars:
        return Obstacle.NOT_TAKING
    if _count(tx, player, f"theirs.regular = ? AND {IS_OPEN}", regular.key):
        return Obstacle.ALREADY_OPEN
    return None


def _takes_challenge(tx: Transaction, player: int, challenger: int) -> bool:
    if is_far(player):
        return far.may_be_challenged(tx, player)
    if not may_duel(tx, player):
        return False
    if has_muted(tx, player, challenger):
        return False
    received = f"mine.seat = 1 AND {IS_OPEN} AND NOT {_WITH_HOUSE} AND NOT {IS_FROM_MUTED}"
    return _count(tx, player, received) < terms.MOST_RECEIVED_OPEN


def has_muted(tx: Transaction, player: int, other: int) -> bool:
    table = "far_mutes" if is_far(other) else "mutes"
    return bool(tx.value(f"SELECT 1 FROM {table} WHERE player_id = ? AND muted_id = ?", player, other))


def _room_to_win(tx: Transaction, player: int, rival: int) -> dict[Cap, int]:
    """What each cap leaves. A stake that is still open counts as won."""

    def left_of(cap: int, against: str, *values: object) -> int:
        week_began = days.trusted_now(tx) - _WEEK_SECONDS
        taken = _total(tx, player, "mine.staked + iif(since > ?, mine.won, 0)", against, week_began, *values)
        return terms.scaled(cap, tx.settings) - taken

    if not regular_for(rival):
        return {
            Cap.FROM_ONE: left_of(terms.MOST_FROM_ONE_A_WEEK, "theirs.player_id = ?", rival),
            Cap.FROM_CALLERS: left_of(terms.MOST_FROM_CALLERS_A_WEEK, f"NOT {_WITH_HOUSE}"),
        }
    taken_up_today = f"{_WITH_HOUSE} AND stage IN ('begun', 'accepted', 'played') AND day_id = ?"
    staked_today = _total(tx, player, "stake", taken_up_today, days.today_id(tx))
    return {
        Cap.FROM_HOUSE: left_of(terms.MOST_FROM_HOUSE_A_WEEK, _WITH_HOUSE),
        Cap.HOUSE_TODAY: terms.scaled(terms.MOST_STAKED_WITH_HOUSE_A_DAY, tx.settings) - staked_today,
    }


def _count(tx: Transaction, player: int, condition: str, *values: object) -> int:
    return _total(tx, player, "1", condition, *values)


def _total(tx: Transaction, player: int, figure: str, condition: str, *values: object) -> int:
    column = "far_id" if is_far(player) else "player_id"
    found = f"SELECT total({figure}) FROM {BOTH_SIDES} WHERE {condition} AND mine.{column} = ?"
    return int(tx.value(found, *values, player))
