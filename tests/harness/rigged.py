"""The real game, but with the cards that RIG names on top of every shoe, and with quick animation.

The regulars would take those cards, so they stay away unless the game folder's settings ask for them.
"""

import json
import math
import os
import random
import sys
import threading

from door.engine import Card, new_shoe, parse_cards
from door.home import settings
from door.home.folder import STOCK
from door.store import shoes


def stacked(cards):
    top = tuple(Card(card.rank, card.suit or "SHCD"[at % 4]) for at, card in enumerate(parse_cards(cards)))

    def rigged_shoe(seed, decks):
        shoe = new_shoe(seed, decks)
        return shoe._replace(cards=top + shoe.cards[len(top) :])

    return rigged_shoe


def without_regulars(read_yaml):
    def read(path, keys):
        document = read_yaml(path, keys)
        return document | {"regulars": "false"} if path == STOCK / "config" / "bjack.yaml" else document

    return read


def note_clipped(text):
    with open(os.environ["CLIPPED"], "a") as file:
        print(f"clipped {text.strip()!r}", file=file)


def run_worker(rig):
    from door.worker.__main__ import main

    if rig.get("endless_odds"):
        from door.odds.analyser import questions

        questions.analyse = lambda *_: threading.Event().wait(60)
    main()


def run_game(rig):
    from door.commands import main
    from door.commands.common import onecall, parting
    from door.home import orders
    from door.store import database
    from door.term import cells
    from door.ui.handheld import buttons
    from door.ui.options import trial
    from door.ui.rooms import scores
    from door.ui.session import session
    from door.ui.sysop import banner, whereabouts
    from door.worker import process

    random.seed(1)
    cells.report_clipped = note_clipped
    process.COMMAND = (sys.executable, "-m", "tests.harness.rigged", "--worker")
    session.SPEEDS["normal"] = rig.get("speed", 0.01)
    session._LATE_SECONDS = math.inf  # a busy machine must not drop the frames that a test looks for
    buttons.OFF_AFTER_SECONDS = rig.get("off_after", buttons.OFF_AFTER_SECONDS)
    trial.TRIAL_SECONDS = rig.get("trial", trial.TRIAL_SECONDS)
    database.PATIENCE_SECONDS = rig.get("patience", database.PATIENCE_SECONDS)
    orders.POLL_SECONDS = rig.get("orders", 0.2)
    whereabouts._SETTLED_SECONDS = rig.get("settled", whereabouts._SETTLED_SECONDS)
    banner._LEAST_SECONDS = rig.get("reading", banner._LEAST_SECONDS)
    parting.APOLOGY_SECONDS = parting.LAST_WORDS_SECONDS = rig.get("hold", 0)
    parting.OVERRUN_SECONDS = rig.get("overrun", parting.OVERRUN_SECONDS)
    if rig.get("broken_start"):
        onecall.Process = None
    if rig.get("broken_scores"):
        scores.enter = None
    return main()


if __name__ == "__main__":
    rig = json.loads(os.environ["RIG"])
    shoes.new_shoe = stacked(rig.get("cards", ""))
    settings.read_yaml = without_regulars(settings.read_yaml)
    sys.exit(run_worker(rig) if sys.argv[1:] == ["--worker"] else run_game(rig))
