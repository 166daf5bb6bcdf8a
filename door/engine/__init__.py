"""The blackjack engine: no I/O, no clock and no randomness of its own. See docs/interfaces.md.

A door's title needs only the rules, so each of the other names is imported when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from door.engine.rules import BadRules, Ratio, Rules, check_rules
from door.errors import Refusal

if TYPE_CHECKING:
    from door.engine import events
    from door.engine.cards import DECK, Card, Total, parse_cards, total
    from door.engine.events import Event, Outcome
    from door.engine.felt import Felt, Hand, Phase, Seat
    from door.engine.moves import Action, IllegalMove, Move, parse_moves
    from door.engine.record import Record, replay, resume
    from door.engine.round import Round, Step, deal, play
    from door.engine.shoe import OutOfCards, Shoe, new_shoe, seed_hash, stacked_shoe
else:

    def __getattr__(name):
        if name in __all__:
            for part in ("cards", "events", "shoe", "felt", "moves", "round", "record"):
                module = import_module(f"door.engine.{part}")
                if name == part or hasattr(module, name):
                    return globals().setdefault(name, getattr(module, name, module))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "DECK", "Action", "BadRules", "Card", "Event", "Felt", "Hand", "IllegalMove", "Move", "OutOfCards",
    "Outcome", "Phase", "Ratio", "Record", "Refusal", "Round", "Rules", "Seat", "Shoe", "Step", "Total",
    "check_rules", "deal", "events", "new_shoe", "parse_cards", "parse_moves", "play", "replay", "resume",
    "seed_hash", "stacked_shoe", "total",
]  # fmt: skip
