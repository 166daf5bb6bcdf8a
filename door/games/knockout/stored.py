"""A knockout as the text in its table's `stacks`: `VERSION CHECKSUM JSON`, like a round's snapshot."""

from typing import Any, NamedTuple

from door.games.knockout.bettors.betting import Strength
from door.games.knockout.tableview import Opponent
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import Entrant, Fate, Finish, KnockoutBet, Tournament
from door.store.rules import dump_rules, load_rules
from door.store.snapshots import sealed, unsealed

NOT_STARTED = "[]"


class StoredKnockout(NamedTuple):
    now: Tournament
    field: dict[int, Opponent]  # by seat
    settled: Tournament | None = None  # as it stood during the last hand to be settled
    special: str = ""  # the name of its twist, if it has one


def dump(stored: StoredKnockout) -> str:
    now, field, settled, special = stored
    return sealed(
        {
            "terms": now.terms,
            "rules": dump_rules(now.rules),
            "field": [(seat, one.regular, one.strength.value) for seat, one in field.items()],
            "now": _dump_course(now),
            "settled": settled and _dump_course(settled),
            "special": special,
        }
    )


def load(text: str) -> StoredKnockout:
    """Raises one of the errors that `faults.decoding` expects, if it is damaged."""
    body = unsealed(text)
    field = {seat: Opponent(key, Strength(strength)) for seat, key, strength in body["field"]}
    settled = body["settled"] and _load_course(body, body["settled"])
    return StoredKnockout(_load_course(body, body["now"]), field, settled, str(body.get("special", "")))


def _dump_course(tournament: Tournament) -> dict[str, object]:
    entrants = [
        (stack, secret_bets, past_bets, finish and (finish.place, finish.hand, finish.fate.value))
        for stack, secret_bets, past_bets, finish in tournament.entrants
    ]
    return {
        "entrants": entrants,
        "order": tournament.order,
        "hand": tournament.hand,
        "bets": tournament.bets,
        "cut_waived": tournament.cut_waived,
    }


def _load_course(body: dict[str, Any], course: dict[str, Any]) -> Tournament:
    terms = KnockoutTerms(*body["terms"])
    entrants = tuple(
        Entrant(stack, secret_bets, tuple(past_bets), finish and Finish(finish[0], finish[1], Fate(finish[2])))
        for stack, secret_bets, past_bets, finish in course["entrants"]
    )
    return Tournament(
        terms=terms._replace(cuts=tuple(terms.cuts)),
        rules=load_rules(body["rules"]),
        entrants=entrants,
        order=tuple(course["order"]),
        hand=course["hand"],
        bets=tuple(map(KnockoutBet._make, course["bets"])),
        cut_waived=course["cut_waived"],
    )
