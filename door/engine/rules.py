"""House rules. The defaults are the Brainex table's."""

from functools import lru_cache
from typing import NamedTuple

from door.engine.pickling import pickled_once
from door.errors import Refusal

MAX_SEATS = 5
MAX_BET = 1_000_000

RANGES = {
    "decks": (1, 8),
    "penetration": (1, 100),
    "resplits": (0, 2),
    "min_bet": (1, MAX_BET),
    "max_bet": (1, MAX_BET),
    "bet_step": (1, MAX_BET),
}
CHOICES = {
    "peek": ("ace", "ace_and_ten"),
    "double_on": ("any", "9-11", "10-11"),
    "double_amount": ("full", "up_to_bet"),
    "split_on": ("value", "rank"),
    "surrender": ("none", "late"),
}


class BadRules(Refusal):
    """Rules that cannot be played. The message starts with the key at fault."""


class Ratio(NamedTuple):
    won: int
    staked: int

    def __str__(self) -> str:
        return f"{self.won}:{self.staked}"


@pickled_once
class Rules(NamedTuple):
    decks: int = 6
    penetration: int = 75
    dealer_hits_soft_17: bool = False
    blackjack_pays: Ratio = Ratio(3, 2)
    peek: str = "ace"
    double_on: str = "any"
    double_amount: str = "full"
    double_after_split: bool = True
    split_on: str = "value"
    resplits: int = 1
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: str = "none"
    insurance: bool = True
    min_bet: int = 10
    max_bet: int = 500
    bet_step: int = 10

    def as_profile(self) -> dict[str, object]:
        """The keys and values as a profile file spells them."""
        return {**self._asdict(), "blackjack_pays": str(self.blackjack_pays)}

    def may_double_on(self, points: int, soft: bool) -> bool:
        if self.double_on == "any":
            return True
        least = 9 if self.double_on == "9-11" else 10
        return not soft and least <= points <= 11

    def dealer_draws_on(self, points: int, soft: bool) -> bool:
        return points < 17 or (points == 17 and soft and self.dealer_hits_soft_17)

    def highest_bet(self, chips: int) -> int:
        """The most that `chips` can bet; less than `min_bet` for a player who is broke."""
        return min(self.max_bet, chips - chips % self.bet_step)


@lru_cache(maxsize=64)
def check_rules(rules: Rules) -> Rules:
    """Return `rules`, or raise BadRules for a value out of range or a contradiction."""
    for key, (low, high) in RANGES.items():
        if not low <= (value := getattr(rules, key)) <= high:
            raise BadRules(f"{key}: {value} is not allowed; use a whole number from {low} to {high}")
    for key, choices in CHOICES.items():
        if (value := getattr(rules, key)) not in choices:
            raise BadRules(f"{key}: {value!r} is not allowed; use one of {', '.join(choices)}")
    pays = rules.blackjack_pays
    if not 1 <= pays.staked <= pays.won <= 100:
        raise BadRules(f"blackjack_pays: {pays} is not allowed; use 1:1 or better, with no number over 100")
    if rules.resplit_aces and not rules.resplits:
        raise BadRules("resplit_aces: true contradicts resplits: 0; use false, or allow 1 or 2 resplits")
    _check_limits(rules)
    return rules


def _check_limits(rules: Rules) -> None:
    step = rules.bet_step
    if rules.min_bet > rules.max_bet:
        raise BadRules(f"min_bet: {rules.min_bet} is over max_bet; use {rules.max_bet} or less, or raise max_bet")
    if not _pays_whole_chips(rules, step):
        smallest = next(size for size in range(1, 201) if _pays_whole_chips(rules, size))
        raise BadRules(
            f"bet_step: {step} would need a fraction of a chip for a {rules.blackjack_pays} blackjack, "
            f"insurance or a surrender; use a multiple of {smallest}"
        )
    for key in ("min_bet", "max_bet"):
        if (limit := getattr(rules, key)) % step:
            raise BadRules(f"{key}: {limit} is off the step; use a multiple of bet_step, {step}")


def _pays_whole_chips(rules: Rules, bet: int) -> bool:
    needs_halves = rules.insurance or rules.surrender != "none"
    return not bet * rules.blackjack_pays.won % rules.blackjack_pays.staked and not (needs_halves and bet % 2)
