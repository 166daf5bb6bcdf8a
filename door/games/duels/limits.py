"""Who may challenge whom, and for how much. The caps keep second accounts and the house from being wells of chips."""

from enum import Enum, auto
from typing import NamedTuple

from door.games.duels import terms
from door.games.duels.records import may_duel
from door.games.duels.stages import BOTH_SIDES, IS_FROM_MUTED, IS_MINE_TO_PLAY, IS_OPEN
from door.games.regulars.cast import Regular, regular_for
from door.players import days, ledger
from door.store.transaction import Transaction

_WEEK_SECONDS = 7 * days.SECONDS
_WITH_HOUSE = "theirs.regular IS NOT NULL"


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
    if _count(tx, player, f"theirs.player_id = ? AND {IS_OPEN}", rival):
        return Obstacle.ALREADY_OPEN
    declined = "mine.seat = 0 AND theirs.player_id = ? AND stage = 'declined'"
    if _count(tx, player, f"{declined} AND since >= (SELECT at FROM days ORDER BY id DESC LIMIT 1)", rival):
        return Obstacle.DECLINED_TODAY
    if _has_muted(tx, player, rival):
        return Obstacle.MUTED
    if rival == player or not _takes_challenge(tx, rival, player):
        return Obstacle.NOT_TAKING
    return None


def has_deals_to_finish(tx: Transaction, player: int) -> bool:
    return bool(_count(tx, player, IS_MINE_TO_PLAY))


def limit_to_challenge(tx: Transaction, player: int, rival: int) -> StakeLimit:
    """Either may win, so the rival's caps count too."""
    limit = limit_to_accept(tx, player, rival)
    if not regular_for(rival) and (theirs := min(_room_to_win(tx, rival, player).values())) < limit.chips:
        return StakeLimit(max(theirs, 0), Cap.RIVALS_WINNINGS)
    return limit


def limit_to_accept(tx: Transaction, player: int, rival: int) -> StakeLimit:
    """A challenger's own room was set aside when they staked."""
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
    if not may_duel(tx, player):
        return False
    if _has_muted(tx, player, challenger):
        return False
    received = f"mine.seat = 1 AND {IS_OPEN} AND NOT {_WITH_HOUSE} AND NOT {IS_FROM_MUTED}"
    return _count(tx, player, received) < terms.MOST_RECEIVED_OPEN


def _has_muted(tx: Transaction, player: int, other: int) -> bool:
    return bool(tx.value("SELECT 1 FROM mutes WHERE player_id = ? AND muted_id = ?", player, other))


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
    found = f"SELECT total({figure}) FROM {BOTH_SIDES} WHERE {condition} AND mine.player_id = ?"
    return int(tx.value(found, *values, player))
