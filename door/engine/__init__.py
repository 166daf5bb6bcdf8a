"""The blackjack engine: no I/O, no clock and no randomness of its own. See docs/interfaces.md."""

from door.engine import events
from door.engine.cards import DECK, Card, Total, parse_cards, total
from door.engine.events import Event, Outcome
from door.engine.felt import Felt, Hand, Phase, Seat
from door.engine.moves import Action, IllegalMove, Move, parse_moves
from door.engine.record import Record, replay, resume
from door.engine.round import Round, Step, deal, play
from door.engine.rules import BadRules, Ratio, Rules, check_rules
from door.engine.shoe import OutOfCards, Shoe, new_shoe, seed_hash, stacked_shoe
from door.errors import Refusal

__all__ = [
    "DECK", "Action", "BadRules", "Card", "Event", "Felt", "Hand", "IllegalMove", "Move", "OutOfCards",
    "Outcome", "Phase", "Ratio", "Record", "Refusal", "Round", "Rules", "Seat", "Shoe", "Step", "Total",
    "check_rules", "deal", "events", "new_shoe", "parse_cards", "parse_moves", "play", "replay", "resume",
    "seed_hash", "stacked_shoe", "total",
]  # fmt: skip
