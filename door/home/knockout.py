"""The settings under `knockout`. Chips are given in least bets, so that they suit any house profile."""

from typing import Any, NamedTuple

from door.engine.rules import MAX_SEATS
from door.home.values import Reader, list_of, switch, whole


class KnockoutSettings(NamedTuple):
    entries_a_day: int
    wait_seconds: int
    seats: int
    hands: int
    cuts: tuple[int, ...]
    stack_in_bets: int
    largest_bet_percent: int
    secret_bets: int
    regulars: bool | None = None  # None follows the setting for all tables


READERS: dict[str, Reader[Any]] = {
    "entries_a_day": whole(0, 100),
    "wait_seconds": whole(1, 600),
    "seats": whole(2, MAX_SEATS),
    "hands": whole(1, 99),
    "cuts": list_of(whole(1, 98), MAX_SEATS),
    "stack_in_bets": whole(2, 1000),
    "largest_bet_percent": whole(1, 100),
    "secret_bets": whole(0, 9),
    "regulars": switch,
}


def fault_in_cuts(cuts: tuple[int, ...], hands: int, seats: int) -> str:
    """Empty if there is none."""
    for cut in cuts:
        if not 1 <= cut < hands:
            return f"cuts: {cut} is not allowed; use a hand before the last, which is {hands}"
    if list(cuts) != sorted(set(cuts)):
        return "cuts: list each hand once, from the earliest to the latest"
    if len(cuts) > seats - 2:
        return (
            f"cuts: {len(cuts)} would leave nobody to beat on the last hand; use at most {seats - 2} with {seats} seats"
        )
    return ""
