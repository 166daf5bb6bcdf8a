"""The numbers that a knockout is played to."""

from typing import NamedTuple

from door.engine.rules import MAX_BET, MAX_SEATS, Rules, check_rules
from door.errors import Refusal
from door.home.settings import Settings, fault_in_cuts


class BadTerms(Refusal):
    """Terms that cannot be played. The message starts with the field at fault."""


class KnockoutTerms(NamedTuple):
    seats: int = 5
    hands: int = 15
    cuts: tuple[int, ...] = (6, 9, 12)  # the smallest stack is out after each of these hands
    stack: int = 1000
    largest_bet: int = 500
    secret_bets: int = 1  # for each seat
    button_moves: bool = True  # otherwise the same seat always bets first


def table_rules(terms: KnockoutTerms, house: Rules) -> Rules:
    """The house's rules with the tournament's largest bet. Raises BadTerms if the two cannot be played together."""
    check_rules(house)
    if not 2 <= terms.seats <= MAX_SEATS:
        raise BadTerms(f"seats: {terms.seats} is not allowed; use 2 to {MAX_SEATS}")
    if terms.hands < 1:
        raise BadTerms(f"hands: {terms.hands} is not allowed; use 1 or more")
    if terms.secret_bets < 0:
        raise BadTerms(f"secret_bets: {terms.secret_bets} is not allowed; use 0 or more")
    if fault := fault_in_cuts(terms.cuts, terms.hands, terms.seats):
        raise BadTerms(fault)
    if terms.stack < house.min_bet:
        raise BadTerms(f"stack: {terms.stack:,} cannot pay the minimum bet; use {house.min_bet:,} or more")
    if not house.min_bet <= terms.largest_bet <= MAX_BET or terms.largest_bet % house.bet_step:
        raise BadTerms(
            f"largest_bet: {terms.largest_bet:,} is not allowed; "
            f"use a multiple of {house.bet_step:,} from {house.min_bet:,} to {MAX_BET:,}"
        )
    return house._replace(max_bet=terms.largest_bet)


def terms_for(settings: Settings, seats: int) -> KnockoutTerms:
    """With fewer seats than the settings allow for, the earliest cuts are dropped."""
    asked, rules = settings.knockout, settings.rules
    stack = rules.min_bet * asked.stack_in_bets
    largest = min(stack * asked.largest_bet_percent // 100, MAX_BET)
    cuts = asked.cuts[max(len(asked.cuts) - (seats - 2), 0) :]
    return KnockoutTerms(
        seats, asked.hands, cuts, stack, max(largest - largest % rules.bet_step, rules.min_bet), asked.secret_bets
    )
