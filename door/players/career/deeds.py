"""The things that a career counts, and which of them a finished round shows."""

from enum import StrEnum

from door.engine import Felt
from door.engine.cards import total
from door.engine.events import Outcome


class Deed(StrEnum):
    """The values are stored, so they never change."""

    ROUND = "rounds"
    WIN = "wins"
    DEALER_BUST = "dealer busts"
    STRONG_HAND = "twenties"
    DOUBLE_WON = "doubles won"
    SPLIT_SWEPT = "splits swept"
    LONG_WIN = "five-card wins"
    ROUND_IN_COMPANY = "rounds in company"
    HANDHELD_ROUND = "handheld rounds"
    HANDHELD_WIN = "handheld wins"
    DAILY_SHOE = "daily shoes"
    CROWN = "crowns"
    CHART_MATCH = "chart matches"
    FIRST_STEPS = "first lessons"
    DRILL_ANSWER = "drill answers"
    MISTAKE_MENDED = "mistakes mended"
    COUNTING_ANSWER = "counting answers"
    QUICK_DECK = "quick count-downs"
    TABLE_COUNT = "table counts"
    TABLE_COUNT_RIGHT = "table counts right"
    GOAL = "goals"
    KNOCKOUT = "knockouts"
    KNOCKOUT_TOP_THREE = "knockout top threes"
    # A friendly counts for none of the rest.
    KNOCKOUT_FINAL = "knockout finals"
    KNOCKOUT_WIN = "knockout wins"
    SILVER_LEAGUE = "silver leagues"
    GOLD_LEAGUE = "gold leagues"
    DIAMOND_LEAGUE = "diamond leagues"
    LADDER_TITLE = "ladder titles"
    MATCH = "matches"
    FLOOR_WON = "floors won"
    BEST_FLOOR = "best floor"  # not a count, but the highest that was won
    OWNER_BEATEN = "owners beaten"
    DUEL = "duels"
    DUEL_WON = "duels won"


def deeds_in(felt: Felt, at: int) -> list[Deed]:
    """What the seat `at` did in a finished round."""
    seat = felt.seats[at]
    won = [hand for hand in seat.hands if hand.outcome is Outcome.WIN]
    dealer_bust = bool(won) and total(felt.dealer).points > 21
    happened = {
        Deed.ROUND: True,
        Deed.WIN: seat.net > 0,
        Deed.DEALER_BUST: dealer_bust,
        Deed.STRONG_HAND: any(hand.total.points in (20, 21) for hand in seat.hands),
        Deed.DOUBLE_WON: any(hand.doubled for hand in won),
        Deed.SPLIT_SWEPT: len(won) == len(seat.hands) > 1,
        Deed.LONG_WIN: any(len(hand.cards) >= 5 for hand in won),
        Deed.ROUND_IN_COMPANY: len(felt.seats) > 1,
    }
    return [deed for deed, did in happened.items() if did]
