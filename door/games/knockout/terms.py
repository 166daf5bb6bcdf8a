"""The numbers that a knockout is played to."""

from typing import NamedTuple

from door.engine.rules import MAX_BET, MAX_SEATS, Rules, check_rules
from door.errors import Refusal


class BadTerms(Refusal):
    """Terms that cannot be played. The message starts with the field at fault."""


class Terms(NamedTuple):
    seats: int = 5
    hands: int = 15
    cuts: tuple[int, ...] = (6, 9, 12)  # the smallest stack is out after each of these hands
    stack: int = 1000
    largest_bet: int = 500
    secret_bets: int = 1  # for each seat


def table_rules(terms: Terms, house: Rules) -> Rules:
    """The house's rules with the tournament's largest bet. Raises BadTerms if the two cannot be played together."""
    check_rules(house)
    if not 2 <= terms.seats <= MAX_SEATS:
        raise BadTerms(f"seats: {terms.seats} is not allowed; use 2 to {MAX_SEATS}")
    if terms.hands < 1:
        raise BadTerms(f"hands: {terms.hands} is not allowed; use 1 or more")
    if terms.secret_bets < 0:
        raise BadTerms(f"secret_bets: {terms.secret_bets} is not allowed; use 0 or more")
    _check_cuts(terms)
    if terms.stack < house.min_bet:
        raise BadTerms(f"stack: {terms.stack:,} cannot pay the minimum bet; use {house.min_bet:,} or more")
    if not house.min_bet <= terms.largest_bet <= MAX_BET or terms.largest_bet % house.bet_step:
        raise BadTerms(
            f"largest_bet: {terms.largest_bet:,} is not allowed; "
            f"use a multiple of {house.bet_step:,} from {house.min_bet:,} to {MAX_BET:,}"
        )
    return house._replace(max_bet=terms.largest_bet)


def _check_cuts(terms: Terms) -> None:
    for cut in terms.cuts:
        if not 1 <= cut < terms.hands:
            raise BadTerms(f"cuts: {cut} is not allowed; use a hand before the last, which is {terms.hands}")
    if list(terms.cuts) != sorted(set(terms.cuts)):
        raise BadTerms("cuts: list each hand once, from the earliest to the latest")
    if len(terms.cuts) > terms.seats - 2:
        raise BadTerms(
            f"cuts: {len(terms.cuts)} would leave nobody to beat on the last hand; "
            f"use at most {terms.seats - 2} with {terms.seats} seats"
        )
