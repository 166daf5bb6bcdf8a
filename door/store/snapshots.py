"""Rounds as the text that the database stores.

A round is stored as a snapshot: `VERSION CHECKSUM JSON`. The JSON holds every card drawn and every event,
so loading it deals nothing and decides nothing, whatever the engine would do today. The checksum catches
damage that would still parse, such as one card turned into another.

Released versions must always load. To store more, add a version.
"""

import json
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from door.engine import DECK, Card, Event, Felt, Outcome, Record, Round, Shoe, events
from door.engine.moves import parse_moves
from door.store import shoes
from door.store.rules import dump_rules, load_rules

_VERSION = "1"
_CARDS = {str(card): card for card in DECK}
_EVENT_CLASSES: dict[str, Any] = {
    "bet": events.Bet,
    "dealt": events.Dealt,
    "dealer": events.DealerDealt,
    "hole": events.HoleDealt,
    "offer": events.InsuranceOffer,
    "insure": events.InsuranceAnswer,
    "peek": events.Peek,
    "turn": events.Turn,
    "double": events.Doubled,
    "split": events.Split,
    "surrender": events.Surrendered,
    "finish": events.Finished,
    "refill": events.Refill,
    "reveal": events.HoleTurned,
    "settle": events.Settled,
    "insured": events.InsurancePaid,
    "over": events.RoundOver,
}
_EVENT_NAMES = {cls: name for name, cls in _EVENT_CLASSES.items()}
_FIELD_READERS: dict[str, Callable[[str], object]] = {
    "card": _CARDS.__getitem__,
    "outcome": Outcome,
    "blackjack": lambda word: word == "True",
}
_ROUNDS_REMEMBERED = 4096
# Each table's latest round and its snapshot, which spares decoding it for every move.
recent_rounds: OrderedDict[int, tuple[str, Round]] = OrderedDict()


def sealed(body: dict[str, object], version: str = _VERSION) -> str:
    text = json.dumps(body, separators=(",", ":"))
    return f"{version} {zlib.crc32(text.encode()):08x} {text}"


def unsealed(text: str) -> dict[str, Any]:
    version, checksum, body = text.split(" ", 2)
    if version != _VERSION or int(checksum, 16) != zlib.crc32(body.encode()):
        raise ValueError("not a whole snapshot")
    return dict(json.loads(body))


def dump_round(round: Round, table: int) -> str:
    text, remembered = recent_rounds.get(table, ("", None))
    if remembered is not round:
        text = sealed(_encode(round))
        _remember(table, text, round)
    return text


def load_round(text: str, table: int) -> Round:
    """Raises ValueError, or another of the errors that `faults.decoding` expects, for a damaged snapshot."""
    remembered, round = recent_rounds.get(table, ("", None))
    if round is None or remembered != text:
        round = _decode(unsealed(text))
        _remember(table, text, round)
    return round


def dump_events(happenings: Iterable[Event]) -> list[str]:
    return [_dump_event(_EVENT_NAMES[type(event)], *event) for event in happenings]


def load_events(texts: Iterable[str]) -> tuple[Event, ...]:
    return tuple(map(_load_event, texts))


def dump_replay(round: Round) -> str:
    """A finished round as `bjack replay` reads it: with its cards, and without the seed."""
    bets, chips, moves = Record.of(round)
    rules = json.loads(dump_rules(round.rules))
    return json.dumps({"rules": rules, "cards": _card_words(round.drawn), "bets": bets, "chips": chips, "moves": moves})


def _encode(round: Round) -> dict[str, object]:
    shoe = round.shoe
    refilled = shoe.cards if shoe.refills else ()  # this order does not follow from the seed
    return {
        "rules": dump_rules(round.rules),
        "seed": shoe.seed.hex(),
        "from": round.opening_shoe.dealt,
        "to": shoe.dealt,
        "refills": shoe.refills,
        "refilled": _card_words(refilled),
        "drawn": _card_words(round.drawn),
        "moves": " ".join(map(str, round.moves)),
        "events": dump_events(round.events),
    }


def _decode(body: dict[str, Any]) -> Round:
    rules = load_rules(body["rules"])
    opening = shoes.open_shoe(bytes.fromhex(body["seed"]), rules.decks, body["from"])
    shoe = Shoe(opening.seed, _cards(body["refilled"]) or opening.cards, body["to"], body["refills"])
    happenings = load_events(body["events"])
    felt = Felt().after_all(happenings)
    return Round(rules, opening, shoe, _cards(body["drawn"]), parse_moves(body["moves"]), felt, happenings)


@lru_cache(maxsize=1024)
def _dump_event(name: str, *fields: object) -> str:
    """Given in parts, since events compare slowly."""
    return name + "".join(f" {value.value if isinstance(value, Outcome) else value}" for value in fields)


@lru_cache(maxsize=1024)
def _load_event(text: str) -> Event:
    name, *words = text.split()
    cls = _EVENT_CLASSES[name]
    event: Event = cls(*(_FIELD_READERS.get(field, int)(word) for field, word in zip(cls._fields, words, strict=True)))
    return event


def _card_words(cards: Iterable[Card]) -> str:
    return " ".join(map("".join, cards))


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(_CARDS[word] for word in text.split())


def _remember(table: int, text: str, round: Round) -> None:
    recent_rounds[table] = text, round
    if len(recent_rounds) > _ROUNDS_REMEMBERED:
        recent_rounds.popitem(last=False)
