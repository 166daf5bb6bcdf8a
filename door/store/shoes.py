"""A stored shoe is its seed and how many cards have been dealt. docs/fairness.md fixes the order for ever."""

import os

from door.engine import Shoe, new_shoe
from door.engine.shoe import SEED_BYTES


def new_seed() -> bytes:
    return os.urandom(SEED_BYTES)


def open_shoe(seed: bytes, decks: int, dealt: int = 0) -> Shoe:
    return Shoe(seed, new_shoe(seed, decks).cards, dealt)
