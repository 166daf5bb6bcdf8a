"""The real game, but with the cards that RIG names on top of every shoe, and with quick animation."""

import json
import os
import sys

from door.casino import saved
from door.commands import main
from door.engine import Card, new_shoe, parse_cards


def stacked(cards):
    top = tuple(Card(card.rank, card.suit or "SHCD"[at % 4]) for at, card in enumerate(parse_cards(cards)))

    def rigged_shoe(seed, decks):
        shoe = new_shoe(seed, decks)
        return shoe._replace(cards=top + shoe.cards[len(top) :])

    return rigged_shoe


if __name__ == "__main__":
    from door.screens import handheld, scores, visit

    rig = json.loads(os.environ["RIG"])
    saved.new_shoe = stacked(rig.get("cards", ""))
    visit.SPEEDS["normal"] = rig.get("speed", 0.01)
    handheld.OFF_AFTER_SECONDS = rig.get("off_after", handheld.OFF_AFTER_SECONDS)
    if rig.get("broken_scores"):
        scores.enter = None
    sys.exit(main())
