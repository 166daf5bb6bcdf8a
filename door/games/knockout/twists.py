"""Changes to a knockout's terms and rules, and the one that is each day's special."""

from datetime import date
from typing import NamedTuple

from door.engine import Ratio, Rules
from door.engine.rules import MAX_BET
from door.games.knockout.terms import KnockoutTerms
from door.home.settings import Settings


class Twist(NamedTuple):
    """What it leaves as None stays as the sysop has it. Bets are in parts of the stack, to suit any house profile."""

    name: str
    about: str  # one sentence, of at most 44 letters
    hands: int | None = None  # the cuts keep their places in proportion
    has_cuts: bool = True
    secret_bets: int | None = None
    least_bet_percent: int | None = None
    largest_bet_percent: int | None = None
    rules: tuple[tuple[str, object], ...] = ()  # keys and values of a profile

    def applied(self, terms: KnockoutTerms, house: Rules) -> tuple[KnockoutTerms, Rules]:
        rules = house._replace(**dict(self.rules))  # type: ignore[arg-type]
        if self.least_bet_percent:
            least = _bet(terms.stack, self.least_bet_percent, house)
            rules = rules._replace(min_bet=least, max_bet=max(least, rules.max_bet))
        largest = terms.largest_bet
        if self.largest_bet_percent:
            largest = _bet(terms.stack, self.largest_bet_percent, house)
        hands = self.hands or terms.hands
        cuts = sorted({cut * hands // terms.hands for cut in terms.cuts if self.has_cuts} - {0})
        terms = terms._replace(hands=hands, cuts=tuple(cuts), largest_bet=max(largest, rules.min_bet))
        if self.secret_bets is not None:
            terms = terms._replace(secret_bets=self.secret_bets)
        return terms, rules


# Their number shares no factor with a week's, so a weekday has each in turn.
SPECIALS = (
    Twist("The Sprint", "Only eight hands, and the cuts come fast.", hands=8),
    Twist("The Masquerade", "Everyone may keep five bets secret.", secret_bets=5),
    Twist("High Stakes", "The least bet is a tenth of the stack.", least_bet_percent=10),
    Twist("Double Jack", "A blackjack pays two to one.", rules=(("blackjack_pays", Ratio(2, 1)),)),
    Twist("The Long Haul", "Twelve hands, and nobody is cut.", hands=12, has_cuts=False),
    Twist("The Open Book", "There are no secret bets.", secret_bets=0),
    Twist("Sky High", "You may bet twice the starting stack.", largest_bet_percent=200),
    Twist("Penny Ante", "The largest bet is a tenth of the stack.", largest_bet_percent=10),
    Twist("Sudden Death", "Five hands, and every one may be your last.", hands=5, secret_bets=2),
)


def special_on(day: date) -> Twist:
    return SPECIALS[day.toordinal() % len(SPECIALS)]


def special_for(settings: Settings, day: date) -> Twist | None:
    """None on a board that offers none."""
    if settings.knockout.special and settings.knockout.entries_a_day and settings.has_knockout_regulars:
        return special_on(day)
    return None


def _bet(stack: int, percent: int, rules: Rules) -> int:
    """The nearest legal bet below that part of the stack."""
    chips = min(stack * percent // 100, MAX_BET)
    return max(chips - chips % rules.bet_step, rules.min_bet)
