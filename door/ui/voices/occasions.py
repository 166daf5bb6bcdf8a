"""What can truly be said of a finished round. Each occasion is a heading in the files of config/voices."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from door.engine import Felt, Hand, Outcome, Seat, total

_TOTALS = ("total", "dealer", "chips")

# What may happen to a seat, and the placeholders that its lines may use.
OF_A_SEAT = {
    "blackjack": ("chips",),
    "blackjack tie": (),
    "dealer blackjack": ("chips",),
    "insurance paid": (),
    "insurance lost": (),
    "split won": ("chips",),
    "split lost": ("chips",),
    "split mixed": (),
    "double won": _TOTALS,
    "double lost": ("total", "chips"),
    "long 21": ("count",),
    "long win": (*_TOTALS, "count"),
    "drew 21": _TOTALS,
    "won by one": _TOTALS,
    "stiff won": _TOTALS,
    "dealer bust": _TOTALS,
    "higher": _TOTALS,
    "push": ("total",),
    "drawn out": (*_TOTALS, "count"),
    "twenty beaten": _TOTALS,
    "lost by one": _TOTALS,
    "stiff lost": _TOTALS,
    "lower": _TOTALS,
    "bust by one": ("total", "chips"),
    "bust": ("total", "chips"),
    "surrender": ("total", "chips"),
    "big win": ("chips",),
    "big loss": ("chips",),
    "winning streak": ("count",),
    "losing streak": ("count",),
    "winning streak over": ("count",),
    "losing streak over": ("count",),
    "win": ("chips",),
    "loss": ("chips",),
    "even": (),
}
_LONG_HAND, _LONG_DRAW = 5, 4  # cards, of a player and of the dealer
_WINNING_STREAK, _LOSING_STREAK = 3, 4
_LEAST_BIG_SUM = 50


class Occasion(NamedTuple):
    name: str
    figures: Mapping[str, int | str] = {}

    def whose(self, owner: str) -> "Occasion":
        """`owner` is `my` or `your`, as the speaker would say it."""
        return Occasion(f"{owner} {self.name}", self.figures)


def streak_after(streak: int, net: int) -> int:
    """Rounds won in a row, or lost if negative. A push ends either kind."""
    if net > 0:
        return max(streak, 0) + 1
    if net < 0:
        return min(streak, 0) - 1
    return 0


def is_big(chips: int, bankroll: int) -> bool:
    return chips >= max(_LEAST_BIG_SUM, bankroll // 10)


def occasions(felt: Felt, at: int, streak: int = 0) -> list[Occasion]:
    """All that is true of one seat, the most remarkable first. `streak` is the seat's before this round."""
    seat = felt.seats[at]
    hand = seat.hands[0]
    figures = {"total": hand.total.points, "dealer": total(felt.dealer).points, "chips": abs(seat.net)}
    rare = [Occasion(name, figures | {"count": len(hand.cards)}) for name in _rarities(felt, seat)]
    cards = len(hand.cards if seat.net > 0 else felt.dealer)
    usual = [Occasion(name, figures | {"count": cards}) for name in _how_it_ended(felt, seat)]
    result = _result(seat.net)
    big = []
    if is_big(abs(seat.net), seat.bankroll):
        big.append(Occasion(f"big {result}", figures))
    return [*rare, *_streaks(streak, seat.net), *big, *usual, Occasion(result, figures)]


def _result(net: int) -> str:
    if net > 0:
        return "win"
    if net < 0:
        return "loss"
    return "even"


def _rarities(felt: Felt, seat: Seat) -> Iterator[str]:
    hand = seat.hands[0]
    if hand.outcome is Outcome.BLACKJACK:
        yield "blackjack"
    if seat.insurance:  # it changes the net, so that what is said of the hand alone could mislead
        yield "insurance paid" if seat.insurance_returned else "insurance lost"
    elif felt.dealer_blackjack:
        yield "blackjack tie" if hand.blackjack else "dealer blackjack"
    elif len(seat.hands) > 1:
        won = [one.returned > one.stake for one in seat.hands]
        lost = [one.returned < one.stake for one in seat.hands]
        if all(won):
            yield "split won"
        elif all(lost):
            yield "split lost"
        elif any(won) and any(lost):
            yield "split mixed"
    elif hand.doubled and seat.net:
        yield "double won" if seat.net > 0 else "double lost"
    elif len(hand.cards) >= _LONG_HAND and hand.total.points == 21:
        yield "long 21"


def _streaks(before: int, net: int) -> Iterator[Occasion]:
    now = streak_after(before, net)
    if now >= _WINNING_STREAK:
        yield Occasion("winning streak", {"count": now})
    elif now <= -_LOSING_STREAK:
        yield Occasion("losing streak", {"count": -now})
    elif before >= _WINNING_STREAK and net < 0:
        yield Occasion("winning streak over", {"count": before})
    elif before <= -_LOSING_STREAK and net > 0:
        yield Occasion("losing streak over", {"count": -before})


def _how_it_ended(felt: Felt, seat: Seat) -> list[str]:
    hand = seat.hands[0]
    if len(seat.hands) > 1 or seat.insurance or felt.dealer_blackjack:
        return []
    return [name for name, is_true in _endings(hand, felt).items() if is_true]


def _endings(hand: Hand, felt: Felt) -> dict[str, bool]:
    points, dealer = hand.total.points, total(felt.dealer).points
    stood_stiff = points < 17 and not hand.doubled
    match hand.outcome:
        case Outcome.WIN:
            return {
                "long win": len(hand.cards) >= _LONG_HAND,
                "drew 21": points == 21,
                "won by one": points == dealer + 1,
                "stiff won": stood_stiff,
                "dealer bust": dealer > 21,
                "higher": dealer <= 21,
            }
        case Outcome.LOSE:
            return {
                "twenty beaten": points == 20,
                "drawn out": len(felt.dealer) >= _LONG_DRAW,
                "lost by one": dealer == points + 1,
                "stiff lost": stood_stiff,
                "lower": True,
            }
        case Outcome.BUST:
            return {"bust by one": points == 22, "bust": True}
        case _:
            return {"push": hand.outcome is Outcome.PUSH, "surrender": hand.outcome is Outcome.SURRENDER}
