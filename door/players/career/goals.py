"""Each day's three goals, which pay chips, and a fourth for a student of counting, which does not.

A goal is met by the day's ration, costs nothing to try, and does not depend on the rules. Each has a slot, which pays
once a day. So a change of settings, which may put another goal in a slot, pays nothing twice.
"""

from typing import NamedTuple

from door.home.settings import Settings
from door.players import ledger
from door.players.career.deeds import Deed
from door.store.faults import whole_number
from door.store.transaction import Transaction

PAID_GOALS = 3
REASON = "goal"  # in the ledger
_GOALS_TO_A_BANKROLL = 20  # so each pays 50, where a player starts with 1,000
_UNTOLD = whole_number("untold_chips")
_DAY = whole_number("day_id")


class Goal(NamedTuple):
    task: str
    deeds: tuple[Deed, ...]  # today's are added up
    target: int
    is_paid: bool = True


class GoalPaid(NamedTuple):
    task: str
    chips: int


def _wins(target: int) -> Goal:
    return Goal(f"Win {target} rounds", (Deed.WIN,), target)


def _dealer_busts(target: int) -> Goal:
    return Goal(f"Win {target} rounds on a dealer bust", (Deed.DEALER_BUST,), target)


def _chart_moves(target: int) -> Goal:
    return Goal(f"Match the chart {target} times", (Deed.CHART_MATCH,), target)


# No two slots share a deed. Nor do their lists' sizes share a factor, so a set seldom returns.
# Only a winning round meets a goal, so nobody goes broke and is paid in the same round.
_HANDS = (_wins(10), _dealer_busts(4), _wins(15), _dealer_busts(6), _wins(18))
_HANDS_OF_ONE_SHOE = (_wins(5), _dealer_busts(2), _wins(6))
_CHART = (_chart_moves(12), _chart_moves(18), _chart_moves(15), _chart_moves(20))
_DAILY_SHOE = Goal("Finish the daily shoe", (Deed.DAILY_SHOE,), 1)
_TWO_KNOCKOUTS = Goal("Finish 2 knockouts", (Deed.KNOCKOUT,), 2)
_THREE_KNOCKOUTS = Goal("Finish 3 knockouts", (Deed.KNOCKOUT,), 3)
_TOP_THREE = Goal("Come top three in a knockout", (Deed.KNOCKOUT_TOP_THREE,), 1)
# A match or a duel takes chips, so a knockout will always do in its place.
_WITH_A_MATCH = Goal("Finish 3 knockouts or matches", (Deed.KNOCKOUT, Deed.MATCH), 3)
_WITH_A_DUEL = Goal("Finish 2 knockouts or duels", (Deed.KNOCKOUT, Deed.DUEL), 2)
_COUNTING = Goal("Get 20 counting answers right", (Deed.COUNTING_ANSWER,), 20, is_paid=False)


def goals_for(player: int, day: int, settings: Settings, counts_cards: bool = False) -> list[Goal]:
    """By slot. A knockout is asked for only where a caller can start one alone. A friendly will do."""
    slots: list[tuple[Goal, ...]] = [_HANDS_OF_ONE_SHOE, _CHART, (_DAILY_SHOE,)]
    if settings.has_knockout_regulars:
        match = _WITH_A_MATCH if settings.has_upstairs else _THREE_KNOCKOUTS
        duel = _WITH_A_DUEL if settings.duels else _TWO_KNOCKOUTS
        slots = [_HANDS, _CHART, (_DAILY_SHOE, match, _TOP_THREE, duel, _DAILY_SHOE, _TWO_KNOCKOUTS, _TOP_THREE)]
    goals = [slot[(player + day) % len(slot)] for slot in slots]
    if counts_cards:
        goals.append(_COUNTING)
    return goals


def pay_for_one(settings: Settings) -> int:
    return max(settings.starting_chips // _GOALS_TO_A_BANKROLL, 1)


def meet(tx: Transaction, player: int, day: int, slot: int, goal: Goal) -> bool:
    """Record it and pay it. False if that slot's goal has been met that day."""
    chips = pay_for_one(tx.settings) if goal.is_paid else 0
    claim = (
        "INSERT INTO goals_met VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (player_id, slot) DO UPDATE"
        f" SET day_id = ?3, task = ?4, untold_chips = {_UNTOLD} + ?5 WHERE day_id IS NOT ?3"
    )
    if not tx.run(claim, player, slot, day, goal.task, chips).rowcount:
        return False
    ledger.post(tx, player, chips, REASON)
    return True


def met_on(tx: Transaction, player: int, day: int) -> dict[int, str]:
    """Each task, by its slot."""
    rows = tx.rows("SELECT slot, CAST(task AS TEXT) FROM goals_met WHERE player_id = ? AND day_id = ?", player, day)
    return dict(rows)


def untold(tx: Transaction, player: int) -> tuple[GoalPaid, ...]:
    rows = tx.rows(f"SELECT CAST(task AS TEXT), {_UNTOLD} FROM goals_met WHERE player_id = ? ORDER BY slot", player)
    return tuple(GoalPaid(task, chips) for task, chips in rows if chips)


def mark_told(tx: Transaction, player: int) -> None:
    tx.run("UPDATE goals_met SET untold_chips = 0 WHERE player_id = ? AND untold_chips IS NOT 0", player)


def fresh_pay(tx: Transaction, player: int) -> int:
    """What a goal paid, if that is the last thing that happened to the player's chips."""
    latest = tx.row(
        "SELECT reason, CAST(amount AS INTEGER) FROM ledger WHERE player_id = ? ORDER BY id DESC LIMIT 1", player
    )
    if latest and latest[0] == REASON:
        return int(latest[1])
    return 0


def merge(tx: Transaction, player: int, into: int) -> None:
    """A slot that has paid either of them today does not pay again."""
    tx.run(
        f"INSERT INTO goals_met SELECT ?, slot, {_DAY}, task, {_UNTOLD} FROM goals_met WHERE player_id = ?"
        f" ON CONFLICT (player_id, slot) DO UPDATE SET task = iif(excluded.day_id > {_DAY}, excluded.task, task),"
        f" day_id = max({_DAY}, excluded.day_id), untold_chips = {_UNTOLD} + excluded.untold_chips",
        into,
        player,
    )
